//! One model of a tile map, and the three editors' files that are written from it.

pub mod godot;
pub mod ldtk;
mod model;
pub mod tmj;
pub mod tmx;

use mapwright_core::CancelToken;
use mapwright_map::{Cell, Fields, Grid, Link, Shape};
use mapwright_render::tiles::Laid;
use serde_json::Value as Json;

/// A map as layers of tiles from one image, with objects above them.
struct TileMap<'a> {
    grid: &'a Grid,
    /// Ends the loops over cells and objects early.
    cancel: &'a CancelToken,
    /// The width and height of a tile, in pixels.
    size: [u32; 2],
    sheet: Sheet,
    /// What each tile stands for, by its place in the sheet.
    tiles: std::collections::BTreeMap<u32, Tile>,
    /// Lowest first.
    layers: Vec<Layer>,
}

/// The image of the tiles.
struct Sheet {
    /// Its name beside the map's file.
    file: String,
    png: Vec<u8>,
    pixels: [u32; 2],
    /// Columns and rows of tiles.
    tiles: [u32; 2],
    margin: u32,
    spacing: u32,
}

struct Tile {
    layer: String,
    entry: mapwright_map::Entry,
}

struct Layer {
    name: String,
    visible: bool,
    /// Each tile is a place in the sheet.
    cells: Vec<Option<Laid>>,
}

/// How editors spell a rotation: first across the diagonal, then left to right, then top to bottom.
struct Flips {
    diagonal: bool,
    horizontal: bool,
    vertical: bool,
}

impl Flips {
    fn of(Laid { turns, .. }: Laid) -> Self {
        Self { diagonal: turns % 2 == 1, horizontal: matches!(turns, 1 | 2), vertical: turns >= 2 }
    }
}

impl Sheet {
    /// The column and row of a tile.
    fn place(&self, tile: u32) -> [u32; 2] {
        [tile % self.tiles[0], tile / self.tiles[0]]
    }
}

impl Tile {
    /// A number is also given under its layer's name, as in `food = 2`.
    fn properties(&self) -> Fields {
        let mut fields = self.entry.fields.clone();
        fields.insert("name".to_owned(), self.entry.name.as_str().into());
        fields.insert("layer".to_owned(), self.layer.as_str().into());
        if let Some(value) = self.entry.fields.get("value") {
            fields.entry(&self.layer).or_insert(value.clone());
        }
        properties(&fields)
    }
}

/// Fields with the keys of the user's `data` among them. A key that is taken becomes `data.KEY`.
fn properties(fields: &Fields) -> Fields {
    let mut flat = fields.clone();
    if let Some(Json::Object(data)) = fields.get("data") {
        flat.remove("data");
        for (key, value) in data {
            let key = if flat.contains_key(key) { format!("data.{key}") } else { key.clone() };
            flat.insert(key, value.clone());
        }
    }
    flat.retain(|_, value| !value.is_null());
    flat
}

/// A link's fields, and the cells that it joins.
fn link_properties(link: &Link) -> Fields {
    let mut fields = link.fields.clone();
    fields.extend([("from".to_owned(), link.from.0.into()), ("to".to_owned(), link.to.0.into())]);
    properties(&fields)
}

/// The types of property that editors have.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PropertyType {
    Flag,
    Whole,
    Number,
    Text,
}

impl PropertyType {
    fn of(value: &Json) -> Self {
        match value {
            Json::Bool(_) => Self::Flag,
            _ if value.as_i64().is_some_and(|whole| i32::try_from(whole).is_ok()) => Self::Whole,
            Json::Number(_) => Self::Number,
            _ => Self::Text,
        }
    }
}

/// Text as it is, and anything else as JSON.
fn as_text(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

impl TileMap<'_> {
    /// The middle of a cell, in pixels.
    fn centre(&self, cell: Cell) -> [f64; 2] {
        let (x, y) = self.grid.position(cell);
        self.centre_at(x, y)
    }

    fn centre_at(&self, x: i32, y: i32) -> [f64; 2] {
        let [width, height] = self.size.map(f64::from);
        let (shift, step) = match self.grid.shape {
            Shape::Square => (0.0, 1.0),
            Shape::Hex => (f64::from(y & 1) / 2.0, 0.75),
        };
        [(f64::from(x) + 0.5 + shift) * width, (f64::from(y) * step + 0.5) * height]
    }

    /// From a link's first cell to its second, in pixels, by the short way across a wrap.
    fn reach(&self, link: &Link) -> [f64; 2] {
        let (from, to) = (self.grid.position(link.from), self.grid.position(link.to));
        let nearest = |from: i32, to: i32, length: u32, wraps: bool| {
            let (length, half) = (length as i32, length as i32 / 2);
            if wraps { from + (to - from + half).rem_euclid(length) - half } else { to }
        };
        let x = nearest(from.0, to.0, self.grid.width, self.grid.wrap[0]);
        let y = nearest(from.1, to.1, self.grid.height, self.grid.wrap[1]);
        let (start, end) = (self.centre(link.from), self.centre_at(x, y));
        [end[0] - start[0], end[1] - start[1]]
    }

    fn with_sheet(self, bytes: impl Into<Vec<u8>>) -> crate::Written {
        crate::Written { bytes: bytes.into(), beside: vec![(self.sheet.file, self.sheet.png)] }
    }
}

/// What an editor has no place for: where the map came from, how it wraps, and what is a yield.
fn map_properties(map: &mapwright_map::Map, grid: &Grid) -> Fields {
    let [x, z] = [0, 1].map(|axis| grid.origin.map(|origin| origin[axis]));
    let yields = map.recipe["yields"].as_object();
    let yields = yields.map(|yields| Vec::from_iter(yields.keys().map(String::as_str)).join(","));
    let fields = serde_json::json!({
        "kind": map.kind, "seed": map.seed, "wrap_x": grid.wrap[0], "wrap_y": grid.wrap[1],
        "origin_x": x, "origin_z": z, "scale": grid.scale, "yields": yields,
    });
    fields.as_object().map(properties).unwrap_or_default()
}
