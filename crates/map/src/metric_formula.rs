//! One expression over a map's metrics.

use std::sync::Arc;

use mapwright_core::{KeyPath, Problem, math};
use mapwright_expr::{Binary, Expr, Node, Scope, Signature, Type, Unary, parse};
use mapwright_recipe::{Diagnostic, Place, Source};

use crate::Report;

type Function = fn(&[f64]) -> f64;

/// Each function's name, its least number of arguments, and whether it takes more.
const FUNCTIONS: [(&str, usize, bool, Function); 7] = [
    ("abs", 1, false, |values| values[0].abs()),
    ("sqrt", 1, false, |values| values[0].sqrt()),
    ("floor", 1, false, |values| values[0].floor()),
    ("ceil", 1, false, |values| values[0].ceil()),
    ("round", 1, false, |values| values[0].round_ties_even()),
    ("min", 2, true, |values| values.iter().copied().fold(f64::INFINITY, f64::min)),
    ("max", 2, true, |values| values.iter().copied().fold(f64::NEG_INFINITY, f64::max)),
];

/// A condition or a number that is worked out from a [`Report`].
pub struct MetricFormula {
    source: Arc<Source>,
    expr: Expr,
    yields: Type,
}

impl MetricFormula {
    /// Parses a text. Messages call it `name`.
    pub fn read(name: &str, text: &str, yields: Type) -> Result<Self, Diagnostic> {
        let source = Arc::new(Source {
            name: name.to_owned(),
            text: text.to_owned(),
            file_path: None,
            unquoted: true,
        });
        let expr = parse(text, &KeyPath::default()).map_err(|problem| locate(&source, problem))?;
        if let Some(quoted) = expr.walk().find(|part| matches!(part.node, Node::Text(_))) {
            let problem = quoted.problem(&KeyPath::default(), "metrics are numbers, not text");
            return Err(locate(&source, problem.help("a name takes no quotes")));
        }
        Ok(Self { source, expr, yields })
    }

    /// Holds the expression to the metrics that the recipe's maps have.
    pub fn check(&self, known: &[&str]) -> Result<(), Diagnostic> {
        let mut scope = Scope::new();
        for &name in known {
            scope.name(name, Type::Number);
        }
        for (name, count, more, _) in FUNCTIONS {
            let signature = Signature::numbers(count);
            scope.function(name, if more { signature.or_more() } else { signature });
        }
        let checked = scope.expect(&self.expr, &self.yields, &KeyPath::default());
        checked.map_err(|problem| locate(&self.source, problem))
    }

    /// The metrics that it speaks of.
    pub fn metrics(&self) -> impl Iterator<Item = &str> {
        self.expr.walk().filter_map(|part| match &part.node {
            Node::Name(name) => Some(name.as_str()),
            _ => None,
        })
    }

    /// Whether a condition is true.
    pub fn holds(&self, report: &Report) -> bool {
        value(&self.expr, report) == Some(1.0)
    }

    /// Its value, if it has one.
    pub fn number(&self, report: &Report) -> Option<f64> {
        value(&self.expr, report).map(|number| number + 0.0)
    }
}

fn locate(source: &Arc<Source>, problem: Problem) -> Diagnostic {
    let place = Place::new(source, problem.span.unwrap_or(0..source.text.len()));
    problem.help.into_iter().fold(Diagnostic::new(problem.message).at(&place), Diagnostic::help)
}

/// A number, with 1 for true and 0 for false. A metric that the map lacks and a division by zero
/// have none, and a comparison with none is false.
fn value(expr: &Expr, report: &Report) -> Option<f64> {
    let of = |expr: &Expr| value(expr, report);
    let number = match &expr.node {
        Node::Number(number) => *number,
        Node::Truth(truth) => f64::from(*truth),
        Node::Name(name) => *report.metrics.get(name.as_str())?,
        Node::Text(_) | Node::List(_) => return None,
        Node::Call(call) => {
            let (.., function) = FUNCTIONS.iter().find(|(name, ..)| *name == call.name)?;
            function(&call.arguments.iter().map(of).collect::<Option<Vec<_>>>()?)
        }
        Node::Unary(Unary::Negate, operand) => -of(operand)?,
        Node::Unary(Unary::Not, operand) => 1.0 - of(operand)?,
        Node::If(condition, then, otherwise) => {
            of(if of(condition)? == 1.0 { then } else { otherwise })?
        }
        Node::Binary(Binary::In, left, list) => f64::from(of(left).is_some_and(|sought| {
            list.children().into_iter().any(|item| of(item) == Some(sought))
        })),
        Node::Binary(operator, left, right) => {
            combine(*operator, of(left).unwrap_or(f64::NAN), of(right).unwrap_or(f64::NAN))
        }
    };
    number.is_finite().then_some(number)
}

fn combine(operator: Binary, a: f64, b: f64) -> f64 {
    match operator {
        Binary::Add => a + b,
        Binary::Subtract => a - b,
        Binary::Multiply | Binary::And => a * b,
        Binary::Divide => a / b,
        Binary::Remainder => a - b * (a / b).floor(),
        Binary::Power => math::pow(a, b),
        Binary::Less => f64::from(a < b),
        Binary::LessOrEqual => f64::from(a <= b),
        Binary::Greater => f64::from(a > b),
        Binary::GreaterOrEqual => f64::from(a >= b),
        Binary::Equal | Binary::In => f64::from(a == b),
        Binary::NotEqual => f64::from((a - b).abs() > 0.0),
        Binary::Or => a.max(b),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conditions_read_metrics_and_a_missing_one_meets_none() {
        let mut report = Report::default();
        report.metric("lakes", 3.0);
        let holds =
            |text| MetricFormula::read("--where", text, Type::Truth).unwrap().holds(&report);
        for text in [
            "lakes in [2, 3] and -7 % lakes == 2",
            "max(lakes, 1, 2) ^ 2 == 9",
            "isles > 0 or lakes != 1",
        ] {
            assert!(holds(text), "{text}");
        }
        for text in
            ["isles < 9", "isles != 9", "min(isles, 1) == 1", "lakes / 0 > 1", "not lakes >= 3"]
        {
            assert!(!holds(text), "{text}");
        }
    }
}
