//! Turns the nodes of a way into the columns of a road's middle.

use std::collections::BTreeMap;

use mapwright_core::math::lerp;

/// How often its corners are cut, by Chaikin's algorithm.
const ROUNDS: usize = 3;

/// The columns of a smooth line along some corners. Each shares a side with the one before, and
/// none comes twice.
pub(super) fn columns_along(corners: &[[i64; 2]]) -> Vec<[i64; 2]> {
    let first = corners[0];
    let mut points =
        Vec::from_iter(corners.iter().map(|at| [0, 1].map(|axis| (at[axis] - first[axis]) as f64)));
    for _ in 0..ROUNDS {
        let cut = |pair: &[[f64; 2]]| {
            [0.25, 0.75].map(|share| [0, 1].map(|axis| lerp(pair[0][axis], pair[1][axis], share)))
        };
        points = [points[0]]
            .into_iter()
            .chain(points.windows(2).flat_map(cut))
            .chain(points.last().copied())
            .collect();
    }
    let (mut columns, mut indices) = (vec![first], BTreeMap::from([(first, 0)]));
    for point in points {
        let to = [0, 1].map(|axis| first[axis] + point[axis].round() as i64);
        for column in columns_between(columns[columns.len() - 1], to) {
            let index = *indices.entry(column).or_insert(columns.len());
            if index == columns.len() {
                columns.push(column);
            }
            columns.drain(index + 1..).for_each(|looped| _ = indices.remove(&looped));
        }
    }
    columns
}

/// The columns after `from` on a straight line to `to`, each sharing a side with the one before.
pub(super) fn columns_between(from: [i64; 2], to: [i64; 2]) -> impl Iterator<Item = [i64; 2]> {
    let offset = [(to[0] - from[0]) as i32, 0, (to[1] - from[1]) as i32];
    crate::model::line([0; 3], offset)
        .map(move |[x, _, z]| [from[0] + i64::from(x), from[1] + i64::from(z)])
}
