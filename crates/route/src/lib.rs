//! Route maps: the branching node maps that a roguelike run climbs.
//!
//! A *node* is the start, the final node of an *act*, or one of the *rooms* in the rows between.
//! A *link* leads from a node to one in the row above, and a *route* follows links from the start
//! to the final node. The rooms outside fixed rows take their types from a *pool*.

mod assemble;
mod chain;
mod check;
mod conflict;
mod constraint;
mod encounters;
mod import;
mod lattice;
mod paths;
mod plan;
mod pool;
mod recipe;
mod rooms;
mod sets;

pub use check::{Chart, check};
pub use import::expand;
use mapwright_core::{Failure, Run};
use mapwright_map::Map;
pub use plan::Plan;
pub use recipe::Settings;

use crate::chain::Chain;
use crate::constraint::Blame;
use crate::plan::Act;
use crate::rooms::Rooms;

/// The stages, in order.
pub const STAGES: &[&str] = &["paths", "rooms", "encounters", "node_seeds", "positions"];

/// The stages of one act, which are tried again together.
pub const ACT_STAGES: &[&str] = STAGES.split_at(2).0;

/// Makes a route map.
pub fn generate(plan: &Plan, run: &mut Run) -> Result<Map, Failure> {
    let mut chain = Chain::default();
    for act in &plan.acts {
        let rooms = generate_act(plan, act, run)?;
        run.snapshot(&act.step("rooms"), || {
            assemble::rooms_snapshot(act, &rooms, plan.types.clone())
        });
        chain.append(act, &rooms);
    }
    let encounters =
        run.try_stage("encounters", |rng| encounters::draw(plan, &chain, rng, run.cancel()))?;
    let seeds = run.stage("node_seeds", |rng| assemble::node_seeds(&chain, rng))?;
    let positions = run.stage("positions", |rng| assemble::positions(plan, &chain, rng))?;
    Ok(assemble::map(plan, &chain, &encounters, seeds, positions))
}

/// Repair is local, so nearly every act is done in its first attempt.
fn generate_act(plan: &Plan, act: &Act, run: &mut Run) -> Result<Rooms, Failure> {
    let (mut blame, mut failures) = (Blame::default(), 0);
    run.retry(ACT_STAGES, |run| {
        let lattice = run.stage("paths", |rng| paths::lay(act, &mut act.rng(rng), run.cancel()))?;
        run.snapshot(&act.step("paths"), || assemble::paths_snapshot(act, &lattice));
        let rng = &mut act.rng(&run.begin("rooms")?);
        match rooms::fill(act, lattice, failures, rng, run.cancel())? {
            Ok(rooms) => {
                run.end("rooms", &rooms)?;
                failures = 0;
                return Ok(Some(rooms));
            }
            Err(more) => blame.merge(more),
        }
        failures += 1;
        match conflict::of(plan, act, run.cancel())? {
            Some(conflict) => Err(conflict.into()),
            None if failures < act.attempts => Ok(None),
            None => {
                let culprits = conflict::culprits(plan, act, run.cancel())?;
                Err(culprits
                    .unwrap_or_else(|| run.blame_locks(blame.out_of_budget(plan, act)))
                    .into())
            }
        }
    })
}
