//! The settings of land and sea.

use std::collections::BTreeMap;

use mapwright_recipe::File;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Settings, TeamLayout};

/// The most that the sea gives way to a crowd, as a share of the map.
const MOST_RETREAT: f64 = 0.18;
/// The least and the greatest share of land, whatever the sea level.
const SHARES: [f64; 2] = [0.1, 0.9];

/// How the land is laid out. Each layout is also a promise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "HexLayout")]
pub enum Layout {
    /// Continents parted by deep ocean, each sized for its players.
    Continents,
    /// One continent on which all players can walk to each other.
    Pangaea,
    /// Many islands, small and large.
    Archipelago,
    /// An old world with all the players, and an empty new one beyond deep ocean.
    Terra,
    /// Land all around one sea, or several.
    InlandSea,
    /// Land and sea as `sketch` has them, on which all players can reach each other. The land is
    /// in one piece unless units `cross_shallows`.
    Sketch,
}

/// The shape of land and sea.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "HexLand")]
pub struct Land {
    /// How the land is laid out.
    pub layout: Layout,
    /// A PNG that replaces the layout and `share`: light is land and dark is sea. It is stretched
    /// over the map. A Tiled map (`.tmx`, `.tmj`) here becomes `drawn`. Transparent is sea too. In
    /// Tiled, an empty cell is sea, and if you paint any shape or feature, the rest of the land has
    /// none. Balancing may change up to `caps.changed` of each region. A land mass too small for a
    /// fair share stays empty, unless `cross_shallows` joins it to others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mask: Option<File>,
    /// Land, and as much of its terrain as you like, that replaces the layout and `share`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drawn: Option<Drawn>,
    /// The share of the map that is land.
    #[schemars(range(min = 0.1, max = 0.8))]
    pub share: f64,
    /// The share of the map that the sea takes from `share`, or gives to it if this is negative.
    #[schemars(range(min = -0.3, max = 0.3))]
    pub sea_level: f64,
    /// On a crowded map the sea gives way, by up to 0.18 of the map, so that each player has this
    /// many tiles of land.
    #[schemars(range(max = 10000))]
    pub per_player: u32,
    /// How many continents the layout `continents` has.
    #[schemars(range(min = 2, max = 12))]
    pub continents: u32,
    /// There are more continents if one would have more players than this; 0 is no limit.
    #[schemars(range(max = 64))]
    pub continent_players: u32,
    /// How many seas the layout `inland_sea` has.
    #[schemars(range(min = 1, max = 12))]
    pub seas: u32,
    /// For the layout `sketch`, rows of equal length that are stretched over the map: `#` is land,
    /// `.` is sea, `+` and `-` lean to either, and `?` is left to chance. At least half of each `#`
    /// and `.` comes out as drawn.
    pub sketch: Vec<String>,
    /// For the layout `sketch`, about the width of a bay or a peninsula, as a share of the map's.
    #[schemars(range(min = 0.02, max = 1))]
    pub grain: f64,
    /// The new world's share of the land in the layout `terra`.
    #[schemars(range(min = 0.1, max = 0.6))]
    pub new_world: f64,
    /// The new world has at least this many times the old world's resources, tile for tile.
    #[schemars(range(min = 0, max = 4))]
    pub new_world_resources: f64,
    /// The new world's share of the natural wonders, rounded up.
    #[schemars(range(min = 0, max = 1))]
    pub new_world_wonders: f64,
    /// The distance between islands' middles in the layout `archipelago`. Directed balancing lessens
    /// it where the promised islands would not fit.
    #[schemars(range(min = 4, max = 40))]
    pub island_spacing: u32,
    /// The most of the land that lies on the islands of ocean regions.
    #[schemars(range(min = 0, max = 0.3))]
    pub islands: f64,
    /// From 0, round coasts, through 1, ragged ones, to 3, tentacles.
    #[schemars(range(min = 0, max = 3))]
    pub raggedness: f64,
    /// The share of the water two tiles from land that is shallow.
    #[schemars(range(min = 0, max = 1))]
    pub shelf: f64,
    /// The share of inland tiles that become lakes. Unless it is 0, there are more where over eight
    /// players start on rivers.
    #[schemars(range(min = 0, max = 0.1))]
    pub lakes: f64,
    /// Enclosed water of more tiles than this is a sea.
    #[schemars(range(min = 1, max = 100))]
    pub largest_lake: u32,
    /// Enclosed water within this many tiles of a lake is filled in, so that no homeland goes over
    /// `caps.lakes`.
    #[schemars(range(max = 64))]
    pub lake_spacing: u32,
    /// About the distance between mountain chains.
    #[schemars(range(min = 4, max = 100))]
    pub chain_spacing: f64,
    /// A factor on every topology's shares of hills and mountains.
    #[schemars(range(min = 0, max = 3))]
    pub relief: f64,
    /// The share of those that an old world has lost. A young world has less than 0.
    #[schemars(range(min = -1, max = 1))]
    pub wear: f64,
}

impl Default for Land {
    fn default() -> Self {
        Self {
            layout: Layout::Continents,
            mask: None,
            drawn: None,
            share: 0.36,
            sea_level: 0.0,
            per_player: 0,
            continents: 2,
            continent_players: 0,
            seas: 1,
            sketch: Vec::new(),
            grain: 0.25,
            new_world: 0.3,
            new_world_resources: 0.0,
            new_world_wonders: 0.0,
            island_spacing: 9,
            islands: 0.06,
            raggedness: 1.0,
            shelf: 0.45,
            lakes: 0.012,
            largest_lake: 6,
            lake_spacing: 9,
            chain_spacing: 14.0,
            relief: 1.0,
            wear: 0.0,
        }
    }
}

impl Land {
    /// The layout, unless the designer has brought the land.
    pub(crate) fn own_layout(&self) -> Option<Layout> {
        (self.mask.is_none() && self.drawn.is_none()).then_some(self.layout)
    }
}

/// A picture of the map in characters.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "HexDrawn")]
pub struct Drawn {
    /// Rows of equal length, which are stretched over the map.
    pub rows: Vec<String>,
    /// What each character stands for: `land`, `sea`, or any of a terrain, a shape and a feature.
    pub legend: BTreeMap<String, Vec<String>>,
}

impl Settings {
    /// The share of the land on which players start.
    pub(crate) fn settled_share(&self) -> f64 {
        match self.land.own_layout() {
            Some(Layout::Terra) => 1.0 - self.land.new_world,
            // A continent without players is as large as one player's share.
            Some(Layout::Continents) if self.is_directed() => {
                let empty = self.continents().saturating_sub(self.parties());
                f64::from(self.players) / f64::from(self.players + empty)
            }
            _ => 1.0,
        }
    }

    /// The share of the map that is land, at this sea level and for this many players.
    pub(crate) fn land_share(&self) -> f64 {
        let usual = self.land.share - self.land.sea_level;
        let tiles = f64::from(self.width * self.height) * self.settled_share();
        let needed = f64::from(self.players * self.land.per_player) / tiles;
        needed.clamp(usual, usual + MOST_RETREAT).clamp(SHARES[0], SHARES[1])
    }

    /// How many continents the layout `continents` has.
    pub(crate) fn continents(&self) -> u32 {
        let teams = self.teams.iter().filter(|team| !team.is_empty()).count() as u32;
        let has_loners = (self.teams.iter().flatten().count() as u32) < self.players;
        if self.team_layout == TeamLayout::Apart && teams > 0 {
            return (teams + u32::from(has_loners)).max(2);
        }
        match self.land.continent_players {
            0 => self.land.continents,
            most => self.land.continents.max(self.players.div_ceil(most).min(self.parties())),
        }
    }

    /// The teams whose members must share a continent.
    pub(crate) fn close_teams(&self) -> &[Vec<u32>] {
        match self.team_layout {
            TeamLayout::Together | TeamLayout::Apart => &self.teams,
            TeamLayout::Facing | TeamLayout::Mixed => &[],
        }
    }

    /// How many such teams and other players there are.
    fn parties(&self) -> u32 {
        let followers = self.close_teams().iter().map(|team| team.len().saturating_sub(1) as u32);
        self.players - followers.sum::<u32>()
    }
}
