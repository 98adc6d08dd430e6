//! The templates that mix in a region, and the strategies of balancing.

use std::collections::BTreeMap;

use mapwright_recipe::{Color, Data};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::grey;

/// A number for each of some named things.
pub type Weights = BTreeMap<String, f64>;

/// A region's terrain, vegetation and rivers.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexBiome")]
pub struct Biome {
    /// Its place in the legend; ties go by name.
    pub order: i32,
    /// Its color in pictures, where it also tints the ground.
    pub color: Color,
    /// The temperatures that it likes. A region that no biome likes gets the nearest.
    pub temperature: [f64; 2],
    /// The moistures that it likes.
    pub moisture: [f64; 2],
    /// How often it is chosen, beside the others that like the same climate.
    #[schemars(range(min = 0, max = 1000))]
    pub weight: f64,
    /// Biomes that it never touches.
    pub never_beside: Vec<String>,
    /// The terrains of its land, by weight.
    pub terrains: Weights,
    /// The share of fitting tiles that each feature covers.
    pub features: Weights,
    /// How readily rivers rise here; at 0 none does.
    #[schemars(range(min = 0, max = 1000))]
    pub rivers: f64,
    /// Factors on the weights of resources.
    pub resources: Weights,
    /// Factors on the weights of strategies.
    pub strategies: Weights,
    /// Your own values, passed on to the map.
    #[serde(skip_serializing_if = "Data::is_empty")]
    pub data: Data,
}

impl Default for Biome {
    fn default() -> Self {
        let (order, never_beside, terrains, features, resources, strategies, data) =
            Default::default();
        Self {
            order,
            color: grey(),
            temperature: [0.0, 1.0],
            moisture: [0.0, 1.0],
            weight: 1.0,
            never_beside,
            terrains,
            features,
            rivers: 1.0,
            resources,
            strategies,
            data,
        }
    }
}

/// A region's relief.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexTopology")]
pub struct Topology {
    /// How often it is chosen.
    #[schemars(range(min = 0, max = 1000))]
    pub weight: f64,
    /// The share of its land that has each shape, on average. The rest has the lowest.
    pub shapes: Weights,
    /// Factors on the weights of resources.
    pub resources: Weights,
    /// Factors on the weights of strategies.
    pub strategies: Weights,
    /// Your own values, passed on to the map.
    #[serde(skip_serializing_if = "Data::is_empty")]
    pub data: Data,
}

impl Default for Topology {
    fn default() -> Self {
        let (shapes, resources, strategies, data) = Default::default();
        Self { weight: 1.0, shapes, resources, strategies, data }
    }
}

/// How rich a region is. A homeland's band and minimums are the mean of those of its tiles.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexRichness")]
pub struct Richness {
    /// How often it is chosen.
    #[schemars(range(min = 0, max = 1000))]
    pub weight: f64,
    /// The share of its land and shallows that gets a bonus resource before balancing.
    #[schemars(range(min = 0, max = 1))]
    pub density: f64,
    /// The least and the greatest score a tile.
    pub score: [f64; 2],
    /// The least amount a tile of some yields.
    pub minimum: Weights,
    /// Your own values, passed on to the map.
    #[serde(skip_serializing_if = "Data::is_empty")]
    pub data: Data,
}

impl Default for Richness {
    fn default() -> Self {
        let (minimum, data) = Default::default();
        Self { weight: 1.0, density: 0.08, score: [0.0, 1000.0], minimum, data }
    }
}

/// The islands of an ocean region.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexSea")]
pub struct Sea {
    /// How often it is chosen.
    #[schemars(range(min = 0, max = 1000))]
    pub weight: f64,
    /// The fewest and the most islands, where there is room.
    pub islands: [u32; 2],
    /// The fewest and the most tiles of each, where there is room.
    pub size: [u32; 2],
}

impl Default for Sea {
    fn default() -> Self {
        Self { weight: 1.0, islands: [0, 0], size: [1, 1] }
    }
}

/// What a strategy does to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "HexAction")]
pub enum Action {
    /// Adds a bonus resource.
    AddResource,
    /// Moves a bonus resource to a tile nearby.
    MoveResource,
    /// Removes a bonus resource.
    RemoveResource,
    /// Floods an inland tile.
    Lake,
    /// Gives a tile of the shore to the sea.
    Coast,
    /// Makes land of a cove, or of a lake.
    Land,
    /// Makes shallows away from the shore deep, or deep water beside them shallow.
    Depth,
    /// Changes the terrain to another of the biome's own.
    Terrain,
    /// Changes the shape to `to`, if the region's topology has it.
    Shape,
    /// Changes the feature to `to`, if the region's biome has it; `none` clears it.
    Feature,
}

/// An edit that balancing may make. It is kept only when it makes the map fairer.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "HexStrategy")]
pub struct Strategy {
    /// What it does.
    pub action: Action,
    /// The shape or the feature that it makes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// How often it is tried, before the factors of biome and topology.
    #[serde(default = "one")]
    #[schemars(range(min = 0, max = 1000))]
    pub weight: f64,
}

fn one() -> f64 {
    1.0
}
