//! Endless block worlds.
//!
//! A [`Recipe`] declares noises, *parameters* that read them, and blocks. One parameter, the
//! *density*, is positive in solid ground. *Categories* name ranges of a parameter, and rules over
//! categories choose two kinds of *zone*: a terrain for each column, and a biome for each block.
//!
//! [`Dimensions::new`] checks and compiles a recipe, and [`World::new`] gives one of its dimensions
//! a seed. `world.rs` has the pipeline. [`World::chunk`] reads nothing but the recipe, the seed and
//! the position, and [`query`] answers questions about areas and places.
//!
//! Each module imports only those that are listed before it, here and in `layers`. A test holds
//! them to that.

mod model;

mod compile;

mod layers;

mod promises;

mod recipe;

mod plan;

mod world;

pub mod query;

pub mod era;

mod check;

pub use check::{check, check_against, check_sample};
pub use compile::Zones;
pub use layers::gateways::Crossing;
pub use model::{
    Area, Block, BlockId, BlockSet, Blocks, Canopy, Chunk, Class, CoarseCell, FARTHEST, Frontier,
    Frontiers, Marker, SIDE, Search, Section, Stack, Storage, Wrap, ZoneId, ZoneSet, chunk_of,
};
pub use plan::Dimensions;
pub use recipe::{MAIN_DIMENSION, Recipe};
pub use world::{STAGES, Tuning, World};

/// Rises only when a wrong result is corrected.
pub const REVISION: u32 = 2;
