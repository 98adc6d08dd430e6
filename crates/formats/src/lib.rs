//! Other tools' files, a module for each format. Writers read the map alone.
//!
//! A writer takes a [`Job`] and gives [`Written`] bytes; nothing here touches a disk. What a
//! recipe says about exports is in [`Settings`]. A reader gives a [`drawn::Drawn`] map, which
//! holds only what measuring its fairness takes.

pub mod csv;
pub mod dot;
pub mod drawn;
pub mod freeciv;
pub mod gltf;
pub mod heightmap;
mod job;
#[cfg(all(feature = "luanti", not(target_family = "wasm")))]
pub mod luanti;
pub mod minecraft;
pub mod schem;
mod settings;
pub mod text;
pub mod tiles;
pub mod vox;

pub use job::{Job, Written};
pub use settings::{BlockName, Minecraft, MinecraftDimension, Settings};
