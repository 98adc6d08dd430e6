//! Tiled caves.
//!
//! Walkers carve a rough cave. It then becomes a floor of *stances*: the places where a walker
//! of the recipe's width can stand. Passages join the stances into one piece, and each later
//! stage changes the floor only in ways that keep it so. The *pool* is the recipe's biomes and
//! tiles, and a tile's *profile* is the mean colour of each of its sides.

mod assemble;
mod biomes;
mod brush;
mod carve;
mod chambers;
mod check;
mod ends;
mod flood;
mod floor;
mod import;
pub mod invent;
mod passages;
mod patches;
mod pieces;
mod plan;
mod pool;
pub mod recipe;
mod settle;
mod size;
mod smooth;
mod spawns;
mod tiles;

use assemble::Snapshots;
use chambers::Chamber;
pub use check::check;
use floor::Floor;
pub use import::expand;
use mapwright_core::{Failure, Run, retry};
use mapwright_map::Map;
use pieces::Placed;
pub use plan::Plan;
pub use recipe::Settings;
use size::Point;

/// The stages, in order.
pub const STAGES: &[&str] = &[
    "carve", "chambers", "smooth", "start", "pieces", "passages", "settle", "biomes", "tiles",
    "spawns",
];

/// Floors that are dug before a recipe is given up. In a small map, where the pieces happen to
/// fall decides whether the passages between them fit the open share.
const ATTEMPTS: u32 = 4;

/// Makes a cave.
pub fn generate(plan: &Plan, run: &mut Run) -> Result<Map, Failure> {
    plan.has_room()?;
    let (floor, start, chambers, pieces) = retry(ATTEMPTS, |number| {
        run.set_attempt(number);
        dig(plan, run)
    })?;
    run.set_attempt(0);

    let show = Snapshots { plan, run };
    let biomes = run.stage("biomes", |rng| biomes::spread(plan, rng))?;
    show.layer("biomes", || assemble::biome_layer(&biomes, plan));
    let tiles = run.stage("tiles", |rng| tiles::lay(floor, &biomes, &pieces, plan, rng))?;
    show.layer("tiles", || assemble::tile_layer(&tiles, plan));

    let mut markers = ends::landmarks(start, &chambers, &pieces, plan);
    let walk = ends::walk_to_exit(&tiles, start, &pieces, &mut markers, plan);
    let spawns =
        run.try_stage("spawns", |rng| spawns::place(&walk, &biomes, &markers, plan, rng))?;
    markers.extend(spawns);
    Ok(assemble::assemble(&biomes, &tiles, markers, plan))
}

/// The floor, with the start, the chambers and the set pieces on it.
fn dig(plan: &Plan, run: &Run) -> Result<(Floor, Point, Vec<Chamber>, Vec<Placed>), Failure> {
    let show = Snapshots { plan, run };
    let rough = run.try_stage("carve", |rng| carve::carve(plan, rng))?;
    show.open("carve", || rough.clone());
    let (rough, chambers) = run.stage("chambers", |rng| chambers::hollow(rough, plan, rng))?;
    show.open("chambers", || rough.clone());
    let rough = run.stage("smooth", |_| smooth::smooth(rough, plan))?;
    show.open("smooth", || rough.clone());

    let (floor, start) = run.stage("start", |rng| ends::start(&rough, &chambers, plan, rng))?;
    let (floor, pieces) = run.try_stage("pieces", |rng| pieces::place(floor, start, plan, rng))?;
    let floor = run.try_stage("passages", |rng| passages::dig(floor, start, &pieces, plan, rng))?;
    show.open("passages", || floor.walkable());
    let floor = run.try_stage("settle", |rng| settle::settle(floor, &pieces, plan, rng))?;
    show.open("settle", || floor.walkable());
    Ok((floor, start, chambers, pieces))
}
