//! Endless block worlds.
//!
//! A [`Recipe`] declares noises, *parameters* that read them, and blocks. One parameter, the
//! *density*, is positive in solid ground. *Categories* name ranges of a parameter, and rules over
//! categories choose two kinds of *zone*: a terrain for each column, and a biome for each block.
//!
//! [`Plan::new`] checks and compiles a recipe, and [`Plan::world`] gives it a seed.
//! [`World::chunk`] is the pipeline. It reads nothing but the recipe, the seed and the position,
//! so chunks may be made in any order and on any thread. [`World::map`] shows an area from above,
//! for which it finds the ground without making the blocks.

mod area;
mod atlas;
mod blocks;
mod check;
mod chunk;
mod parameters;
mod plan;
mod recipe;
mod shape;
mod survey;
mod zones;

use std::ops::RangeInclusive;
use std::sync::Arc;

use mapwright_field::{Fields, Level, Program};

pub use area::{Area, AreaError};
pub use blocks::{Block, BlockId, Blocks, Class};
pub use check::check;
pub use chunk::{Chunk, SIDE, Section, Stack};
pub use plan::Plan;
pub use recipe::Recipe;
pub use zones::{ZoneId, Zones};

use area::Tile;

/// Rises only when a wrong result is corrected.
pub const REVISION: u32 = 1;

/// A [`Plan`] with a seed. It never changes, so threads can share it.
#[derive(Debug)]
pub struct World {
    plan: Arc<Plan>,
    fields: Fields,
    /// Every field that a stage reads through a tile's columns.
    program: Program,
    level: Level,
}

impl World {
    /// The chunk whose first column is at `x * 16`, `z * 16`.
    pub fn chunk(&self, x: i32, z: i32) -> Chunk {
        let mut columns = Tile::of_chunk(x, z).columns(&self.program, self.level);
        let terrains = self.plan.terrains.of_columns(&mut columns);
        let biomes = self.plan.biomes.of_blocks(&mut columns, self.heights());
        let (blocks, ground) = self.plan.base.fill(&mut columns);
        let water = ground.iter().map(|&ground| self.plan.base.water_above(ground)).collect();
        Chunk { position: [x, z], blocks, biomes, terrains, ground, water }
    }

    /// The same world on other vector instructions, which give the same blocks.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// The lowest and the highest y.
    pub fn heights(&self) -> RangeInclusive<i32> {
        self.plan.base.bottom..=self.plan.base.top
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
