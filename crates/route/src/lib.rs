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
mod lattice;
mod paths;
mod plan;
mod pool;
mod recipe;
mod rooms;
mod sets;

pub use check::{Chart, check};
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
    run.set_attempt(0);
    let encounters =
        run.try_stage("encounters", |rng| encounters::draw(plan, &chain, rng, run.cancel()))?;
    let seeds = run.stage("node_seeds", |rng| assemble::node_seeds(&chain, rng))?;
    let positions = run.stage("positions", |rng| assemble::positions(plan, &chain, rng))?;
    Ok(assemble::map(plan, &chain, &encounters, seeds, positions))
}

/// Repair is local, so nearly every act is done in its first attempt.
fn generate_act(plan: &Plan, act: &Act, run: &mut Run) -> Result<Rooms, Failure> {
    let mut blame = Blame::default();
    for attempt in 0..plan.settings.search.attempts {
        run.set_attempt(attempt);
        let lattice = run.stage("paths", |rng| paths::lay(act, &mut act.rng(rng), run.cancel()))?;
        run.snapshot(&act.step("paths"), || assemble::paths_snapshot(act, &lattice));
        let rng = &mut act.rng(&run.begin("rooms")?);
        match rooms::fill(act, lattice, rng, run.cancel())? {
            Ok(rooms) => {
                run.end("rooms", &rooms)?;
                return Ok(rooms);
            }
            Err(more) => blame.merge(more),
        }
        if let Some(conflict) = conflict::of(plan, act, run.cancel())? {
            return Err(conflict.into());
        }
    }
    Err(blame.out_of_budget(plan, act).into())
}
