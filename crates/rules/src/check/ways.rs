//! The promise that ways are open, and that no one obstacle blocks two.

use std::collections::{BTreeSet, VecDeque};

use mapwright_core::Cancelable;
use mapwright_map::Cell;

use super::Checker;
use crate::ways::Way;

impl Checker<'_> {
    pub(super) fn closed_way(&self, way: &Way) -> Option<String> {
        let [from, to] = way
            .kinds
            .each_ref()
            .map(|kind| Vec::from_iter(self.map.markers_of(kind).map(|it| it.cell)));
        let [one, other] = &way.kinds;
        let is_missing = |kind: &String| {
            self.map.recipe["markers"][kind]["count"] != 0
                && self.map.markers_of(kind).next().is_none()
        };
        if way.kinds.iter().any(is_missing) {
            return Some(format!("no way leads from `{one}` to `{other}`"));
        }
        let pairs = from.iter().flat_map(|&from| to.iter().map(move |&to| [from, to]));
        pairs.filter(|[from, to]| one != other || from < to).until_canceled(self.cancel).find_map(
            |ends| {
                let Some(path) = self.path(way, ends, &BTreeSet::new()) else {
                    return Some(format!("no way leads from `{one}` to `{other}`"));
                };
                let choke = self.name(self.choke(way, ends, path, way.obstacle?)?);
                Some(format!("all ways from `{one}` to `{other}` pass near cell {choke}"))
            },
        )
    }

    /// The middle of an obstacle that blocks all ways, and is more than its own width from both ends.
    fn choke(&self, way: &Way, ends: [Cell; 2], first: Vec<Cell>, reach: u32) -> Option<Cell> {
        let around = |cell, steps| self.within(cell, steps, |_| true);
        let at_an_end = ends.map(|end| around(end, 2 * reach + 1));
        let on_first = BTreeSet::from_iter(first.iter().flat_map(|&cell| around(cell, reach)));
        let mut known: Vec<BTreeSet<Cell>> = Vec::new();
        let middles =
            on_first.into_iter().filter(|it| !at_an_end.iter().any(|near| near.contains(it)));
        middles.until_canceled(self.cancel).find(|&middle| {
            let obstacle = around(middle, reach);
            if known.iter().rev().any(|path| path.is_disjoint(&obstacle)) {
                return false;
            }
            // A path that keeps well away also passes the next obstacles.
            let wide = self.path(way, ends, &around(middle, 2 * reach + 1));
            let path = wide.or_else(|| self.path(way, ends, &obstacle));
            path.map(|path| known.push(BTreeSet::from_iter(path))).is_none()
        })
    }

    fn path(
        &self,
        way: &Way,
        [from, to]: [Cell; 2],
        blocked: &BTreeSet<Cell>,
    ) -> Option<Vec<Cell>> {
        let (mut came, mut due) = (vec![None; self.map.space.count()], VecDeque::from([from]));
        blocked.iter().chain([&from]).for_each(|cell| came[cell.index()] = Some(*cell));
        due.retain(|&cell| self.is_among(cell, &way.over));
        while let Some(cell) = due.pop_front() {
            if cell == to {
                return Some(
                    std::iter::successors(Some(to), |&it| came[it.index()].filter(|_| it != from))
                        .collect(),
                );
            }
            for next in self.map.space.neighbours(cell) {
                if came[next.index()].is_none() && self.is_among(next, &way.over) {
                    came[next.index()] = Some(cell);
                    due.push_back(next);
                }
            }
        }
        None
    }
}
