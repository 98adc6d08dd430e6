//! Node types and their encounters.

use std::collections::BTreeMap;

use mapwright_recipe::{Color, Data, File};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A type of node.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NodeType {
    /// Its place in the legend. The earlier type wins a tie for a room of the pool.
    pub order: i32,
    /// Its share of the rooms outside fixed rows, against the other types' weights. Counts are
    /// exact, rounded by largest remainder.
    #[schemars(range(min = 0, max = 1e6))]
    pub weight: f64,
    /// The fewest rooms that it gets outside the fixed rows of an act, whatever its weight.
    #[schemars(range(max = 64000))]
    pub min_count: u32,
    /// The most rooms that it gets outside the fixed rows of an act.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 64000))]
    pub max_count: Option<u32>,
    /// Rows in which every room has this type.
    pub fixed_rows: Vec<i32>,
    /// The first row that it may lie in, apart from its fixed rows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earliest_row: Option<i32>,
    /// The last row that it may lie in, apart from its fixed rows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub latest_row: Option<i32>,
    /// The types that it never follows directly. Its own id may be among them.
    pub not_after: Vec<String>,
    /// Named figures such as `risk` and `reward`, which add up along a route. Each lies from
    /// -10000 to 10000; one that is left out is 0.
    pub scores: BTreeMap<String, f64>,
    /// When two nodes of this type may have the same encounter.
    pub repeats: Repeats,
    /// Its color in pictures. Without one, it gets a color that no other type has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
    /// Its icon in pictures. Without one, pictures show its symbol.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub icon: Option<Icon>,
    /// A PNG image of yours, which pictures show in place of the icon.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<File>,
    /// Its character in a terminal. Without one, the first letter of its id that no other type has.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = 1))]
    pub symbol: Option<String>,
    /// Anything of yours. It reaches the legend of the `type` layer.
    pub data: Data,
}

/// When an encounter may be drawn again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Repeats {
    /// No two nodes of the map share an encounter.
    Never,
    /// No route meets an encounter twice.
    #[default]
    OnOtherRoutes,
    /// A route meets an encounter again only when all that the node could draw lie before it.
    /// This suits maps that are taller than their tables are long.
    WhenExhausted,
}

/// A small picture for a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "RouteIcon")]
pub enum Icon {
    /// A chest.
    Chest,
    /// A crown.
    Crown,
    /// A flag on a pole.
    Flag,
    /// A camp fire.
    Flame,
    /// A cut gem.
    Gem,
    /// A heart.
    Heart,
    /// A purse.
    Purse,
    /// A question mark.
    Question,
    /// A shield.
    Shield,
    /// A skull.
    Skull,
    /// A star.
    Star,
    /// Crossed swords.
    Swords,
}

/// Encounters for one type of node. A node draws from all the tables that cover its act and row. A
/// type with tables needs one for every row that it may lie in. Tables that run out are an error,
/// unless the type `repeats` when they are exhausted.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EncounterTable {
    /// The type of node that draws from it.
    #[serde(rename = "for")]
    pub node_type: String,
    /// Its encounters. Without any, the table is one encounter, named by its id.
    #[serde(default)]
    pub names: Vec<String>,
    /// How likely each of its encounters is, against those of other tables.
    #[serde(default = "even_weight")]
    #[schemars(range(min = 0.001, max = 1e6))]
    pub weight: f64,
    /// The acts that it covers. Without any, all of them.
    #[serde(default)]
    pub acts: Vec<String>,
    /// The first row of rooms that it covers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earliest_row: Option<i32>,
    /// The last row of rooms that it covers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub latest_row: Option<i32>,
    /// Anything of yours. It reaches each of its encounters in the legend of the `encounter` layer.
    #[serde(default)]
    pub data: Data,
}

fn even_weight() -> f64 {
    1.0
}

impl EncounterTable {
    /// The names of its encounters, given its own id.
    pub fn names<'a>(&'a self, id: &'a String) -> &'a [String] {
        if self.names.is_empty() { std::slice::from_ref(id) } else { &self.names }
    }

    /// Whether a node draws from it. The start and final nodes lie outside any row limit.
    pub fn covers(&self, act: &super::ActView, row: u32) -> bool {
        let is_room = (1..=act.height).contains(&row);
        act.is_among(&self.acts)
            && (!is_room || act.rows([self.earliest_row, self.latest_row]).contains(&row))
    }
}
