//! The keys of a hex recipe.

mod land;
mod promises;
mod ranges;
mod ruleset;
mod stages;
mod templates;

use std::collections::BTreeMap;

pub use land::*;
use mapwright_recipe::Color;
pub use promises::{Caps, Promises};
pub use ruleset::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use stages::*;
pub use templates::*;

/// A map of hexagons for a 4X strategy game, fair to every player.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "Hex")]
pub struct Settings {
    /// Tiles in a row.
    #[schemars(range(min = 24, max = 512))]
    pub width: u32,
    /// Rows.
    #[schemars(range(min = 16, max = 512))]
    pub height: u32,
    /// How many players get a start.
    #[schemars(range(min = 1, max = 64))]
    pub players: u32,
    /// Whether the east edge meets the west.
    pub wrap: bool,
    /// Whether hexagons have flat tops, with odd columns half a tile lower. Otherwise they have
    /// pointy ones, with odd rows half a tile to the right.
    pub flat_tops: bool,
    /// Whether the map looks the same after a half turn. It needs an even height, or with flat
    /// tops an even width, an even number of players, and the layout `pangaea` or `inland_sea`.
    pub mirrored: bool,
    /// Whether units cross coastal water, which then counts when territory is measured.
    pub cross_shallows: bool,
    /// Lists of players, counted from 0, who are allies.
    pub teams: Vec<Vec<u32>>,
    /// Where allies start.
    pub team_layout: TeamLayout,
    /// How starts are found and the last gaps closed. Unless the recipe is resolved, leaving it
    /// out gives `directed`.
    pub balancing: Balancing,
    /// How many city states there are. Without it: two a player, or fewer where land is scarce.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 256))]
    pub city_states: Option<u32>,
    /// How many natural wonders there are. Without it: one more than half the players, or fewer
    /// where land is scarce.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 128))]
    pub natural_wonders: Option<u32>,
    /// How many worlds are tried before a promise is reported as impossible. Without it: 100, or
    /// with directed balancing up to 1000 on a small or crowded map; and a large map gives up early
    /// on a promise that a small one cannot keep either. Setting it also tries a map that would be
    /// refused as too crowded.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 1000))]
    pub attempts: Option<u32>,
    /// The shape of land and sea.
    pub land: Land,
    /// Temperature and moisture.
    pub climate: Climate,
    /// The size of sections and regions.
    pub regions: Regions,
    /// Rivers.
    pub rivers: Rivers,
    /// Where players begin.
    pub starts: Starts,
    /// How the land is shared out.
    pub homelands: Homelands,
    /// How many resources there are.
    pub abundance: Abundance,
    /// What must be true of every map.
    pub promises: Promises,
    /// What no homeland may have too much of.
    pub caps: Caps,
    /// What tiles produce.
    pub yields: BTreeMap<String, Yield>,
    /// The kinds of ground and water.
    pub terrains: BTreeMap<String, Terrain>,
    /// The kinds of relief. The lowest is that of water, and of land that has no other.
    pub shapes: BTreeMap<String, Shape>,
    /// What covers the ground. Earlier ones are placed first.
    pub features: BTreeMap<String, Feature>,
    /// The kinds of natural wonder. Each stands in place of a tile's feature.
    pub wonders: BTreeMap<String, Feature>,
    /// Bonus, strategic and luxury resources.
    pub resources: BTreeMap<String, Resource>,
    /// Region templates for terrain, vegetation and rivers. Without any, all land terrains are
    /// equally common everywhere.
    pub biomes: BTreeMap<String, Biome>,
    /// Region templates for relief. Without any, one is made from the `shapes`.
    pub topologies: BTreeMap<String, Topology>,
    /// Region templates for resources, least yields and the band of score.
    pub richness: BTreeMap<String, Richness>,
    /// Templates for the islands of ocean regions.
    pub seas: BTreeMap<String, Sea>,
    /// The edits that balancing may make. Without any, it makes every edit that the ruleset allows.
    pub strategies: BTreeMap<String, Strategy>,
}

impl Default for Settings {
    fn default() -> Self {
        let (land, climate, regions, rivers, starts, homelands, promises, caps) =
            Default::default();
        let (yields, terrains, shapes, features, wonders, resources) = Default::default();
        let (biomes, topologies, richness, seas, strategies) = Default::default();
        Self {
            width: 80,
            height: 52,
            players: 8,
            wrap: true,
            flat_tops: false,
            mirrored: false,
            cross_shallows: false,
            teams: Vec::new(),
            team_layout: TeamLayout::Together,
            balancing: Balancing::Random,
            city_states: None,
            natural_wonders: None,
            attempts: None,
            land,
            climate,
            regions,
            rivers,
            starts,
            homelands,
            abundance: Abundance::default(),
            promises,
            caps,
            yields,
            terrains,
            shapes,
            features,
            wonders,
            resources,
            biomes,
            topologies,
            richness,
            seas,
            strategies,
        }
    }
}

impl Settings {
    pub(crate) fn is_directed(&self) -> bool {
        self.balancing == Balancing::Directed
    }

    /// What the second revision corrects in these settings' maps.
    pub fn corrections(&self) -> Vec<&'static str> {
        let mut strategics = self.resources.values().filter(|it| it.class == Class::Strategic);
        let corrections = [
            (!self.teams.is_empty(), "allies share a continent"),
            (
                self.starts.biases.values().any(|bias| bias == "sea"),
                "a start by the sea reaches the ocean",
            ),
            (strategics.any(|it| it.weight != 1.0), "a strategic resource follows its `weight`"),
        ];
        corrections.into_iter().filter_map(|(applies, what)| applies.then_some(what)).collect()
    }
}

/// The color of a thing that states none.
fn grey() -> Color {
    Color::hex(0x999999)
}
