//! A column as it is seen from far away.

use super::{BlockId, Sounding, ZoneId};

/// The leaves, or whatever else a feature holds, over one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Canopy {
    /// The y of its lowest block.
    pub low: i32,
    /// The y of its highest.
    pub high: i32,
    /// That block.
    pub block: BlockId,
    /// What holds it up, if that stands in the same cell.
    pub trunk: Option<BlockId>,
}

/// One cell of a coarse chunk: the column in its middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoarseCell {
    /// The y of the top terrain block, or one below the world.
    pub ground: i32,
    /// The y of the lowest block of a floating island, or else the bottom of the world.
    pub floor: i32,
    /// The y of the top water block above the ground, or the ground's.
    pub water: i32,
    /// The block at the ground.
    pub top: BlockId,
    /// The block deep under that.
    pub rock: BlockId,
    /// The block at the water's y: a fluid, its ice, or where it is dry the top.
    pub surface: BlockId,
    /// What grows over it.
    pub canopy: Option<Canopy>,
    /// The biome at the ground.
    pub biome: ZoneId,
    /// The terrain.
    pub terrain: ZoneId,
}

impl CoarseCell {
    pub(crate) fn sounding(&self) -> Sounding {
        Sounding { ground: self.ground, water: self.water }
    }
}
