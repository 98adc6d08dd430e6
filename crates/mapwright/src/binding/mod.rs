//! What the studio and the bindings to other languages share. It is no part of the public API:
//! they are built from the same checkout, and it changes with them.
//!
//! Settings come in as JSON and records go out as JSON, so that every language has the same keys.

mod loading;
mod records;
mod settings;
#[cfg(feature = "saves")]
mod shared;

pub use loading::loader;
pub use records::{
    error_info, layer_info, map_info, presets_info, recipe_info, routes_info, world_info,
};
pub use settings::{export, options, world};
#[cfg(feature = "saves")]
pub use shared::{AnyWorld, SharedSave};

pub use crate::picture::steps;
#[cfg(feature = "saves")]
pub use crate::save::{Batches, Workshop};
pub use crate::search::{Search, search_part};
#[cfg(feature = "system")]
pub use crate::system::require_replaceable;
use crate::{Error, Layer, Recipe, Seed, World};

/// The error for an argument that only another language can get wrong.
pub fn refusal(message: impl Into<String>, help: impl Into<String>) -> Error {
    Error::advice(message, help)
}

/// The files on disk that a recipe was read from.
pub fn inputs(recipe: &Recipe) -> &[std::path::PathBuf] {
    &recipe.0.inputs
}

/// The digest of a chunk after each stage, by the stage's name.
pub fn digests_by_stage(world: &World, x: i32, z: i32) -> Vec<(&'static str, String)> {
    let digests = world.inner().digests_by_stage(x, z).into_iter();
    digests.map(|(stage, digest)| (stage, digest.to_string())).collect()
}

/// A number that must be one of a map's `count` cells.
pub fn cell(cell: i64, count: usize) -> Result<usize, Error> {
    usize::try_from(cell).ok().filter(|&cell| cell < count).ok_or_else(|| {
        refusal(format!("the map has no cell {cell}"), format!("its {count} cells count from 0"))
    })
}

/// A world's coordinates, from a language that passes them in 64 bits.
pub fn coordinates<const N: usize>(wide: [i64; N]) -> Result<[i32; N], Error> {
    match wide.iter().find(|&&along| i32::try_from(along).is_err()) {
        None => Ok(wide.map(|along| along as i32)),
        Some(along) => Err(refusal(
            format!("{along} lies past the edge of the world"),
            format!("keep x and z within {} of 0", mapwright_world::FARTHEST),
        )),
    }
}

/// The blocks of a map that has them.
pub fn volume(map: &crate::Map) -> Option<crate::Volume<'_>> {
    map.0.volume.as_ref().map(crate::Volume)
}

/// A layer's numbers, if all of them are whole.
pub fn whole_numbers<'a>(layer: Layer<'a>) -> Option<&'a [i32]> {
    match &layer.0.cells {
        mapwright_map::Cells::Whole(cells) => Some(cells),
        mapwright_map::Cells::Fractional(_) => None,
    }
}

/// The seed that was given, or else the recipe's, or else one that is drawn.
pub fn seed(given: Option<&str>, recipe: &Recipe) -> Result<Seed, Error> {
    match given.map(Seed::from).or_else(|| recipe.seed()) {
        Some(seed) => Ok(seed),
        #[cfg(feature = "system")]
        None => Seed::random(),
        #[cfg(not(feature = "system"))]
        None => Err(refusal("the recipe states no seed", "give one")),
    }
}

/// A file's text, in any encoding that a recipe may have.
pub fn text(bytes: &[u8], name: &str) -> Result<String, Error> {
    mapwright_recipe::decode_text(bytes, name).map_err(Error::input)
}
