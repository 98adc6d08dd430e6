//! The two sources of a plan.

use std::collections::BTreeMap;

use mapwright_recipe::Data;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a plan grows.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Growth {
    /// All rooms.
    #[schemars(range(min = 2, max = 500))]
    pub rooms: u32,
    /// The share of them that lies on the main path, from the start to the exit.
    #[schemars(range(min = 0, max = 1))]
    pub main_path: f64,
    /// The most rooms in a row on a branch.
    #[schemars(range(min = 1, max = 100))]
    pub branch_length: u32,
    /// The floors that the main path crosses.
    #[schemars(range(min = 1, max = 16))]
    pub floors: u32,
    /// Further ways between rooms that no gate parts.
    #[schemars(range(min = 0, max = 200))]
    pub loops: u32,
    /// The same, behind a secret door.
    #[schemars(range(min = 0, max = 16))]
    pub secret_loops: u32,
    /// Ways back past a gate, which a switch opens from the far side.
    #[schemars(range(min = 0, max = 6))]
    pub shortcuts: u32,
    /// One-way ledges and pits that lead back toward the start.
    #[schemars(range(min = 0, max = 16))]
    pub drops: u32,
}

impl Default for Growth {
    fn default() -> Self {
        Self {
            rooms: 16,
            main_path: 0.4,
            branch_length: 3,
            floors: 1,
            loops: 0,
            secret_loops: 0,
            shortcuts: 0,
            drops: 0,
        }
    }
}

/// A graph of rooms.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct WrittenPlan {
    /// The map document of a route map, whose nodes and paths become `rooms` and one-way `ways`. A
    /// room is named for its row and column, as in `r3c5`, and its role is the type of its node.
    /// Your own `rooms` add to these, and your `ways` replace those between the same rooms.
    #[serde(skip_serializing)]
    pub route: Option<String>,
    /// Its rooms, by name.
    pub rooms: BTreeMap<String, PlannedRoom>,
    /// What joins them.
    pub ways: Vec<PlannedWay>,
}

/// One room of a written plan.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PlannedRoom {
    /// One of `roles`. Without it, one that lies `anywhere` is drawn.
    pub role: Option<String>,
    /// One of `rooms`. Without it, one for its role is drawn.
    pub kind: Option<String>,
    /// One of `themes`. Without it, one for its depth is drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    /// Its column and row among the rooms. Either all rooms have one, or each seed finds their places.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<[i32; 2]>,
    /// Its floor, from 0.
    #[schemars(range(min = 0, max = 15))]
    pub floor: u32,
    /// The keys that lie in it. A small one may be named several times.
    pub keys: Vec<String>,
    /// Anything of your own, for its marker.
    #[serde(skip_serializing_if = "Data::is_empty")]
    pub data: Data,
}

/// One way of a written plan. Between two floors it is stairs, or else a pit.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlannedWay {
    /// One room.
    pub from: String,
    /// The other.
    pub to: String,
    /// The key that opens its gate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub needs: Option<String>,
    /// Whether there is no going back.
    #[serde(default)]
    pub one_way: bool,
    /// Whether its door is hidden.
    #[serde(default)]
    pub secret: bool,
}
