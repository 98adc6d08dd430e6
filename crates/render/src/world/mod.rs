//! Pictures of a world.

mod above;
mod blocks;
mod isometric;
mod light;
mod lines;
mod slice;
mod sprite;

use mapwright_map::{Map, MapError};

use crate::{Picture, View};

/// The views, the usual one first. The last three need a map with blocks.
pub const VIEWS: &[&str] =
    &["relief", "biomes", "terrains", "blocks", "elevation", "slice", "isometric", "cutaway"];

/// The y from which a world under a roof is seen.
fn roof(map: &Map) -> Option<i64> {
    map.fields.get("dimension")?["roof"].as_i64()
}

/// The part of a map's recipe that describes its dimension.
fn settings(map: &Map) -> &serde_json::Value {
    let dimension = map.fields.get("dimension").and_then(|it| it["name"].as_str());
    dimension.and_then(|name| map.recipe["dimensions"].get(name)).unwrap_or(&map.recipe)
}

/// Draws one of [`VIEWS`].
pub fn draw(map: &Map, view: &View) -> Result<Picture, MapError> {
    let raster = match view.name {
        "slice" => slice::draw(map, view),
        "isometric" => isometric::draw(map, view, false),
        "cutaway" => isometric::draw(map, view, true),
        _ => above::draw(map, view),
    };
    raster.map(Picture::Raster)
}
