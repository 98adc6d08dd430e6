//! The recipe's tables of structures and their sets.

use std::collections::BTreeMap;

use mapwright_expr::Formula;
use mapwright_recipe::Data;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::RoadSettings;
use crate::compile::When;
use crate::layers::pieces::PieceTables;

/// The tables of a recipe that this layer reads.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StructureTables<'a> {
    pub structure_sets: &'a BTreeMap<String, SetSettings>,
    pub structures: &'a BTreeMap<String, StructureSettings>,
    pub parts: PieceTables<'a>,
}

/// Where the structures of one set may stand: at most one at each anchor.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "StructureSet")]
pub struct SetSettings {
    /// Where two sets want one place, the lower order has it. Ties go by id. A structure is left
    /// out if the box of its `reach` and `vertical_reach` meets that of a structure of an earlier
    /// set.
    pub order: i32,
    /// The side in blocks of the squares that each hold one anchor.
    pub spacing: u32,
    /// The least distance between two anchors. It must exceed twice the reach of each structure.
    pub gap: u32,
    /// The share of the squares whose anchor is tried.
    #[schemars(range(min = 0, max = 1))]
    pub chance: f64,
    /// Anchors at these x and z, in place of scattered ones.
    pub at: Vec<[i32; 2]>,
    /// Moves each anchor, by up to a fifth of the spacing, to where this is greatest among the
    /// places that suit one of its structures. It may not change with y.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prefer: Option<Formula>,
    /// Keeps anchors within a ring around a point.
    pub around: Option<Ring>,
    /// For earlier sets, the least distance to any of their structures.
    pub away_from: BTreeMap<String, u32>,
    /// For earlier sets, the distance within which one of their structures must stand.
    pub near: BTreeMap<String, u32>,
    /// Roads between neighboring structures of this set that have `grading`. One set may have them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roads: Option<RoadSettings>,
}

impl Default for SetSettings {
    fn default() -> Self {
        let (order, at, prefer, around, away_from, near, roads) = Default::default();
        Self {
            order,
            spacing: 512,
            gap: 160,
            chance: 1.0,
            at,
            prefer,
            around,
            away_from,
            near,
            roads,
        }
    }
}

/// The columns between two distances from a point.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Ring {
    /// The point's x and z.
    pub point: [i32; 2],
    /// The least distance.
    pub min: u32,
    /// The greatest distance; without one there is no limit.
    pub max: Option<u32>,
}

/// One structure of a set. With blocks, its marker has `tips`: the offsets of its outermost solid
/// blocks to the west, east, north and south.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "Structure")]
pub struct StructureSettings {
    /// The set that it belongs to.
    pub set: String,
    /// How likely it is to be tried before the others of its set.
    pub weight: f64,
    /// What must hold at the ground of its anchor.
    pub when: When,
    /// The pool that its first piece comes from.
    pub start: String,
    /// What its height counts from: `ground`, `water`, `zero`, or a parameter or definition.
    pub y_from: String,
    /// The least and the most blocks above that.
    pub y: [i32; 2],
    /// The most joints between its first piece and any other.
    #[schemars(range(min = 0, max = 32))]
    pub depth: u32,
    /// The most pieces.
    #[schemars(range(min = 1, max = 512))]
    pub pieces: u32,
    /// How far from its anchor any block may lie, along x and along z.
    #[schemars(range(min = 0, max = 128))]
    pub reach: u32,
    /// The same up and down, foundations apart.
    #[schemars(range(min = 0, max = 128))]
    pub vertical_reach: u32,
    /// The least depth of each piece under the surface of the land. Caves still cross it.
    pub cover: Option<u32>,
    /// Fits the ground to its pieces, and blends that into the land over this many blocks. Each
    /// piece on the ground is then level with the joint that it grows from. Paths rise by at most
    /// one block in two, no cave opens within 5 blocks under a piece, and `wet` pieces are not
    /// graded. Without it, a piece that does not suit the ground is left out, with all that grew
    /// from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 16))]
    pub grading: Option<u32>,
    /// Whether it may face any of the four ways.
    pub rotate: bool,
    /// Whether its pieces may be mirrored.
    pub mirror: bool,
    /// The share of its blocks that are left. What then has nothing to hold it falls too.
    #[schemars(range(min = 0, max = 1))]
    pub integrity: f64,
    /// Blocks that it uses in place of those in its pieces.
    pub swap: BTreeMap<String, String>,
    /// Weights by piece, in place of those that the pools give. So styles can share their pools.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub weights: BTreeMap<String, f64>,
    /// Whether its marker tells how it is turned, and the box of each of its pieces. The marker
    /// then has `rotation` (degrees clockwise) and `mirrored` (east and west, before the turn).
    /// With blocks it also has `pieces`, each with those two, its `name`, and its corners `low` and
    /// `high`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub show_pieces: bool,
    /// Anything of your own. It reaches the structure's marker unchanged.
    pub data: Data,
}

impl Default for StructureSettings {
    fn default() -> Self {
        let (set, when, start, y, depth, cover, swap, data) = Default::default();
        let (y_from, weight, pieces, reach, vertical_reach) =
            ("ground".to_owned(), 1.0, 64, 16, 24);
        let (rotate, mirror, integrity) = (true, true, 1.0);
        let (grading, weights, show_pieces) = Default::default();
        Self {
            set,
            weight,
            when,
            start,
            y_from,
            y,
            depth,
            pieces,
            reach,
            vertical_reach,
            cover,
            grading,
            rotate,
            mirror,
            integrity,
            swap,
            weights,
            show_pieces,
            data,
        }
    }
}
