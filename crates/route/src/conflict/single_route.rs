//! An exhaustive search for one sequence of types from the start to the final node.

use std::collections::BTreeSet;

use super::Work;
use crate::plan::{Act, Bound};
use crate::sets::{TypeId, Types};

/// Past this the search gives up, and proves nothing.
const MOST_STATES: usize = 20_000;

/// A bound on a route's rooms of some types.
#[derive(Clone, Copy)]
pub struct Demand {
    pub of: Types,
    /// The first and the last row in which they count.
    pub rows: [u32; 2],
    pub in_a_row: bool,
    pub bound: Bound,
    /// Whether rooms in fixed rows are left out.
    pub pool_only: bool,
}

impl Demand {
    /// The tally after one more room; `None` once an upper bound is broken.
    fn tally(&self, before: u16, counts: bool) -> Option<u16> {
        let now = if counts {
            before + 1
        } else if self.in_a_row {
            0
        } else {
            before
        };
        match self.bound {
            Bound::AtLeast(least) => Some(if i64::from(before) >= least { before } else { now }),
            Bound::AtMost(most) => (i64::from(now) <= most).then_some(now),
        }
    }

    fn can_be_met(&self, tally: u16, rooms_left: u32) -> bool {
        !matches!(self.bound, Bound::AtLeast(least) if i64::from(tally) + i64::from(rooms_left) < least)
    }
}

/// Whether it is certain that no route meets all the demands.
pub fn is_impossible(act: &Act, demands: &[Demand], work: &mut Work) -> bool {
    let end = |row: u32| act.rows[row as usize].fixed.expect("the ends of an act are fixed");
    let may_follow = |kind: TypeId, before: TypeId| !act.not_after[kind.index()].has(before);
    let mut open = vec![(0, end(0), vec![0; demands.len()])];
    let mut seen = BTreeSet::new();
    while let Some((done, before, tallies)) = open.pop() {
        let is_found = done == act.height && may_follow(end(done + 1), before);
        if is_found || seen.len() > MOST_STATES || work.is_spent() {
            return false;
        }
        let Some(rooms_left) = act.height.checked_sub(done + 1) else { continue };
        let row = &act.rows[done as usize + 1];
        for kind in row.allowed.iter().chain(row.fixed).filter(|&kind| may_follow(kind, before)) {
            work.steps += 1;
            let next = demands.iter().zip(&tallies).map(|(demand, &tally)| {
                let [first, last] = demand.rows;
                let counts = demand.of.has(kind)
                    && (first..=last).contains(&(done + 1))
                    && !(demand.pool_only && row.fixed.is_some());
                demand.tally(tally, counts).filter(|&tally| demand.can_be_met(tally, rooms_left))
            });
            if let Some(next) = next.collect::<Option<Vec<_>>>()
                && seen.insert((done + 1, kind, next.clone()))
            {
                open.push((done + 1, kind, next));
            }
        }
    }
    true
}
