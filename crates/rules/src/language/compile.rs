//! From trees to terms, with the recipe's own names.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem, key};
use mapwright_expr::{Expr, Formula, MAX_DEPTH, Node, Unary};

use super::course::Fork;
use super::term::Term;
use super::{Course, Rule, Waves, dialect};
use crate::Settings;
use crate::recipe::LARGEST_STATE;

/// The most levels in an expression together with the named values inside it.
const DEEPEST: usize = 2 * MAX_DEPTH;

/// What an expression depends on.
#[derive(Clone, Copy, Default)]
pub struct Uses {
    pub chance: bool,
    /// `x`, `y` or `z`.
    pub place: bool,
    pub(super) x: bool,
    /// Anything else about where the cell lies.
    pub cell: bool,
    /// The states generated so far.
    pub states: bool,
    /// The cell's body, which takes a pass over the map to find.
    pub body: bool,
    /// The most levels that were open.
    levels: usize,
}

/// A term, and whether it is whole on a map of whole states.
#[derive(Clone)]
pub(super) struct Number {
    pub term: Term,
    pub whole: bool,
}

impl Number {
    pub fn constant(value: f64) -> Self {
        Self { term: Term::Constant(value), whole: value.fract() == 0.0 }
    }

    pub fn whole(term: Term) -> Self {
        Self { term, whole: true }
    }

    pub fn fraction(term: Term) -> Self {
        Self { term, whole: false }
    }
}

/// Compiles the expressions of one recipe.
pub struct Compiler<'a> {
    pub(super) settings: &'a Settings,
    /// The named values so far. `None` marks one that is being compiled.
    values: BTreeMap<&'a str, Option<(Number, Uses)>>,
    /// The setting that is being compiled, what it uses so far, and how many levels are open.
    pub(super) key: KeyPath,
    pub(super) uses: Uses,
    depth: usize,
    /// The first mention of `area`, if the setting has one.
    pub(super) area: Option<Problem>,
    /// The named values that use `area`.
    areas: BTreeMap<&'a str, Problem>,
    /// Every noise that the recipe asks for.
    pub waves: Vec<Waves>,
    pub warnings: Vec<Problem>,
}

impl<'a> Compiler<'a> {
    /// Compiles the recipe's named values, so that a fault shows even in an unused one.
    pub fn new(settings: &'a Settings) -> Result<Self, Problem> {
        let (values, key, uses, depth, area, areas, waves, warnings) = Default::default();
        let mut compiler =
            Self { settings, values, key, uses, depth, area, areas, waves, warnings };
        for name in settings.values.keys() {
            compiler.named_value(name, &Expr::new(Node::Name(name.clone()), 0..0))?;
        }
        Ok(compiler)
    }

    /// Compiles a setting that yields a state.
    pub fn rule(&mut self, formula: &Formula, key: KeyPath) -> Result<Rule, Problem> {
        let rule = self.rule_for_bodies(formula, key)?;
        self.area.take().map_or(Ok(rule), Err)
    }

    /// The same as [`Compiler::rule`], where `area` has a meaning.
    pub fn rule_for_bodies(&mut self, formula: &Formula, key: KeyPath) -> Result<Rule, Problem> {
        let expr = dialect::parse_formula(formula, &key)?;
        self.begin(&key);
        let Number { term, whole } = self.number(&expr)?;
        Ok(Rule { term, origin: expr.problem(&key, ""), whole, uses: self.uses })
    }

    /// Compiles a setting that yields a coordinate. `words` are what may stand in its place.
    pub fn course(&mut self, text: &str, key: KeyPath, words: &[&str]) -> Result<Course, Problem> {
        let expr = dialect::parse(text, 0..text.len(), &key)?;
        if let (Node::Name(word), false) = (&expr.node, words.is_empty()) {
            let choices = words.iter().chain(&["[x;y]"]);
            return Err(Problem::unknown(key, "choice", word, choices).span(expr.span));
        }
        self.begin(&key);
        let fork = self.fork(&expr)?;
        let course = Course { fork, origin: expr.problem(&key, ""), uses: self.uses };
        self.area.take().map_or(Ok(course), Err)
    }

    /// The value of an expression that is the same for every cell and seed.
    pub fn constant(&mut self, expr: &Expr, key: &KeyPath) -> Result<f64, Problem> {
        self.begin(key);
        self.fixed(expr)
    }

    fn begin(&mut self, key: &KeyPath) {
        (self.key, self.uses, self.area) = (key.clone(), Uses::default(), None);
    }

    pub(super) fn fixed(&mut self, expr: &Expr) -> Result<f64, Problem> {
        match self.number(expr)?.term {
            Term::Constant(value) if value.abs() <= LARGEST_STATE => Ok(value + 0.0),
            Term::Constant(_) => Err(self
                .problem(expr, "this number is too large")
                .help(format!("stay within {LARGEST_STATE:e} of 0"))),
            _ => Err(self
                .problem(expr, "expected a fixed number")
                .help("it cannot depend on a cell or on chance, or divide by zero")),
        }
    }

    fn fork(&mut self, expr: &Expr) -> Result<Fork, Problem> {
        let has_depth = self.settings.depth.is_some();
        match &expr.node {
            Node::If(condition, then, otherwise) => {
                let earlier = std::mem::take(&mut self.uses.x);
                let (test, reads_x) = (self.test(condition)?, self.uses.x);
                self.uses.x |= earlier;
                let (then, otherwise) = (self.fork(then)?.into(), self.fork(otherwise)?.into());
                Ok(Fork::If { test, reads_x, then, otherwise })
            }
            Node::List(items) if items.len() == 2 || (items.len() == 3 && has_depth) => {
                let mut terms = items.iter().map(|item| Ok(self.number(item)?.term));
                let mut next = || terms.next().transpose();
                let (x, y, z): (_, _, Result<_, Problem>) = (next()?, next()?, next());
                let (x, y) = x.zip(y).expect("the list has two items or more");
                Ok(Fork::To(x, y, z?))
            }
            _ => Err(self.problem(expr, "expected a coordinate").help(match has_depth {
                true => "write `[x;y;z]`, or `[x;y]` for a whole column",
                false => "write two numbers as `[x;y]`",
            })),
        }
    }

    pub(super) fn number(&mut self, expr: &Expr) -> Result<Number, Problem> {
        self.depth += 1;
        self.reach(self.depth, expr)?;
        let number = match &expr.node {
            Node::Number(value) => Ok(Number::constant(*value)),
            Node::Truth(holds) => Ok(Number::constant(f64::from(*holds))),
            Node::Name(name) => self.name(name, expr),
            Node::Call(call) => self.call(call, expr),
            Node::Unary(operator, operand) => self.unary(*operator, operand),
            Node::Binary(operator, left, right) => self.binary(*operator, left, right, expr),
            Node::If(condition, then, otherwise) => self.conditional(condition, then, otherwise),
            Node::Text(_) | Node::List(_) => Err(self
                .problem(expr, "expected a number")
                .help("a name takes no quotes, and only a walk takes a coordinate")),
        };
        self.depth -= 1;
        number
    }

    fn unary(&mut self, operator: Unary, operand: &Expr) -> Result<Number, Problem> {
        let Number { term, whole } = self.number(operand)?;
        Ok(match operator {
            Unary::Negate => Number { term: term.map(|value| -value), whole },
            Unary::Not => Number::whole(term.map(|value| f64::from(value == 0.0))),
        })
    }

    fn conditional(&mut self, test: &Expr, then: &Expr, other: &Expr) -> Result<Number, Problem> {
        let (test, then, other) = (self.test(test)?, self.number(then)?, self.number(other)?);
        Ok(Number { term: test.choose(then.term, other.term), whole: then.whole && other.whole })
    }

    /// The recipe's own names come first, so that a new built-in one breaks nothing.
    fn name(&mut self, name: &str, expr: &Expr) -> Result<Number, Problem> {
        if let Some(state) = self.settings.states.get(name) {
            return Ok(Number::constant(state.value));
        }
        match self.settings.values.get_key_value(name) {
            Some((name, _)) => self.named_value(name, expr),
            None => self.built_in(name, expr),
        }
    }

    fn named_value(&mut self, name: &'a str, mention: &Expr) -> Result<Number, Problem> {
        if !self.values.contains_key(name) {
            self.compile_value(name)?;
        }
        let Some((number, uses)) = self.values[name].clone() else {
            let message = format!("`{name}` is defined by itself");
            return Err(self.problem(mention, message).help("break the circle of named values"));
        };
        self.reach(self.depth + uses.levels, mention)?;
        self.uses.chance |= uses.chance;
        self.uses.place |= uses.place;
        self.uses.x |= uses.x;
        self.uses.cell |= uses.cell;
        self.uses.states |= uses.states;
        self.uses.body |= uses.body;
        self.area = self.area.take().or_else(|| self.areas.get(name).cloned());
        Ok(number)
    }

    fn compile_value(&mut self, name: &'a str) -> Result<(), Problem> {
        let (slot, key) = (self.values.len(), key!["values", name]);
        self.values.insert(name, None);
        let outer = (self.key.clone(), self.uses, self.area.take());
        self.begin(&key);
        let mut number =
            self.number(&dialect::parse_formula(&self.settings.values[name], &key)?)?;
        if !matches!(number.term, Term::Constant(_) | Term::Axis(..)) {
            let term = number.term;
            number.term = Term::code(move |scene| scene.remember(slot, |scene| term.value(scene)));
        }
        let uses = Uses { levels: self.uses.levels - self.depth, ..self.uses };
        self.values.insert(name, Some((number, uses)));
        self.areas.extend(self.area.take().map(|mention| (name, mention)));
        (self.key, self.uses, self.area) = outer;
        Ok(())
    }

    fn reach(&mut self, levels: usize, expr: &Expr) -> Result<(), Problem> {
        self.uses.levels = self.uses.levels.max(levels);
        if levels <= DEEPEST {
            return Ok(());
        }
        let message = format!("with its named values, this is nested more than {DEEPEST} deep");
        Err(self.problem(expr, message).help("use fewer values inside one another"))
    }

    /// The states with a tag, unless it is also the name of one.
    pub fn tagged(&self, tag: &str) -> Vec<f64> {
        let states = self.settings.states.values().filter(|it| it.tags.iter().any(|it| it == tag));
        states.filter(|_| !self.is_shadowed(tag)).map(|it| it.value).collect()
    }

    /// Whether a name is one of the recipe's own.
    pub(super) fn is_shadowed(&self, name: &str) -> bool {
        self.settings.states.contains_key(name) || self.settings.values.contains_key(name)
    }

    pub(super) fn problem(&self, expr: &Expr, message: impl Into<String>) -> Problem {
        expr.problem(&self.key, message)
    }
}
