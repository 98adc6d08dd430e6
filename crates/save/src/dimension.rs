//! One dimension of a save: loading its chunks, and generating those that it lacks.

use std::sync::Arc;

use mapwright_map::{Entry, Legends};
use mapwright_store::{Durability, Names, Origin, StoreError, Stored, Table, decode, encode};
use mapwright_world::era::Era;
use mapwright_world::{Chunk, World};

use crate::{Error, Save, lock};

/// One dimension of a recipe with a seed.
pub struct Generator {
    /// What makes its chunks.
    pub world: Arc<World>,
    /// What its own ids stand for.
    pub legends: Arc<Legends>,
}

/// One dimension under the save's last recipe.
pub(crate) struct Dimension {
    pub name: String,
    pub world: Arc<World>,
    pub era: Arc<Era>,
    /// By the save's ids.
    pub legends: Arc<Legends>,
}

impl Dimension {
    /// `own` are the legends of the era's generator.
    pub fn new(era: &Arc<Era>, own: &Legends, names: &Names) -> Self {
        let legends = Arc::new(Legends {
            blocks: described(&names.blocks, &own.blocks, &era.ids.blocks),
            biomes: described(&names.biomes, &own.biomes, &era.ids.biomes),
            terrains: described(&names.terrains, &own.terrains, &era.ids.terrains),
        });
        Self {
            name: era.world.name().to_owned(),
            world: era.world.clone(),
            era: era.clone(),
            legends,
        }
    }

    /// A new chunk, in the save's ids.
    pub fn generate(&self, position: [i32; 2]) -> Chunk {
        self.era.chunk(position)
    }
}

/// The save's entries as a world describes them. It has these ids for its own.
fn described(table: &Table, own: &[Entry], ids: &[u16]) -> Vec<Entry> {
    let mut entries = table.entries().to_vec();
    ids.iter().zip(own).for_each(|(&id, entry)| entries[usize::from(id)] = entry.clone());
    entries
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
        let chunk = self.dimension.generate(self.home(position));
        if self.save.is_writable() {
            self.store(&[(chunk.position, self.packed(&chunk))], Durability::Crash)?;
        }
        Ok(chunk.moved_to(position))
    }

    /// What the ids in its chunks stand for.
    pub fn legends(&self) -> &'a Arc<Legends> {
        &self.dimension.legends
    }

    /// What makes its new chunks, away from those of earlier recipes.
    pub fn generator(&self) -> &'a Arc<World> {
        &self.dimension.world
    }

    /// Where a chunk is stored. In a world that repeats, all its copies are that one.
    pub(crate) fn home(&self, position: [i32; 2]) -> [i32; 2] {
        self.dimension.world.wrap().home_of_chunk(position)
    }

    pub(crate) fn load(&self, position: [i32; 2]) -> Result<Option<Chunk>, Error> {
        let home = self.home(position);
        self.stored(home)?
            .map(|stored| Ok(self.unpacked(&stored, home)?.moved_to(position)))
            .transpose()
    }

    /// An edit leaves the memory only once it is in the file, so the memory is asked first.
    pub(crate) fn stored(&self, position: [i32; 2]) -> Result<Option<Stored>, Error> {
        let name = &self.dimension.name;
        let waiting = lock(&self.save.file.waiting).chunks.get(&(name.clone(), position)).cloned();
        self.save.with_store(|store| {
            waiting.map_or_else(|| store.chunk((name, position)), |it| Ok(it.chunk.clone()))
        })
    }

    pub(crate) fn unpacked(&self, stored: &Stored, position: [i32; 2]) -> Result<Chunk, Error> {
        let chunk = decode(&stored.data, position, &self.save.current.names);
        let fitting =
            chunk.filter(|chunk| chunk.blocks.heights() == self.dimension.world.heights());
        fitting.ok_or_else(|| {
            self.save.failure(&StoreError::DamagedChunk(self.dimension.name.clone(), position))
        })
    }

    pub(crate) fn packed(&self, chunk: &Chunk) -> Stored {
        Stored {
            origin: Origin { recipe: self.save.current.version, edited: false },
            data: encode(chunk),
        }
    }

    /// Stores all of the chunks or none, where none are stored yet.
    pub(crate) fn store(
        &self,
        chunks: &[([i32; 2], Stored)],
        durability: Durability,
    ) -> Result<(), Error> {
        if chunks.is_empty() {
            return Ok(());
        }
        self.save.write(durability, |store| {
            chunks.iter().try_for_each(|(position, chunk)| {
                store.add_chunk((&self.dimension.name, *position), chunk)
            })
        })
    }
}
