//! Worlds that live in a file.

use std::ffi::c_char;

use binding::{coordinates, usual_options, SharedSave};
use mapwright::{Area, Save};

use crate::boundary::*;
use crate::recipe::MwRecipe;
use crate::value::MwValue;
use crate::world::{world_of, MwWorld};

/// A world in one file: its seed, its resolved recipe, and the chunks made so far.
pub struct MwSave(SharedSave);

/// A place in a world, in blocks.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct MwPlace {
    /// To the east.
    pub x: i64,
    /// Upward.
    pub y: i64,
    /// To the south.
    pub z: i64,
}

/// A block to put at a place.
#[repr(C)]
pub struct MwEdit {
    /// Where.
    pub at: MwPlace,
    /// As a recipe names it: "stone", "oak_log[axis=x]".
    pub block: *const c_char,
}

/// A block's name in a save, and its name in the save's next recipe.
#[repr(C)]
pub struct MwRename {
    /// The old name.
    pub from: *const c_char,
    /// The new name.
    pub to: *const c_char,
}

fn place(MwPlace { x, y, z }: MwPlace) -> Outcome<[i32; 3]> {
    coordinates([x, y, z])
}

fn save_of(save: Option<&MwSave>) -> Outcome<&SharedSave> {
    Ok(&given(save, "save")?.0)
}

/// Makes a save with no chunks yet, and opens it. It never replaces a file. A NULL seed is the
/// recipe's, or else is drawn.
#[no_mangle]
pub unsafe extern "C" fn mw_save_create(
    path: *const c_char,
    recipe: Option<&MwRecipe>,
    seed: *const c_char,
) -> Option<Box<MwSave>> {
    give_handle(|| {
        let recipe = &given(recipe, "recipe")?.0;
        let seed = binding::seed(optional_text(seed, "seed")?, recipe)?;
        let path = text(path, "path")?;
        Ok(MwSave(SharedSave::new(aside(|| Save::create(path, recipe, seed))?)))
    })
}

/// Opens a save, as its one writer or as one of the readers beside that. A reader stores nothing.
#[no_mangle]
pub unsafe extern "C" fn mw_save_open(path: *const c_char, read_only: bool) -> Option<Box<MwSave>> {
    give_handle(|| {
        let open = if read_only { Save::open_read_only } else { Save::open };
        Ok(MwSave(SharedSave::new(open(text(path, "path")?)?)))
    })
}

/// A save's dimension, or for NULL the main one. It works until the save is freed or upgraded.
#[no_mangle]
pub unsafe extern "C" fn mw_save_world(
    save: Option<&MwSave>,
    dimension: *const c_char,
) -> Option<Box<MwWorld>> {
    give_handle(|| save_of(save)?.world(optional_text(dimension, "dimension")?).map(MwWorld))
}

/// The recipe that makes a save's new chunks.
#[no_mangle]
pub extern "C" fn mw_save_recipe(save: Option<&MwSave>) -> Option<Box<MwRecipe>> {
    give_handle(|| save_of(save)?.with(|save| Ok(MwRecipe(save.recipe().clone()))))
}

/// A save's `seed`, `recipe_version` and `dimensions`, and how many `chunks` are stored and `edited`.
#[no_mangle]
pub extern "C" fn mw_save_summary(save: Option<&MwSave>) -> Option<Box<MwValue>> {
    give_parsed(|| Ok(save_of(save)?.with(Save::summary)?.to_json()))
}

/// Reads every chunk and generates a sample again: `passed`, `chunks`, `digest` and `faults`.
#[no_mangle]
pub extern "C" fn mw_save_verify(save: Option<&MwSave>) -> Option<Box<MwValue>> {
    give_parsed(|| Ok(save_of(save)?.with(|save| save.verify(&usual_options()))?.to_json()))
}

/// What another recipe changes: `settings`, `added`, `dropped` and `renamed`. With `apply`, it
/// makes the save's new chunks from now on; stored ones stay.
#[no_mangle]
pub unsafe extern "C" fn mw_save_upgrade(
    save: Option<&MwSave>,
    recipe: Option<&MwRecipe>,
    renames: *const MwRename,
    count: usize,
    apply: bool,
) -> Option<Box<MwValue>> {
    give_parsed(|| {
        let read = |rename: &MwRename| Ok((text(rename.from, "from")?, text(rename.to, "to")?));
        let renames: Outcome<Vec<_>> = array(renames, count, "renames")?.iter().map(read).collect();
        save_of(save)?.upgrade(&given(recipe, "recipe")?.0, &renames?, apply)
    })
}

/// Waits until every edit so far is on the disk.
#[no_mangle]
pub extern "C" fn mw_save_flush(save: Option<&MwSave>) -> bool {
    give_success(|| save_of(save)?.with(Save::flush))
}

/// Writes a save as it is now into a new file, even while it is being written.
#[no_mangle]
pub unsafe extern "C" fn mw_save_backup(save: Option<&MwSave>, path: *const c_char) -> bool {
    give_success(|| {
        let (save, path) = (save_of(save)?, text(path, "path")?);
        aside(|| save.with(|save| save.backup(path)))
    })
}

/// Makes the damaged chunks of a save again, which no program may have open. It gives the file in
/// which the damaged save is `kept`, and those `chunks`, with the edits that they have lost.
#[no_mangle]
pub unsafe extern "C" fn mw_save_repair(path: *const c_char) -> Option<Box<MwValue>> {
    give_parsed(|| {
        let (path, options) = (text(path, "path")?, usual_options());
        Ok(aside(|| Save::repair(path, &options))?.to_json())
    })
}

/// Stores every edit and closes the file. The save must still be freed.
#[no_mangle]
pub extern "C" fn mw_save_close(save: Option<&MwSave>) -> bool {
    give_success(|| save_of(save)?.close())
}

/// Closes the file and frees the save. Only mw_save_close() can tell of a full disk.
#[no_mangle]
pub extern "C" fn mw_save_free(save: Option<Box<MwSave>>) {
    attempt(|| save.map(|save| save.0.close()).transpose());
}

/// Stores blocks in a save's world, all of them or none. It waits for the disk, so pass many.
#[no_mangle]
pub unsafe extern "C" fn mw_world_set_blocks(
    world: Option<&MwWorld>,
    edits: *const MwEdit,
    count: usize,
) -> bool {
    give_success(|| {
        let read = |edit: &MwEdit| Ok((place(edit.at)?, text(edit.block, "block")?));
        let edits: Outcome<Vec<_>> = array(edits, count, "edits")?.iter().map(read).collect();
        world_of(world)?.saved(|world| world.set_blocks(edits?))
    })
}

/// The index among a save's `blocks` of one that is named as a recipe names it.
#[no_mangle]
pub unsafe extern "C" fn mw_world_block_id(world: Option<&MwWorld>, name: *const c_char) -> i64 {
    give_count(|| {
        world_of(world)?.saved(|world| world.block_id(text(name, "name")?)).map(usize::from)
    })
}

/// Makes an edit in a save's world, all of it or none, and does not wait for the disk. It is a JSON
/// object with any of these lists, which are applied in this order:
///
///     "drop_chunks": [[x, z]], "blocks": [[[x, y, z], id]], "block_data": [[[x, y, z], value]],
///     "chunk_data": [[[x, z], value]], "remove_markers" and "add_markers": [{"type": ..., "at": [x, y, z]}]
#[no_mangle]
pub unsafe extern "C" fn mw_world_apply(world: Option<&MwWorld>, edit: *const c_char) -> bool {
    give_success(|| world_of(world)?.apply(text(edit, "edit")?))
}

/// Gives a box of a save's world a biome. Both corners belong to the box.
#[no_mangle]
pub unsafe extern "C" fn mw_world_set_biome(
    world: Option<&MwWorld>,
    corner: MwPlace,
    opposite: MwPlace,
    biome: *const c_char,
) -> bool {
    give_success(|| {
        let biome = text(biome, "biome")?;
        world_of(world)?.saved(|world| world.set_biome(place(corner)?, place(opposite)?, biome))
    })
}

/// Stores every chunk that an area of blocks touches and a save's world lacks, and says how many
/// those were. 0 threads stands for all cores.
#[no_mangle]
pub extern "C" fn mw_world_pregenerate(
    world: Option<&MwWorld>,
    x: i64,
    z: i64,
    width: u32,
    depth: u32,
    threads: u32,
) -> i64 {
    give_count(|| {
        let [x, z] = coordinates([x, z])?;
        let (area, options) =
            (Area::new(x, z, width, depth), usual_options().threads(threads as usize));
        Ok(world_of(world)?.saved(|world| world.pregenerate(area, &options))? as usize)
    })
}
