//! Loading recipes.

use std::ffi::c_char;

use binding::records::{Preset, RecipeInfo};
use mapwright::{DiskFiles, Loader, MemoryFiles, Recipe};

use crate::boundary::*;
use crate::value::MwValue;

/// The files that recipes are loaded from, and the overrides that are applied to them.
#[derive(Default)]
pub struct MwLoader {
    /// `None` stands for the disk.
    files: Option<MemoryFiles>,
    assignments: Vec<String>,
    accept_defaults: bool,
}

/// A resolved and checked recipe.
pub struct MwRecipe(pub Recipe);

fn loader_of(own: Option<&MwLoader>) -> Loader {
    let Some(MwLoader { files, assignments, accept_defaults }) = own else {
        return Loader::new(DiskFiles::new());
    };
    let loader = files.clone().map_or_else(|| Loader::new(DiskFiles::new()), Loader::new);
    let loader = if *accept_defaults { loader.accept_defaults() } else { loader };
    assignments.iter().fold(loader, Loader::set)
}

/// A list of the presets, each with `name`, `kind`, `description` and `text`.
#[no_mangle]
pub extern "C" fn mw_presets() -> Option<Box<MwValue>> {
    give_value(Preset::all)
}

/// A loader that sees the presets and the files that you add, and never the disk.
#[no_mangle]
pub extern "C" fn mw_loader_in_memory() -> Box<MwLoader> {
    Box::new(MwLoader { files: Some(MemoryFiles::new()), ..MwLoader::default() })
}

/// A loader that sees the presets and the disk.
#[no_mangle]
pub extern "C" fn mw_loader_on_disk() -> Box<MwLoader> {
    Box::default()
}

/// Gives a loader in memory a copy of a file. A path has `/` between its parts.
#[no_mangle]
pub unsafe extern "C" fn mw_loader_add_file(
    loader: Option<&mut MwLoader>,
    path: *const c_char,
    bytes: *const u8,
    length: usize,
) -> bool {
    give_success(|| {
        let (path, bytes) = (text(path, "path")?, array(bytes, length, "bytes")?);
        let files = given(loader, "loader")?.files.as_mut().ok_or_else(|| {
            binding::input_error("this loader reads the disk", "add files to one in memory")
        })?;
        *files = std::mem::take(files).with(path, bytes);
        Ok(())
    })
}

/// Adds an override as `--set` takes it, such as "players=6" or a player option. Loading checks it.
#[no_mangle]
pub unsafe extern "C" fn mw_loader_set(
    loader: Option<&mut MwLoader>,
    assignment: *const c_char,
) -> bool {
    give_success(|| {
        given(loader, "loader")?.assignments.push(text(assignment, "assignment")?.to_owned());
        Ok(())
    })
}

/// Gives a required player option its default in place of an error, for a form's first showing.
#[no_mangle]
pub extern "C" fn mw_loader_accept_defaults(loader: Option<&mut MwLoader>) -> bool {
    give_success(|| given(loader, "loader").map(|loader| loader.accept_defaults = true))
}

/// Frees a loader.
#[no_mangle]
pub extern "C" fn mw_loader_free(loader: Option<Box<MwLoader>>) {
    drop(loader);
}

/// Loads the preset with this name, or else the file with this path. A NULL loader sees the disk.
#[no_mangle]
pub unsafe extern "C" fn mw_recipe_load(
    loader: Option<&MwLoader>,
    name: *const c_char,
) -> Option<Box<MwRecipe>> {
    give_handle(|| loader_of(loader).load(text(name, "name")?).map(MwRecipe))
}

/// Loads TOML or JSON as if it were the file `name`, which messages and relative paths go by.
#[no_mangle]
pub unsafe extern "C" fn mw_recipe_parse(
    loader: Option<&MwLoader>,
    name: *const c_char,
    source: *const c_char,
) -> Option<Box<MwRecipe>> {
    give_handle(|| {
        loader_of(loader).load_text(text(name, "name")?, text(source, "source")?).map(MwRecipe)
    })
}

/// A recipe's `kind`, `seed`, `stages`, `views`, `warnings`, `dimensions` and `player_options`.
#[no_mangle]
pub extern "C" fn mw_recipe_info(recipe: Option<&MwRecipe>) -> Option<Box<MwValue>> {
    give_value(|| Ok(RecipeInfo::from(&given(recipe, "recipe")?.0)))
}

/// The resolved recipe. It stands alone, and with a seed gives the same map in every release.
#[no_mangle]
pub extern "C" fn mw_recipe_to_json(recipe: Option<&MwRecipe>) -> *mut c_char {
    give_text(|| Ok(given(recipe, "recipe")?.0.to_json()))
}

/// Frees a recipe.
#[no_mangle]
pub extern "C" fn mw_recipe_free(recipe: Option<Box<MwRecipe>>) {
    drop(recipe);
}
