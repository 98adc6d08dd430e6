//! Types of setting that several generators share.

mod color;
mod file;
mod image;
mod typed;

use std::collections::BTreeMap;

pub use color::Color;
pub(crate) use file::FILE_MARKER;
pub use file::{Attachments, File};
pub use image::Image;
pub use typed::Typed;

/// A table of the user's own. It reaches maps and exports unchanged.
pub type Data = serde_json::Map<String, serde_json::Value>;

/// Named things by their `order`, and then by id.
pub fn ordered<T, O: Ord>(
    things: &BTreeMap<String, T>,
    order: impl Fn(&T) -> O,
) -> Vec<(&String, &T)> {
    let mut things: Vec<_> = things.iter().collect();
    things.sort_by_key(|(_, thing)| order(thing));
    things
}
