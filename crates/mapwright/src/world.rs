//! An endless world, chunk by chunk.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use mapwright_world::SIDE;

use crate::{Entry, Error, Fields, Recipe, Seed, kinds};

/// An endless world. Clones are cheap, and any number of threads may ask one for chunks.
///
/// ```
/// use mapwright::{Recipe, World};
///
/// let world = World::new(&Recipe::preset("overworld")?, 7)?;
/// let chunk = world.chunk(-2, 5); // x from -32 to -17, z from 80 to 95
/// let ground = chunk.ground(0, 0).unwrap();
/// let block = chunk.block(0, ground, 0).unwrap();
/// assert_eq!(block.fields.text("class"), Some("solid"));
/// # Ok::<(), mapwright::Error>(())
/// ```
#[derive(Clone)]
pub struct World(Arc<mapwright_world::World>);

impl World {
    /// The world of a recipe of the kind `world`, and a seed.
    pub fn new(recipe: &Recipe, seed: impl Into<Seed>) -> Result<Self, Error> {
        Ok(Self(Arc::new(Self::seeded(recipe, seed.into())?)))
    }

    /// The same world, keeping the half-made work of about this many chunks in place of 1,024.
    /// Chunks share work with their neighbours, so less room costs time. It never changes a block.
    pub fn with_cache(
        recipe: &Recipe,
        seed: impl Into<Seed>,
        chunks: usize,
    ) -> Result<Self, Error> {
        Ok(Self(Arc::new(Self::seeded(recipe, seed.into())?.with_cache_size(chunks))))
    }

    fn seeded(recipe: &Recipe, seed: Seed) -> Result<mapwright_world::World, Error> {
        let planned = recipe.0.plan.of_kind::<kinds::world::World>().ok_or_else(|| {
            let message = format!("this recipe is of the kind `{}`, not `world`", recipe.kind());
            Error::advice(message, "make its map with `generate`")
        })?;
        Ok(planned.plan.world(&recipe.seeds(seed)))
    }

    /// The chunk whose first column is at `x * 16`, `z * 16`. It is the same whatever was asked
    /// for before.
    pub fn chunk(&self, x: i32, z: i32) -> Chunk {
        Chunk { chunk: self.0.chunk(x, z), world: self.clone() }
    }

    /// The lowest and the highest y.
    pub fn heights(&self) -> RangeInclusive<i32> {
        self.0.heights()
    }

    /// Every block in every state, in the order that [`Chunk::block_indices`] counts them.
    /// The order changes with the recipe, so save a block by its name.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = Entry<'_>> {
        self.0.blocks().all().iter().map(|block| Entry::of(&block.entry))
    }

    /// The value of a parameter or a definition at one block, if there is one of that name.
    /// A condition is 1 or 0. This is for single look-ups, and too slow for every block.
    pub fn parameter(&self, name: &str, x: i64, y: i32, z: i64) -> Option<f64> {
        self.0.value(name, [x, y.into(), z])
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World").field("heights", &self.heights()).finish_non_exhaustive()
    }
}

/// 16 x 16 columns of a [`World`], from its bottom to its top.
///
/// Its methods take an x and a z from 0 to 15 and the world's y, and give `None` outside it.
#[derive(Clone)]
pub struct Chunk {
    chunk: mapwright_world::Chunk,
    world: World,
}

impl Chunk {
    /// The columns along each side.
    pub const SIDE: usize = SIDE;

    /// The x and z that [`World::chunk`] was given.
    pub fn position(&self) -> [i32; 2] {
        self.chunk.position
    }

    /// The block at a place.
    pub fn block(&self, x: usize, y: i32, z: usize) -> Option<Entry<'_>> {
        let block = self.chunk.blocks.get(column(x, z)?, y)?;
        Some(Entry::of(&self.world.0.blocks()[block].entry))
    }

    /// Every block as an index of [`World::blocks`], with x running fastest, then z, then y.
    pub fn block_indices(&self) -> Vec<u16> {
        let mut indices = Vec::new();
        for section in self.chunk.blocks.sections() {
            match section.as_uniform() {
                Some(block) => indices.resize(indices.len() + SIDE * SIDE * SIDE, block.0),
                None => indices.extend(section.values().map(|block| block.0)),
            }
        }
        indices.truncate(self.world.heights().count() * SIDE * SIDE);
        indices
    }

    /// The biome at a place.
    pub fn biome(&self, x: usize, y: i32, z: usize) -> Option<Entry<'_>> {
        let biome = self.chunk.biomes.get(column(x, z)?, y)?;
        Some(Entry::of(&self.world.0.biomes().legend()[usize::from(biome.0)]))
    }

    /// The terrain of a column.
    pub fn terrain(&self, x: usize, z: usize) -> Option<Entry<'_>> {
        let terrain = self.chunk.terrains[column(x, z)?];
        Some(Entry::of(&self.world.0.terrains().legend()[usize::from(terrain.0)]))
    }

    /// The y of a column's top terrain block, or one below the world where it has none.
    pub fn ground(&self, x: usize, z: usize) -> Option<i32> {
        Some(self.chunk.ground[column(x, z)?])
    }

    /// The y of the top water block above a column's ground, or the ground's where it is dry.
    pub fn water(&self, x: usize, z: usize) -> Option<i32> {
        Some(self.chunk.water[column(x, z)?])
    }

    /// The structures, loot and creatures whose places lie in it.
    pub fn markers(&self) -> impl ExactSizeIterator<Item = ChunkMarker<'_>> {
        self.chunk.markers.iter().map(|marker| ChunkMarker {
            kind: &marker.kind,
            at: marker.at,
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
    pub at: [i64; 3],
    /// The rest, such as `name` and `data`.
    pub fields: Fields<'a>,
}

impl fmt::Debug for Chunk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Chunk").field("position", &self.position()).finish_non_exhaustive()
    }
}

fn column(x: usize, z: usize) -> Option<usize> {
    (x < SIDE && z < SIDE).then(|| z * SIDE + x)
}
