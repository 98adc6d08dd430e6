//! MapLab's own settings file writes `ProcSet: {0;3}` for the states from 0 to 3. Taken as two
//! states, it would turn every 1 into 0 and leave the map blank.

use mapwright_core::KeyPath;
use mapwright_expr::{Expr, Node as Syntax, Span, Unary};
use mapwright_recipe::Node;

use crate::language::dialect::parse;

/// Where a set of two whole numbers with a gap is written, and the set with the gap filled,
/// unless the rule yields only those two numbers.
pub fn filled(tree: &Node) -> Option<(Span, String)> {
    let legal = tree.get("legal")?;
    let inside = legal.text().ok()?.strip_prefix('{')?.strip_suffix('}')?;
    let (first, second) = inside.trim_end().trim_end_matches(';').split_once([';', ','])?;
    let (first, second): (i32, i32) = (first.trim().parse().ok()?, second.trim().parse().ok()?);
    let is_meant = tree.get("algorithm").and_then(|rule| rule.text().ok()).is_some_and(|rule| {
        let ends = [first, second].map(f64::from);
        parse(rule, 0..rule.len(), &KeyPath::default()).is_ok_and(|rule| yields_only(&rule, ends))
    });
    let filled = format!("{{{}..{}}}", first.min(second), first.max(second));
    (first.abs_diff(second) > 1 && !is_meant).then(|| (legal.place.span.clone(), filled))
}

fn yields_only(rule: &Expr, states: [f64; 2]) -> bool {
    match &rule.node {
        Syntax::Number(state) => states.contains(state),
        Syntax::Unary(Unary::Negate, rule) => yields_only(rule, states.map(|state| -state)),
        Syntax::If(_, then, otherwise) => {
            yields_only(then, states) && yields_only(otherwise, states)
        }
        _ => false,
    }
}
