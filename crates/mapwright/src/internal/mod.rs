//! What the command, the studio and the bindings need beyond the public API. They are built from
//! the same checkout, and it changes with them.

#[cfg(feature = "world")]
mod world;

#[cfg(feature = "world")]
pub use world::*;

pub use crate::picture::steps;
pub use crate::schema::plain_schema;
pub use crate::search::{Search, search_part};
#[cfg(feature = "system")]
pub use crate::system::{export_in_place, require_replaceable};
use crate::{Error, Layer, Map, Recipe};
#[cfg(feature = "saves")]
pub use {crate::save::RemoteGenerator, mapwright_save::Batches};

/// The error for an argument that only another language can get wrong.
pub fn input_error(message: impl Into<String>, help: impl Into<String>) -> Error {
    Error::advice(message, help)
}

/// The files on disk that a recipe was read from.
pub fn inputs(recipe: &Recipe) -> &[std::path::PathBuf] {
    &recipe.0.inputs
}

/// The dimension, the origin and the scale that a map states. A `WorldMap` would take the map.
pub fn placement(map: &Map) -> (Option<&str>, Option<[i64; 2]>, Option<u32>) {
    let (origin, scale) = map.0.grid().map_or((None, None), |grid| (grid.origin, grid.scale));
    (map.0.fields.get("dimension").and_then(|it| it["name"].as_str()), origin, scale)
}

/// A layer's numbers, if all of them are whole.
pub fn whole_numbers<'a>(layer: Layer<'a>) -> Option<&'a [i32]> {
    match &layer.0.cells {
        mapwright_map::Cells::Whole(cells) => Some(cells),
        mapwright_map::Cells::Fractional(_) => None,
    }
}

/// A file's text, in any encoding that a recipe may have.
pub fn text(bytes: &[u8], name: &str) -> Result<String, Error> {
    mapwright_recipe::decode_text(bytes, name).map_err(Error::input)
}
