//! The cave's tiles for editors, which lay them edge to edge and cannot blend them.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_core::{CancelToken, Cancelable, Stream};
use mapwright_map::{Cell, Entry, Map, MapError, Shape};

use super::texture::Texture;
use super::walls::{RIM, ROCK};
use crate::tiles::{Laid, Sprite, Tile, TileLayer, Tiling};

/// Fields of a tile that say only how to paint it.
const PAINT: [&str; 7] =
    ["image", "region", "transparent", "mirrored", "pattern", "accent", "sides"];

/// The steps to a cell's neighbors, clockwise from the east.
const AROUND: [[i32; 2]; 8] =
    [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

/// The layer `tile`, with its rotations and its walls. Images that are all of one size keep it, and
/// all their pixels. Of any other texture, the part that no other overlaps shows.
pub fn tiling(map: &Map, pixels: Option<u32>, cancel: &CancelToken) -> Result<Tiling, MapError> {
    if map.grid()?.shape != Shape::Square {
        return Err(MapError::new("a cave's cells must be squares"));
    }
    let ([size, overlap], (legend, tiles)) = (super::tile_size(map)?, map.named("tile")?);
    let mut images = BTreeMap::new();
    let sides = legend.iter().filter_map(|it| Texture::own_side(it, &map.recipe, &mut images));
    let own = Some(BTreeSet::from_iter(sides))
        .filter(|it| it.len() == 1)
        .and_then(|it| it.first().copied());
    let own = own.filter(|side| (2..=512).contains(side));
    let side = pixels.or(own).unwrap_or(size - overlap);
    let mut texture = |entry: &Entry| {
        let is_whole = own.is_some() && entry.text("image").is_some();
        let (full, rim) =
            if is_whole { (side, 0) } else { (size, side * overlap / (2 * (size - overlap))) };
        let strip = overlap.max(1) as f32 / size as f32;
        let whole = Texture::of_tile(entry, &map.recipe, full as usize, strip, &mut images)?;
        let texture = whole.resized((side + 2 * rim) as usize);
        Ok(Sprite::of([side; 2], |x, y| {
            Sprite::opaque(texture.turned(0, (x + rim) as usize, (y + rim) as usize))
        }))
    };
    let mut layer = TileLayer::painted(map, "tile", cancel, |entry, cell| {
        (tiles[cell.index()] != 0).then(|| texture(entry)).transpose()
    })?;
    for (laid, turns) in layer.cells.iter_mut().zip(map.whole("rotation")?) {
        laid.iter_mut().for_each(|laid| laid.turns = (turns & 3) as u8);
    }
    for tile in &mut layer.tiles {
        tile.entry.fields.retain(|key, _| !PAINT.contains(&key.as_str()));
    }
    add_walls(map, &mut layer, side, cancel)?;
    Ok(Tiling { size: [side; 2], layers: vec![layer] })
}

/// Gives each cell of rock the tile for the open cells around it.
fn add_walls(
    map: &Map,
    layer: &mut TileLayer,
    side: u32,
    cancel: &CancelToken,
) -> Result<(), MapError> {
    let (grid, (legend, tiles), mut known) = (map.grid()?, map.named("tile")?, BTreeMap::new());
    for cell in grid.cells().until_canceled(cancel).filter(|cell| tiles[cell.index()] == 0) {
        let (x, y) = grid.position(cell);
        let is_open = |other: Cell| tiles[other.index()] != 0;
        let open = AROUND.map(|[east, south]| grid.cell(x + east, y + south).is_some_and(is_open));
        // A corner beside an open side changes nothing in the picture.
        let shows =
            |at: usize| open[at] && (at.is_multiple_of(2) || !open[at - 1] && !open[(at + 1) % 8]);
        let edges: u8 = (0..8).filter(|&at| shows(at)).map(|at| 1 << at).sum();
        let tile = *known.entry(edges).or_insert_with(|| {
            let entry = legend[0]
                .clone()
                .with("class", "wall")
                .with("edges", edges)
                .with("walkable", false);
            layer.tiles.push(Tile { entry, sprite: wall(edges, side) });
            layer.tiles.len() - 1
        });
        layer.cells[cell.index()] = Some(Laid::upright(tile));
    }
    Ok(cancel.check()?)
}

/// Rock that catches the light toward each of its `edges`.
fn wall(edges: u8, side: u32) -> Sprite {
    Sprite::of([side; 2], |x, y| {
        let at = [x, y].map(|along| (along as f32 + 0.5) / side as f32);
        let distance = |step: [i32; 2]| {
            let [east, south] =
                [0, 1].map(|axis| [at[axis], 0.0, 1.0 - at[axis]][(step[axis] + 1) as usize]);
            (east * east + south * south).sqrt()
        };
        let open = (0..8).filter(|bit| edges >> bit & 1 == 1);
        let nearness =
            (1.0 - open.map(|bit| distance(AROUND[bit])).fold(1.0, f32::min) / 0.7).max(0.0);
        // Specks of a sixteenth of a tile, so that the rock looks alike at any size.
        let grain = Stream::new(0).at(x * 16 / side).at(y * 16 / side).unit() as f32 - 0.5;
        Sprite::opaque(
            ROCK.mix(RIM.shade(1.5), nearness * nearness).shade(1.0 + 0.3 * nearness * grain),
        )
    })
}
