//! The keys of biomes.

use mapwright_core::{Problem, key};
use mapwright_grid::limits::at_most;
use mapwright_recipe::{Color, Data};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Settings;

const MOST_BIOMES: usize = 1024;

/// Sites are scattered, each draws a biome, and each cell goes to the nearest.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Regions {
    /// Cells between sites.
    #[schemars(range(min = 8, max = 4096))]
    pub spacing: u32,
    /// How far borders wander from straight lines, as a share of `spacing`.
    #[schemars(range(min = 0, max = 1))]
    pub warp: f64,
    /// Passes in which a cell takes the biome of most cells around it.
    #[schemars(range(min = 0, max = 16))]
    pub smoothing: u32,
}

impl Default for Regions {
    fn default() -> Self {
        Self { spacing: 50, warp: 0.35, smoothing: 2 }
    }
}

/// A named and colored kind of region.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Biome {
    /// What players read. Without it they read the id.
    pub label: Option<String>,
    /// Its tint on the minimap. A biome without tiles gets three in shades of this.
    pub color: Color,
    /// A site draws it with the weight 101 - rarity.
    #[serde(default = "middling")]
    #[schemars(range(min = 1, max = 100))]
    pub rarity: u32,
    /// A cell goes to the site with the least squared distance over size.
    #[serde(default = "middling")]
    #[schemars(range(min = 10, max = 100))]
    pub size: u32,
    /// Your own values.
    #[serde(default)]
    pub data: Data,
}

fn middling() -> u32 {
    50
}

impl Settings {
    pub(super) fn validate_biomes(&self) -> Result<(), Problem> {
        let regions = &self.regions;
        Problem::unless_within(key!["regions", "spacing"], regions.spacing, 8..=4096)?;
        Problem::unless_within(key!["regions", "warp"], regions.warp, 0.0..=1.0)?;
        Problem::unless_within(key!["regions", "smoothing"], regions.smoothing, 0..=16)?;
        if self.biomes.is_empty() {
            return Err(Problem::new(key!["biomes"], "a cave needs at least one biome")
                .help("add `packs = [\"cave-pool\"]`, or a table `[biomes.NAME]` with a `color`"));
        }
        at_most(key!["biomes"], &self.biomes, MOST_BIOMES)?;
        for (id, biome) in &self.biomes {
            Problem::unless_within(key!["biomes", id, "rarity"], biome.rarity, 1..=100)?;
            Problem::unless_within(key!["biomes", id, "size"], biome.size, 10..=100)?;
        }
        Ok(())
    }
}
