//! A route map as a recipe describes it.

mod act;
mod limits;
mod rows;
mod rules;
mod types;

use std::collections::BTreeMap;

pub use act::{ActSettings, ActView};
use mapwright_recipe::{Typed, ordered};
pub use rules::{RouteRule, Scope, Tally};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use types::{EncounterTable, Icon, NodeType, Repeats};

/// Columns are the bits of one word.
pub const MOST_COLUMNS: u32 = 32;

/// A branching map that a player climbs row by row, from one start to one final node. Rows of
/// rooms count from 1; where a setting names a row, -1 is the last, -2 the one before.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "RouteSettings")]
pub struct Settings {
    /// The most rooms side by side.
    #[schemars(range(min = 1, max = 32))]
    pub width: u32,
    /// The rows of rooms between the start and the final node. They count from 1, and wherever a
    /// key names a row, -1 is the last.
    #[schemars(range(min = 1, max = 2000))]
    pub height: u32,
    /// The type of the start.
    pub start: String,
    /// The type of the final node.
    #[serde(rename = "final")]
    pub final_type: String,
    /// How many paths are walked from the start to the final node. They may meet and part.
    pub paths: Between,
    /// How many rooms row 1 of each act has. Without it, each path begins in a room of its own, as
    /// far as the width allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_rooms: Option<Between>,
    /// How much a path likes to go straight on, against 1 for each diagonal.
    #[schemars(range(min = 0.01, max = 100))]
    pub straight_weight: f64,
    /// How much a path likes to step into another's room, against 1 for an empty place.
    #[schemars(range(min = 0.01, max = 100))]
    pub join_weight: f64,
    /// The chance that a room on a path gets a branch to another path.
    #[schemars(range(min = 0, max = 1))]
    pub branch_chance: f64,
    /// The least share of the places that hold a room. Branches are added until it is reached.
    #[schemars(range(min = 0, max = 0.8))]
    pub min_density: f64,
    /// The fewest rooms in a row. Where rows narrow toward a node between two acts, all their places.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 32))]
    pub min_row_width: Option<u32>,
    /// Whether each row keeps as many rooms as the paths gave it, whatever the rules ask. A type that
    /// every route needs then gets enough rooms for that. It is on in every recipe that is not
    /// resolved yet.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub keep_widths: bool,
    /// Whether the rooms that one choice offers must differ in type, outside fixed rows.
    pub siblings_differ: bool,
    /// How far a room may be drawn from its place, in columns. Lines never cross for it.
    #[schemars(range(min = 0, max = 0.33))]
    pub jitter: f64,
    /// The types of node, by id. At most 64.
    pub types: BTreeMap<String, NodeType>,
    /// Rules about whole routes, by id. Each holds within every act that it names. At most 64.
    pub rules: BTreeMap<String, Typed<RouteRule>>,
    /// The tables that nodes draw their encounters from, by id.
    pub encounters: BTreeMap<String, EncounterTable>,
    /// Maps in a chain, by id: the final node of one act is the start of the next. Without any,
    /// the map is a single act.
    pub acts: BTreeMap<String, ActSettings>,
    /// The budget for meeting the constraints.
    pub search: Search,
}

/// A whole number that is drawn anew for each map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "RouteCount")]
pub struct Between {
    /// The least.
    #[schemars(range(min = 1, max = 64))]
    pub min: u32,
    /// The most.
    #[schemars(range(min = 1, max = 64))]
    pub max: u32,
}

/// How long the generator may search. The budget counts steps, so it is the same on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "RouteSearch")]
pub struct Search {
    /// The repairs that one attempt may try, for each room of the act.
    #[schemars(range(min = 1, max = 1000))]
    pub steps_per_room: u32,
    /// How often an act may begin again with new paths.
    #[schemars(range(min = 1, max = 100))]
    pub attempts: u32,
}

impl Default for Search {
    fn default() -> Self {
        Self { steps_per_room: 60, attempts: 16 }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            width: 7,
            height: 10,
            start: String::new(),
            final_type: String::new(),
            paths: Between { min: 3, max: 4 },
            first_rooms: None,
            straight_weight: 1.0,
            join_weight: 1.0,
            branch_chance: 0.05,
            min_density: 0.0,
            min_row_width: None,
            keep_widths: false,
            siblings_differ: false,
            jitter: 0.16,
            types: BTreeMap::new(),
            rules: BTreeMap::new(),
            encounters: BTreeMap::new(),
            acts: BTreeMap::new(),
            search: Search::default(),
        }
    }
}

impl Settings {
    /// The types in the order of the legend.
    pub(crate) fn ordered_types(&self) -> Vec<(&String, &NodeType)> {
        ordered(&self.types, |kind| kind.order)
    }

    /// The acts in the order of play; there is at least one.
    pub(crate) fn act_views(&self) -> Vec<ActView<'_>> {
        if self.acts.is_empty() {
            return vec![ActView::new(self, "", None)];
        }
        let acts = ordered(&self.acts, |act| act.order).into_iter();
        acts.map(|(id, act)| ActView::new(self, id, Some(act))).collect()
    }

    /// The columns of the map: those of its widest act.
    pub(crate) fn columns(&self) -> u32 {
        let widths = self.acts.values().map(|act| act.width.unwrap_or(self.width));
        widths.max().unwrap_or(self.width)
    }
}

/// Weights and scores count in thousandths, so that their sums are exact.
pub fn thousandths(value: f64) -> i64 {
    (value * 1000.0).round() as i64
}
