//! Other tools' formats: which suit a map, and the writer of each.

use std::path::Path;

use mapwright_formats::tiles::{godot, ldtk, tmj, tmx};
use mapwright_formats::{
    Job, Settings, Written, csv, dot, freeciv, gltf, heightmap, luanti, schem, text, vox,
};
use mapwright_map::{Map, MapError, Shape};
use mapwright_render::Looks;

use super::{Export, Format, OutputFile};
use crate::kinds::{self, AnyKind};

pub(super) fn write(
    map: &Map,
    format: Format,
    path: &Path,
    export: &Export,
) -> Result<Vec<OutputFile>, MapError> {
    let (kind, settings) = (kinds::of_map(map)?, Settings::of_map(map)?);
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let (layer, pixels) = (export.layer.as_deref(), export.pixels);
    let job = Job { map, settings: &settings, looks: &kind.looks(), name: &name, layer, pixels };
    if let Some(need) = unmet_need(format, map, kind, layer.is_some()) {
        let suitable: Vec<_> =
            suitable(map).map(|format| format!(".{}", format.extension())).collect();
        let (name, kind) = (format.name(), &map.kind);
        let message =
            format!("the format `{name}` is for {need}, and does not suit this {kind} map");
        return Err(
            MapError::new(message).help(format!("it can be written as {}", suitable.join(", ")))
        );
    }
    let Written { bytes, beside } = match format {
        Format::Json | Format::Png | Format::Svg => unreachable!("the library's own formats"),
        Format::Dot => Written::alone(dot::write(map)?),
        Format::Csv => csv::write(&job)?,
        Format::Text => text::write(&job)?,
        Format::Tmx => tmx::write(&job)?,
        Format::Tmj => tmj::write(&job)?,
        Format::Ldtk => ldtk::write(&job)?,
        Format::Godot => godot::write(&job)?,
        Format::Glb => gltf::write(&job)?,
        Format::Heightmap => heightmap::write_png(&job)?,
        Format::Raw => heightmap::write_raw(&job)?,
        Format::Vox => vox::write(&job)?,
        Format::Schem => schem::write(&job)?,
        Format::Freeciv => freeciv::write(&job)?,
        Format::Luanti => {
            let inside = |(name, bytes)| OutputFile {
                new_folder: Some(path.to_owned()),
                ..OutputFile::new(path.join(name), bytes)
            };
            return Ok(luanti::write(&job)?.into_iter().map(inside).collect());
        }
    };
    let beside =
        beside.into_iter().map(|(name, bytes)| OutputFile::new(path.with_file_name(name), bytes));
    Ok([OutputFile::new(path, bytes)].into_iter().chain(beside).collect())
}

/// The formats that suit a map as it is, or once it has its blocks.
pub(super) fn suitable(map: &Map) -> impl Iterator<Item = Format> {
    let suits = |&format: &Format| match kinds::of_map(map) {
        Ok(kind) => unmet_need(format, map, kind, false).is_none(),
        Err(_) => format == Format::Json,
    };
    Format::all().filter(suits)
}

/// What a format is for, unless the map is that. Any layer that the user names can be heights.
fn unmet_need(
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
            "strategy maps of hexagons",
        ),
    };
    (!met).then_some(need)
}
