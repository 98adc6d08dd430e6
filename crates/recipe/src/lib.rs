//! Recipes as one tree whose nodes know where they were written.
//!
//! A [`Stack`] reads files and `--set` arguments and merges them into a [`Node`]. [`Envelope`]
//! takes the keys that every recipe has, and [`settings`] turns the rest into a generator's own
//! types. A generator that finds fault with a setting names its key, and [`Node::locate`] makes
//! that a [`Diagnostic`] with a file, a line and a column.
//!
//! Settings are plain `serde` types with `deny_unknown_fields`. They must not use `flatten`,
//! `untagged` or `tag`, which buffer values and so lose their place: use [`Typed`].

mod de;
mod diagnostic;
mod envelope;
mod files;
mod merge;
pub mod player_options;
mod read;
mod source;
mod stack;
mod tree;
mod values;

pub use de::{export_table, export_table_of_map, settings, settings_of_map};
pub use diagnostic::Diagnostic;
pub use envelope::{Envelope, VERSION};
pub use files::{FilePath, Files, LoggedFiles, MemoryFiles};
pub use read::{NotText, Reader, decode, decode_text, read_by_extension};
pub use source::{Place, Source};
pub use stack::{Preset, Stack, presets};
pub use tree::{Node, Table, Value};
pub use values::{Attachments, Color, Data, File, Image, Typed, ordered};
