//! The map that every generator makes, and that checkers, pictures and exporters read.
//!
//! A [`Space`] numbers its [`Cell`]s and says which touch. A [`Layer`] holds one number a cell,
//! a [`Marker`] sits on a cell, and a [`Link`] joins two. A world's map may also hold its blocks
//! as a [`Volume`]. A checker's findings are a [`Report`].

mod digest;
mod document;
mod explored;
pub mod fairness;
mod layer;
mod map;
mod marks;
mod metric_formula;
pub mod outline;
mod report;
mod resaved;
mod space;
pub mod text;
mod validate;
mod volume;
pub mod walk;
mod window;

pub use document::VERSION;
pub use explored::Explored;
pub use layer::{Cells, Entry, Layer};
pub use map::{Map, MapError};
pub use mapwright_recipe::Color;
pub use marks::{Link, Marker};
pub use metric_formula::MetricFormula;
pub use report::{Promise, Report, Table};
pub use resaved::read_resaved;
pub use space::{Cell, Graph, Grid, Shape, Space};
pub use volume::{Class, Legends, Volume};

/// Fields beyond the named ones. Those that this release does not know are kept as they are.
pub type Fields = serde_json::Map<String, serde_json::Value>;
