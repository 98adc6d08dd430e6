//! The keys of tiles.

use std::collections::BTreeMap;

use mapwright_core::{Problem, key};
use mapwright_recipe::{Color, Data, File};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::BiomeNames;
use crate::limits::at_most;

const MOST_TILES: usize = 4096;

/// How tiles are chosen, and how they are drawn.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Tiling {
    /// The side of a tile in pixels. Images of another size are scaled.
    #[schemars(range(min = 4, max = 512))]
    pub size: u32,
    /// The pixels in which two neighbors blend, at most half of `size`. The rest is the step.
    #[schemars(range(min = 0, max = 256))]
    pub overlap: u32,
    /// The breadth, in cells, of the patches that each favor one of a biome's tiles.
    #[schemars(range(min = 2, max = 256))]
    pub patch_size: u32,
    /// How far neighboring patches mingle: 0 gives clean borders, and 1 scatters tiles widely.
    #[schemars(range(min = 0, max = 1))]
    pub patch_blur: f64,
    /// How much a patch's color counts in a tile's score, where one seam counts 1.
    #[schemars(range(min = 0, max = 16))]
    pub patch_pull: f64,
    /// The greatest random addition to a score, in levels of color.
    #[schemars(range(min = 0, max = 765))]
    pub jitter: u32,
    /// Promises that the seam error is at most this share of that of random tiles.
    #[schemars(range(min = 0, max = 2))]
    pub max_seam_ratio: Option<f64>,
}

impl Default for Tiling {
    fn default() -> Self {
        Self {
            size: 128,
            overlap: 48,
            patch_size: 20,
            patch_blur: 0.15,
            patch_pull: 2.0,
            jitter: 20,
            max_seam_ratio: None,
        }
    }
}

impl Tiling {
    /// Refuses a setting that is out of range.
    pub fn validate(&self) -> Result<(), Problem> {
        Problem::unless_within(key!["tiling", "size"], self.size, 4..=512)?;
        Problem::unless_within(key!["tiling", "overlap"], self.overlap, 0..=self.size / 2)?;
        Problem::unless_within(key!["tiling", "patch_size"], self.patch_size, 2..=256)?;
        Problem::unless_within(key!["tiling", "patch_blur"], self.patch_blur, 0.0..=1.0)?;
        Problem::unless_within(key!["tiling", "patch_pull"], self.patch_pull, 0.0..=16.0)?;
        Problem::unless_within(key!["tiling", "jitter"], self.jitter, 0..=765)?;
        if let Some(ratio) = self.max_seam_ratio {
            Problem::unless_within(key!["tiling", "max_seam_ratio"], ratio, 0.0..=2.0)?;
        }
        Ok(())
    }
}

/// A floor tile: a texture made from `color`, or an `image`.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Tile {
    /// What players read. Without it they read the id.
    pub label: Option<String>,
    /// The biomes that it lies in; all of them if the list is empty.
    pub biomes: Vec<String>,
    /// The base color of a made texture.
    pub color: Option<Color>,
    /// The detail of a made texture.
    pub pattern: Pattern,
    /// The color of that detail. Without it the detail is a lighter `color`.
    pub accent: Option<Color>,
    /// How much lighter or darker the sides of a made texture may be than its middle.
    #[schemars(range(min = 0, max = 0.5))]
    pub shading: f64,
    /// A PNG image.
    pub image: Option<File>,
    /// The left, top, width and height of the tile in `image`, where it is not all of it.
    pub region: Option<[u32; 4]>,
    /// The color that stands for transparency in `image`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transparent: Option<Color>,
    /// Whether `image` is flipped from left to right.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub mirrored: bool,
    /// Its share of the biome's patches, beside the other tiles. At 0 only set pieces lay it.
    #[schemars(range(min = 0, max = 1000))]
    pub weight: f64,
    /// Whether it can be walked on. One that cannot keeps out of corridors, and leaves each way open.
    pub walkable: bool,
    /// Whether it may be turned.
    pub rotate: bool,
    /// Your own values.
    pub data: Data,
}

impl Default for Tile {
    fn default() -> Self {
        Self {
            label: None,
            biomes: Vec::new(),
            color: None,
            pattern: Pattern::Grain,
            accent: None,
            shading: 0.04,
            image: None,
            region: None,
            transparent: None,
            mirrored: false,
            weight: 1.0,
            walkable: true,
            rotate: true,
            data: Data::new(),
        }
    }
}

impl Tile {
    /// Whether matching may lay it in the biome of this name.
    pub fn lies_in(&self, biome: &String) -> bool {
        self.weight > 0.0 && (self.biomes.is_empty() || self.biomes.contains(biome))
    }
}

/// The detail of a made texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    /// Fine mottling.
    Grain,
    /// Scattered round stones.
    Pebbles,
    /// A net of thin lines.
    Cracks,
    /// Short strokes in tufts.
    Blades,
    /// Wavy lines.
    Ripples,
    /// Squares with rivets.
    Plates,
    /// Flat faces, each of its own shade.
    Facets,
    /// Round dots.
    Spots,
    /// Small points of light.
    Sparks,
}

/// Many tiles from files. An entry of `tiles` with the id `ID/NAME` changes one of them.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tileset {
    /// A folder of PNG images, or a Tiled tileset (.tsx or .tsj).
    pub path: String,
    /// The biomes of tiles that name none, by their subfolder or their `biome` property.
    #[serde(default)]
    pub biomes: Vec<String>,
}

/// Refuses too many tiles, and a wrong setting.
pub fn validate(tiles: &BTreeMap<String, Tile>, biomes: &BiomeNames) -> Result<(), Problem> {
    at_most(key!["tiles"], tiles, MOST_TILES)?;
    for (id, tile) in tiles {
        biomes.validate(&key!["tiles", id, "biomes"], &tile.biomes)?;
        Problem::unless_within(key!["tiles", id, "shading"], tile.shading, 0.0..=0.5)?;
        Problem::unless_within(key!["tiles", id, "weight"], tile.weight, 0.0..=1000.0)?;
    }
    Ok(())
}
