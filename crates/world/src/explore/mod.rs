//! Questions about a world: what is at a place, where the nearest of something is, where a player
//! can start, and how a parameter lies over an area.

mod biome;
mod describe;
mod layer;
mod nearest;
mod spawn;

pub use describe::{Choice, Description, Reading};
pub use nearest::Search;
pub(crate) use spawn::Spawn;
pub use spawn::SpawnSettings;
