//! [`Options`] and [`Export`] from JSON objects. Every key may be absent or null.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::{Area, Error, Export, Options, Recipe, Seed, World};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct WrittenOptions {
    threads: Option<usize>,
    dimension: Option<String>,
    area: Option<(i32, i32, u32, u32)>,
    scale: Option<u32>,
    blocks: Option<bool>,
    parameters: Option<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct WrittenExport {
    format: Option<String>,
    view: Option<String>,
    layer: Option<String>,
    pixels: Option<u32>,
    window: Option<[u32; 4]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct WrittenWorld {
    dimension: Option<String>,
    cache: Option<usize>,
}

/// Reads `threads`, `dimension`, `area` (x, z, width, depth), `scale`, `blocks` and `parameters`.
pub fn options(json: &str) -> Result<Options, Error> {
    let WrittenOptions { threads, dimension, area, scale, blocks, parameters } = read(json)?;
    Ok(Options {
        threads: threads.unwrap_or_default(),
        dimension,
        area: area.map(|(x, z, width, depth)| Area::new(x, z, width, depth)),
        scale,
        blocks: blocks.unwrap_or_default(),
        parameters: parameters.unwrap_or_default(),
        ..Options::new()
    })
}

/// Reads `format`, `view`, `layer`, `pixels` and `window` (column, row, width, height).
pub fn export(json: &str) -> Result<Export, Error> {
    let WrittenExport { format, view, layer, pixels, window } = read(json)?;
    let format = format.map(|name| name.parse()).transpose()?;
    let export = format.into_iter().fold(Export::new(), Export::format);
    let export = view.into_iter().fold(export, Export::view);
    let export = layer.into_iter().fold(export, Export::layer);
    let export = pixels.into_iter().fold(export, Export::pixels);
    Ok(window.into_iter().fold(export, |export, [column, row, width, height]| {
        export.window(column, row, width, height)
    }))
}

/// Makes a world's `dimension`, with the `cache` of [`World::with_cache`].
pub fn world(recipe: &Recipe, seed: Seed, json: &str) -> Result<World, Error> {
    let WrittenWorld { dimension, cache } = read(json)?;
    let main = match cache {
        Some(chunks) => World::with_cache(recipe, seed, chunks),
        None => World::new(recipe, seed),
    }?;
    main.dimension(dimension.as_deref().unwrap_or(main.dimension_name()))
}

/// Each key is first read alone, so that an error can name it.
pub(super) fn read<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    let unreadable =
        |error| Error::advice(format!("the options cannot be read: {error}"), "give a JSON object");
    let table: mapwright_map::Fields = serde_json::from_str(json).map_err(unreadable)?;
    for (key, value) in &table {
        T::deserialize(serde_json::json!({key: value})).map_err(|error| {
            Error::advice(
                format!("the option `{key}` is wrong: {error}"),
                "change it, or leave it out",
            )
        })?;
    }
    serde_json::from_value(table.into()).map_err(unreadable)
}
