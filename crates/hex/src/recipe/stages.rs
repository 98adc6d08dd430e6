//! The table of settings that each stage has.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Amounts;

/// Where allies start. Each way is also a promise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "HexTeamLayout")]
pub enum TeamLayout {
    /// On one continent, and near each other.
    Together,
    /// Together, and the layout `continents` has a continent for each team. Players without a team
    /// share another.
    Apart,
    /// Each team has its share of every continent, and holds one side of it.
    Facing,
    /// Allies are no nearer to each other than to their rivals.
    Mixed,
}

/// How a map is made fair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "HexBalancing")]
pub enum Balancing {
    /// Starts begin anywhere, and edits are drawn by lot. It suits wide limits.
    Random,
    /// Starts begin in the middle of equal shares of land, and each edit is chosen for what a
    /// player lacks. It is faster, and keeps narrow limits on crowded maps.
    Directed,
}

/// Factors on the numbers of resources. `[caps]` still holds.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexAbundance")]
pub struct Abundance {
    /// On the `density` of every richness.
    #[schemars(range(min = 0, max = 10))]
    pub bonus: f64,
    /// On the copies of each strategic resource in a homeland.
    #[schemars(range(min = 0, max = 10))]
    pub strategic: f64,
}

impl Default for Abundance {
    fn default() -> Self {
        Self { bonus: 1.0, strategic: 1.0 }
    }
}

/// Temperature and moisture, which run from 0 to 1 and choose the biomes.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexClimate")]
pub struct Climate {
    /// The share of the map's height, at each pole, where the temperature is under 0.2.
    #[schemars(range(min = 0, max = 0.4))]
    pub polar_band: f64,
    /// Added to every temperature.
    #[schemars(range(min = -1, max = 1))]
    pub temperature: f64,
    /// Added to every moisture.
    #[schemars(range(min = -1, max = 1))]
    pub moisture: f64,
    /// About the width of a wet or a dry area, in tiles.
    #[schemars(range(min = 4, max = 200))]
    pub scale: f64,
}

impl Default for Climate {
    fn default() -> Self {
        Self { polar_band: 0.1, temperature: 0.0, moisture: 0.0, scale: 18.0 }
    }
}

/// The map is cut into Voronoi sections, and those are grouped into regions.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexRegions")]
pub struct Regions {
    /// The least distance between the middles of two sections.
    #[schemars(range(min = 1, max = 16))]
    pub section_spacing: u32,
    /// The least distance between the middles of two regions.
    #[schemars(range(min = 2, max = 64))]
    pub spacing: u32,
}

impl Default for Regions {
    fn default() -> Self {
        Self { section_spacing: 2, spacing: 5 }
    }
}

/// Rivers run along the edges of tiles.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexRivers")]
pub struct Rivers {
    /// River edges for each tile of land.
    #[schemars(range(min = 0, max = 0.5))]
    pub density: f64,
    /// The fewest edges of a river or a tributary.
    #[schemars(range(min = 1, max = 20))]
    pub shortest: u32,
    /// What a tile on a bank gains, if units can enter it.
    pub yields: Amounts,
    /// Whether only the left bank gains them, for a game whose rivers run through tiles.
    pub left_bank: bool,
}

impl Default for Rivers {
    fn default() -> Self {
        Self { density: 0.17, shortest: 3, yields: Amounts::new(), left_bank: false }
    }
}

/// Where players begin.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexStarts")]
pub struct Starts {
    /// How far a city works tiles: the radius of a start region.
    #[schemars(range(min = 1, max = 5))]
    pub work_radius: u32,
    /// The least share of a start region that units can walk on.
    #[schemars(range(min = 0, max = 1))]
    pub least_land: f64,
    /// How strongly starts seek the middle of the map.
    #[schemars(range(min = 0, max = 1))]
    pub centre_pull: f64,
    /// The `richness` template of start regions. Without it they keep those of the land around.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub richness: Option<String>,
    /// By player number, or for all `others`, what a start must have: `sea` or `river` beside it,
    /// or a terrain, shape, feature or biome on `bias_tiles` tiles of its region. From a start by
    /// the `sea`, a ship can reach the ocean.
    pub biases: BTreeMap<String, String>,
    /// By player number, the column and the row on which a start must stand. A pin draws land
    /// toward itself, and gets a lake if it has no water beside it.
    pub pins: BTreeMap<String, [u32; 2]>,
    /// How many tiles of a start region meet a bias.
    #[schemars(range(min = 1, max = 91))]
    pub bias_tiles: u32,
    /// The most moves for each player in the search for fair starts.
    #[schemars(range(min = 1, max = 1000))]
    pub moves: u32,
}

/// The key in `biases` for the players who have none of their own.
pub const OTHERS: &str = "others";

impl Starts {
    pub(crate) fn bias(&self, player: usize) -> Option<&String> {
        let name = player.to_string();
        let others = self.biases.get(OTHERS).filter(|_| !self.pins.contains_key(&name));
        self.biases.get(&name).or(others)
    }
}

impl Default for Starts {
    fn default() -> Self {
        Self {
            work_radius: 3,
            least_land: 0.48,
            centre_pull: 0.0,
            richness: None,
            biases: BTreeMap::new(),
            pins: BTreeMap::new(),
            bias_tiles: 5,
            moves: 30,
        }
    }
}

/// How the land is shared out.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexHomelands")]
pub struct Homelands {
    /// From 0, sprawling, to 1, as round as the land allows.
    #[schemars(range(min = 0, max = 1))]
    pub compactness: f64,
    /// How many steps it costs a homeland to spread over a river. More puts more borders on rivers.
    #[schemars(range(min = 0, max = 50))]
    pub river_cost: u32,
    /// Regions within this many tiles of the start are core territory; the rest is hinterland.
    #[schemars(range(min = 1, max = 512))]
    pub core_radius: u32,
    /// Land beyond this many steps from every start stays wild.
    #[schemars(range(min = 8, max = 1024))]
    pub reach: u32,
    /// How many copies of each of its luxuries a homeland gets, where there is room.
    #[schemars(range(min = 1, max = 16))]
    pub luxury_copies: u32,
    /// The share of each promised spread that balancing aims for. Less is fairer, with more edits.
    #[schemars(range(min = 0, max = 1))]
    pub aim: f64,
}

impl Default for Homelands {
    fn default() -> Self {
        Self {
            compactness: 0.7,
            river_cost: 6,
            core_radius: 7,
            reach: 36,
            luxury_copies: 2,
            aim: 0.6,
        }
    }
}
