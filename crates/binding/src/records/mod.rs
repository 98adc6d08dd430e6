//! What the bindings return, under the map document's names.
//!
//! The tests write each language's declarations from these types and their doc comments, so the
//! comments speak to a user of any language.

mod error;
mod map;
mod recipe;
#[cfg(feature = "world")]
mod view;
#[cfg(feature = "world")]
mod world;

pub use error::{ErrorInfo, ErrorKind, Location};
pub use map::{
    Entry, LayerInfo, Link, MapInfo, Marker, Outline, RouteNode, RoutesInfo, Shape, VolumeInfo,
};
pub use recipe::{Preset, RecipeInfo};
use serde_json::Value as Json;
#[cfg(feature = "world")]
pub use view::{ChunkId, CoarseCell, FailedChunk, UpdateInfo, ViewInfo};
#[cfg(feature = "world")]
pub use world::{ChunkMarker, WorldInfo};

/// Whatever else a thing has, such as the user's `data`.
pub type Fields = serde_json::Map<String, Json>;

fn fields(fields: mapwright::Fields) -> Fields {
    fields.parse().expect("fields are a table of JSON")
}

fn texts(texts: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    texts.into_iter().map(|text| text.to_string()).collect()
}
