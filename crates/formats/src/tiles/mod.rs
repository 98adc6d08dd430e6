//! One model of a tile map, and the three editors' files that are written from it.

mod choice;
pub mod godot;
pub mod ldtk;
mod model;
mod objects;
mod own;
pub mod picture;
mod terrains;
pub mod tmj;
pub mod tmx;

use std::collections::BTreeMap;

use mapwright_core::CancelToken;
use mapwright_grid::tiled::{Geometry, Gid, TiledSet};
use mapwright_map::{Cell, Fields, Grid, Link};
use mapwright_recipe::Image;
use mapwright_render::tiles::Sprite;
use serde_json::Value as Json;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Editor {
    Tiled,
    /// It only mirrors, which gives half turns. The others need pictures of their own.
    Ldtk,
    Godot,
    /// No editor: the visible layers become a picture.
    Picture,
}

/// A map as layers of tiles, with objects above them.
struct TileMap<'a> {
    editor: Editor,
    grid: &'a Grid,
    /// Ends the loops over cells and objects early.
    cancel: &'a CancelToken,
    /// The width and height of a cell, in pixels.
    size: [u32; 2],
    /// The user's own come first.
    sheets: Vec<Sheet>,
    /// Lowest first.
    layers: Vec<Layer>,
}

/// A tileset.
#[derive(Default)]
struct Sheet {
    name: String,
    /// The path of its image from the map's file; for a user's tileset in Tiled, that of its own file.
    file: String,
    /// The files that must be written for it.
    files: Vec<(String, Vec<u8>)>,
    /// Of a tile, and of the image.
    size: [u32; 2],
    pixels: [u32; 2],
    /// Columns and rows of tiles.
    counts: [u32; 2],
    margin: u32,
    spacing: u32,
    /// What the tiles that the map uses stand for, by their places.
    tiles: BTreeMap<u32, Tile>,
    /// What the user's file says, if it is theirs.
    own: Option<TiledSet>,
    image: Option<Image>,
    /// The pictures of one that is drawn for the map.
    pictures: Vec<Sprite>,
}

struct Tile {
    layer: String,
    entry: mapwright_map::Entry,
}

struct Layer {
    name: String,
    visible: bool,
    /// Whether it only sums up what other layers say.
    is_derived: bool,
    /// Whether its tiles lie over the upper left corners of their cells.
    is_shifted: bool,
    cells: Vec<Option<Placed>>,
}

/// A tile on a cell: its sheet, and its place there with the bits that flip it.
#[derive(Clone, Copy)]
struct Placed {
    sheet: u32,
    gid: Gid,
}

impl Layer {
    fn visible(name: String, cells: Vec<Option<Placed>>) -> Self {
        Self { name, visible: true, is_derived: false, is_shifted: false, cells }
    }
}

impl Sheet {
    /// The column and row of a tile.
    fn place(&self, tile: u32) -> [u32; 2] {
        [tile % self.counts[0], tile / self.counts[0]]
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
        let (shape, size) = (self.grid.shape, self.size.map(f64::from));
        if self.editor == Editor::Tiled {
            return Geometry::of(size, shape).centre([x, y]);
        }
        let ([along, line], [width, height]) = (shape.transposed([x, y]), shape.transposed(size));
        let (shift, step) =
            if shape.is_hex() { (f64::from(line & 1) / 2.0, 0.75) } else { (0.0, 1.0) };
        shape.transposed([
            (f64::from(along) + 0.5 + shift) * width,
            (f64::from(line) * step + 0.5) * height,
        ])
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

    /// How far a layer is moved, in pixels.
    fn offset(&self, layer: &Layer) -> [i64; 2] {
        self.size.map(|side| -i64::from(layer.is_shifted) * i64::from(side / 2))
    }

    /// The pixels of a tile as it lies, unless it is one of the user's separate images.
    fn sprite(&self, Placed { sheet, gid }: Placed) -> Option<Sprite> {
        let (sheet, (is_mirrored, turns)) = (&self.sheets[sheet as usize], gid.pose());
        let sprite = sheet
            .pictures
            .get(gid.number() as usize)
            .cloned()
            .or_else(|| own::sprite(sheet, gid.number()))?;
        let sprite = if is_mirrored { sprite.mirrored() } else { sprite };
        Some(if turns == 0 { sprite } else { sprite.resized([sheet.size[0]; 2]).turned(turns) })
    }

    fn tile(&self, Placed { sheet, gid }: Placed) -> &Tile {
        &self.sheets[sheet as usize].tiles[&gid.number()]
    }

    fn with_sheets(self, bytes: impl Into<Vec<u8>>) -> crate::Written {
        let beside = self.sheets.into_iter().flat_map(|sheet| sheet.files).collect();
        crate::Written { bytes: bytes.into(), beside }
    }
}

/// What an editor has no place for: where the map came from, how it wraps, and what is a yield.
fn map_properties(map: &mapwright_map::Map, grid: &Grid) -> Fields {
    let [x, z] = [0, 1].map(|axis| grid.origin.map(|origin| origin[axis]));
    let yields = map.recipe["yields"].as_object();
    let yields = yields.map(|yields| Vec::from_iter(yields.keys().map(String::as_str)).join(","));
    let fields = serde_json::json!({
        "kind": map.kind, "seed": map.seed, "wrap_x": grid.wrap[0], "wrap_y": grid.wrap[1],
        "origin_x": x, "origin_z": z, "scale": grid.scale, "least_yield": yields.as_ref().map(|_| 0), "yields": yields,
    });
    let mut fields = fields.as_object().map(properties).unwrap_or_default();
    fields.extend(crate::drawn::dungeon::properties(map));
    fields
}
