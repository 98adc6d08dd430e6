//! One dimension of a save.

use std::fmt;
use std::sync::Arc;

use mapwright_map::Legends;
use mapwright_save::{Batches, Change};
use mapwright_stream::{Scenery, Source};
use mapwright_world::query::Stored;

use super::{Save, error, load};
use crate::world::view::{KEPT_FOR_VIEWS, light_of};
use crate::{
    Area, Block, Chunk, ChunkView, Edit, Entry, Error, Explorer, Light, Map, Options, Stream,
    Streaming, World,
};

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

    /// As [`World::view`], with the save's edits.
    pub fn view(&self, x: i32, z: i32, scale: u32) -> Result<ChunkView, Error> {
        ChunkView::of(&self.scenery(), self.inner().legends(), [x, z], scale)
    }

    /// As [`World::light`], likewise.
    pub fn light(&self, x: i32, z: i32) -> Result<Light, Error> {
        light_of(&self.scenery(), [x, z])
    }

    /// As [`World::stream`]. It shows each edit by itself, and fails once the save is closed or
    /// upgraded.
    pub fn stream(&self, streaming: &Streaming) -> Result<Stream, Error> {
        let stream = Stream::new(self.source(), self.inner().legends(), streaming)?;
        self.inner().watch(Arc::downgrade(&stream.inner.watcher()));
        Ok(stream)
    }

    /// Makes an edit, which every read then finds, and does not wait for the disk. It is stored
    /// within a moment, or by [`Save::flush`]. While the disk refuses edits, so does this.
    pub fn apply(&self, edit: Edit) -> Result<(), Error> {
        self.inner().edit(&edit.0?, false).map_err(error)
    }

    /// The index among its [`blocks`](Self::blocks) of one that is named as a recipe names it.
    pub fn block_id(&self, name: &str) -> Result<u16, Error> {
        Ok(self.inner().block_named(name).map_err(error)?.0)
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
        Explorer { world: self.maker(), save: Some(Box::new(consult)) }
    }

    /// Puts blocks at places `[x, y, z]`, all of them or none, and waits for the disk. A block is
    /// named as a recipe names it: `stone`, `oak_log[axis=x]`. Each column's ground and water
    /// follow: a solid block above the ground becomes the ground.
    pub fn set_blocks<N: AsRef<str>>(
        &self,
        blocks: impl IntoIterator<Item = ([i32; 3], N)>,
    ) -> Result<(), Error> {
        let change =
            |(at, name): ([i32; 3], N)| Ok(Change::Block(at, self.block_id(name.as_ref())?));
        let changes = blocks.into_iter().map(change).collect::<Result<Vec<_>, Error>>()?;
        self.inner().edit(&changes, true).map_err(error)
    }

    /// Gives every block of a box this biome, for good. Both corners belong to the box.
    pub fn set_biome(
        &self,
        corner: [i32; 3],
        opposite: [i32; 3],
        biome: &str,
    ) -> Result<(), Error> {
        let change = self.inner().biome_change(corner, opposite, biome).map_err(error)?;
        self.inner().edit(&[change], true).map_err(error)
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
        let mut map = world.maker().map(options)?;
        if world.inner().overlay(&mut map.0).map_err(error)? {
            let report = self.save.recipe().0.plan.check(&map.0, &options.cancel);
            map.0.report = report.map_err(Error::of_map)?;
        }
        Ok(map)
    }

    fn maker(&self) -> World {
        self.generator().with_generator(self.inner().generator())
    }

    pub(crate) fn source(&self) -> Arc<dyn Source> {
        Arc::new(self.save.0.share(self.index, |failure| Arc::new(error(failure))))
    }

    /// A reader keeps no chunk from one call to the next, since it is not told of edits.
    fn scenery(&self) -> Arc<Scenery> {
        let make = || {
            let scenery =
                Arc::new(Scenery::new(self.source(), &self.legends().blocks, KEPT_FOR_VIEWS));
            self.inner().watch(Arc::<Scenery>::downgrade(&scenery));
            scenery
        };
        if self.save.0.is_writable() {
            self.save.1[self.index].get_or_init(make).clone()
        } else {
            make()
        }
    }

    fn legends(&self) -> &'a Legends {
        self.inner().legends()
    }

    /// The dimension that the options name, or else this one.
    fn chosen_by(self, options: &Options) -> Result<Self, Error> {
        options.dimension.as_deref().map_or(Ok(self), |name| self.save.dimension(name))
    }

    pub(crate) fn inner(&self) -> mapwright_save::SavedWorld<'a> {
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
