//! The game's own things: yields, terrains, shapes, features and resources.

use std::collections::BTreeMap;

use mapwright_recipe::{Color, Data};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::grey;

/// An amount of each yield, by name.
pub type Amounts = BTreeMap<String, i32>;

/// What stands for "no feature" and "no resource" in recipes and legends.
pub const NONE: &str = "none";

/// Something that tiles produce. It becomes a layer of the map.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexYield")]
pub struct Yield {
    /// Its place among the yields; ties go by name.
    pub order: i32,
    /// What one unit adds to a tile's score.
    #[schemars(range(min = 0, max = 100))]
    pub score: f64,
    /// The greatest spread of this yield alone between start regions. Without it there is no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 64))]
    pub spread: Option<f64>,
    /// The least of it that every start gets from the `promises.opening_tiles` of its first two
    /// rings that give the most.
    #[schemars(range(max = 1000))]
    pub opening: u32,
    /// Your own values, passed on to the map.
    #[serde(skip_serializing_if = "Data::is_empty")]
    pub data: Data,
}

impl Default for Yield {
    fn default() -> Self {
        Self { order: 0, score: 1.0, spread: None, opening: 0, data: Data::new() }
    }
}

/// Land, or one of the three kinds of water.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "HexWater")]
pub enum Water {
    /// Dry ground.
    Land,
    /// A small body of fresh water.
    Lake,
    /// Shallow sea.
    Coast,
    /// Deep sea.
    Ocean,
}

/// A kind of ground or water.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexTerrain")]
pub struct Terrain {
    /// Its place in the legend; ties go by name.
    pub order: i32,
    /// Its color in pictures.
    pub color: Color,
    /// Whether it is land. Exactly one terrain is `lake`, one `coast` and one `ocean`.
    pub water: Water,
    /// What it produces.
    pub yields: Amounts,
    /// Score beyond that of its yields.
    #[schemars(range(min = -100, max = 100))]
    pub score: f64,
    /// Whether units can enter it, if it is land.
    pub walkable: bool,
    /// Whether a start, a city site or a city state may stand on it.
    pub settle: bool,
    /// Your own values, passed on to the map.
    #[serde(skip_serializing_if = "Data::is_empty")]
    pub data: Data,
}

impl Default for Terrain {
    fn default() -> Self {
        let (order, yields, score, data) = Default::default();
        let (color, water) = (grey(), Water::Land);
        Self { order, color, water, yields, score, walkable: true, settle: true, data }
    }
}

/// What pictures draw on a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "HexIcon")]
pub enum Icon {
    /// Nothing.
    #[default]
    None,
    /// Low, round rises.
    Mounds,
    /// A high summit.
    Peak,
    /// Pointed trees.
    Conifers,
    /// Round trees.
    Canopy,
    /// Tufts in wet ground.
    Reeds,
    /// A small pond.
    Pool,
    /// Lines of tilled ground.
    Furrows,
    /// The whole tile, in the thing's color.
    Sheet,
    /// A star.
    Star,
}

/// A kind of relief.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexShape")]
pub struct Shape {
    /// How high it stands. Higher shapes lie nearer to a chain's crest, and turn rivers aside.
    #[schemars(range(max = 100))]
    pub height: u32,
    /// From 0, only along chains, to 1, anywhere.
    #[schemars(range(min = 0, max = 1))]
    pub scatter: f64,
    /// The color of its icon.
    pub color: Color,
    /// What pictures draw.
    pub icon: Icon,
    /// What it adds to the terrain's yields.
    pub yields: Amounts,
    /// Whether its yields stand in place of the terrain's.
    pub replaces: bool,
    /// Score beyond that of its yields.
    #[schemars(range(min = -100, max = 100))]
    pub score: f64,
    /// Whether units can enter it.
    pub walkable: bool,
    /// Whether a start, a city site or a city state may stand on it.
    pub settle: bool,
    /// Your own values, passed on to the map.
    #[serde(skip_serializing_if = "Data::is_empty")]
    pub data: Data,
}

impl Default for Shape {
    fn default() -> Self {
        let (height, scatter, icon, yields, replaces, score, data) = Default::default();
        let (color, walkable, settle) = (grey(), true, true);
        Self { height, scatter, color, icon, yields, replaces, score, walkable, settle, data }
    }
}

/// Where something may stand.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexPlace")]
pub struct Place {
    /// On these terrains. Without any: on all land.
    pub terrains: Vec<String>,
    /// On these shapes. Without any: on all that units can enter.
    pub shapes: Vec<String>,
    /// For a resource, under these features, with `none` for bare ground. Without any: on bare
    /// ground and under all that units can enter.
    pub features: Vec<String>,
    /// Only on a river's bank, or only off it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub river: Option<bool>,
    /// Between these temperatures.
    pub temperature: [f64; 2],
}

impl Default for Place {
    fn default() -> Self {
        let (terrains, shapes, features, river) = Default::default();
        Self { terrains, shapes, features, river, temperature: [0.0, 1.0] }
    }
}

/// Something that covers a tile.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexFeature")]
pub struct Feature {
    /// Its place in the legend and in the order of placing; ties go by name.
    pub order: i32,
    /// Its color in pictures.
    pub color: Color,
    /// What pictures draw.
    pub icon: Icon,
    /// Where it may stand.
    pub on: Place,
    /// Terrains and features that it never touches.
    pub never_beside: Vec<String>,
    /// The share of fitting tiles that it covers in biomes that state no share of their own.
    #[schemars(range(min = 0, max = 1))]
    pub cover: f64,
    /// What it adds to the tile's yields.
    pub yields: Amounts,
    /// Whether its yields stand in place of those of the terrain and the shape.
    pub replaces: bool,
    /// Score beyond that of its yields.
    #[schemars(range(min = -100, max = 100))]
    pub score: f64,
    /// Whether units can enter it.
    pub walkable: bool,
    /// Whether a start, a city site or a city state may stand on it. None stands on a wonder.
    pub settle: bool,
    /// Your own values, passed on to the map.
    #[serde(skip_serializing_if = "Data::is_empty")]
    pub data: Data,
}

impl Default for Feature {
    fn default() -> Self {
        let (order, icon, on, never_beside, cover, yields, replaces, score, data) =
            Default::default();
        Self {
            order,
            color: grey(),
            icon,
            on,
            never_beside,
            cover,
            yields,
            replaces,
            score,
            walkable: true,
            settle: true,
            data,
        }
    }
}

/// What a resource is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "HexResourceClass")]
pub enum Class {
    /// It only adds yield. Balancing adds, moves and removes these.
    Bonus,
    /// Every homeland gets its copies; see `promises.strategics`.
    Strategic,
    /// Each homeland gets a few kinds, the least used first.
    Luxury,
}

/// A resource.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexResource")]
pub struct Resource {
    /// Its place in the legend, within its class; ties go by name.
    pub order: i32,
    /// What it is for.
    pub class: Class,
    /// Whether every start has it within `promises.early_reach`. Only for strategic resources.
    pub early: bool,
    /// Its color in pictures.
    pub color: Color,
    /// One or two characters for pictures. Without it: the first two of its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symbol: Option<String>,
    /// Where it may stand.
    pub on: Place,
    /// The least distance from every start, for a prize that players must expand to.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 64))]
    pub start_distance: Option<u32>,
    /// How often it is chosen, beside the others that fit. Of a strategic resource a homeland gets
    /// this many for every 250 tiles, and at least one.
    #[schemars(range(min = 0, max = 1000))]
    pub weight: f64,
    /// What it adds to the tile's yields.
    pub yields: Amounts,
    /// Score beyond that of its yields.
    #[schemars(range(min = -100, max = 100))]
    pub score: f64,
    /// Your own values, passed on to the map.
    #[serde(skip_serializing_if = "Data::is_empty")]
    pub data: Data,
}

impl Default for Resource {
    fn default() -> Self {
        let (order, early, symbol, on, start_distance, yields, score, data) = Default::default();
        let (class, color, weight) = (Class::Bonus, grey(), 1.0);
        Self { order, class, early, color, symbol, on, start_distance, weight, yields, score, data }
    }
}
