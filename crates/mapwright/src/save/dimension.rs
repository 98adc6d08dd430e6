//! One dimension of a save: loading its chunks, and generating those that it lacks.

use std::fmt;
use std::sync::Arc;

use mapwright_store::{
    Access, Durability, Names, Origin, StoreError, Stored, Table, decode, encode,
};
use mapwright_world::{BlockId, ZoneId};
use serde::{Deserialize, Serialize};

use super::Save;
use crate::world::Legends;
use crate::{Block, Chunk, Entry, Error, Options, World};

/// A generator, and the save's id for each of its own.
pub(super) struct Dimension {
    pub name: String,
    pub world: World,
    pub ids: Ids,
    /// By the save's ids.
    pub legends: Arc<Legends>,
}

impl Dimension {
    pub fn new(name: String, world: World, names: &Names) -> Result<Self, StoreError> {
        let own = world.legends();
        let (blocks, block_entries) = match_up(&own.blocks, &names.blocks)?;
        let (biomes, biome_entries) = match_up(&own.biomes, &names.biomes)?;
        let (terrains, terrain_entries) = match_up(&own.terrains, &names.terrains)?;
        let legends = Arc::new(Legends {
            blocks: block_entries,
            biomes: biome_entries,
            terrains: terrain_entries,
        });
        Ok(Self { name, world, ids: Ids { blocks, biomes, terrains }, legends })
    }

    /// A new chunk, in the save's ids.
    pub fn generate(&self, position: [i32; 2]) -> mapwright_world::Chunk {
        self.ids.generate(&self.world, position)
    }

    pub fn saved_block(&self, block: BlockId) -> BlockId {
        self.ids.block(block)
    }
}

/// The save's id for each of a generator's own.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Ids {
    blocks: Vec<u16>,
    biomes: Vec<u16>,
    terrains: Vec<u16>,
}

impl Ids {
    pub fn fit(&self, own: &Legends) -> bool {
        [&self.blocks, &self.biomes, &self.terrains].map(Vec::len)
            == [&own.blocks, &own.biomes, &own.terrains].map(Vec::len)
    }

    pub fn generate(&self, world: &World, [x, z]: [i32; 2]) -> mapwright_world::Chunk {
        let mut chunk = world.inner().chunk(x, z);
        chunk.blocks.translate(|block| self.block(block));
        chunk.biomes.translate(|biome| ZoneId(self.biomes[usize::from(biome.0)]));
        chunk
            .terrains
            .iter_mut()
            .for_each(|terrain| terrain.0 = self.terrains[usize::from(terrain.0)]);
        chunk
    }

    fn block(&self, block: BlockId) -> BlockId {
        BlockId(self.blocks[usize::from(block.0)])
    }
}

/// The save's id for each of a world's entries, and the save's entries as this world describes them.
fn match_up(
    own: &[mapwright_map::Entry],
    table: &Table,
) -> Result<(Vec<u16>, Vec<mapwright_map::Entry>), StoreError> {
    let (mut ids, mut entries) = (Vec::new(), table.entries().to_vec());
    for entry in own {
        let missing = || StoreError::Damaged(format!("its names lack `{}`", entry.name));
        let id = table.find(&entry.name).ok_or_else(missing)?;
        entries[usize::from(id)] = entry.clone();
        ids.push(id);
    }
    Ok((ids, entries))
}

/// One dimension of a [`Save`].
#[derive(Clone, Copy)]
pub struct SavedWorld<'a> {
    pub(super) save: &'a Save,
    pub(super) dimension: &'a Dimension,
}

impl<'a> SavedWorld<'a> {
    pub(super) fn new(save: &'a Save, dimension: &'a Dimension) -> Self {
        Self { save, dimension }
    }

    /// The stored chunk whose first column is at `x * 16`, `z * 16`. One that the save lacks is
    /// generated and stored first.
    pub fn chunk(&self, x: i32, z: i32) -> Result<Chunk, Error> {
        let chunk = match self.load([x, z])? {
            Some(chunk) => chunk,
            None => {
                let chunk = self.dimension.generate([x, z]);
                if self.save.access == Access::Write {
                    self.store(&[([x, z], self.packed(&chunk, false))], Durability::Crash)?;
                }
                chunk
            }
        };
        Ok(Chunk::new(chunk, self.dimension.legends.clone()))
    }

    /// Every block that the save has ever known, in the order that its chunks'
    /// [`block_indices`](Chunk::block_indices) count them. An upgrade only adds to the end.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = Block<'a>> + use<'a> {
        self.dimension.legends.blocks.iter().map(Block::of)
    }

    /// Every biome that it has ever known, as [`biome_indices`](Chunk::biome_indices) counts them.
    pub fn biomes(&self) -> impl ExactSizeIterator<Item = Entry<'a>> + use<'a> {
        self.legends().biomes.iter().map(Entry::of)
    }

    /// Every terrain likewise, for [`terrain_indices`](Chunk::terrain_indices).
    pub fn terrains(&self) -> impl ExactSizeIterator<Item = Entry<'a>> + use<'a> {
        self.legends().terrains.iter().map(Entry::of)
    }

    pub(crate) fn legends(&self) -> &'a Legends {
        &self.dimension.legends
    }

    /// The world that makes its new chunks, for its name and weather and for finding places in
    /// it. It knows of no edit.
    pub fn generator(&self) -> &'a World {
        &self.dimension.world
    }

    /// The dimension that the options name, or else this one.
    pub(super) fn chosen_by(self, options: &Options) -> Result<Self, Error> {
        options.dimension.as_deref().map_or(Ok(self), |name| self.save.dimension(name))
    }

    pub(super) fn load(&self, position: [i32; 2]) -> Result<Option<mapwright_world::Chunk>, Error> {
        let stored = self.save.with_store(|store| store.chunk((&self.dimension.name, position)))?;
        stored.map(|stored| self.unpacked(&stored, position)).transpose()
    }

    pub(super) fn unpacked(
        &self,
        stored: &Stored,
        position: [i32; 2],
    ) -> Result<mapwright_world::Chunk, Error> {
        let chunk = decode(&stored.data, position, &self.save.current.names);
        let fitting =
            chunk.filter(|chunk| chunk.blocks.heights() == self.dimension.world.heights());
        fitting.ok_or_else(|| {
            self.save.failure(&StoreError::DamagedChunk(self.dimension.name.clone(), position))
        })
    }

    pub(super) fn packed(&self, chunk: &mapwright_world::Chunk, edited: bool) -> Stored {
        Stored { origin: Origin { recipe: self.save.current.version, edited }, data: encode(chunk) }
    }

    /// Stores all of the chunks or none.
    pub(super) fn store(
        &self,
        chunks: &[([i32; 2], Stored)],
        durability: Durability,
    ) -> Result<(), Error> {
        if chunks.is_empty() {
            return Ok(());
        }
        self.save.with_store(|store| {
            store.atomically(durability, |store| {
                chunks.iter().try_for_each(|(position, chunk)| {
                    store.put_chunk((&self.dimension.name, *position), chunk)
                })
            })
        })
    }
}

impl fmt::Debug for SavedWorld<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SavedWorld")
            .field("dimension", &self.dimension.name)
            .finish_non_exhaustive()
    }
}
