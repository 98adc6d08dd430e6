//! Pictures of maps. They are drawn from the map alone, so a loaded map looks like a fresh one.
//!
//! A [`Picture`] is a [`Raster`] of pixels or a [`Drawing`] of shapes; either becomes PNG, SVG or
//! a terminal preview. Each kind of map has a module that draws it as a [`View`] asks, and
//! [`layer`] draws any one layer of any map.

mod carried;
pub mod cave;
mod drawing;
pub mod dungeon;
pub mod hex;
pub mod layer;
mod looks;
pub mod mesh;
mod picture;
mod png_file;
mod raster;
pub mod route;
pub mod rules;
pub mod sheet;
mod shrink;
mod terminal;
pub mod tiles;
pub mod world;

pub use drawing::{Anchor, Drawing, Label, Path, Style};
pub use looks::Looks;
pub use picture::{Frame, Picture, View};
pub use png_file::encode_png;
pub use raster::Raster;
