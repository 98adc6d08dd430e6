//! A saved world: one SQLite file of recipes, names and chunks. `docs/saves.md` has the layout.
//!
//! This crate stores and finds; it generates nothing. Chunks count their blocks, biomes and
//! terrains by the save's own [`Names`], which only grow, so a stored chunk never needs rewriting
//! when the recipe changes.

mod chunks;
mod codec;
mod database;
mod error;
mod names;

pub use chunks::{ChunkKey, Stored, Tally};
pub use codec::{decode, encode};
pub use database::{Access, Durability, Store, VERSION, is_sqlite};
pub use error::StoreError;
pub use names::{Names, Table};
