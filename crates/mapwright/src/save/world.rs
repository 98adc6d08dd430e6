//! One dimension of a save.

use std::fmt;

use mapwright_map::Legends;
use mapwright_save::Batches;
use mapwright_world::query::Stored;

use super::{Save, error, load};
use crate::{Area, Block, Chunk, Entry, Error, Explorer, Map, Options, World};

/// One dimension of a [`Save`].
#[derive(Clone, Copy)]
pub struct SavedWorld<'a> {
    pub(super) save: &'a Save,
    pub(super) index: usize,
}

impl<'a> SavedWorld<'a> {
    /// The stored chunk whose first column is at `x * 16`, `z * 16`. One that the save lacks is
    /// generated and stored first.
    pub fn chunk(&self, x: i32, z: i32) -> Result<Chunk, Error> {
        Ok(Chunk::new(self.inner().chunk([x, z]).map_err(error)?, self.inner().legends().clone()))
    }

    /// Every block that the save has ever known, in the order that its chunks'
    /// [`block_indices`](Chunk::block_indices) count them. An upgrade only adds to the end.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = Block<'a>> + use<'a> {
        self.legends().blocks.iter().map(Block::of)
    }

    /// Every biome that it has ever known, as [`biome_indices`](Chunk::biome_indices) counts them.
    pub fn biomes(&self) -> impl ExactSizeIterator<Item = Entry<'a>> + use<'a> {
        self.legends().biomes.iter().map(Entry::of)
    }

    /// Every terrain likewise, for [`terrain_indices`](Chunk::terrain_indices).
    pub fn terrains(&self) -> impl ExactSizeIterator<Item = Entry<'a>> + use<'a> {
        self.legends().terrains.iter().map(Entry::of)
    }

    /// The world that makes its new chunks, for its name and weather. It knows of no stored chunk.
    pub fn generator(&self) -> &'a World {
        &self.save.worlds()[self.index]
    }

    /// Finds and describes places as the save has them.
    pub fn explorer(&self) -> Explorer<'a> {
        let inner = self.inner();
        let consult = move |near, radius, question: &mut dyn FnMut(&Stored)| {
            inner.consult(near, radius, question).map_err(error)
        };
        Explorer { world: self.generator().clone(), save: Some(Box::new(consult)) }
    }

    /// Puts blocks at places `[x, y, z]`, all of them or none. A block is named as a recipe names
    /// it: `stone`, `oak_log[axis=x]`. Each column's ground and water follow: a solid block above
    /// the ground becomes the ground.
    pub fn set_blocks<N: AsRef<str>>(
        &self,
        blocks: impl IntoIterator<Item = ([i32; 3], N)>,
    ) -> Result<(), Error> {
        self.inner().set_blocks(blocks).map_err(error)
    }

    /// Gives every block of a box this biome, for good. Both corners belong to the box.
    pub fn set_biome(
        &self,
        corner: [i32; 3],
        opposite: [i32; 3],
        biome: &str,
    ) -> Result<(), Error> {
        self.inner().set_biome(corner, opposite, biome).map_err(error)
    }

    /// Generates and stores every chunk that an area touches and the save lacks, and says how
    /// many those were. If it is cut short, the next call goes on where it ended.
    pub fn pregenerate(&self, area: Area, options: &Options) -> Result<u64, Error> {
        let world = self.chosen_by(options)?;
        world.inner().fill(world.batches(area)?, &world.generator().run(options)?).map_err(error)
    }

    /// The map of an area as the save has it, with edits and the chunks of earlier recipes. It
    /// stores nothing. Where edits break a promise, the map's report says so.
    pub fn map(&self, options: &Options) -> Result<Map, Error> {
        let world = self.chosen_by(options)?;
        let mut map = world.generator().map(options)?;
        if world.inner().overlay(&mut map.0).map_err(error)? {
            let report = self.save.recipe().0.plan.check(&map.0, &options.cancel);
            map.0.report = report.map_err(Error::of_map)?;
        }
        Ok(map)
    }

    fn legends(&self) -> &'a Legends {
        self.inner().legends()
    }

    /// The dimension that the options name, or else this one.
    fn chosen_by(self, options: &Options) -> Result<Self, Error> {
        options.dimension.as_deref().map_or(Ok(self), |name| self.save.dimension(name))
    }

    fn inner(&self) -> mapwright_save::SavedWorld<'a> {
        self.save.0.world(self.index)
    }
}

/// The steps of `pregenerate`, for a binding that has other machines make the chunks.
#[doc(hidden)]
impl SavedWorld<'_> {
    pub fn batches(&self, area: Area) -> Result<Batches, Error> {
        self.inner().batches(area.corner(), [area.width, area.depth]).map_err(error)
    }

    pub fn next_missing(&self, batches: &mut Batches) -> Result<Option<Vec<[i32; 2]>>, Error> {
        self.inner().next_missing(batches).map_err(error)
    }

    pub fn generator_spec(&self) -> String {
        self.inner().generator_spec()
    }

    pub fn store_batch(&self, batch: &[u8]) -> Result<u64, Error> {
        self.inner().store_batch(batch).map_err(error)
    }
}

/// Makes a save's chunks in a process that never sees its file.
pub struct RemoteGenerator(mapwright_save::RemoteGenerator);

impl RemoteGenerator {
    /// The generator for a saved world's `generator_spec`.
    pub fn new(spec: &str) -> Result<Self, Error> {
        mapwright_save::RemoteGenerator::new(spec, load).map(Self).map_err(error)
    }

    /// These chunks, for its `store_batch`.
    pub fn generate(&self, positions: &[[i32; 2]], options: &Options) -> Result<Vec<u8>, Error> {
        Ok(self.0.generate(positions, &options.workers()?))
    }
}

impl fmt::Debug for SavedWorld<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SavedWorld").field(&self.generator().dimension_name()).finish()
    }
}
