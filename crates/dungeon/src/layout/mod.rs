//! Where rooms and ways lie.

mod attach;
mod graph;
mod grown;
mod join;
mod lattice;
mod level;
mod loops;
mod planar;
mod written;

pub(crate) use graph::Graph;
pub(crate) use level::{Barrier, Ground, KeyId, Level, Passing, Room, Way};
pub(crate) use loops::loops;
use mapwright_core::{CancelToken, Failure, Rng};

use crate::Plan;

/// Lays out a written plan, or grows a tree of rooms.
pub(crate) fn rooms(plan: &Plan, rng: &mut Rng, cancel: &CancelToken) -> Result<Level, Failure> {
    match &plan.graph {
        Some(graph) if graph.rooms[0].at.is_some() => lattice::lay_out(graph, plan, rng, cancel),
        Some(graph) => written::lay_out(graph, plan, rng, cancel),
        None => grown::grow(plan, rng, cancel),
    }
}
