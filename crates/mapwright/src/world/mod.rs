//! An endless world, chunk by chunk.

mod block;
mod chunk;
mod explore;
mod explorer;
mod map;
mod markers;
mod stream;
mod trials;
pub(crate) mod view;

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

pub use block::{Block, BlockClass, Volume};
pub use chunk::{Chunk, ChunkMarker};
pub use explore::{ChosenZone, Description, Destination, Located, ParameterValue};
pub use explorer::{Explorer, gateways_within};
pub use map::{RiverStep, RoadStep, WorldCell, WorldMap};
use mapwright_core::Run;
use mapwright_map::Legends;
use mapwright_stream::Scenery;
use mapwright_world::{Dimensions, Tuning, World as Generator};
#[cfg(feature = "saves")]
pub(crate) use markers::require_readable;
pub use markers::{
    Creature, Door, Feature, Gateway, Loot, LootItem, Mark, Structure, StructurePiece, Turn,
};
pub use stream::{Stream, StreamUpdate, Streaming};
pub use trials::{Rejection, Trials};
pub use view::{ChunkView, CoarseCell};

use crate::generate::measure;
use crate::{CancelToken, Entry, Error, Map, Options, Recipe, Seed, kinds};

/// One dimension of an endless world. Clones are cheap, and any number of threads may ask one for chunks.
///
/// ```
/// use mapwright::{BlockClass, Recipe, World};
///
/// let world = World::new(&Recipe::preset("overworld")?, 7)?;
/// let chunk = world.chunk(-2, 5); // x from -32 to -17, z from 80 to 95
/// let ground = chunk.ground(0, 0).unwrap();
/// let block = chunk.block(0, ground, 0).unwrap();
/// assert_eq!(block.class(), BlockClass::Solid);
/// # Ok::<(), mapwright::Error>(())
/// ```
#[derive(Clone)]
pub struct World {
    inner: Arc<Generator>,
    legends: Arc<Legends>,
    scenery: Arc<OnceLock<Scenery>>,
    family: Arc<Family>,
    pub(crate) recipe: Recipe,
    pub(crate) seed: Seed,
    cancel: CancelToken,
}

/// The dimensions of one recipe and seed. Each is made when it is first asked for, and then shared.
struct Family {
    plans: Arc<Dimensions>,
    tuning: Tuning,
    made: Vec<OnceLock<Member>>,
}

type Member = (Arc<Generator>, Arc<Legends>, Arc<OnceLock<Scenery>>);

impl World {
    /// The world of a recipe of the kind `world`, and a seed.
    pub fn new(recipe: &Recipe, seed: impl Into<Seed>) -> Result<Self, Error> {
        Self::build(recipe, seed.into(), Tuning::default())
    }

    /// The same world, keeping the half-made work of up to this many chunks in place of 768.
    /// Chunks share work with their neighbors, so less room costs time. It never changes a block.
    pub fn with_cache(
        recipe: &Recipe,
        seed: impl Into<Seed>,
        chunks: usize,
    ) -> Result<Self, Error> {
        Self::build(recipe, seed.into(), Tuning { cache_size: chunks, ..Tuning::default() })
    }

    fn build(recipe: &Recipe, seed: Seed, tuning: Tuning) -> Result<Self, Error> {
        let planned = recipe.planned::<kinds::world::World>()?;
        let made = planned.plan.names().map(|_| OnceLock::new()).collect();
        let family = Family { plans: planned.plan.clone(), tuning, made };
        Ok(Self::member(Arc::new(family), 0, recipe.clone(), seed))
    }

    fn member(family: Arc<Family>, index: usize, recipe: Recipe, seed: Seed) -> Self {
        let make = || {
            let inner =
                Generator::new(&family.plans, index, &recipe.seeds(seed.clone()), family.tuning);
            let legends = Legends {
                blocks: inner.blocks().legend(),
                biomes: inner.biomes().legend().to_vec(),
                terrains: inner.terrains().legend().to_vec(),
            };
            (Arc::new(inner), Arc::new(legends), Arc::default())
        };
        let (inner, legends, scenery) = family.made[index].get_or_init(make).clone();
        Self { inner, legends, scenery, family, recipe, seed, cancel: CancelToken::new() }
    }

    /// One of [`Recipe::dimensions`], with the same seed. Each has blocks and heights of its own.
    ///
    /// ```
    /// # use mapwright::{Recipe, World};
    /// let sky = World::new(&Recipe::preset("overworld")?, 7)?.dimension("sky")?;
    /// assert_eq!(sky.dimension_name(), "sky");
    /// assert!(sky.weather().is_empty());
    /// # Ok::<(), mapwright::Error>(())
    /// ```
    pub fn dimension(&self, name: &str) -> Result<Self, Error> {
        let index = self.index_of(name)?;
        let member =
            Self::member(self.family.clone(), index, self.recipe.clone(), self.seed.clone());
        Ok(member.canceled_by(&self.cancel))
    }

    /// The same world, whose [`spawn`](Self::spawn) and searches stop with
    /// [`ErrorKind::Canceled`](crate::ErrorKind::Canceled) once this token is canceled.
    #[must_use]
    pub fn canceled_by(&self, token: &CancelToken) -> Self {
        Self { cancel: token.clone(), ..self.clone() }
    }

    /// The name of its dimension. [`World::new`] gives the main one, `overworld`.
    pub fn dimension_name(&self) -> &str {
        self.inner.name()
    }

    /// Its seed.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The tags that tell a game what weather this dimension has.
    pub fn weather(&self) -> &[String] {
        self.inner.weather()
    }

    pub(crate) fn index_of(&self, dimension: &str) -> Result<usize, Error> {
        self.family.plans.find(dimension).map_err(|problem| self.recipe.error(problem))
    }

    pub(crate) fn run<'a>(&self, options: &'a Options) -> Result<Run<'a>, Error> {
        options.run(self.recipe.seeds(self.seed.clone()))
    }

    pub(crate) fn inner(&self) -> &Arc<Generator> {
        &self.inner
    }

    /// The same dimension as a save makes it, away from the land of its earlier recipes.
    #[cfg(feature = "saves")]
    pub(crate) fn with_generator(&self, inner: &Arc<Generator>) -> Self {
        Self { inner: inner.clone(), scenery: Arc::default(), ..self.clone() }
    }

    pub(crate) fn legends(&self) -> &Arc<Legends> {
        &self.legends
    }

    /// The map of the options' area, with the checker's report. Unlike `generate` it reuses what
    /// this world has worked out already, so neighboring areas come faster.
    pub fn map(&self, options: &Options) -> Result<Map, Error> {
        let run = self.run(options)?;
        let other = options.dimension.as_deref().filter(|&name| name != self.dimension_name());
        let world = other.map_or_else(|| Ok(self.clone()), |name| self.dimension(name))?;
        let map = kinds::world::map(&world.inner, options, &run);
        let map = measure(&self.recipe, map.map_err(|failure| self.recipe.error(failure))?, &run)?;
        Ok(Map::made_by(&self.recipe, map))
    }

    /// The chunk whose first column is at `x * 16`, `z * 16`. It is the same whatever was asked
    /// for before.
    pub fn chunk(&self, x: i32, z: i32) -> Chunk {
        Chunk::new(self.inner.chunk(x, z), self.legends.clone())
    }

    /// The lowest and the highest y.
    pub fn heights(&self) -> RangeInclusive<i32> {
        self.inner.heights()
    }

    /// The blocks along x and along z after which it repeats, where it does.
    pub fn wrap(&self) -> [Option<u32>; 2] {
        self.inner.wrap().0.map(|period| (period > 0).then_some(period))
    }

    /// Every block in every state, in the order that [`Chunk::block_indices`] counts them.
    /// The order changes with the recipe, so save a block by its name.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = Block<'_>> {
        self.legends.blocks.iter().map(Block::of)
    }

    /// Every biome, in the order that [`Chunk::biome_indices`] counts them.
    pub fn biomes(&self) -> impl ExactSizeIterator<Item = Entry<'_>> {
        self.legends.biomes.iter().map(Entry::of)
    }

    /// Every terrain, in the order that [`Chunk::terrain_indices`] counts them.
    pub fn terrains(&self) -> impl ExactSizeIterator<Item = Entry<'_>> {
        self.legends.terrains.iter().map(Entry::of)
    }

    /// The value of a parameter or a definition at one block, if there is one of that name.
    /// A condition is 1 or 0. This is for single look-ups, and too slow for every block.
    pub fn parameter(&self, name: &str, x: i32, y: i32, z: i32) -> Option<f64> {
        self.inner.value(name, [x, y, z].map(i64::from))
    }
}

/// A world ends well within `i32`. What lies past that stays past the edge.
fn coordinate(along: i64) -> i32 {
    along.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World")
            .field("dimension", &self.dimension_name())
            .field("heights", &self.heights())
            .finish_non_exhaustive()
    }
}
