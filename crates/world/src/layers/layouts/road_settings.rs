//! The roads of a set of structures, as a recipe states them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::compile::Weights;

/// Roads between neighboring structures. Each can be walked, with steps of one block. Scattered
/// structures are neighbors if their squares share a side. Those listed in `at` are joined by the
/// shortest tree through them. A road leaves from the free end of a street, or else from any free
/// joint, or else from the side of the first piece.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Roads")]
pub struct RoadSettings {
    /// The solid blocks that they are paved with.
    pub blocks: Weights,
    /// The share of the pairs of neighbors between which a road is sought.
    #[serde(default = "all")]
    #[schemars(range(min = 0, max = 1))]
    pub chance: f64,
    /// Their width in blocks: 1, 3, 5 or 7.
    #[serde(default = "usual_width")]
    #[schemars(range(min = 1, max = 7))]
    pub width: u32,
    /// The slope above which a road would rather wind than climb straight.
    #[serde(default = "usual_slope")]
    #[schemars(range(min = 0.05, max = 0.5))]
    pub steepest: f64,
    /// The most blocks that a road lies under the land, or over it without a bridge.
    #[serde(default = "usual_cut")]
    #[schemars(range(min = 1, max = 16))]
    pub deepest_cut: u32,
    /// What carries them over water and gorges. Without it they go around, or are not built.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bridge: Option<BridgeSettings>,
}

/// The bridges of roads.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Bridge")]
pub struct BridgeSettings {
    /// The solid block that one walks on.
    pub deck: String,
    /// The solid block along both edges.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rail: Option<String>,
    /// The solid block of the pillars under it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pier: Option<String>,
    /// The greatest length in blocks.
    #[serde(default = "usual_length")]
    #[schemars(range(min = 1, max = 256))]
    pub longest: u32,
}

fn all() -> f64 {
    1.0
}

fn usual_width() -> u32 {
    3
}

fn usual_slope() -> f64 {
    0.3
}

fn usual_cut() -> u32 {
    5
}

fn usual_length() -> u32 {
    56
}
