//! A Luanti world: the folder that its menu lists and its server opens.
//!
//! Luanti's z points north, so a block's z becomes `-1 - z` and the land is not mirrored.

mod database;
mod light;
mod nodes;
mod world_mod;

pub use database::{Lit, TABLE, key, serialise};
use mapwright_core::{CancelToken, Canceled};
use mapwright_map::{Class, MapError, Volume};
pub use nodes::{Nodes, PlacedNode};
pub use world_mod::Surroundings;

use crate::Job;
use crate::settings::Luanti;

/// The farthest node, along any axis, that a server loads.
pub const REACH: i64 = 30912;

/// Outside the area lies air, or the mod's sea. With chunks of one map block, making that leaves the light of
/// the area's own blocks alone.
const MAP_META: &str = "mg_name = singlenode\nchunksize = 1\nseed = 0\n[end_of_params]\n";

/// The files of the world's folder, by their paths in it.
pub fn write(job: &Job) -> Result<Vec<(String, Vec<u8>)>, MapError> {
    let (volume, settings) = (job.volume()?, &job.settings.luanti);
    let corner = corner(volume, settings.offset)?;
    let nodes = Nodes::new(&volume.legend, volume.used(), settings)?;
    let place = spawn(volume, job.cancel)?;
    let spawn = [0, 1, 2].map(|axis| corner[axis] + place[axis]);
    let around = Surroundings { spawn, bottom: corner[1], sea: None };
    let mut files = beside_the_map(job.stem(), &nodes, &around, settings, job.cancel)?;
    files.push(("map.sqlite".to_owned(), database::write(volume, corner, &nodes, job.cancel)?));
    Ok(files)
}

/// All of a world's files but its blocks. The last is the one by which Luanti knows a world.
pub fn beside_the_map(
    name: &str,
    nodes: &Nodes,
    around: &Surroundings,
    settings: &Luanti,
    cancel: &CancelToken,
) -> Result<Vec<(String, Vec<u8>)>, Canceled> {
    let world = format!(
        "gameid = {}\nworld_name = {}\nbackend = sqlite3\nplayer_backend = sqlite3\n\
         auth_backend = sqlite3\nmod_storage_backend = sqlite3\n\
         creative_mode = true\nenable_damage = false\n",
        settings.game,
        name.replace(|letter: char| letter.is_control() || letter == '"', " "),
    );
    let mut files = world_mod::files(nodes, around, cancel)?;
    files.extend([
        ("colors.txt".to_owned(), nodes.colors().into_bytes()),
        ("map_meta.txt".to_owned(), MAP_META.into()),
        ("world.mt".to_owned(), world.into_bytes()),
    ]);
    Ok(files)
}

/// The area's lowest corner in Luanti's axes.
fn corner(volume: &Volume, offset: [i64; 3]) -> Result<[i64; 3], MapError> {
    let size = volume.size.map(i64::from);
    let [x, y, z] = [0, 1, 2].map(|axis| volume.origin[axis].saturating_add(offset[axis]));
    let mut sides = [x, y, z].into_iter().zip(size);
    if sides.all(|(low, side)| (-REACH..=REACH - side).contains(&low)) {
        return Ok([x, y, -z - size[2]]);
    }
    let [x, _, z] = volume.origin.map(i64::saturating_neg);
    let message = format!("the area reaches past {REACH}, where a Luanti world ends");
    Err(MapError::new(message).help(format!("move it with `export.luanti.offset = [{x}, 0, {z}]`")))
}

/// Where a player arrives, from the corner: on the dry ground nearest to the middle that has
/// nothing hollow right beneath it, as a tree's crown has.
fn spawn(volume: &Volume, cancel: &CancelToken) -> Result<[i64; 3], Canceled> {
    /// Solid blocks under a player's feet that make ground.
    const FIRM: u8 = 8;
    let [width, _, depth] = volume.size.map(i64::from);
    let classes: Vec<Class> = volume.legend.iter().map(Class::of).collect();
    // For each column, the first free level and how many solid blocks end there.
    let mut columns = vec![(0, 0u8); (width * depth) as usize];
    for (y, level) in (0..).zip(volume.levels(|block| classes[block as usize])) {
        cancel.check()?;
        for ((free, solid), class) in columns.iter_mut().zip(level) {
            match class {
                Class::Solid => {
                    (*free, *solid) = (y + 1, if *free == y { solid.saturating_add(1) } else { 1 })
                }
                Class::Fluid => (*free, *solid) = (y + 1, 0),
                Class::Air | Class::Plant => {}
            }
        }
    }
    let places = (0..)
        .zip(columns)
        .map(|(index, (y, solid))| ([index % width, y, depth - 1 - index / width], solid));
    let best = places.min_by_key(|&([x, _, z], solid)| {
        (solid < FIRM, (x - width / 2).pow(2) + (z - depth / 2).pow(2))
    });
    Ok(best.map_or([0; 3], |(place, _)| place))
}
