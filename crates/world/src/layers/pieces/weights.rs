//! Tables of weights by name.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem, Rng};

/// Things with their weights.
pub(crate) type Weighted<T> = Vec<(T, f64)>;

/// The place of a name among a table's ids.
pub(crate) fn index_of<T>(
    table: &BTreeMap<String, T>,
    what: &str,
    id: &str,
    key: &KeyPath,
) -> Result<usize, Problem> {
    table
        .keys()
        .position(|known| known == id)
        .ok_or_else(|| Problem::unknown(key.clone(), what, id, table.keys()))
}

pub(crate) fn check_weight(weight: f64, key: KeyPath) -> Result<f64, Problem> {
    Problem::unless_within(key, weight, 0.0..=1e9).map(|()| weight)
}

pub(crate) fn weights<T>(
    table: &BTreeMap<String, f64>,
    key: &KeyPath,
    find: impl Fn(&str, &KeyPath) -> Result<T, Problem>,
) -> Result<Weighted<T>, Problem> {
    table
        .iter()
        .map(|(id, &weight)| Ok((find(id, &key.join(id))?, check_weight(weight, key.join(id))?)))
        .collect()
}

/// Indices in a random order in which the heavier tend to come first. Those without weight never do.
pub(crate) fn by_weight(mut weights: Vec<f64>, rng: &mut Rng) -> Vec<usize> {
    let mut order = Vec::new();
    while let Some(index) = rng.weighted(weights.iter().copied()) {
        weights[index] = 0.0;
        order.push(index);
    }
    order
}
