//! Tiled's maps, tilesets and templates, from XML or JSON, in one shape: that of the JSON.
//!
//! The `tiled` crate would not serve. It reads no JSON, misreads hexagons that were turned, and
//! panics on a layer that lacks a cell.

mod cells;
mod geometry;
mod objects;
mod properties;
mod terrain;
mod tileset;
mod xml;

use std::io;

pub use cells::{Gid, TiledLayer};
pub use geometry::{Geometry, Stagger};
use mapwright_map::MapError;
use objects::ObjectReader;
pub use objects::TiledObject;
pub(crate) use properties::single_precision;
pub use properties::{data, property};
use serde_json::Value as Json;
pub use terrain::{Terrain, TerrainTile, is_wall};
pub(crate) use tileset::embedded_tileset;
pub use tileset::{TiledSet, with_images_renamed};

/// As many as Freeciv allows.
pub const MOST_CELLS: u64 = 1 << 21;

/// A map as Tiled draws it, with all that it takes from other files.
pub struct TiledMap {
    /// The map's own keys, without its layers.
    pub json: Json,
    /// Where its cells lie.
    pub geometry: Geometry,
    /// Each with the number of its first tile.
    pub tilesets: Vec<(u32, TiledSet)>,
    /// The layers of tiles, lowest first, with those in groups.
    pub layers: Vec<TiledLayer>,
    /// The objects that are visible.
    pub objects: Vec<TiledObject>,
    /// The column and row of its top left cell. Only an infinite map or an offset moves it from 0.
    pub origin: [i32; 2],
    /// Its columns and rows.
    pub size: [u32; 2],
}

/// Reads a file by its path from the map's.
type Beside<'a> = &'a dyn Fn(&str) -> io::Result<Vec<u8>>;

impl TiledMap {
    /// Reads a map. `beside` reads a tileset's or a template's file, by its path from the map's.
    pub fn read(
        file: &[u8],
        beside: impl Fn(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self, MapError> {
        let mut json = parse(file)?;
        let geometry = Geometry::read(&json)?;
        let tilesets =
            items(&json["tilesets"]).iter().map(|it| TiledSet::named_by(it, "", &beside));
        let tilesets = tilesets.collect::<Result<Vec<_>, _>>()?;
        let is_infinite = flag(&json["infinite"]) == Some(true);
        let stated = ["width", "height"].map(|key| number(&json[key]).unwrap_or(0.0) as i64);
        let size = if is_infinite { [0; 2] } else { limited(stated)? };
        let (mut layers, mut objects) = (Vec::new(), Vec::new());
        let mut reader = ObjectReader::new(&geometry, &tilesets, &beside);
        for layer in TiledLayer::all(&mut json, size) {
            for object in items(&layer.json["objects"]).iter().filter(|_| layer.is_visible) {
                objects.extend(reader.read(object, layer.offset)?);
            }
            layers.extend(Some(layer).filter(TiledLayer::has_tiles));
        }
        let mut map = Self { json, geometry, tilesets, layers, objects, origin: [0; 2], size };
        map.take_in_all_tiles(is_infinite)?;
        Ok(map)
    }

    /// The tileset of a tile, and its number there.
    pub fn tile(&self, gid: Gid) -> Option<(&TiledSet, u32)> {
        tileset::find(&self.tilesets, gid)
    }

    /// A cell's place among those of the map, row by row, if it is on it.
    pub fn index(&self, cell: [i32; 2]) -> Option<usize> {
        let along = |axis: usize| {
            let from_origin = i64::from(cell[axis]) - i64::from(self.origin[axis]);
            u32::try_from(from_origin).ok().filter(|&along| along < self.size[axis])
        };
        Some((along(1)? * self.size[0] + along(0)?) as usize)
    }

    /// The tiles of a layer, each with the index of the cell on which it is drawn.
    pub fn tiles(&self, layer: &TiledLayer) -> Result<Vec<(usize, Gid)>, MapError> {
        let cells = layer.cells(&self.geometry)?.into_iter();
        Ok(cells.filter_map(|(cell, gid)| Some((self.index(cell)?, gid))).collect())
    }

    fn take_in_all_tiles(&mut self, is_infinite: bool) -> Result<(), MapError> {
        let mut bounds = (!is_infinite).then(|| [[0; 2], self.size.map(|side| side as i32 - 1)]);
        for layer in self.layers.iter().filter(|layer| is_infinite || layer.offset != [0.0; 2]) {
            for (cell, _) in layer.cells(&self.geometry)? {
                let [least, most] = bounds.unwrap_or([cell; 2]);
                bounds = Some([
                    [0, 1].map(|axis| least[axis].min(cell[axis])),
                    [0, 1].map(|axis| most[axis].max(cell[axis])),
                ]);
            }
        }
        let [least, most] = bounds.ok_or_else(|| MapError::new("the map has no tile"))?;
        self.size = limited([0, 1].map(|axis| i64::from(most[axis]) - i64::from(least[axis]) + 1))?;
        self.origin = least;
        Ok(())
    }
}

fn limited([width, height]: [i64; 2]) -> Result<[u32; 2], MapError> {
    if width.min(height) < 1 || width.saturating_mul(height) > MOST_CELLS as i64 {
        let message =
            format!("it has {width} x {height} cells; it may have from 1 to {MOST_CELLS}");
        return Err(MapError::new(message));
    }
    Ok([width as u32, height as u32])
}

/// Any one file.
pub(crate) fn parse(file: &[u8]) -> Result<Json, MapError> {
    let text = mapwright_recipe::decode(file)?;
    if !is_json(&text) {
        return xml::parse(&text);
    }
    serde_json::from_str(&text).map_err(|error| MapError::new(format!("bad JSON: {error}")))
}

fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

fn open(what: &str, path: &str, beside: Beside) -> Result<Json, MapError> {
    let file = beside(path).map_err(|error| MapError::new(error.to_string()));
    file.and_then(|file| parse(&file)).map_err(|error| MapError {
        message: format!("cannot read the {what} `{path}`: {error}"),
        ..error
    })
}

/// Where a path leads that the file at another path states.
pub fn path_from(file: &str, path: &str) -> String {
    let is_absolute = path.starts_with(['/', '\\']) || path.get(1..2) == Some(":");
    let folder = file.rfind(['/', '\\']).filter(|_| !is_absolute).map_or("", |last| &file[..=last]);
    format!("{folder}{path}")
}

/// The class of a tile or an object, which versions of Tiled store under either of two keys.
pub fn class(thing: &Json) -> &str {
    match text(&thing["type"]) {
        "" => text(&thing["class"]),
        class => class,
    }
}

/// A text; an empty one, if the value is none.
pub fn text(value: &Json) -> &str {
    value.as_str().unwrap_or_default()
}

/// A finite number, which XML spells as text.
pub fn number(value: &Json) -> Option<f64> {
    value
        .as_f64()
        .or_else(|| value.as_str()?.trim().parse().ok())
        .filter(|number| number.is_finite())
}

/// Two numbers, each 0 unless it is stated.
pub fn pair(thing: &Json, keys: [&str; 2]) -> [f64; 2] {
    keys.map(|key| number(&thing[key]).unwrap_or(0.0))
}

/// A flag, which may also be spelled as text or as a number.
pub fn flag(value: &Json) -> Option<bool> {
    value.as_bool().or_else(|| value.as_str()?.parse().ok()).or_else(|| Some(number(value)? != 0.0))
}

/// A list's items; none, if the value is no list.
pub fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}
