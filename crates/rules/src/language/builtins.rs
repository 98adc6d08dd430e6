//! The names and functions that every rule has. Their case does not matter.

use std::f64::consts::{E, PI};
use std::ops::RangeInclusive;

use mapwright_core::{Problem, math};
use mapwright_expr::{Binary, Call, Expr, Node};

use super::compile::Number;
use super::dialect::plain;
use super::operators::{floor, round};
use super::term::Term;
use super::{Compiler, Waves};
use crate::recipe::MapType;

const NAMES: [&str; 22] = [
    "random",
    "adj",
    "last",
    "hasAdj",
    "area",
    "state",
    "mean",
    "majority",
    "lowest",
    "highest",
    "neighbours",
    "x",
    "y",
    "z",
    "w",
    "h",
    "d",
    "dist",
    "radius",
    "angle",
    "e",
    "pi",
];

/// Each function, how many arguments it takes, and how they are written.
const FUNCTIONS: [(&str, RangeInclusive<usize>, &str); 14] = [
    ("round", 1..=1, "value"),
    ("floor", 1..=1, "value"),
    ("ceil", 1..=1, "value"),
    ("int", 1..=1, "value"),
    ("abs", 1..=1, "value"),
    ("sqrt", 1..=1, "value"),
    ("sin", 1..=1, "degrees"),
    ("cos", 1..=1, "degrees"),
    ("tan", 1..=1, "degrees"),
    ("min", 2..=16, "a, b, ..."),
    ("max", 2..=16, "a, b, ..."),
    ("clamp", 3..=3, "value, low, high"),
    ("count", 1..=16, "state, ..."),
    ("noise", 1..=3, "size, octaves, layer"),
];

/// The octaves of a `noise` that does not state them.
const USUAL_OCTAVES: f64 = 3.0;
/// The most different noises in one recipe.
const MOST_NOISES: usize = 64;

impl Compiler<'_> {
    pub(super) fn built_in(&mut self, name: &str, expr: &Expr) -> Result<Number, Problem> {
        let settings = self.settings;
        Ok(match plain(name).as_str() {
            "w" => Number::constant(settings.width.into()),
            "h" => Number::constant(settings.height.into()),
            "d" => Number::constant(settings.depth.unwrap_or(1).into()),
            "radius" => Number::constant(crate::board::radius(settings)),
            "e" => Number::constant(E),
            "free" if settings.collapse.is_some() => Number::constant(crate::recipe::FREE),
            "pi" => Number::constant(PI),
            "random" => {
                self.uses.chance = true;
                Number::fraction(Term::Random)
            }
            "hadadj" => {
                self.warnings.push(self.problem(expr, format!("`{name}` is read as `hasAdj`")));
                self.built_in("hasAdj", expr)?
            }
            other => match self.of_place(other).or_else(|| self.of_states(other, expr)) {
                Some(number) => number,
                None => return Err(self.unknown_name(name, expr)),
            },
        })
    }

    fn of_place(&mut self, name: &str) -> Option<Number> {
        let whole = matches!(self.settings.map, MapType::Square | MapType::Hex);
        let number = match name {
            "x" => Number { term: Term::Axis(0, 0.0), whole },
            "y" => Number { term: Term::Axis(1, 0.0), whole },
            "z" => Number { term: Term::Axis(2, 0.0), whole },
            "dist" => Number::fraction(Term::code(|scene| scene.board.distance(scene.cell))),
            "angle" => Number::fraction(Term::code(|scene| {
                crate::symmetry::angle_of(scene.board.offset(scene.cell))
            })),
            "neighbours" | "neighbors" => {
                Number::whole(Term::code(|scene| scene.board.around(scene.cell).count() as f64))
            }
            _ => return None,
        };
        self.uses.place |= matches!(number.term, Term::Axis(..));
        self.uses.x |= matches!(number.term, Term::Axis(0, _));
        self.uses.cell |= matches!(number.term, Term::Code(_));
        Some(number)
    }

    fn of_states(&mut self, name: &str, expr: &Expr) -> Option<Number> {
        let extreme = |pick: fn(f64, f64) -> f64| {
            Term::code(move |scene| scene.around().reduce(pick).unwrap_or(scene.first))
        };
        let term = match name {
            "adj" => Term::Adjacent,
            "hasadj" => Term::code(|scene| f64::from(scene.around().next().is_some())),
            "last" => Term::code(|scene| scene.last),
            "state" => Term::code(|scene| scene.state()),
            "mean" => Term::code(|scene| scene.mean().unwrap_or(scene.first)),
            "majority" => Term::code(|scene| scene.majority()),
            "lowest" => extreme(least),
            "highest" => extreme(greatest),
            "area" => {
                let misplaced = self.problem(expr, "`area` has a meaning only in a replacing rule");
                self.area.get_or_insert(misplaced.help("`count(state)` counts neighbors anywhere"));
                Term::code(|scene| scene.body.map_or(0.0, |body| body.area.into()))
            }
            _ => return None,
        };
        self.uses.states = true;
        self.uses.body |= matches!(name, "adj" | "area");
        Some(Number { term, whole: name != "mean" })
    }

    fn unknown_name(&self, name: &str, expr: &Expr) -> Problem {
        let own = self.settings.states.keys().chain(self.settings.values.keys());
        let known = own.map(String::as_str).chain(NAMES);
        let problem =
            Problem::unknown(self.key.clone(), "name", name, known).span(expr.span.clone());
        match FUNCTIONS.iter().find(|(function, ..)| *function == name) {
            Some((_, _, usage)) => problem.help(format!("it is a function: `{name}({usage})`")),
            None => problem,
        }
    }

    pub(super) fn call(&mut self, call: &Call, expr: &Expr) -> Result<Number, Problem> {
        let name = self.function(call, expr)?;
        if name == "noise" {
            return self.noise(&call.arguments, expr);
        }
        let arguments = call.arguments.iter().map(|argument| self.number(argument));
        let arguments: Vec<_> = arguments.collect::<Result<_, _>>()?;
        let whole = arguments.iter().all(|argument| argument.whole);
        let terms = Vec::from_iter(arguments.into_iter().map(|argument| argument.term));
        let (first, others) = (terms[0].clone(), terms[1..].iter().cloned());
        let fold = |pick: fn(f64, f64) -> f64| Number {
            term: others.clone().fold(first.clone(), |a, b| a.with(b, pick)),
            whole,
        };
        Ok(match name {
            "round" if self.is_die(&call.arguments[0]) => Number::whole(first.map(floor)),
            "round" => Number::whole(first.map(round)),
            "floor" => Number::whole(first.map(floor)),
            "ceil" => Number::whole(first.map(|value| -floor(-value))),
            "int" => Number::whole(first.map(f64::trunc)),
            "abs" => Number { term: first.map(f64::abs), whole },
            "sqrt" => Number::fraction(self.finite(first.map(f64::sqrt), expr)),
            "sin" => Number::fraction(first.map(sine)),
            "cos" => Number::fraction(first.map(|degrees| sine(degrees + 90.0))),
            "tan" => Number::fraction(self.finite(first.map(tangent), expr)),
            "min" => fold(least),
            "max" => fold(greatest),
            "clamp" => {
                let term = first.with(terms[1].clone(), greatest).with(terms[2].clone(), least);
                Number { term, whole }
            }
            _ => self.count(terms),
        })
    }

    /// The function's name, if it is known and has its arguments.
    fn function(&self, call: &Call, expr: &Expr) -> Result<&'static str, Problem> {
        let written = &call.name;
        let known = FUNCTIONS.into_iter().find(|(name, ..)| name.eq_ignore_ascii_case(written));
        let Some((name, counts, usage)) = known else {
            let names = FUNCTIONS.map(|(name, ..)| name);
            let problem = Problem::unknown(self.key.clone(), "function", written, names);
            let problem = problem.span(call.name_span.clone());
            return Err(match NAMES.contains(&written.as_str()) || self.is_shadowed(written) {
                true => problem.help(format!("`{written}` is a value: write it without brackets")),
                false => problem,
            });
        };
        if counts.contains(&call.arguments.len()) {
            return Ok(name);
        }
        let message = format!("`{name}` cannot take {} arguments", call.arguments.len());
        Err(self.problem(expr, message).help(format!("write `{name}({usage})`; a half is 0.5")))
    }

    /// `round(random*n)` is a die, on which 0 is as likely as any other number below n.
    fn is_die(&self, product: &Expr) -> bool {
        let Node::Binary(Binary::Multiply, left, right) = &product.node else { return false };
        [left, right].into_iter().any(|factor| match &factor.node {
            Node::Name(name) => plain(name) == "random" && !self.is_shadowed(name),
            _ => self.is_die(factor),
        })
    }

    fn count(&mut self, states: Vec<Term>) -> Number {
        self.uses.states = true;
        Number::whole(Term::code(move |scene| {
            let of_state = |state: &Term| {
                let state = state.value(scene);
                scene.around().filter(|&other| other == state).count()
            };
            states.iter().map(of_state).sum::<usize>() as f64
        }))
    }

    fn noise(&mut self, arguments: &[Expr], expr: &Expr) -> Result<Number, Problem> {
        let mut argument = |index: usize, usual: f64, range: RangeInclusive<f64>| {
            let Some(argument) = arguments.get(index) else { return Ok(usual) };
            let value = self.fixed(argument)?;
            if range.contains(&value) && (index == 0 || value.fract() == 0.0) {
                return Ok(value);
            }
            Err(self.problem(argument, format!("`noise` cannot take {value} here")).help(
                "give a size from 0.25 up, from 1 to 8 whole octaves, and a whole layer from 0 up",
            ))
        };
        let waves = Waves {
            size: argument(0, 1.0, 0.25..=1e9)?,
            octaves: argument(1, USUAL_OCTAVES, 1.0..=8.0)? as u32,
            layer: argument(2, 0.0, 0.0..=1e9)? as i64,
        };
        let index = self.waves.iter().position(|known| *known == waves).unwrap_or_else(|| {
            self.waves.push(waves);
            self.waves.len() - 1
        });
        if index >= MOST_NOISES {
            let help = format!("the limit is {MOST_NOISES}");
            return Err(self.problem(expr, "the recipe has too many different noises").help(help));
        }
        self.uses.cell = true;
        Ok(Number::fraction(Term::code(move |scene| scene.noise(index))))
    }
}

fn least(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

fn greatest(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}

/// The sine of degrees, exact wherever it is 0, a half or 1.
fn sine(degrees: f64) -> f64 {
    let sine = math::sin((degrees % 360.0).to_radians());
    let halves = round(2.0 * sine) / 2.0;
    if degrees % 30.0 == 0.0 && (sine - halves).abs() < 0.01 { halves } else { sine }
}

/// The tangent of degrees, exact wherever it is 0 or 1, and not finite at a right angle.
fn tangent(degrees: f64) -> f64 {
    let tangent = sine(degrees) / sine(degrees + 90.0);
    if degrees % 45.0 == 0.0 { round(tangent) } else { tangent }
}
