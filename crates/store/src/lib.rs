//! A saved world: one SQLite file of recipes, names and chunks. `layout.rs` describes the tables.
//!
//! This crate stores and finds; it generates nothing. Chunks count their blocks, biomes and
//! terrains by the save's own [`Names`], which only grow, so a stored chunk never needs rewriting
//! when the recipe changes.

mod checksums;
mod chunks;
mod codec;
mod connect;
mod copies;
mod database;
mod error;
mod layout;
mod locks;
mod names;
mod opening;
mod reader;
mod side_files;
mod writer;

pub use chunks::{ChunkKey, EVERYWHERE, Origin, Stored, Tally};
pub use codec::{decode, encode};
pub use connect::{is_save, is_sqlite};
pub use database::Store;
pub use error::StoreError;
pub use layout::VERSION;
pub use names::{Names, Table};
pub use opening::{Access, Warning};
pub use side_files::SUFFIXES as SIDE_FILE_SUFFIXES;
pub use writer::Durability;
