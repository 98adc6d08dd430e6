//! Endless block worlds.
//!
//! A [`Recipe`] declares noises, *parameters* that read them, and blocks. One parameter, the
//! *density*, is positive in solid ground. *Categories* name ranges of a parameter, and rules over
//! categories choose two kinds of *zone*: a terrain for each column, and a biome for each block.
//!
//! [`Dimensions::new`] checks and compiles a recipe into a [`Plan`] for each of its dimensions, and
//! [`Dimensions::world`] gives one of them a seed.
//! [`World::chunk`] is the pipeline. It reads nothing but the recipe, the seed and the position,
//! so chunks may be made in any order and on any thread. [`World::map`] shows an area from above,
//! for which it finds the ground without making the blocks.

mod area;
mod atlas;
mod bare;
mod blocks;
mod border;
mod cache;
mod check;
mod chunk;
mod condition;
mod context;
mod creatures;
mod dimensions;
mod explore;
mod features;
mod gateways;
mod layers;
mod parameters;
mod place;
mod plan;
mod processors;
mod promises;
mod reader;
mod recipe;
mod rivers;
mod set;
mod shape;
mod site;
pub mod stamp;
mod structures;
mod survey;
mod weights;
mod zones;

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use mapwright_core::{Digest, Seeds, Stream};
use mapwright_field::{Fields, Level, Program};

pub use area::{Area, AreaError, FARTHEST};
pub use blocks::{Block, BlockId, Blocks, Class};
pub use cache::Cache;
pub use check::{check, check_against};
pub use chunk::{Chunk, Marker, SIDE, Section, Stack, Storage};
pub use condition::{Condition, Site, When};
pub use context::{Context, TestId};
pub use dimensions::{Dimensions, MAIN_DIMENSION};
pub use explore::{Choice, Description, Reading, Search};
pub use gateways::Crossing;
pub use plan::Plan;
pub use recipe::Recipe;
pub use set::{BlockSet, ZoneSet};
pub use site::chunk_of;
pub use survey::Sight;
pub use zones::{ZoneId, Zones};

use survey::Survey;

/// Rises only when a wrong result is corrected.
pub const REVISION: u32 = 1;

/// The stages that `[seeds]` may name. Noises are not among them: their seeds cannot be set.
pub const STAGES: &[&str] = &[
    rivers::STAGE,
    processors::STAGE,
    features::STAGE,
    structures::STAGE,
    creatures::STAGE,
    gateways::STAGE,
];

/// A stage's name, and its work on a chunk.
type Stage = (&'static str, fn(&World, &mut Chunk));

/// What is added to a landscape, in this order.
const DECORATION: [Stage; 4] = [
    (features::STAGE, World::grow_features),
    (structures::STAGE, World::build_structures),
    (creatures::STAGE, World::place_creatures),
    ("border", |world, chunk| world.plan.border.iter().for_each(|border| border.sweep(chunk))),
];

/// A [`Plan`] with a seed. Only its caches change, and threads can share it.
#[derive(Debug)]
pub struct World {
    plan: Arc<Plan>,
    seeds: Seeds,
    fields: Fields,
    /// Every field that a stage reads through a tile's columns.
    program: Program,
    /// A program for each of the plan's tests, made if it is ever tried at a single place.
    test_programs: Vec<OnceLock<Program>>,
    processor_programs: processors::Programs,
    rivers: Option<Arc<rivers::Network>>,
    /// The same program without rivers, for maps too coarse to show them.
    coarse_program: OnceLock<Program>,
    level: Level,
    cache_size: usize,
    surveys: Cache<[i32; 2], Survey>,
    bare_chunks: Cache<[i32; 2], bare::Bare>,
    landscapes: Cache<[i32; 2], Chunk>,
    nursery: features::Nursery,
    yard: structures::Yard,
    /// A world that was made from its plan alone has no gateways.
    passages: Option<gateways::Passages>,
}

impl World {
    /// The chunk whose first column is at `x * 16`, `z * 16`.
    pub fn chunk(&self, x: i32, z: i32) -> Chunk {
        let mut chunk = self.decorated(x, z);
        self.build_gateways(&mut chunk);
        chunk
    }

    /// The digest of that chunk after each stage. The first to differ names the stage that changed.
    pub fn digests_by_stage(&self, x: i32, z: i32) -> Vec<(&'static str, Digest)> {
        let mut chunk = Chunk::clone(&self.landscape(x, z));
        let bare = &self.bare(x, z).chunk;
        let mut digests = vec![
            ("zones", bare.digest_of_zones()),
            ("bare", bare.digest_of_contents()),
            (processors::STAGE, chunk.digest_of_contents()),
        ];
        let gateways: Stage = (gateways::STAGE, Self::build_gateways);
        for (name, stage) in DECORATION.into_iter().chain([gateways]) {
            stage(self, &mut chunk);
            digests.push((name, chunk.digest_of_contents()));
        }
        digests
    }

    /// A chunk as its own dimension makes it, before any stage that reads several.
    fn decorated(&self, x: i32, z: i32) -> Chunk {
        let mut chunk = Chunk::clone(&self.landscape(x, z));
        DECORATION.iter().for_each(|(_, stage)| stage(self, &mut chunk));
        chunk
    }

    /// A chunk before decoration. Decoration reads only landscapes, never another's work, which
    /// is why the order of chunks cannot matter.
    pub fn landscape(&self, x: i32, z: i32) -> Arc<Chunk> {
        self.landscapes.get(self.cache_size, [x, z], || self.process(x, z))
    }

    /// The random stream of one of [`STAGES`].
    pub fn stream(&self, stage: &str) -> Stream {
        self.seeds.stream(stage)
    }

    /// How many landscapes are kept. Each other cache takes its room in proportion to this.
    pub fn cache_size(&self) -> usize {
        self.cache_size
    }

    /// The same world with another cache size, which gives the same blocks.
    #[must_use]
    pub fn with_cache_size(self, cache_size: usize) -> Self {
        self.rivers.iter().for_each(|rivers| rivers.set_cache_size(cache_size));
        Self { cache_size, ..self }
    }

    /// The same world on other vector instructions, which give the same blocks.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// The name of its dimension.
    pub fn name(&self) -> &str {
        &self.plan.name
    }

    /// Its weather tags.
    pub fn weather(&self) -> &[String] {
        &self.plan.weather
    }

    /// The lowest and the highest y.
    pub fn heights(&self) -> RangeInclusive<i32> {
        self.plan.base.bottom..=self.plan.base.top
    }

    /// The y from which columns are seen: the roof's, or else the highest.
    pub fn lookout(&self) -> i32 {
        self.plan.base.lookout()
    }

    /// The table that block ids index.
    pub fn blocks(&self) -> &Blocks {
        &self.plan.blocks
    }

    /// The table that biome ids index.
    pub fn biomes(&self) -> &Zones {
        &self.plan.biomes
    }

    /// The table that terrain ids index.
    pub fn terrains(&self) -> &Zones {
        &self.plan.terrains
    }

    /// The value of a parameter, a definition or a category at one place. It is slow.
    pub fn value(&self, name: &str, position: [i64; 3]) -> Option<f64> {
        Some(self.fields.at(self.fields.get(name)?, position.map(|along| along as f64)))
    }
}
