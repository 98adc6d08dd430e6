//! The recipe's tables of structures, pieces and loot.

use std::collections::BTreeMap;

use mapwright_recipe::{Data, File};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::compile::When;

/// The tables of a recipe that this layer reads.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StructureTables<'a> {
    pub structure_sets: &'a BTreeMap<String, SetSettings>,
    pub structures: &'a BTreeMap<String, StructureSettings>,
    pub pools: &'a BTreeMap<String, PoolSettings>,
    pub pieces: &'a BTreeMap<String, PieceSettings>,
    pub palettes: &'a BTreeMap<String, Palette>,
    pub loot: &'a BTreeMap<String, LootSettings>,
}

/// Where the structures of one set may stand: at most one at each anchor.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "StructureSet")]
pub struct SetSettings {
    /// Where two sets want one place, the lower order has it. Ties go by id.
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
    /// Keeps anchors within a ring around a point.
    pub around: Option<Ring>,
    /// For earlier sets, the least distance to any of their structures.
    pub away_from: BTreeMap<String, u32>,
    /// For earlier sets, the distance within which one of their structures must stand.
    pub near: BTreeMap<String, u32>,
}

impl Default for SetSettings {
    fn default() -> Self {
        let (order, at, around, away_from, near) = Default::default();
        Self { order, spacing: 512, gap: 160, chance: 1.0, at, around, away_from, near }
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

/// One structure of a set.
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
    /// Whether it may face any of the four ways.
    pub rotate: bool,
    /// Whether its pieces may be mirrored.
    pub mirror: bool,
    /// The share of its blocks that are left. What then has nothing to hold it falls too.
    #[schemars(range(min = 0, max = 1))]
    pub integrity: f64,
    /// Blocks that it uses in place of those in its pieces.
    pub swap: BTreeMap<String, String>,
    /// Anything of your own. It reaches the structure's marker unchanged.
    pub data: Data,
}

impl Default for StructureSettings {
    fn default() -> Self {
        let (set, when, start, y, depth, cover, swap, data) = Default::default();
        let (y_from, weight, pieces, reach, vertical_reach) =
            ("ground".to_owned(), 1.0, 64, 16, 24);
        let (rotate, mirror, integrity) = (true, true, 1.0);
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
            rotate,
            mirror,
            integrity,
            swap,
            data,
        }
    }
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

/// Blocks drawn as text, or modelled in MagicaVoxel.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "StructurePiece")]
pub struct PieceSettings {
    /// The palette that says what its characters mean.
    pub palette: String,
    /// One line for each row, from north to south. A line holds that row of every layer, from
    /// the bottom up, with spaces between. A `.` leaves the world's block.
    pub layers: String,
    /// A MagicaVoxel file, in place of `layers`. The palette names its colours by number or as
    /// `#rrggbb`. Empty space leaves the world's block, unless the palette has `0`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vox: Option<File>,
    /// Which of that file's models, from 0, if it has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<u32>,
    /// The layer that is level with the ground, or with the structure's y; 0 is the lowest.
    pub floor: u32,
    /// How its height is found.
    pub fit: Fit,
    /// For a piece on the ground, the most by which that may rise under it.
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

/// What each character or voxel colour of a piece means.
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
    /// The share of these blocks that are left, in place of the structure's.
    pub integrity: Option<f64>,
    /// The loot table of a container.
    pub loot: Option<String>,
    /// Marks the place of a visitor's feet in a doorway, which can then always be walked to.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub door: bool,
    /// Makes it a joint, which meets joints of the same name. It lies on one side of its piece.
    pub joint: Option<String>,
    /// The pool that grows from the joint. Without one, the joint can only be joined to.
    pub pool: Option<String>,
}

/// A loot table: draws by id, all of which are made.
pub type LootSettings = BTreeMap<String, Draw>;

/// Some rolls among some entries.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "LootDraw")]
pub struct Draw {
    /// The least and the most rolls.
    pub rolls: [u8; 2],
    /// How the rolls depend on each other.
    pub mode: Mode,
    /// What can be drawn, by the item's id.
    pub entries: BTreeMap<String, Prize>,
}

impl Default for Draw {
    fn default() -> Self {
        Self { rolls: [1, 1], mode: Mode::default(), entries: BTreeMap::new() }
    }
}

/// How the rolls of a draw depend on each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "LootMode")]
pub enum Mode {
    /// Each roll is on its own, so an entry may come again.
    #[default]
    Weighted,
    /// No entry comes twice, and they are listed by id.
    Combination,
    /// No entry comes twice, and they are listed as they were drawn.
    Permutation,
}

/// One thing that a roll can give.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "LootEntry")]
pub struct Prize {
    /// How likely it is.
    pub weight: f64,
    /// The least and the most of the item.
    pub count: [u16; 2],
    /// Gives all that this table draws, in place of an item.
    pub table: Option<String>,
    /// Anything of your own. It reaches the item unchanged.
    pub data: Data,
}

impl Default for Prize {
    fn default() -> Self {
        Self { weight: 1.0, count: [1, 1], table: None, data: Data::new() }
    }
}
