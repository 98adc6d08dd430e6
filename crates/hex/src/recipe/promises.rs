//! The limits that every map keeps.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What must be true of every map. A spread is (most - least) / mean, between the players.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexPromises")]
pub struct Promises {
    /// The greatest spread in the total yield of start regions.
    #[schemars(range(min = 0, max = 64))]
    pub start_spread: f64,
    /// The greatest spread in territory: the yield of the land that a player is first to reach.
    #[schemars(range(min = 0, max = 64))]
    pub territory_spread: f64,
    /// The greatest spread in the distance to the nearest other start.
    #[schemars(range(min = 0, max = 64))]
    pub rival_spread: f64,
    /// The greatest spread in the territory within `near_steps` of the start.
    #[schemars(range(min = 0, max = 64))]
    pub near_land_spread: f64,
    /// How many steps from a start land counts as near.
    #[schemars(range(min = 1, max = 64))]
    pub near_steps: u32,
    /// How many tiles a young city works. A start's opening is the best so many of its first two
    /// rings.
    #[schemars(range(min = 1, max = 18))]
    pub opening_tiles: u32,
    /// The greatest spread in the score of the openings. Without it there is no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 64))]
    pub opening_spread: Option<f64>,
    /// With more players than this, `widening` applies.
    #[schemars(range(min = 1, max = 64))]
    pub widen_above: u32,
    /// The share by which every spread's limit widens for each further player.
    #[schemars(range(min = 0, max = 1))]
    pub widening: f64,
    /// The least distance between two starts. It must exceed twice the work radius.
    #[schemars(range(min = 3, max = 256))]
    pub start_distance: u32,
    /// How many more cities each player has room for.
    #[schemars(range(max = 16))]
    pub city_sites: u32,
    /// The least distance between any two of the starts, city sites and city states.
    #[schemars(range(min = 1, max = 16))]
    pub city_spacing: u32,
    /// The most steps from a start to its city sites.
    #[schemars(range(min = 1, max = 64))]
    pub city_steps: u32,
    /// The least distance from a start to a city state or a natural wonder.
    #[schemars(range(min = 1, max = 64))]
    pub neutral_distance: u32,
    /// The fewest and the most kinds of luxury in a homeland.
    pub luxuries: [u32; 2],
    /// The fewest kinds of luxury in a start region.
    #[schemars(range(max = 16))]
    pub start_luxuries: u32,
    /// Every `early` resource lies within this many tiles of every start.
    #[schemars(range(min = 1, max = 64))]
    pub early_reach: u32,
    /// The fewest of each strategic resource in a homeland.
    #[schemars(range(max = 16))]
    pub strategics: u32,
    /// The fewest bonus resources on a homeland's land.
    #[schemars(range(max = 64))]
    pub bonuses: u32,
    /// The least share of the land that a pangaea's mainland has.
    #[schemars(range(min = 0, max = 1))]
    pub mainland: f64,
    /// The greatest share of the land that one island of an archipelago has.
    #[schemars(range(min = 0, max = 1))]
    pub largest_island: f64,
    /// The fewest islands of an archipelago, for each player.
    #[schemars(range(max = 16))]
    pub islands_per_player: u32,
}

impl Default for Promises {
    fn default() -> Self {
        Self {
            start_spread: 0.05,
            territory_spread: 0.06,
            rival_spread: 0.35,
            near_land_spread: 0.35,
            near_steps: 6,
            opening_tiles: 4,
            opening_spread: None,
            widen_above: 12,
            widening: 0.0,
            start_distance: 8,
            city_sites: 3,
            city_spacing: 4,
            city_steps: 8,
            neutral_distance: 5,
            luxuries: [3, 4],
            start_luxuries: 2,
            early_reach: 6,
            strategics: 0,
            bonuses: 0,
            mainland: 0.85,
            largest_island: 0.35,
            islands_per_player: 2,
        }
    }
}

impl Promises {
    /// The factor on every spread's limit for this many players.
    pub fn widened(&self, players: u32) -> f64 {
        1.0 + self.widening * f64::from(players.saturating_sub(self.widen_above))
    }
}

/// What no homeland may have too much of.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexCaps")]
pub struct Caps {
    /// The greatest share of a homeland's land, and of all its tiles, that has a resource.
    #[schemars(range(min = 0, max = 1))]
    pub resources: f64,
    /// The most resources in a start region.
    #[schemars(range(max = 91))]
    pub start_resources: u32,
    /// The greatest share of a homeland's tiles that are lakes.
    #[schemars(range(min = 0, max = 1))]
    pub lakes: f64,
    /// The greatest share of a homeland's land that lies on a river.
    #[schemars(range(min = 0, max = 1))]
    pub rivers: f64,
    /// The greatest share of a region's tiles whose landscape balancing may change.
    #[schemars(range(min = 0, max = 1))]
    pub changed: f64,
}

impl Default for Caps {
    fn default() -> Self {
        Self { resources: 0.22, start_resources: 9, lakes: 0.06, rivers: 0.5, changed: 0.35 }
    }
}
