//! A chunk: 16 x 16 columns, from the bottom of the world to its top.

mod section;
mod stack;

use std::sync::Arc;

use mapwright_core::{Digest, Digester};
use mapwright_recipe::Data;
pub use section::{Section, Storage};
use serde_json::Value as Json;
pub use stack::Stack;

use super::{BlockFacts, BlockId, TestResults, ZoneId};

/// The blocks along each side of a chunk and of a section.
pub const SIDE: usize = 16;
/// The columns of a chunk, and so the blocks of one layer. Column `z * 16 + x` is at `x`, `z`.
pub(crate) const COLUMNS: usize = SIDE * SIDE;
/// The blocks of a section.
pub(crate) const CELLS: usize = COLUMNS * SIDE;

/// The chunk that holds a column, and the column's index in it.
#[inline]
pub fn chunk_of(x: i64, z: i64) -> ([i32; 2], usize) {
    let side = SIDE as i64;
    let column = z.rem_euclid(side) * side + x.rem_euclid(side);
    ([x.div_euclid(side) as i32, z.div_euclid(side) as i32], column as usize)
}

/// A finished chunk. Its lists have one item a column, with x running fastest.
#[derive(Clone, Debug, PartialEq)]
pub struct Chunk {
    /// The x and z of its first column, each divided by 16.
    pub position: [i32; 2],
    /// Every block.
    pub blocks: Stack<BlockId>,
    /// The biome of every block. No layer after the terrain changes it, so their chunks share it.
    pub biomes: Arc<Stack<ZoneId>>,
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
    pub(crate) results: TestResults,
}

impl Chunk {
    /// A chunk with nothing but its blocks and biomes, for a save to fill in.
    pub fn of_stacks(position: [i32; 2], blocks: Stack<BlockId>, biomes: Stack<ZoneId>) -> Self {
        let (terrains, ground, water, slopes, markers, results) = Default::default();
        let biomes = Arc::new(biomes);
        Self { position, blocks, biomes, terrains, ground, water, slopes, markers, results }
    }

    /// The same chunk at another position, as a world that repeats has it there.
    #[must_use]
    pub fn moved_to(mut self, position: [i32; 2]) -> Self {
        let by = [0, 1]
            .map(|axis| (i64::from(position[axis]) - i64::from(self.position[axis])) * SIDE as i64);
        self.position = position;
        self.markers.iter_mut().for_each(|marker| marker.shift(by));
        self
    }

    /// What conditions need to know of a block, or `None` above or below the world.
    #[inline(always)]
    pub(crate) fn facts(&self, column: usize, y: i32) -> Option<BlockFacts> {
        let [x, z] = self.coordinates(column);
        Some(BlockFacts {
            at: [x, y.into(), z],
            ground: self.ground[column],
            water: self.water[column],
            slope: self.slopes[column],
            biome: self.biomes.get(column, y)?,
            terrain: self.terrains[column],
        })
    }

    /// The world's x and z of a column.
    #[inline]
    pub fn coordinates(&self, column: usize) -> [i64; 2] {
        let first = |axis: usize| i64::from(self.position[axis]) * SIDE as i64;
        [first(0) + (column % SIDE) as i64, first(1) + (column / SIDE) as i64]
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

impl Marker {
    pub(crate) fn new(kind: &str, at: [i64; 3]) -> Self {
        Self { kind: kind.to_owned(), at, fields: mapwright_map::Fields::new() }
    }

    pub(crate) fn with(mut self, key: &str, value: impl Into<Json>) -> Self {
        self.fields.insert(key.to_owned(), value.into());
        self
    }

    /// Adds the user's `data`, if there is any.
    pub(crate) fn with_data(self, data: &Data) -> Self {
        if data.is_empty() { self } else { self.with("data", data.clone()) }
    }

    /// Moves it east and south, with the places in its own dimension that it names.
    pub fn shift(&mut self, [x, z]: [i64; 2]) {
        let shift = |at: Option<&mut Json>| {
            for (along, by) in at.and_then(Json::as_array_mut).into_iter().flatten().zip([x, 0, z])
            {
                *along = along.as_i64().map_or(along.clone(), |it| it.saturating_add(by).into());
            }
        };
        (self.at[0], self.at[2]) = (self.at[0] + x, self.at[2] + z);
        shift(self.fields.get_mut("from").filter(|_| self.kind == "door"));
        let pieces = self.fields.get_mut("pieces").filter(|_| self.kind == "structure");
        for piece in pieces.and_then(Json::as_array_mut).into_iter().flatten() {
            ["low", "high"].into_iter().for_each(|corner| shift(piece.get_mut(corner)));
        }
    }

    pub(crate) fn lies_in(&self, chunk: [i32; 2]) -> bool {
        chunk_of(self.at[0], self.at[2]).0 == chunk
    }
}
