//! [`Options`] and [`Export`] from JSON objects. Every key may be absent or null.

use mapwright::{Area, Error, Export, Options};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::cancel::thread_token;
use crate::records::Fields;
use crate::{input_error, usual_options};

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

/// Reads `threads`, `dimension`, `area` (x, z, width, depth), `scale`, `blocks` and `parameters`.
pub fn options(json: &str) -> Result<Options, Error> {
    let WrittenOptions { threads, dimension, area, scale, blocks, parameters } = read(json)?;
    let area = area.map(|(x, z, width, depth)| Area::new(x, z, width, depth));
    let options = threads.into_iter().fold(usual_options(), Options::threads);
    let options = dimension.into_iter().fold(options, Options::dimension);
    let options = area.into_iter().fold(options, Options::area);
    let options = scale.into_iter().fold(options, Options::scale);
    let options = blocks.into_iter().fold(options, Options::blocks);
    Ok(parameters.into_iter().flatten().fold(options, Options::parameter))
}

/// Reads `format`, `view`, `layer`, `pixels` and `window` (column, row, width, height).
pub fn export(json: &str) -> Result<Export, Error> {
    let WrittenExport { format, view, layer, pixels, window } = read(json)?;
    let format = format.map(|name| name.parse()).transpose()?;
    let export = format.into_iter().fold(Export::new().cancel(&thread_token()), Export::format);
    let export = view.into_iter().fold(export, Export::view);
    let export = layer.into_iter().fold(export, Export::layer);
    let export = pixels.into_iter().fold(export, Export::pixels);
    Ok(window.into_iter().fold(export, |export, [column, row, width, height]| {
        export.window(column, row, width, height)
    }))
}

/// Each key is first read alone, so that an error can name it.
pub(crate) fn read<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    let unreadable =
        |error| input_error(format!("the options cannot be read: {error}"), "give a JSON object");
    let table: Fields = serde_json::from_str(json).map_err(unreadable)?;
    for (key, value) in &table {
        T::deserialize(serde_json::json!({key: value})).map_err(|error| {
            input_error(
                format!("the option `{key}` is wrong: {error}"),
                "change it, or leave it out",
            )
        })?;
    }
    serde_json::from_value(table.into()).map_err(unreadable)
}
