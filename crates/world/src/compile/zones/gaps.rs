//! Searches every combination of the parameters' segments for one that no rule allows.

use std::collections::BTreeSet;

use mapwright_core::{KeyPath, Problem};

use super::rules::{Axis, RuleSet};

/// The most distinct sets of rules that the search may hold after any one parameter.
const MOST_CASES: usize = 100_000;

/// Passes rules that leave no gap. `noun` is the kind of zone.
pub(super) fn require_none(
    axes: &[Axis],
    rules: RuleSet,
    noun: &str,
    key: &KeyPath,
) -> Result<(), Problem> {
    let advice =
        format!("give one {noun} `when = [{{}}]` and the highest `order`, to take what is left");
    let fault = |message: String| Err(Problem::new(key.clone(), message).help(&advice));
    if rules.first().is_none() {
        return fault(format!("no {noun} has a `when`"));
    }
    // Each case is the rules that are still possible, and the segments that led to them.
    let mut cases = vec![(rules, Vec::new())];
    for (depth, axis) in axes.iter().enumerate() {
        let remaining = axes[depth..].iter().flat_map(|axis| &axis.allowed);
        let sure = remaining.fold(rules, |sure, &allowed| sure & allowed);
        let (mut next, mut seen) = (Vec::new(), BTreeSet::new());
        for (possible, path) in
            cases.iter().filter(|(possible, _)| (*possible & sure).first().is_none())
        {
            for (segment, &allowed) in axis.allowed.iter().enumerate() {
                let left = *possible & allowed;
                let path = || Vec::from_iter(path.iter().copied().chain([segment]));
                if left.first().is_none() {
                    return fault(format!("there is no {noun} where {}", describe(axes, &path())));
                }
                if seen.insert(left) {
                    next.push((left, path()));
                }
            }
            if next.len() > MOST_CASES {
                return fault(format!("the {noun} rules have too many cases to rule out a gap"));
            }
        }
        cases = next;
    }
    Ok(())
}

fn describe(axes: &[Axis], segments: &[usize]) -> String {
    // An end that a range includes is stored as the next number up.
    let end = |cut: f64, plain: &str, nudged: &str| match cut.next_down().to_string() {
        shorter if shorter.len() < cut.to_string().len() => format!("{nudged} {shorter}"),
        _ => format!("{plain} {cut}"),
    };
    let range = |(axis, &segment): (&Axis, &usize)| {
        let low = segment.checked_sub(1).map(|cut| end(axis.cuts[cut], "from", "above"));
        let high = axis.cuts.get(segment).map(|&cut| end(cut, "below", "up to"));
        let ends = Vec::from_iter(low.into_iter().chain(high));
        (!ends.is_empty()).then(|| format!("`{}` is {}", axis.name, ends.join(" and ")))
    };
    Vec::from_iter(axes.iter().zip(segments).filter_map(range)).join(", ")
}
