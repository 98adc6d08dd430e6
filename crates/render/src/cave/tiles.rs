//! The cave's tiles for editors, which lay them edge to edge and cannot blend them.

use std::collections::BTreeMap;

use mapwright_core::CancelToken;
use mapwright_map::{Color, Entry, Map, MapError, Shape};

use super::texture::Texture;
use super::walls::ROCK;
use crate::tiles::{Sprite, TileLayer, Tiling};

const USUAL_PIXELS: u32 = 32;

/// Fields of a tile that say only how to paint it.
const PAINT: [&str; 5] = ["image", "region", "pattern", "accent", "sides"];

/// The layer `tile`, with its rotations. Of each texture, the part that no other overlaps shows.
pub fn tiling(map: &Map, pixels: Option<u32>, cancel: &CancelToken) -> Result<Tiling, MapError> {
    if map.grid()?.shape != Shape::Square {
        return Err(MapError::new("a cave's cells must be squares"));
    }
    let ([size, overlap], side) = (super::tile_size(map)?, pixels.unwrap_or(USUAL_PIXELS));
    let rim = side * overlap / (2 * (size - overlap));
    let (tiles, mut images) = (map.whole("tile")?, BTreeMap::new());
    let mut texture = |entry: &Entry| {
        let strip = overlap.max(1) as f32 / size as f32;
        let whole = Texture::of_tile(entry, &map.recipe, size as usize, strip, &mut images)?;
        let texture = whole.resized((side + 2 * rim) as usize);
        Ok(Sprite::of([side; 2], |x, y| {
            let Color([red, green, blue]) =
                texture.turned(0, (x + rim) as usize, (y + rim) as usize);
            [red, green, blue, u8::MAX]
        }))
    };
    let mut layer =
        TileLayer::painted(map, "tile", cancel, |entry, cell| match tiles[cell.index()] {
            0 => Ok(Some(Sprite::filled([side; 2], ROCK))),
            _ => texture(entry).map(Some),
        })?;
    for (laid, turns) in layer.cells.iter_mut().flatten().zip(map.whole("rotation")?) {
        laid.turns = (turns & 3) as u8;
    }
    for tile in &mut layer.tiles {
        tile.entry.fields.retain(|key, _| !PAINT.contains(&key.as_str()));
    }
    Ok(Tiling { size: [side; 2], layers: vec![layer] })
}
