//! The cells of a tile layer.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use flate2::read::{GzDecoder, ZlibDecoder};
use mapwright_map::MapError;
use serde_json::Value as Json;

use super::{items, number, text};

/// A tile's number, without the four bits that flip and turn it.
pub fn without_flips(number: u32) -> u32 {
    number & ((1 << 28) - 1)
}

/// The tile on each of a map's `count` cells, or 0; nothing for a layer of another sort.
pub fn cells(layer: &Json, count: usize) -> Result<Vec<u32>, MapError> {
    if layer.get("data").is_none() {
        return Ok(Vec::new());
    }
    let counted = numbers(layer, count).and_then(|cells| match cells.len() {
        length if length == count => Ok(cells.into_iter().map(without_flips).collect()),
        length if length < count => {
            Err(MapError::new(format!("it has {length} cells, and the map {count}")))
        }
        _ => Err(MapError::new(format!("it has more cells than the map's {count}"))),
    });
    counted.map_err(|error| MapError {
        message: format!("in the layer {}: {error}", layer["name"]),
        ..error
    })
}

/// Of compressed data, it unpacks at most one number more than `count`.
fn numbers(layer: &Json, count: usize) -> Result<Vec<u32>, MapError> {
    let wrong = || MapError::new("its data is damaged");
    let Some(data) = layer["data"].as_str() else {
        return items(&layer["data"])
            .iter()
            .map(|tile| Ok(number(tile).ok_or_else(wrong)? as u32))
            .collect();
    };
    if layer["encoding"] == "csv" {
        return data.split(',').map(|tile| tile.trim().parse().map_err(|_| wrong())).collect();
    }
    let packed = BASE64.decode(data.trim()).map_err(|_| wrong())?;
    let stream: Box<dyn Read> = match text(&layer["compression"]) {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        other => {
            let error = MapError::new(format!("it is compressed with {other}"));
            return Err(error.help("in Tiled's map properties, choose CSV, zlib or gzip"));
        }
    };
    let mut bytes = Vec::new();
    let unpacked = stream.take(4 * (count as u64 + 1)).read_to_end(&mut bytes);
    unpacked.map_err(|error| MapError::new(format!("its compressed data is damaged: {error}")))?;
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}
