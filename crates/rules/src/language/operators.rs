//! The operators between two numbers.

use mapwright_core::{Problem, math};
use mapwright_expr::{Binary, Expr, Node};

use super::Compiler;
use super::compile::Number;
use super::term::{Term, Test};

/// Rounds down, and never to -0 from near 0.
#[inline(always)]
pub(super) fn floor(value: f64) -> f64 {
    math::floor(value) + 0.0
}

/// To the nearest whole number, with halves rounded up.
#[inline(always)]
pub(super) fn round(value: f64) -> f64 {
    floor(value + 0.5)
}

/// `a + b`, or with a `sign` of -1, `a - b`.
fn sum(a: Term, b: Term, sign: f64) -> Term {
    match (a, b) {
        (Term::Axis(axis, 0.0), Term::Constant(shift)) => Term::Axis(axis, sign * shift),
        (a, b) => a.with(b, move |a, b| a + sign * b),
    }
}

impl Compiler<'_> {
    pub(super) fn binary(
        &mut self,
        operator: Binary,
        left: &Expr,
        right: &Expr,
        expr: &Expr,
    ) -> Result<Number, Problem> {
        let first = self.number(left)?;
        if operator == Binary::In {
            return self.membership(first.term, right);
        }
        let second = self.number(right)?;
        Ok(match self.combine(operator, first, second, expr) {
            Number { term: Term::Constant(value), .. } => Number::constant(value),
            number => number,
        })
    }

    /// The condition of an `if`.
    pub(super) fn test(&mut self, expr: &Expr) -> Result<Test, Problem> {
        use Binary::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};
        let Node::Binary(
            operator @ (Less | LessOrEqual | Greater | GreaterOrEqual | Equal | NotEqual),
            left,
            right,
        ) = &expr.node
        else {
            return Ok(Test::of(self.number(expr)?.term));
        };
        let (first, second) = (self.number(left)?, self.number(right)?);
        Ok(match second.term {
            Term::Constant(constant) => Test::comparing(first.term, *operator, constant),
            _ => Test::of(self.combine(*operator, first, second, expr).term),
        })
    }

    fn combine(&self, operator: Binary, first: Number, second: Number, expr: &Expr) -> Number {
        let (a, b, whole) = (first.term, second.term, first.whole && second.whole);
        let truth = |term: Term| term.map(|value| f64::from(value != 0.0));
        let divisor = |term: Term| {
            let fault = self.problem(expr, "division by zero");
            term.guarded(|by| by != 0.0, fault.help("guard it, as in `if(b==0?0:a/b)`"))
        };
        match operator {
            Binary::Add => Number { term: sum(a, b, 1.0), whole },
            Binary::Subtract => Number { term: sum(a, b, -1.0), whole },
            Binary::Multiply => Number { term: a.with(b, |a, b| a * b), whole },
            Binary::Divide => Number::fraction(a.with(divisor(b), |a, b| a / b)),
            Binary::Remainder => {
                Number { term: a.with(divisor(b), |a, b| a - b * floor(a / b)), whole }
            }
            Binary::Power => {
                let whole = whole && matches!(b, Term::Constant(0.0..));
                Number { term: self.finite(a.with(b, math::pow), expr), whole }
            }
            Binary::Less => Number::whole(a.with(b, |a, b| f64::from(a < b))),
            Binary::LessOrEqual => Number::whole(a.with(b, |a, b| f64::from(a <= b))),
            Binary::Greater => Number::whole(a.with(b, |a, b| f64::from(a > b))),
            Binary::GreaterOrEqual => Number::whole(a.with(b, |a, b| f64::from(a >= b))),
            Binary::Equal | Binary::In => Number::whole(a.with(b, |a, b| f64::from(a == b))),
            Binary::NotEqual => Number::whole(a.with(b, |a, b| f64::from(a != b))),
            Binary::And => Number::whole(Test::of(a).choose(truth(b), Term::Constant(0.0))),
            Binary::Or => Number::whole(Test::of(a).choose(Term::Constant(1.0), truth(b))),
        }
    }

    fn membership(&mut self, sought: Term, list: &Expr) -> Result<Number, Problem> {
        let Node::List(items) = &list.node else {
            return Err(self.problem(list, "expected a list").help("write `state in [1;2]`"));
        };
        let items: Vec<_> = items.iter().map(|item| self.number(item)).collect::<Result<_, _>>()?;
        Ok(Number::whole(Term::code(move |scene| {
            let sought = sought.value(scene);
            f64::from(items.iter().any(|item| item.term.value(scene) == sought))
        })))
    }

    /// Refuses the root of a negative number, a power of zero below zero, and the like.
    pub(super) fn finite(&self, term: Term, expr: &Expr) -> Term {
        let fault = self.problem(expr, "this has no finite value");
        term.guarded(f64::is_finite, fault.help("keep its operands in range with `if` or `max`"))
    }
}
