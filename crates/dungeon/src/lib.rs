//! Dungeons: rooms, the ways between them, and gates with their keys.
//!
//! A *way* joins two rooms: by a door or a corridor on one floor, or by stairs between two. The
//! *plan* is the graph of rooms and ways. A designer writes it, or it grows while its rooms are laid
//! out, so that each of its loops is one that fits. A *zone* is the rooms between gates.

mod assemble;
mod check;
mod furnish;
mod gates;
pub mod import;
mod layout;
mod plan;
pub mod recipe;
mod rooms;
mod themes;
mod walker;

pub use check::check;
use mapwright_core::{Failure, Run, Unkept, key};
use mapwright_map::Map;
pub use plan::Plan;
pub use recipe::Settings;
use walker::Walker;

/// The stages, in order. All are tried again together.
pub const STAGES: &[&str] = &["rooms", "gates", "loops", "keys", "themes", "furniture"];

/// Dungeons that are begun before a recipe is given up, and the most rooms in all of them.
const ATTEMPTS: usize = 200;
const ROOMS_TRIED: usize = 12_000;

/// Makes a dungeon.
pub fn generate(plan: &Plan, run: &mut Run) -> Result<Map, Failure> {
    let (mut failures, most) = (
        0,
        ATTEMPTS.min(ROOMS_TRIED / (plan.room_count + 2 * plan.settings.growth.loops as usize)),
    );
    run.retry(STAGES, |run| match attempt(plan, run) {
        Err(Failure::Unkept(unkept)) => {
            failures += 1;
            if failures < most { Ok(None) } else { Err(run.blame_locks(unkept).into()) }
        }
        ended => {
            failures = 0;
            ended.map(Some)
        }
    })
}

fn attempt(plan: &Plan, run: &Run) -> Result<Map, Failure> {
    let show = |stage, level: &_| run.snapshot(stage, || assemble::snapshot(level, plan));
    let level = run.try_stage("rooms", |rng| layout::rooms(plan, rng, run.cancel()))?;
    show("rooms", &level);
    let level = run.try_stage("gates", |rng| gates::lock(level, plan, rng))?;
    let level = run.try_stage("loops", |rng| layout::loops(level, plan, rng))?;
    show("loops", &level);
    let level = run.stage("keys", |rng| gates::hide_keys(level, plan, rng))?;
    let level = run.stage("themes", |rng| themes::spread(level, plan, rng))?;
    let furnished = run.try_stage("furniture", |rng| furnish::furnish(&level, plan, rng))?;
    within_limits(assemble::assemble(&level, &furnished, plan), plan, run)
}

/// The limits are about the finished map, so only measuring it tells whether they hold.
fn within_limits(map: Map, plan: &Plan, run: &Run) -> Result<Map, Failure> {
    let limits = plan.settings.limits.stated();
    if limits.is_empty() {
        return Ok(map);
    }
    let report = check(&map, &plan.settings, run.cancel()).unwrap_or_default();
    // A plan that traps the player does so in every layout, and the caller's check says how.
    match report.broken().next().filter(|promise| promise.name == check::LIMITS_HOLD) {
        Some(promise) => Err(Unkept::new(&promise.name, &promise.detail)
            .settings([key!["limits"]])
            .help("widen that limit, or change the number of rooms, gates or loops")
            .into()),
        None => Ok(map),
    }
}
