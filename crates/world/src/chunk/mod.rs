//! A chunk: 16 x 16 columns, from the bottom of the world to its top.

mod section;
mod stack;

use mapwright_core::{Digest, Digester};
pub use section::{Section, Storage};
pub use stack::Stack;

use crate::site::Verdicts;
use crate::{BlockId, ZoneId};

/// The blocks along each side of a chunk and of a section.
pub const SIDE: usize = 16;
/// The columns of a chunk, and so the blocks of one layer. Column `z * 16 + x` is at `x`, `z`.
pub(crate) const COLUMNS: usize = SIDE * SIDE;
/// The blocks of a section.
pub(crate) const CELLS: usize = COLUMNS * SIDE;

/// A finished chunk. Its lists have one item a column, with x running fastest.
#[derive(Clone, Debug, PartialEq)]
pub struct Chunk {
    /// The x and z of its first column, each divided by 16.
    pub position: [i32; 2],
    /// Every block.
    pub blocks: Stack<BlockId>,
    /// The biome of every block.
    pub biomes: Stack<ZoneId>,
    /// The terrain of each column.
    pub terrains: Vec<ZoneId>,
    /// The y of each column's top terrain block, or one below the world where it has none.
    pub ground: Vec<i32>,
    /// The y of the top water block above the ground, or the ground's where it is dry.
    pub water: Vec<i32>,
    /// The slope of each column's ground before any cave opened in it: 1 rises a block a block.
    pub slopes: Vec<f32>,
    /// The structures, loot and creatures whose places lie in it.
    pub markers: Vec<Marker>,
    pub(crate) verdicts: Verdicts,
}

impl Chunk {
    /// A chunk with nothing but its blocks and biomes, for a save to fill in.
    pub fn of_stacks(position: [i32; 2], blocks: Stack<BlockId>, biomes: Stack<ZoneId>) -> Self {
        let (terrains, ground, water, slopes, markers, verdicts) = Default::default();
        Self { position, blocks, biomes, terrains, ground, water, slopes, markers, verdicts }
    }

    /// The digest of its biomes and terrains.
    pub(crate) fn digest_of_zones(&self) -> Digest {
        let mut digester = Digester::new();
        digester.bytes(&self.biomes.bytes(|biome| biome.0));
        self.terrains.iter().for_each(|terrain| digester.integer(terrain.0.into()));
        digester.finish()
    }

    /// The digest of its blocks, its ground, its water and its markers.
    pub(crate) fn digest_of_contents(&self) -> Digest {
        let mut digester = Digester::new();
        digester.bytes(&self.blocks.bytes(|block| block.0));
        self.ground.iter().chain(&self.water).for_each(|&y| digester.integer(y.into()));
        for Marker { kind, at, fields } in &self.markers {
            digester.bytes(&Digest::of(&(kind, at, fields)).to_le_bytes());
        }
        digester.finish()
    }
}

/// Something at one block. A map shows it on its column's cell, with `at` among its fields.
#[derive(Clone, Debug, PartialEq)]
pub struct Marker {
    /// What it is, such as `structure`.
    pub kind: String,
    /// The world's x, y and z.
    pub at: [i64; 3],
    /// Anything else, such as `name` and the user's `data`.
    pub fields: mapwright_map::Fields,
}
