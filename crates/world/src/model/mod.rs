//! The things that every layer speaks of: blocks, chunks, boxes, and what lies across chunks.

mod appearance;
mod area;
pub(crate) mod bits;
mod blocks;
mod bounds;
mod cache;
mod chunk;
mod coarse;
mod column;
mod creature;
mod directions;
mod frontier;
mod hollows;
mod ids;
mod line;
mod scatter;
mod search;
mod set;
mod stamp;
mod swell;
mod tile;
mod wrap;

pub use area::{Area, FARTHEST};
pub(crate) use area::{COARSEST_WITH_ROADS, MOST_SEARCHED_COLUMNS, refusal};
pub(crate) use blocks::BlockSettings;
pub use blocks::{Block, BlockId, Blocks, Class};
pub(crate) use bounds::Bounds;
pub(crate) use cache::Cache;
pub(crate) use chunk::{CELLS, COLUMNS};
pub use chunk::{Chunk, Marker, SIDE, Section, Stack, Storage, chunk_of};
pub use coarse::{Canopy, CoarseCell};
pub(crate) use column::{
    BlockFacts, ColumnTop, SLOPE_REACH, Sounding, TestId, TestResults, TopView, slope,
};
pub(crate) use creature::CreatureSettings;
pub(crate) use frontier::Edge;
pub use frontier::{Frontier, Frontiers};
pub(crate) use hollows::Hollows;
pub(crate) use ids::{check_id, check_key};
pub(crate) use line::line;
pub(crate) use scatter::{Anchor, Scatter};
pub use search::Search;
pub(crate) use search::within_world;
pub(crate) use set::Tags;
pub use set::{BlockSet, ZoneId, ZoneSet};
pub(crate) use stamp::{Stamp, Stroke, Strokes, stroke};
pub(crate) use swell::{ChunkSwell, swell, swell_around};
pub(crate) use tile::Tile;
pub use wrap::Wrap;
pub(crate) use wrap::WrapSettings;
