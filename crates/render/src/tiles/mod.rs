//! Maps as layers of tiles, each with its picture.

mod canvas;
mod sprite;

pub use canvas::Canvas;
use mapwright_core::{CancelToken, Cancelable};
use mapwright_map::{Cell, Color, Entry, Grid, Layer, Map, MapError, Shape};
pub use sprite::Sprite;

use crate::layer::distinct_numbers;

/// The most different numbers in a layer of tiles, characters or masks.
const MOST_NUMBERS: usize = 1 << 18;

/// In the tiles of one layer: 8192 x 8192.
const MOST_PIXELS: usize = 1 << 26;

/// Pixels across a flat tile, and across a hexagon. 56 x 64 is within 1% of a regular one.
const USUAL_SQUARE: u32 = 16;
const USUAL_HEX: u32 = 56;

/// The layers that show a map, lowest first.
#[derive(Clone, Debug)]
pub struct Tiling {
    /// The width and height of a tile, in pixels.
    pub size: [u32; 2],
    /// The layers.
    pub layers: Vec<TileLayer>,
}

/// At most one tile on each cell.
#[derive(Clone, Debug)]
pub struct TileLayer {
    /// The name of the map's layer, where it shows one.
    pub name: String,
    /// The tiles that it may use.
    pub tiles: Vec<Tile>,
    /// What lies on each cell.
    pub cells: Vec<Option<Laid>>,
}

/// One entry of a legend, or one number of a layer without one.
#[derive(Clone, Debug)]
pub struct Tile {
    /// Its name and its fields. A number is in the field `value`.
    pub entry: Entry,
    /// Its picture.
    pub sprite: Sprite,
}

/// A tile on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Laid {
    /// Which tile.
    pub tile: u32,
    /// Quarter turns clockwise, from 0 to 3.
    pub turns: u8,
}

impl Laid {
    /// A tile the right way up.
    pub fn upright(tile: usize) -> Self {
        Self { tile: tile as u32, turns: 0 }
    }
}

/// The size of a grid's tiles. Editors step hexagons by half a width and a quarter of a height,
/// and those must be whole pixels.
pub fn tile_size(grid: &Grid, pixels: Option<u32>) -> [u32; 2] {
    match grid.shape {
        Shape::Square => [pixels.unwrap_or(USUAL_SQUARE); 2],
        Shape::Hex | Shape::FlatHex => {
            let width = pixels.unwrap_or(USUAL_HEX).next_multiple_of(2);
            grid.shape.transposed([width, 4 * (f64::from(width) / 12f64.sqrt()).round() as u32])
        }
    }
}

/// The different things in a layer, and for each cell which of them it has. A number has the name
/// that the layer's `states` give it, or else is its own.
pub fn distinct(layer: &Layer, cancel: &CancelToken) -> Result<(Vec<Entry>, Vec<usize>), MapError> {
    if let Some(legend) = &layer.legend {
        return Ok((
            legend.clone(),
            layer.values().map(|index| index as usize).collect_or_cancel(cancel)?,
        ));
    }
    let values = layer.values().collect_or_cancel(cancel)?;
    let numbers = distinct_numbers(values.iter().copied(), cancel)?;
    if numbers.len() > MOST_NUMBERS {
        let message =
            format!("a layer has {} different values; the limit is {MOST_NUMBERS}", numbers.len());
        return Err(
            MapError::new(message).help("round them in the recipe, or write CSV or a heightmap")
        );
    }
    let states = layer.fields.get("states").cloned().map(serde_json::from_value::<Vec<Entry>>);
    let states = states.and_then(Result::ok).unwrap_or_default();
    let entry = |&number: &f64| {
        let named = states.iter().find(|state| state.number("value") == Some(number)).cloned();
        let entry = named.unwrap_or_else(|| Entry::new((number + 0.0).to_string()));
        match number as i64 {
            whole if whole as f64 == number => entry.with("value", whole),
            _ => entry.with("value", number),
        }
    };
    let index = |value: &f64| numbers.partition_point(|number| number < value);
    Ok((numbers.iter().map(entry).collect(), values.iter().map(index).collect_or_cancel(cancel)?))
}

impl TileLayer {
    /// A layer of the map in flat colors, given the color of each cell.
    pub fn flat(
        map: &Map,
        name: &str,
        colors: &[Color],
        size: [u32; 2],
        cancel: &CancelToken,
    ) -> Result<Self, MapError> {
        let shape = map.grid()?.shape;
        Self::painted(map, name, cancel, |_, cell| {
            Ok(Some(Sprite::filled(size, colors[cell.index()]).cut_to(shape)))
        })
    }

    /// A layer of the map with a tile for each entry that a cell has and that `paint` gives a
    /// picture. It is told one such cell.
    pub fn painted(
        map: &Map,
        name: &str,
        cancel: &CancelToken,
        mut paint: impl FnMut(&Entry, Cell) -> Result<Option<Sprite>, MapError>,
    ) -> Result<Self, MapError> {
        let (entries, cells) = distinct(map.layer(name)?, cancel)?;
        let mut examples = vec![None; entries.len()];
        map.space.cells().zip(&cells).for_each(|(cell, &entry)| examples[entry] = Some(cell));
        let (mut tiles, mut laid, mut pixels) = (Vec::new(), Vec::new(), 0);
        for (entry, example) in entries.into_iter().zip(examples) {
            cancel.check()?;
            let sprite = example.map_or(Ok(None), |cell| paint(&entry, cell))?;
            pixels += sprite.as_ref().map_or(0, Sprite::area);
            if pixels > MOST_PIXELS {
                let message = format!("the tiles of `{name}` would have over {MOST_PIXELS} pixels");
                return Err(MapError::new(message).help("ask for fewer pixels a cell"));
            }
            laid.push(sprite.is_some().then(|| Laid::upright(tiles.len())));
            tiles.extend(sprite.map(|sprite| Tile { entry, sprite }));
        }
        let cells = cells.into_iter().map(|entry| laid[entry]).collect();
        Ok(Self { name: name.to_owned(), tiles, cells })
    }
}
