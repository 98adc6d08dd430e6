//! The recipe's tables of pieces, their palettes and their pools.

use std::collections::BTreeMap;

use mapwright_recipe::{Data, File};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::LootSettings;
use crate::model::CreatureSettings;

/// The tables of a recipe that pieces are read from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PieceTables<'a> {
    pub pools: &'a BTreeMap<String, PoolSettings>,
    pub pieces: &'a BTreeMap<String, PieceSettings>,
    pub palettes: &'a BTreeMap<String, Palette>,
    pub loot: &'a BTreeMap<String, LootSettings>,
    pub creatures: &'a BTreeMap<String, CreatureSettings>,
}

/// The pieces that may be joined to a joint.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "PiecePool")]
pub struct PoolSettings {
    /// Weights by piece.
    pub pieces: BTreeMap<String, f64>,
    /// The same, for when none of those fits, and for the last depth.
    pub ends: BTreeMap<String, f64>,
}

/// Blocks drawn as text, or modeled in MagicaVoxel. Where a piece has air in or beside the world's
/// water or lava, the world's block stays. Its own fluid stays only where the piece holds it in.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "StructurePiece")]
pub struct PieceSettings {
    /// The palette that says what its characters mean.
    pub palette: String,
    /// One line for each row, from north to south. A line holds that row of every layer, from
    /// the bottom up, with spaces between. A `.` leaves the world's block.
    pub layers: String,
    /// A MagicaVoxel file, in place of `layers`. The palette names its colors by number or as
    /// `#rrggbb`. Empty space leaves the world's block, unless the palette has `0`. The model's x
    /// is east, its y north and its z up. A color's number wins over its value. It is the number
    /// stored with the voxels, which MagicaVoxel may show elsewhere once its palette has been
    /// rearranged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vox: Option<File>,
    /// Which of that file's models, from 0, if it has several. How the scene moves and turns them
    /// is ignored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<u32>,
    /// The layer that is level with the ground, or with the structure's y; 0 is the lowest.
    pub floor: u32,
    /// How its height is found.
    pub fit: Fit,
    /// For a piece on the ground, the most by which that may rise under it. With `grading`, it is
    /// the most that the ground is moved.
    pub max_rise: u32,
    /// Whether a piece on the ground may stand under water.
    pub wet: bool,
    /// The block that reaches from under its lowest layer down to solid ground.
    pub foundation: Option<String>,
}

impl Default for PieceSettings {
    fn default() -> Self {
        let (palette, layers, vox, model, floor, fit, wet, foundation) = Default::default();
        Self { palette, layers, vox, model, floor, fit, max_rise: 4, wet, foundation }
    }
}

/// How a piece's height is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "PieceFit")]
pub enum Fit {
    /// Its joint is level with the one that it joins.
    #[default]
    Joint,
    /// It stands on the ground, as a house does.
    Ground,
    /// Each of its columns follows the ground, as a path does.
    Drape,
}

/// What each character or voxel color of a piece means.
pub type Palette = BTreeMap<String, Symbol>;

/// What one character means.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "PieceSymbol")]
pub struct Symbol {
    /// The block. Each of its states that has a direction turns with the piece.
    pub block: Option<String>,
    /// Or weights by block, drawn for each place.
    pub blocks: BTreeMap<String, f64>,
    /// Puts it only in place of these blocks of the landscape.
    pub replaces: Option<Vec<String>>,
    /// The share of these blocks that are left, in place of the structure's. Air wears away only if
    /// it has this key.
    pub integrity: Option<f64>,
    /// The loot table of a container.
    pub loot: Option<String>,
    /// Marks the place of a visitor's feet in a doorway, which can then always be walked to.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub door: bool,
    /// Leaves a marker of the type `mark` with this name: a trader, a spawner, a sign.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<String>,
    /// One of the recipe's `creatures`, which begins with its feet here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub creature: Option<String>,
    /// The way that the mark or the creature looks. It turns with the piece.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facing: Option<Facing>,
    /// Anything of your own. It reaches the mark, or is added to the creature's.
    #[serde(skip_serializing_if = "Data::is_empty")]
    pub data: Data,
    /// Makes it a joint, which meets joints of the same name. It lies on one side of its piece. It
    /// may not lie on a corner. Joints at different heights make stairs.
    pub joint: Option<String>,
    /// The pool that grows from the joint. Without one, the joint can only be joined to.
    pub pool: Option<String>,
}

/// The way that a marker looks, in its piece as that is drawn.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "PieceFacing")]
pub enum Facing {
    /// Toward the first line.
    North,
    /// To the right.
    East,
    /// Toward the last line.
    South,
    /// To the left.
    West,
}
