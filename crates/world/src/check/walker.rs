//! Someone two blocks tall, who climbs and drops one block at a time, and does not swim.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use mapwright_core::CancelToken;

use super::features::{Matter, VolumeMatter};

type At = [i64; 3];

pub(super) struct Walker<'a> {
    pub cells: &'a VolumeMatter<'a>,
    pub cancel: &'a CancelToken,
}

impl Walker<'_> {
    /// Whether a way leads from one place of the feet to another, over places that are `allowed`.
    /// A walk that comes to the edge of the map may go on beyond it.
    pub fn reaches(&self, from: At, goal: At, allowed: impl Fn(At) -> bool) -> bool {
        let away = |at: At| at[0].abs_diff(goal[0]).saturating_add(at[2].abs_diff(goal[2]));
        let (mut open, mut seen) = (BinaryHeap::from([Reverse((0, from))]), BTreeSet::from([from]));
        while let Some(Reverse((_, here))) = open.pop() {
            for [east, south] in [[1, 0], [-1, 0], [0, 1], [0, -1]] {
                if here == goal
                    || self.cells.at(here, [east, 0, south]).is_none()
                    || self.cancel.is_canceled()
                {
                    return true;
                }
                for up in -1..=1 {
                    let next = [here[0] + east, here[1] + up, here[2] + south];
                    let has_headroom = up == 0 || self.is_open(if up > 0 { here } else { next }, 2);
                    if has_headroom && self.can_stand(next) && allowed(next) && seen.insert(next) {
                        open.push(Reverse((away(next), next)));
                    }
                }
            }
        }
        false
    }

    pub fn can_stand(&self, at: At) -> bool {
        self.is_open(at, 0)
            && self.is_open(at, 1)
            && self.cells.at(at, [0, -1, 0]) == Some(Matter::Solid)
    }

    fn is_open(&self, at: At, up: i64) -> bool {
        matches!(self.cells.at(at, [0, up, 0]), Some(Matter::Air | Matter::Plant))
    }
}
