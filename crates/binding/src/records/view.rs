//! Views of chunks, and the updates of a stream.

use mapwright::{ChunkView, StreamUpdate};
use serde::Serialize;

use super::ErrorInfo;

/// Which chunk is meant. Its first column is at 16 times `scale` times `x` and `z`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ChunkId {
    /// The blocks along the side of a cell: 1 for a whole chunk, and 2 to 64 for a coarse one.
    pub scale: u32,
    /// Its place from west to east, among the chunks of that scale.
    pub x: i32,
    /// The same from north to south.
    pub z: i32,
}

/// What is known of the view of a chunk.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ViewInfo {
    /// Which chunk it shows.
    pub id: ChunkId,
    /// The surfaces of its mesh that have triangles.
    pub surfaces: Vec<String>,
}

/// One cell of a coarse chunk: the column in its middle.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct CoarseCell {
    /// The y of its top terrain block.
    pub ground: i32,
    /// The y of the top water block above that, or the ground's where it is dry.
    pub water: i32,
    /// The y of what is seen from above: a crown, the water or the ground.
    pub height: i32,
    /// That block, as an index of the world's blocks.
    pub top: u32,
    /// The biome at the ground, as an index of the world's biomes.
    pub biome: u32,
}

/// A chunk that a save could not give.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct FailedChunk {
    /// Which it is.
    pub id: ChunkId,
    /// Why.
    pub error: ErrorInfo,
}

/// What an update of a stream holds beside its views.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct UpdateInfo {
    /// The chunks to take away.
    pub hide: Vec<ChunkId>,
    /// How many views it has.
    pub views: u32,
    /// The chunks that are left out.
    pub failed: Vec<FailedChunk>,
}

impl From<mapwright::ChunkId> for ChunkId {
    fn from(id: mapwright::ChunkId) -> Self {
        Self { scale: id.scale, x: id.position[0], z: id.position[1] }
    }
}

impl From<&ChunkView> for ViewInfo {
    fn from(view: &ChunkView) -> Self {
        Self { id: view.id.into(), surfaces: super::texts(view.mesh.parts().map(|it| it.0.name())) }
    }
}

impl CoarseCell {
    /// Those of a view.
    pub fn all(view: &ChunkView) -> Vec<Self> {
        let record = |it: mapwright::CoarseCell| {
            let (top, biome) = (it.top_index.into(), it.biome_index.into());
            Self { ground: it.ground, water: it.water, height: it.height, top, biome }
        };
        view.cells().map(record).collect()
    }
}

impl From<&StreamUpdate> for UpdateInfo {
    fn from(update: &StreamUpdate) -> Self {
        let failed = update
            .failed
            .iter()
            .map(|(id, error)| FailedChunk { id: (*id).into(), error: error.into() });
        let hide = update.hide.iter().map(|&id| id.into()).collect();
        Self { hide, views: update.show.len() as u32, failed: failed.collect() }
    }
}
