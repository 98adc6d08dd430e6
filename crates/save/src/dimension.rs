//! One dimension of a save: loading its chunks, and generating those that it lacks.

use std::sync::Arc;

use mapwright_map::{Entry, Legends};
use mapwright_store::{
    Access, Durability, Names, Origin, StoreError, Stored, Table, decode, encode,
};
use mapwright_world::{BlockId, Chunk, World, ZoneId};
use serde::{Deserialize, Serialize};

use crate::{Error, Save};

/// One dimension of a recipe with a seed.
pub struct Generator {
    /// What makes its chunks.
    pub world: Arc<World>,
    /// What its own ids stand for.
    pub legends: Arc<Legends>,
}

/// A generator, and the save's id for each of its own.
pub(crate) struct Dimension {
    pub name: String,
    pub world: Arc<World>,
    pub ids: Ids,
    /// By the save's ids.
    pub legends: Arc<Legends>,
}

impl Dimension {
    pub fn new(
        Generator { world, legends: own }: &Generator,
        names: &Names,
    ) -> Result<Self, StoreError> {
        let mut ids = Ids::default();
        let legends = Arc::new(Legends {
            blocks: match_up(&own.blocks, &names.blocks, &mut ids.blocks)?,
            biomes: match_up(&own.biomes, &names.biomes, &mut ids.biomes)?,
            terrains: match_up(&own.terrains, &names.terrains, &mut ids.terrains)?,
        });
        Ok(Self { name: world.name().to_owned(), world: world.clone(), ids, legends })
    }

    /// A new chunk, in the save's ids.
    pub fn generate(&self, position: [i32; 2]) -> Chunk {
        self.ids.generate(&self.world, position)
    }
}

/// The save's id for each of a generator's own.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Ids {
    blocks: Vec<u16>,
    biomes: Vec<u16>,
    terrains: Vec<u16>,
}

impl Ids {
    pub fn fit(&self, own: &Legends) -> bool {
        [&self.blocks, &self.biomes, &self.terrains].map(Vec::len)
            == [&own.blocks, &own.biomes, &own.terrains].map(Vec::len)
    }

    pub fn generate(&self, world: &World, [x, z]: [i32; 2]) -> Chunk {
        let mut chunk = world.chunk(x, z);
        chunk.blocks.translate(|block| self.block(block));
        chunk.biomes.translate(|biome| ZoneId(self.biomes[usize::from(biome.0)]));
        chunk
            .terrains
            .iter_mut()
            .for_each(|terrain| terrain.0 = self.terrains[usize::from(terrain.0)]);
        chunk
    }

    pub fn block(&self, block: BlockId) -> BlockId {
        BlockId(self.blocks[usize::from(block.0)])
    }
}

/// The save's entries as a world describes them. `ids` gets the save's id for each of its own.
fn match_up(own: &[Entry], table: &Table, ids: &mut Vec<u16>) -> Result<Vec<Entry>, StoreError> {
    let mut entries = table.entries().to_vec();
    for entry in own {
        let missing = || StoreError::Damaged(format!("its names lack `{}`", entry.name));
        let id = table.find(&entry.name).ok_or_else(missing)?;
        entries[usize::from(id)] = entry.clone();
        ids.push(id);
    }
    Ok(entries)
}

/// One dimension of a [`Save`].
#[derive(Clone, Copy)]
pub struct SavedWorld<'a> {
    pub(crate) save: &'a Save,
    pub(crate) dimension: &'a Dimension,
}

impl<'a> SavedWorld<'a> {
    /// A stored chunk. One that the save lacks is generated and stored first.
    pub fn chunk(&self, position: [i32; 2]) -> Result<Chunk, Error> {
        if let Some(stored) = self.load(position)? {
            return Ok(stored);
        }
        let chunk = self.dimension.generate(position);
        if self.save.access == Access::Write {
            self.store(&[(position, self.packed(&chunk, false))], Durability::Crash)?;
        }
        Ok(chunk)
    }

    /// What the ids in its chunks stand for.
    pub fn legends(&self) -> &'a Arc<Legends> {
        &self.dimension.legends
    }

    pub(crate) fn load(&self, position: [i32; 2]) -> Result<Option<Chunk>, Error> {
        let stored = self.save.with_store(|store| store.chunk((&self.dimension.name, position)))?;
        stored.map(|stored| self.unpacked(&stored, position)).transpose()
    }

    pub(crate) fn unpacked(&self, stored: &Stored, position: [i32; 2]) -> Result<Chunk, Error> {
        let chunk = decode(&stored.data, position, &self.save.current.names);
        let fitting =
            chunk.filter(|chunk| chunk.blocks.heights() == self.dimension.world.heights());
        fitting.ok_or_else(|| {
            self.save.failure(&StoreError::DamagedChunk(self.dimension.name.clone(), position))
        })
    }

    pub(crate) fn packed(&self, chunk: &Chunk, edited: bool) -> Stored {
        Stored { origin: Origin { recipe: self.save.current.version, edited }, data: encode(chunk) }
    }

    /// Stores all of the chunks or none.
    pub(crate) fn store(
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
