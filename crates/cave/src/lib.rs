//! Tiled caves.
//!
//! Walkers carve a rough cave. It then becomes a floor of *stances*: the places where a walker
//! of the recipe's width can stand. Passages join the stances into one piece, and each later
//! stage changes the floor only in ways that keep it so. The floor, the set pieces, the tiles and
//! the spawns are those of `mapwright_grid`. The *pool* is the recipe's biomes and tiles.
//!
//! Tiles are laid row by row. Each open cell scores its biome's tiles in four turns, and takes the
//! least sum of the color distance at the seams above and to the left, the distance to the color of
//! its *patch*, and some jitter. Noise divides a biome into patches, one kind for each tile, since
//! one tile would otherwise repeat forever.
//!
//! Tiles and spawns never move the rock. Biomes do only where a set piece names some. A floor that
//! does not work out is dug again, up to 4 times in a large cave and 100 in a small one.

mod aims;
mod assemble;
mod biomes;
mod carve;
mod chambers;
mod check;
mod ends;
mod import;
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
pub use import::expand;
use mapwright_core::{Failure, Run};
use mapwright_grid::pieces::{self, PlacedPiece};
use mapwright_grid::spawns::{self, Walk};
use mapwright_grid::{BiomeId, Floor, Point, tiles};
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

/// The same, where a piece lies in a biome.
const BIOME_AND_FLOOR_STAGES: &[&str] =
    &["biomes", "carve", "chambers", "smooth", "start", "pieces", "passages", "settle"];

/// Makes a cave.
pub fn generate(plan: &Plan, run: &mut Run) -> Result<Map, Failure> {
    plan.has_room()?;
    let DugFloor { floor, start, chambers, pieces, biomes } = dig_until_good(plan, run)?;

    let (show, cancel) = (Snapshots { plan, run }, run.cancel());
    let biomes = biomes.map_or_else(|| spread_biomes(plan, run), Ok)?;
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
    /// The biomes, if the pieces needed them.
    biomes: Option<Vec<BiomeId>>,
}

/// Digs again while a floor breaks a promise, or falls short of the aims.
fn dig_until_good<'a>(plan: &'a Plan, run: &mut Run) -> Result<DugFloor<'a>, Failure> {
    let stages = if plan.has_pieces_in_biomes() { BIOME_AND_FLOOR_STAGES } else { FLOOR_STAGES };
    let (mut failures, mut floors) = (0, 0);
    run.retry(stages, |run| match dig(plan, run) {
        Err(Failure::Unkept(unkept)) => {
            failures += 1;
            if failures < plan.attempts() { Ok(None) } else { Err(run.blame_locks(unkept).into()) }
        }
        Err(other) => Err(other),
        Ok(dug) => {
            (failures, floors) = (0, floors + 1);
            if aims::wants_another(&dug.floor, dug.chambers.len(), floors, plan, run.cancel()) {
                return Ok(None);
            }
            floors = 0;
            Ok(Some(dug))
        }
    })
}

fn spread_biomes(plan: &Plan, run: &Run) -> Result<Vec<BiomeId>, Failure> {
    run.try_stage("biomes", |rng| biomes::spread(plan, rng, run.cancel()))
}

fn dig<'a>(plan: &'a Plan, run: &Run) -> Result<DugFloor<'a>, Failure> {
    let (show, cancel) = (Snapshots { plan, run }, run.cancel());
    let biomes = plan.has_pieces_in_biomes().then(|| spread_biomes(plan, run)).transpose()?;
    let rough = run.try_stage("carve", |rng| carve::carve(plan, rng, cancel))?;
    show.open("carve", || rough.clone());
    let (rough, chambers) =
        run.try_stage("chambers", |rng| chambers::hollow(rough, plan, rng, cancel))?;
    show.open("chambers", || rough.clone());
    let rough = run.try_stage("smooth", |_| smooth::smooth(rough, plan, cancel))?;
    show.open("smooth", || rough.clone());

    let (floor, start) =
        run.try_stage("start", |rng| ends::start(&rough, &chambers, plan, rng, cancel))?;
    let (floor, pieces) = run.try_stage("pieces", |rng| {
        if !plan.fits_pieces() {
            return pieces::scatter(floor, &plan.pieces, start, rng, cancel);
        }
        // Pieces are fitted to a cave that has its passages. That stage then only joins them to it.
        let floor = passages::dig(floor, start, &[], plan, rng, cancel)?;
        let biomes = (biomes.as_deref().unwrap_or_default(), &plan.biomes);
        pieces::fit(floor, &plan.pieces, start, biomes, rng, cancel)
    })?;
    let start = pieces.iter().find_map(|piece| piece.marker("start")).unwrap_or(start);
    let floor =
        run.try_stage("passages", |rng| passages::dig(floor, start, &pieces, plan, rng, cancel))?;
    show.open("passages", || floor.walkable());
    let mut floor =
        run.try_stage("settle", |rng| settle::settle(floor, &pieces, plan, rng, cancel))?;
    pieces::keep_steps(&mut floor, &pieces, start, cancel)?;
    show.open("settle", || floor.walkable());
    Ok(DugFloor { floor, start, chambers, pieces, biomes })
}
