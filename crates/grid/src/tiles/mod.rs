//! Floor tiles, and how they are laid so that their sides match.
//!
//! A tile's *profile* is the mean color of the tile and of each of its sides.

mod candidates;
mod layers;
mod matching;
mod pool;
mod profile;
mod settings;

pub use matching::{LaidTile, Tiles, lay};
pub use pool::{TileId, TilePool};
pub use settings::{Pattern, Tile, Tileset, Tiling, validate};
