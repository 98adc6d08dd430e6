//! Which layers become tiles, and whose pictures they use.

use std::collections::BTreeMap;

use mapwright_core::{Problem, key};
use mapwright_recipe::File;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The longest side of a tile, and the widest gap, in pixels.
const MOST_PIXELS: u32 = 4096;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ExportTiles")]
pub struct Tiles {
    /// The layers to write, lowest first, all of them visible. By default those that show the
    /// map, and the others hidden.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layers: Option<Vec<String>>,
    /// An image of your own tiles with a table of their ids, in place of those that are drawn for the map.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tileset: Option<Tileset>,
    /// Your own Tiled tilesets, by id. A tile stands for the name that is its class. A cave's
    /// `tilesets` are here by themselves. A map for Tiled refers to your file, or gets a copy where
    /// its place is unknown, as in `convert`. Godot and LDtk get a copy of the image.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub tilesets: BTreeMap<String, TiledTileset>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "ExportTiledTileset")]
pub struct TiledTileset {
    /// A .tsx or .tsj file. It gives the other keys.
    #[serde(default, skip_serializing)]
    pub path: Option<String>,
    /// That file, as a map carries it.
    pub file: File,
    /// Its name, without its folder.
    pub name: String,
    /// Its images, by their paths in it.
    pub images: BTreeMap<String, File>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "ExportTileset")]
pub struct Tileset {
    /// A PNG image with the tiles in rows.
    pub image: File,
    /// The width and height of a tile, in pixels. Rows of hexagons overlap by a quarter of a tile,
    /// or columns if their tops are flat.
    pub size: [u32; 2],
    /// Pixels around the tiles.
    #[serde(default)]
    pub margin: u32,
    /// Pixels between them.
    #[serde(default)]
    pub spacing: u32,
    /// Whether tiles are rotated where the map says so.
    #[serde(default = "yes")]
    pub rotate: bool,
    /// By layer, the tile for each name or number, counted from 0 row by row. -1 leaves the cell
    /// empty, and the name `"*"` stands for all others. Only these layers are written. A name on
    /// the map that has no tile is an error.
    pub ids: BTreeMap<String, BTreeMap<String, i64>>,
}

fn yes() -> bool {
    true
}

impl Tiles {
    pub(super) fn check(&self) -> Result<(), Problem> {
        if self.layers.as_ref().is_some_and(Vec::is_empty) {
            let problem = Problem::new(key!["export", "tiles", "layers"], "no layer is listed");
            return Err(problem.help("list one, or leave the key out"));
        }
        if self.tileset.is_some() && !self.tilesets.is_empty() {
            let problem =
                Problem::new(key!["export", "tiles", "tilesets"], "there is also a `tileset`");
            return Err(problem.help("keep one of the two"));
        }
        self.tileset.as_ref().map_or(Ok(()), Tileset::check)
    }
}

impl Tileset {
    /// The image's size in pixels, and in tiles.
    pub fn measure(&self) -> Result<([u32; 2], [u32; 2]), String> {
        let image = self.image.image()?;
        let pixels = [image.width(), image.height()];
        let fitting = |axis: usize| {
            (pixels[axis] + self.spacing).saturating_sub(self.margin)
                / (self.size[axis] + self.spacing)
        };
        Ok((pixels, [fitting(0), fitting(1)]))
    }

    fn check(&self) -> Result<(), Problem> {
        let key = key!["export", "tiles", "tileset"];
        for (axis, &side) in self.size.iter().enumerate() {
            Problem::unless_within(key.join("size").join(axis), side, 1..=MOST_PIXELS)?;
        }
        Problem::unless_within(key.join("margin"), self.margin, 0..=MOST_PIXELS)?;
        Problem::unless_within(key.join("spacing"), self.spacing, 0..=MOST_PIXELS)?;
        let ([width, height], [columns, rows]) =
            self.measure().map_err(|fault| Problem::new(key.join("image"), fault))?;
        if columns * rows == 0 {
            let message = format!("no tile fits in the image of {width} x {height} pixels");
            return Err(Problem::new(key.join("size"), message).help("give the size of one tile"));
        }
        if self.ids.is_empty() {
            let problem = Problem::new(key.join("ids"), "no layer has tiles");
            return Err(problem.help("add a table such as `ids.terrain = { grassland = 0 }`"));
        }
        for (layer, ids) in &self.ids {
            for (name, &id) in ids {
                let key = key.join("ids").join(layer).join(name);
                Problem::unless_within(key, id, -1..=i64::from(columns * rows) - 1)?;
            }
        }
        Ok(())
    }
}
