//! What generators of tile maps share, on a grid of squares.
//!
//! A generator opens cells, by hand or by [`carve`], and makes a [`Floor`] of them. It can then stamp
//! [`pieces`] into the floor, lay [`tiles`] on it and scatter [`spawns`] over it, and a player
//! uncovers it by [`sight`]. [`import`] reads tiles and pieces from files, and
//! [`tiled`] is the one reader of Tiled's.
//!
//! Each part can be used without the others. It owns its settings, which a recipe holds under the
//! same key in every generator: `pieces`, `tiles`, `tilesets`, `tiling`, `spawns` and `fog`.

mod biomes;
pub mod brush;
pub mod carve;
mod flood;
mod floor;
pub mod import;
pub mod limits;
pub mod patches;
pub mod pieces;
pub mod sight;
mod size;
pub mod spawns;
#[cfg(test)]
mod tests;
pub mod tiled;
pub mod tiles;

pub use biomes::{BiomeId, BiomeNames};
pub use flood::Flood;
pub use floor::{Floor, Stance};
pub use size::{Point, STEPS, Size, plus, square, squared_distance};
