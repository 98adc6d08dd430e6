//! Endless worlds and their chunks.

use std::ffi::c_char;

use binding::records::ChunkMarker;
use binding::{coordinates, AnyWorld};
use mapwright::Chunk;

use crate::boundary::*;
use crate::map::MwMap;
use crate::recipe::MwRecipe;
use crate::value::MwValue;

/// One dimension of an endless world: only generated, or kept in a save.
pub struct MwWorld(pub AnyWorld);

/// 16 x 16 columns of a world, from its bottom to its top. In its arrays x runs fastest, then z,
/// then y.
pub struct MwChunk(pub Chunk);

pub fn world_of(world: Option<&MwWorld>) -> Outcome<&AnyWorld> {
    Ok(&given(world, "world")?.0)
}

fn chunk_of(chunk: Option<&MwChunk>) -> Outcome<&Chunk> {
    Ok(&given(chunk, "chunk")?.0)
}

/// The world of a recipe and a seed. A NULL seed is the recipe's, or else is drawn. The options
/// are `dimension`, and `cache`: of about how many chunks half-made work is kept.
#[no_mangle]
pub unsafe extern "C" fn mw_world_new(
    recipe: Option<&MwRecipe>,
    seed: *const c_char,
    options: *const c_char,
) -> Option<Box<MwWorld>> {
    give_handle(|| {
        let recipe = &given(recipe, "recipe")?.0;
        let seed = binding::seed(optional_text(seed, "seed")?, recipe)?;
        Ok(MwWorld(binding::world(recipe, seed, json_object(options)?)?.into()))
    })
}

/// A world's `seed`, `dimension`, `weather`, `bottom`, `top` and `wrap`, and the legends that its
/// chunks index: `blocks`, `biomes` and `terrains`.
#[no_mangle]
pub extern "C" fn mw_world_info(world: Option<&MwWorld>) -> Option<Box<MwValue>> {
    give_value(|| world_of(world)?.info())
}

/// The chunk whose first column is at `x * 16`, `z * 16`. A save loads it, or else stores it.
#[no_mangle]
pub extern "C" fn mw_world_chunk(world: Option<&MwWorld>, x: i32, z: i32) -> Option<Box<MwChunk>> {
    give_handle(|| world_of(world)?.chunk(x, z).map(MwChunk))
}

/// The map of an area, with a save's edits. The options are those of mw_generate().
#[no_mangle]
pub unsafe extern "C" fn mw_world_map(
    world: Option<&MwWorld>,
    options: *const c_char,
) -> Option<Box<MwMap>> {
    give_handle(|| world_of(world)?.map(&read_options(options)?).map(MwMap))
}

/// A safe place for a player's feet: `name`, `at` (x, y, z) and `distance`.
#[no_mangle]
pub extern "C" fn mw_world_spawn(world: Option<&MwWorld>) -> Option<Box<MwValue>> {
    give_value(|| world_of(world)?.explore(|it| it.spawn()))
}

/// The nearest block of a biome, as mw_world_spawn() gives a place. If there is none within
/// `radius` blocks, the value is of MW_TYPE_NULL.
#[no_mangle]
pub unsafe extern "C" fn mw_world_locate_biome(
    world: Option<&MwWorld>,
    name: *const c_char,
    x: i64,
    z: i64,
    radius: u32,
) -> Option<Box<MwValue>> {
    give_value(|| {
        let (name, near) = (text(name, "name")?, coordinates([x, z])?);
        world_of(world)?.explore(|it| it.locate_biome(name, near, radius))
    })
}

/// The nearest structure of a kind, likewise.
#[no_mangle]
pub unsafe extern "C" fn mw_world_locate_structure(
    world: Option<&MwWorld>,
    name: *const c_char,
    x: i64,
    z: i64,
    radius: u32,
) -> Option<Box<MwValue>> {
    give_value(|| {
        let (name, near) = (text(name, "name")?, coordinates([x, z])?);
        world_of(world)?.explore(|it| it.locate_structure(name, near, radius))
    })
}

/// This dimension's nearest end of a gateway, likewise, and where it leads `to` (`dimension`, `at`).
#[no_mangle]
pub unsafe extern "C" fn mw_world_locate_gateway(
    world: Option<&MwWorld>,
    name: *const c_char,
    x: i64,
    z: i64,
    radius: u32,
) -> Option<Box<MwValue>> {
    give_value(|| {
        let (name, near) = (text(name, "name")?, coordinates([x, z])?);
        world_of(world)?.explore(|it| it.locate_gateway(name, near, radius))
    })
}

/// What is generated at a place, and why: `block`, `ground`, `water`, `biome`, `terrain` and
/// `parameters`. It knows of no edit.
#[no_mangle]
pub extern "C" fn mw_world_describe(
    world: Option<&MwWorld>,
    x: i64,
    y: i32,
    z: i64,
) -> Option<Box<MwValue>> {
    give_value(|| {
        let [x, z] = coordinates([x, z])?;
        world_of(world)?.explore(|it| it.describe(x, y, z))
    })
}

/// Frees a world. A save that it came from stays open.
#[no_mangle]
pub extern "C" fn mw_world_free(world: Option<Box<MwWorld>>) {
    drop(world);
}

/// Every block, as an index of the world's `blocks`.
#[no_mangle]
pub unsafe extern "C" fn mw_chunk_blocks(
    chunk: Option<&MwChunk>,
    out: *mut u16,
    capacity: usize,
) -> i64 {
    give_count(|| Ok(Out::new(out, capacity)?.fill(chunk_of(chunk)?.block_indices())))
}

/// Every block's biome, as an index of the world's `biomes`.
#[no_mangle]
pub unsafe extern "C" fn mw_chunk_biomes(
    chunk: Option<&MwChunk>,
    out: *mut u16,
    capacity: usize,
) -> i64 {
    give_count(|| Ok(Out::new(out, capacity)?.fill(chunk_of(chunk)?.biome_indices())))
}

/// Each of the 256 columns' terrain, as an index of the world's `terrains`.
#[no_mangle]
pub unsafe extern "C" fn mw_chunk_terrains(
    chunk: Option<&MwChunk>,
    out: *mut u16,
    capacity: usize,
) -> i64 {
    give_count(|| Ok(Out::new(out, capacity)?.fill(chunk_of(chunk)?.terrain_indices())))
}

/// The y of each column's top terrain block.
#[no_mangle]
pub unsafe extern "C" fn mw_chunk_ground(
    chunk: Option<&MwChunk>,
    out: *mut i32,
    capacity: usize,
) -> i64 {
    give_count(|| Ok(Out::new(out, capacity)?.fill(chunk_of(chunk)?.ground_heights().to_vec())))
}

/// The y of the top water block above each column's ground, or the ground's where it is dry.
#[no_mangle]
pub unsafe extern "C" fn mw_chunk_water(
    chunk: Option<&MwChunk>,
    out: *mut i32,
    capacity: usize,
) -> i64 {
    give_count(|| Ok(Out::new(out, capacity)?.fill(chunk_of(chunk)?.water_heights().to_vec())))
}

/// A list of its structures, loot and creatures, each with `type`, `at`, and others such as `name`.
#[no_mangle]
pub extern "C" fn mw_chunk_markers(chunk: Option<&MwChunk>) -> Option<Box<MwValue>> {
    give_value(|| chunk_of(chunk).map(ChunkMarker::all))
}

/// Frees a chunk.
#[no_mangle]
pub extern "C" fn mw_chunk_free(chunk: Option<Box<MwChunk>>) {
    drop(chunk);
}
