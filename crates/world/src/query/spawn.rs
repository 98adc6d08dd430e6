//! A safe place for a player to start.

use std::cell::RefCell;
use std::collections::BTreeMap;

use mapwright_core::{CancelToken, Canceled, Failure, Unkept, key};

use super::Stored;
use crate::compile::SpawnPlan;
use crate::model::{Class, ColumnTop, Tile, chunk_of};
use crate::world::World;

/// The ground all round a site is dry at each of these distances, so it is no rock in the sea.
const ELBOW_ROOM: [i64; 2] = [2, 8];
/// How far from its site a player may be put, to find open ground.
const CLEARING: i64 = 32;
/// The most sites that are tried. Each costs the chunks around it.
const MOST_SITES: usize = 16;
/// A player is this many blocks tall.
const HEADROOM: i32 = 2;

/// The block in which a player's feet start. Under it is solid ground, which is level within
/// a block and dry on all sides, and over it is nothing but air and plants, up to any roof.
pub fn spawn(world: &World, stored: &Stored, cancel: &CancelToken) -> Result<[i64; 3], Failure> {
    let mut tried = Vec::new();
    while let Some(site) =
        nearest_site(world, stored, &tried, cancel)?.filter(|_| tried.len() < MOST_SITES)
    {
        if let Some(feet) = clearing(world, stored, site, cancel)? {
            return Ok(feet);
        }
        tried.push(site);
    }
    Err(Unkept::new("safe_spawn", "no dry, level and open ground was found")
        .settings([key!["spawn"]])
        .help("raise `spawn.radius`, or ask for less in `spawn.when`")
        .into())
}

fn nearest_site(
    world: &World,
    stored: &Stored,
    tried: &[[i64; 3]],
    cancel: &CancelToken,
) -> Result<Option<[i64; 3]>, Canceled> {
    let (SpawnPlan { search, when }, base) = (&world.plan().spawn, &world.plan().terrain.base);
    // Where the ground reaches the roof, it is a wall.
    let grounds = base.bottom..base.roof.unwrap_or(i32::MAX);
    let levels = RefCell::new(BTreeMap::new());
    let is_land = |top: &ColumnTop, [x, z]: [i64; 2]| {
        let ((position, column), mut levels) = (chunk_of(x, z), levels.borrow_mut());
        let load = || stored.load(world, position).map(|it| (it.chunk.ground, it.chunk.water));
        let kept =
            stored.holds([x, 0, z]).then(|| levels.entry(position).or_insert_with(load).as_ref());
        let (ground, water) =
            kept.flatten().map_or((top.ground, top.water), |it| (it.0[column], it.1[column]));
        grounds.contains(&ground) && water == ground
    };
    let probe = |tile: Tile| {
        let view = world.terrain().view(tile);
        let slopes = tile.slopes(|column| view.columns[column].ground);
        let suits = |&(column, top): &(usize, &ColumnTop)| {
            let [x, z] = tile.coordinates(column);
            let facts = top.facts(x, z, slopes[column]);
            is_land(top, [x, z])
                && !world.terrain().is_barren([x, z])
                && world.terrain().tester.holds(when, &facts, &view.results, column)
        };
        view.columns.iter().enumerate().filter(suits).map(|(at, top)| (at, top.ground)).collect()
    };
    let accept = |[x, _, z]: [i64; 3]| {
        let is_new = |old: &[i64; 3]| (old[0] - x).abs().max((old[2] - z).abs()) > 2 * CLEARING;
        let mut around =
            ELBOW_ROOM.into_iter().flat_map(ring).map(|[east, south]| [x + east, z + south]);
        tried.iter().all(is_new)
            && around.all(|[x, z]| {
                !world.terrain().is_inside([x, z]) || is_land(&world.terrain().top(x, z), [x, z])
            })
            && world.terrain().holds_on_ground(when, x, z)
    };
    search.nearest(probe, accept, cancel)
}

/// The safe place nearest to a site, among the finished chunks around it.
fn clearing(
    world: &World,
    stored: &Stored,
    [x, _, z]: [i64; 3],
    cancel: &CancelToken,
) -> Result<Option<[i64; 3]>, Canceled> {
    let offsets = (-CLEARING..=CLEARING).flat_map(|z| (-CLEARING..=CLEARING).map(move |x| [x, z]));
    let mut offsets = Vec::from_iter(offsets);
    offsets.sort_by_key(|[x, z]| x * x + z * z);
    let mut chunks = BTreeMap::new();
    let mut footing = |x: i64, z: i64| {
        let (at, column) = chunk_of(x, z);
        let named = chunks.entry(at).or_insert_with(|| stored.chunk(world, at));
        let class = |y| named.class(column, y);
        let (ground, top) = (named.chunk.ground[column], world.plan().terrain.base.view_height());
        let is_open = |y| matches!(class(y), Some(Class::Air | Class::Plant));
        let is_clear = |y| class(y) == Some(Class::Air);
        let is_safe = !world.terrain().is_barren([x, z])
            && class(ground) == Some(Class::Solid)
            && (ground + 1..=top).all(is_open);
        is_safe.then(|| (ground, (1..=HEADROOM).all(|up| is_clear(ground + up))))
    };
    let offsets = offsets.into_iter().take_while(|_| !cancel.is_canceled());
    let found = offsets.map(|[east, south]| (x + east, z + south)).find_map(|(x, z)| {
        let (ground, true) = footing(x, z)? else { return None };
        let is_level = |[east, south]: [i64; 2]| {
            footing(x + east, z + south).is_some_and(|(next, _)| next.abs_diff(ground) <= 1)
        };
        let is_safe = ring(1).all(is_level)
            && world.terrain().holds_on_ground(&world.plan().spawn.when, x, z);
        is_safe.then_some([x, i64::from(ground) + 1, z])
    });
    cancel.check().map(|()| found)
}

/// The offsets of the eight columns around one, at a distance along each axis.
fn ring(distance: i64) -> impl Iterator<Item = [i64; 2]> {
    let all = (0..9).map(move |index| [index % 3 - 1, index / 3 - 1].map(|way| way * distance));
    all.filter(|&offset| offset != [0, 0])
}
