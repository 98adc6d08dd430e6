//! Tiled caves.
//!
//! Walkers carve a rough cave. It then becomes a floor of *stances*: the places where a walker
//! of the recipe's width can stand. Passages join the stances into one piece, and each later
//! stage changes the floor only in ways that keep it so. The floor, the set pieces, the tiles and
//! the spawns are those of `mapwright_grid`. The *pool* is the recipe's biomes and tiles.

mod assemble;
mod biomes;
mod carve;
mod chambers;
mod check;
mod ends;
pub mod invent;
mod passages;
mod plan;
pub mod recipe;
mod settle;
mod shades;
mod smooth;

use assemble::Snapshots;
use chambers::Chamber;
pub use check::check;
use mapwright_core::{Failure, Run};
use mapwright_grid::pieces::{self, PlacedPiece};
use mapwright_grid::spawns::{self, Walk};
use mapwright_grid::{Floor, Point, tiles};
use mapwright_map::Map;
pub use plan::Plan;
pub use recipe::Settings;

/// The stages, in order.
pub const STAGES: &[&str] = &[
    "carve", "chambers", "smooth", "start", "pieces", "passages", "settle", "biomes", "tiles",
    "spawns",
];

/// The stages that dig the floor, and are tried again together.
pub const FLOOR_STAGES: &[&str] = STAGES.split_at(7).0;

/// Floors that are dug before a recipe is given up. In a small map, where the pieces happen to
/// fall decides whether the passages between them fit the open share.
const ATTEMPTS: u32 = 4;

/// Makes a cave.
pub fn generate(plan: &Plan, run: &mut Run) -> Result<Map, Failure> {
    plan.has_room()?;
    let mut failures = 0;
    let dug = run.retry(FLOOR_STAGES, |run| match dig(plan, run) {
        Err(Failure::Unkept(unkept)) => {
            failures += 1;
            if failures < ATTEMPTS { Ok(None) } else { Err(run.blame_locks(unkept).into()) }
        }
        ended => {
            failures = 0;
            ended.map(Some)
        }
    });
    let DugFloor { floor, start, chambers, pieces } = dug?;

    let (show, cancel) = (Snapshots { plan, run }, run.cancel());
    let biomes = run.try_stage("biomes", |rng| biomes::spread(plan, rng, cancel))?;
    show.layer("biomes", || assemble::biome_layer(&biomes, plan));
    let fixed = pieces.iter().flat_map(|piece| piece.tiles(plan.size));
    let tiles =
        run.try_stage("tiles", |rng| tiles::lay(floor, &biomes, fixed, &plan.tiles, rng, cancel))?;
    show.layer("tiles", || tiles.tile_layer(&plan.tiles));

    let walk = Walk::new(&tiles.walkable, plan.size, start, cancel)?;
    let (mut markers, taken) = ends::landmarks(start, &chambers, &pieces, &walk, plan);
    let spawns = run.try_stage("spawns", |rng| {
        spawns::scatter(&plan.settings.spawns, &walk, &biomes, &plan.biomes, taken, rng, cancel)
    })?;
    markers.extend(spawns);
    Ok(assemble::assemble(&biomes, &tiles, markers, plan, cancel)?)
}

/// The floor, with the start, the chambers and the set pieces on it.
struct DugFloor<'a> {
    floor: Floor,
    start: Point,
    chambers: Vec<Chamber>,
    pieces: Vec<PlacedPiece<'a>>,
}

fn dig<'a>(plan: &'a Plan, run: &Run) -> Result<DugFloor<'a>, Failure> {
    let (show, cancel) = (Snapshots { plan, run }, run.cancel());
    let rough = run.try_stage("carve", |rng| carve::carve(plan, rng, cancel))?;
    show.open("carve", || rough.clone());
    let (rough, chambers) =
        run.try_stage("chambers", |rng| chambers::hollow(rough, plan, rng, cancel))?;
    show.open("chambers", || rough.clone());
    let rough = run.try_stage("smooth", |_| smooth::smooth(rough, plan, cancel))?;
    show.open("smooth", || rough.clone());

    let (floor, start) =
        run.try_stage("start", |rng| ends::start(&rough, &chambers, plan, rng, cancel))?;
    let (floor, pieces) =
        run.try_stage("pieces", |rng| pieces::scatter(floor, &plan.pieces, start, rng, cancel))?;
    let floor =
        run.try_stage("passages", |rng| passages::dig(floor, start, &pieces, plan, rng, cancel))?;
    show.open("passages", || floor.walkable());
    let floor = run.try_stage("settle", |rng| settle::settle(floor, &pieces, plan, rng, cancel))?;
    show.open("settle", || floor.walkable());
    Ok(DugFloor { floor, start, chambers, pieces })
}
