//! The built-in functions. Most are a few plain nodes, so that no evaluator knows of them.

use mapwright_core::Problem;
use mapwright_expr::{Call, Expr, Scope, Signature, Type};

use super::lower::Lowering;
use crate::Field;
use crate::graph::{Op, X, Y, Z};
use crate::op::Binary::{self, Add, Divide, Less, LessOrEqual, Max, Min, Multiply, Subtract};
use crate::op::Unary;
use crate::spline::{Point, Spline};

/// The farthest that a warp may move a field, in blocks.
const MAX_REACH: f64 = 100_000.0;
/// The largest side of an interpolation cell, in blocks.
const MAX_CELL: f64 = 1024.0;
/// The most points in one spline.
const MAX_POINTS: usize = 256;

const PLAIN: [(&str, Unary); 9] = [
    ("abs", Unary::Abs),
    ("ceil", Unary::Ceil),
    ("cos", Unary::Cos),
    ("exp", Unary::Exp),
    ("floor", Unary::Floor),
    ("ln", Unary::Ln),
    ("sin", Unary::Sin),
    ("sqrt", Unary::Sqrt),
    ("square", Unary::Square),
];

/// A scope with the functions and no names.
pub(super) fn scope() -> Scope {
    let numbers = Signature::numbers;
    let spline = Signature::new([Type::Number, Type::Number.list().list()], Type::Number);
    let of_one = ["cube", "half_negative", "quarter_negative", "round", "squeeze"];
    let of_one = PLAIN.iter().map(|(name, _)| *name).chain(of_one);
    let functions = of_one.map(|name| (name, numbers(1), "value")).chain([
        ("at_y", numbers(2), "field, y"),
        ("clamp", numbers(3), "value, low, high"),
        ("distance", numbers(3).optional(1), "x, z)` or `distance(x, y, z"),
        ("gradient", numbers(5), "value, from, to, from_result, to_result"),
        ("interpolate", numbers(3).optional(1), "field, width, height"),
        ("lerp", numbers(3), "from, to, share"),
        ("max", numbers(2).or_more(), "a, b"),
        ("min", numbers(2).or_more(), "a, b"),
        ("range_choice", numbers(5), "value, low, high, inside, outside"),
        ("smoothstep", numbers(3), "from, to, value"),
        ("spline", spline, "input, [[position, value], [position, value, slope]]"),
        (
            "warp",
            numbers(5).optional(1),
            "field, dx, dz, reach)` or `warp(field, dx, dy, dz, reach",
        ),
    ]);
    let mut scope = Scope::new();
    for (name, signature, parameters) in functions {
        scope.function(name, signature.usage(format!("{name}({parameters})")));
    }
    scope
}

impl Lowering<'_> {
    pub(super) fn call(&mut self, call: &Call, expr: &Expr) -> Result<Field, Problem> {
        match (call.name.as_str(), call.arguments.as_slice()) {
            ("spline", [input, points]) => self.spline(input, points),
            ("interpolate", [field, sides @ ..]) => self.interpolate(field, sides),
            ("warp", [field, offsets @ .., reach]) => self.warp(field, offsets, reach),
            ("at_y", [field, y]) => {
                let (field, y) = (self.lower(field)?, self.lower(y)?);
                let [x, _, z] = self.graph.position();
                Ok(self.graph.moved(field, [x, y, z]))
            }
            (name, arguments) => {
                let arguments = self.lower_all(arguments)?;
                let field = self.formula(name, &arguments);
                field.ok_or_else(|| expr.problem(self.key, format!("unknown function `{name}`")))
            }
        }
    }

    fn formula(&mut self, name: &str, arguments: &[Field]) -> Option<Field> {
        Some(match (name, arguments) {
            ("min", &[first, ref others @ ..]) => self.reduce(Min, first, others),
            ("max", &[first, ref others @ ..]) => self.reduce(Max, first, others),
            ("cube", &[value]) => self.product(value, 3),
            ("half_negative", &[value]) => self.shrink_negative(value, 0.5),
            ("quarter_negative", &[value]) => self.shrink_negative(value, 0.25),
            ("round", &[value]) => {
                let raised = self.graph.with(Add, value, 0.5);
                self.graph.unary(Unary::Floor, raised)
            }
            ("squeeze", &[value]) => self.squeeze(value),
            ("clamp", &[value, low, high]) => {
                let raised = self.graph.binary(Max, value, low);
                self.graph.binary(Min, raised, high)
            }
            ("lerp", &[from, to, share]) => self.lerp(from, to, share),
            ("gradient", &[value, from, to, from_result, to_result]) => {
                let share = self.share(value, from, to);
                let share = self.graph.unary(Unary::Saturate, share);
                self.lerp(from_result, to_result, share)
            }
            ("smoothstep", &[from, to, value]) => self.smoothstep(value, from, to),
            ("range_choice", &[value, low, high, inside, outside]) => {
                let reached = self.graph.binary(LessOrEqual, low, value);
                let short = self.graph.binary(Less, value, high);
                let within = self.graph.binary(Min, reached, short);
                self.graph.add(Op::Select, &[within, inside, outside])
            }
            ("distance", point) => self.distance(point),
            (name, &[value]) => {
                let (_, op) = PLAIN.iter().find(|(plain, _)| *plain == name)?;
                self.graph.unary(*op, value)
            }
            _ => return None,
        })
    }

    fn reduce(&mut self, op: Binary, first: Field, others: &[Field]) -> Field {
        others.iter().fold(first, |so_far, &next| self.graph.binary(op, so_far, next))
    }

    fn clamp(&mut self, value: Field, low: f64, high: f64) -> Field {
        let raised = self.graph.with(Max, value, low);
        self.graph.with(Min, raised, high)
    }

    fn shrink_negative(&mut self, value: Field, factor: f64) -> Field {
        let shrunk = self.graph.with(Multiply, value, factor);
        self.graph.binary(Max, value, shrunk)
    }

    fn squeeze(&mut self, value: Field) -> Field {
        let held = self.clamp(value, -1.0, 1.0);
        let (half, cube) = (self.graph.with(Multiply, held, 0.5), self.product(held, 3));
        let bend = self.graph.with(Divide, cube, 24.0);
        self.graph.binary(Subtract, half, bend)
    }

    pub(super) fn lerp(&mut self, from: Field, to: Field, share: Field) -> Field {
        let rise = self.graph.binary(Subtract, to, from);
        let part = self.graph.binary(Multiply, rise, share);
        self.graph.binary(Add, from, part)
    }

    /// How far `value` has come from `from` to `to`.
    fn share(&mut self, value: Field, from: Field, to: Field) -> Field {
        let come = self.graph.binary(Subtract, value, from);
        let whole = self.graph.binary(Subtract, to, from);
        self.graph.binary(Divide, come, whole)
    }

    pub(super) fn smoothstep(&mut self, value: Field, from: Field, to: Field) -> Field {
        let share = self.share(value, from, to);
        self.graph.unary(Unary::Ease, share)
    }

    fn distance(&mut self, point: &[Field]) -> Field {
        let (position, mut sum) = (self.wrap.position(self.graph), self.graph.constant(0.0));
        for (&axis, &coordinate) in axes(point.len()).iter().zip(point) {
            let apart = self.graph.binary(Subtract, position[axis], coordinate);
            let square = self.product(apart, 2);
            sum = self.graph.binary(Add, sum, square);
        }
        self.graph.unary(Unary::Sqrt, sum)
    }

    fn warp(&mut self, field: &Expr, offsets: &[Expr], reach: &Expr) -> Result<Field, Problem> {
        let (field, offsets) = (self.lower(field)?, self.lower_all(offsets)?);
        let farthest = self.constant(reach, "a warp's reach")?;
        if !(0.0..=MAX_REACH).contains(&farthest) {
            let problem = reach.problem(self.key, format!("a reach of {farthest} is out of range"));
            return Err(problem.help(format!("use a value from 0 to {MAX_REACH}")));
        }
        let mut position = self.graph.position();
        for (&axis, &offset) in axes(offsets.len()).iter().zip(&offsets) {
            let held = self.clamp(offset, -farthest, farthest);
            position[axis] = self.graph.binary(Add, position[axis], held);
        }
        Ok(self.graph.moved(field, position))
    }

    fn interpolate(&mut self, field: &Expr, sides: &[Expr]) -> Result<Field, Problem> {
        let inner = self.lower(field)?;
        let (width, height) = (self.side(&sides[0])?, self.side(&sides[sides.len() - 1])?);
        // An axis that the field ignores is pinned, so that a flat field stays flat.
        let (position, pinned) = (self.graph.position(), self.graph.constant(0.0));
        let inputs = [X, Y, Z]
            .map(|axis| if self.graph[inner].varies[axis] { position[axis] } else { pinned });
        Ok(self.graph.add(Op::Interpolate { inner, cell: [width, height, width] }, &inputs))
    }

    fn side(&mut self, expr: &Expr) -> Result<u32, Problem> {
        let side = self.constant(expr, "a cell's size")?;
        if side == side.floor() && (1.0..=MAX_CELL).contains(&side) {
            return Ok(side as u32);
        }
        let problem = expr.problem(self.key, format!("a cell cannot be {side} blocks"));
        Err(problem.help(format!("use a whole number from 1 to {MAX_CELL}")))
    }

    fn spline(&mut self, input: &Expr, list: &Expr) -> Result<Field, Problem> {
        let (mut inputs, mut points) = (vec![self.lower(input)?], Vec::<Point>::new());
        for written in list.children() {
            let key = self.key;
            let fault = |message: &str, help: &str| Err(written.problem(key, message).help(help));
            let (position, value, slope) = match written.children()[..] {
                [position, value] => (position, value, None),
                [position, value, slope] => (position, value, Some(slope)),
                _ => {
                    return fault(
                        "a point has 2 or 3 numbers",
                        "write [position, value] or [position, value, slope]",
                    );
                }
            };
            let position = self.constant(position, "a point's position")?;
            if points.last().is_some_and(|last| last.position >= position) {
                return fault(
                    "this point is not past the one before",
                    "list the positions in rising order",
                );
            }
            if points.len() == MAX_POINTS {
                return fault(&format!("a spline has at most {MAX_POINTS} points"), "use fewer");
            }
            let value = self.lower(value)?;
            let slope = slope.map(|slope| self.constant(slope, "a point's slope")).transpose()?;
            points.push(Point { position, value: self.graph.value(value), slope });
            inputs.push(value);
        }
        Ok(self.graph.add(Op::Spline(Spline::new(&points)), &inputs))
    }
}

/// The axes that two or three coordinates stand for.
fn axes(count: usize) -> &'static [usize] {
    if count == 2 { &[X, Z] } else { &[X, Y, Z] }
}
