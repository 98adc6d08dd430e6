//! Which formats suit a map.

use mapwright_map::{Map, Shape};
use mapwright_render::Looks;

use super::Format;
use crate::kinds::{self, AnyKind};

/// The formats that suit a map as it is, or once it has its blocks.
pub(super) fn suitable(map: &Map) -> impl Iterator<Item = Format> {
    let suits = |&format: &Format| match kinds::of_map(map) {
        Ok(kind) => unmet_need(format, map, kind, false).is_none(),
        Err(_) => format == Format::Json,
    };
    let is_built = |&format: &Format| format != Format::Luanti || cfg!(not(target_family = "wasm"));
    Format::all().filter(is_built).filter(suits)
}

/// What a format is for, unless the map is that. Any layer that the user names can be heights.
pub(super) fn unmet_need(
    format: Format,
    map: &Map,
    kind: &dyn AnyKind,
    names_layer: bool,
) -> Option<&'static str> {
    let shape = map.grid().ok().map(|grid| grid.shape);
    let (is_grid, is_square) = (shape.is_some(), shape == Some(Shape::Square));
    let Looks { heights, mesh, .. } = kind.looks();
    let has_heights = heights.is_some() || names_layer;
    let (met, need) = match format {
        Format::Json | Format::Png | Format::Svg => return None,
        Format::Dot => (!is_grid, "graphs"),
        Format::Csv | Format::Text | Format::Tmx | Format::Tmj | Format::Godot => {
            (is_grid, "grids")
        }
        Format::Ldtk => (is_square, "grids of squares"),
        Format::Glb => (mesh.is_some() || has_heights, "landscapes"),
        Format::Heightmap | Format::Raw => (is_grid && has_heights, "grids of heights"),
        Format::Vox | Format::Schem | Format::Luanti => (kind.is_endless(), "block worlds"),
        Format::Freeciv => (
            shape == Some(Shape::Hex) && map.layers.contains_key("terrain"),
            "strategy maps of hexagons with pointy tops",
        ),
    };
    (!met).then_some(need)
}
