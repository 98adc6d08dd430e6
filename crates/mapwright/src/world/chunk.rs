//! A chunk, as games read it.

use std::fmt;
use std::sync::Arc;

use mapwright_map::Legends;
use mapwright_world::{SIDE, Stack};

use super::coordinate;
use crate::{Block, Entry, Fields};

/// 16 x 16 columns of a [`World`](crate::World), from its bottom to its top.
///
/// An `x` and a `z` count from 0 to 15, and a `y` is the world's. Outside it, methods give `None`.
#[derive(Clone)]
pub struct Chunk {
    chunk: mapwright_world::Chunk,
    legends: Arc<Legends>,
}

impl Chunk {
    /// The columns along each side.
    pub const SIDE: i32 = SIDE as i32;

    pub(crate) fn new(chunk: mapwright_world::Chunk, legends: Arc<Legends>) -> Self {
        Self { chunk, legends }
    }

    /// The x and z that [`World::chunk`](crate::World::chunk) was given.
    pub fn position(&self) -> [i32; 2] {
        self.chunk.position
    }

    /// The position of the chunk that holds the world's column at `x`, `z`.
    pub fn position_of(x: i32, z: i32) -> [i32; 2] {
        [x, z].map(|along| along.div_euclid(Self::SIDE))
    }

    /// The world's x and z of its first column.
    pub fn origin(&self) -> [i32; 2] {
        self.position().map(|along| along.saturating_mul(Self::SIDE))
    }

    /// The block at one of its places.
    pub fn block(&self, x: i32, y: i32, z: i32) -> Option<Block<'_>> {
        let block = self.chunk.blocks.get(column(x, z)?, y)?;
        Some(Block::of(&self.legends.blocks[usize::from(block.0)]))
    }

    /// The block at the world's x, y and z, if that lies in this chunk.
    pub fn block_at(&self, [x, y, z]: [i32; 3]) -> Option<Block<'_>> {
        let [left, top] = self.origin();
        self.block(x.checked_sub(left)?, y, z.checked_sub(top)?)
    }

    /// Every block as an index of its world's `blocks`, with x running fastest, then z, then y.
    pub fn block_indices(&self) -> Vec<u16> {
        indices(&self.chunk.blocks, |block| block.0)
    }

    /// Every block's biome as an index of its world's `biomes`, in the same order.
    pub fn biome_indices(&self) -> Vec<u16> {
        indices(&self.chunk.biomes, |biome| biome.0)
    }

    /// Every column's terrain as an index of its world's `terrains`, with x running fastest.
    pub fn terrain_indices(&self) -> Vec<u16> {
        self.chunk.terrains.iter().map(|terrain| terrain.0).collect()
    }

    /// Every column's [`ground`](Self::ground), with x running fastest.
    pub fn ground_heights(&self) -> &[i32] {
        &self.chunk.ground
    }

    /// Every column's [`water`](Self::water), with x running fastest.
    pub fn water_heights(&self) -> &[i32] {
        &self.chunk.water
    }

    /// The biome at a place.
    pub fn biome(&self, x: i32, y: i32, z: i32) -> Option<Entry<'_>> {
        let biome = self.chunk.biomes.get(column(x, z)?, y)?;
        Some(Entry::of(&self.legends.biomes[usize::from(biome.0)]))
    }

    /// The terrain of a column.
    pub fn terrain(&self, x: i32, z: i32) -> Option<Entry<'_>> {
        let terrain = self.chunk.terrains[column(x, z)?];
        Some(Entry::of(&self.legends.terrains[usize::from(terrain.0)]))
    }

    /// The y of a column's top terrain block, or one below the world where it has none.
    pub fn ground(&self, x: i32, z: i32) -> Option<i32> {
        Some(self.chunk.ground[column(x, z)?])
    }

    /// The y of the top water block above a column's ground, or the ground's where it is dry.
    pub fn water(&self, x: i32, z: i32) -> Option<i32> {
        Some(self.chunk.water[column(x, z)?])
    }

    /// All that is marked in it, without types. [`structures`](Self::structures) and its siblings
    /// each give one kind.
    pub fn markers(&self) -> impl ExactSizeIterator<Item = ChunkMarker<'_>> {
        self.chunk.markers.iter().map(|marker| ChunkMarker {
            kind: &marker.kind,
            at: marker.at.map(coordinate),
            fields: Fields(&marker.fields),
        })
    }
}

/// Something at one block of a [`Chunk`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ChunkMarker<'a> {
    /// What it is, such as `structure`.
    pub kind: &'a str,
    /// The world's x, y and z.
    pub at: [i32; 3],
    /// The rest, such as `name` and `data`.
    pub fields: Fields<'a>,
}

impl fmt::Debug for Chunk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Chunk").field("position", &self.position()).finish_non_exhaustive()
    }
}

fn indices<T: Copy + Eq>(stack: &Stack<T>, index: impl Fn(T) -> u16) -> Vec<u16> {
    stack.ids(stack.sections().len(), index)
}

fn column(x: i32, z: i32) -> Option<usize> {
    let [x, z] = [x, z].map(|along| usize::try_from(along).ok().filter(|&along| along < SIDE));
    Some(z? * SIDE + x?)
}
