//! Other tools' formats: the writer of each.

use std::path::Path;

use mapwright_formats::tiles::{godot, ldtk, tmj, tmx};
use mapwright_formats::{
    Job, Settings, Written, csv, dot, freeciv, gltf, heightmap, schem, text, vox,
};
use mapwright_map::{Map, MapError};

use super::suits::{suitable, unmet_need};
use super::{Export, Format, Originals, OutputFile};
use crate::kinds;

pub(super) fn write(
    map: &Map,
    format: Format,
    path: &Path,
    export: &Export,
    originals: Originals,
) -> Result<Vec<OutputFile>, MapError> {
    let (kind, settings) = (kinds::of_map(map)?, Settings::of_map(map)?);
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let (layer, pixels) = (export.layer.as_deref(), export.pixels);
    let cropped = export.window.map(|window| map.cropped(window)).transpose()?;
    let originals = originals(&settings);
    let job = Job {
        map: cropped.as_ref().unwrap_or(map),
        originals: &originals,
        settings: &settings,
        looks: &kind.looks(),
        name: &name,
        layer,
        pixels,
        cancel: &export.cancel,
    };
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
        Format::Dot => Written::alone(dot::write(map, job.cancel)?),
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
        #[cfg(target_family = "wasm")]
        Format::Luanti => {
            return Err(MapError::new("a Luanti world needs SQLite, which WebAssembly lacks")
                .help("export the map as JSON, and use `mapwright convert`"));
        }
        #[cfg(not(target_family = "wasm"))]
        Format::Luanti => {
            let inside = |(name, bytes)| OutputFile {
                new_folder: Some(path.to_owned()),
                ..OutputFile::new(path.join(name), bytes)
            };
            return Ok(mapwright_formats::luanti::write(&job)?.into_iter().map(inside).collect());
        }
    };
    let beside =
        beside.into_iter().map(|(name, bytes)| OutputFile::new(path.with_file_name(name), bytes));
    Ok([OutputFile::new(path, bytes)].into_iter().chain(beside).collect())
}
