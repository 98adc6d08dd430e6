//! Where chunks come from.

use std::error::Error;
use std::sync::Arc;

use mapwright_world::{Chunk, CoarseCell, World, query};

/// Why a source could not give a chunk.
pub type Fault = Arc<dyn Error + Send + Sync>;

/// A generator, or a save.
pub trait Source: Send + Sync {
    /// A whole chunk.
    fn chunk(&self, position: [i32; 2]) -> Result<Chunk, Fault>;

    /// As [`query::coarse`].
    fn cells(&self, first: [i64; 2], scale: u32) -> Result<Vec<CoarseCell>, Fault>;

    /// As [`World::currents`].
    fn currents(&self, position: [i32; 2]) -> Vec<Option<(i32, [f32; 2])>>;

    /// The generator, for its frame.
    fn world(&self) -> &World;
}

impl Source for World {
    fn chunk(&self, [x, z]: [i32; 2]) -> Result<Chunk, Fault> {
        Ok(self.chunk(x, z))
    }

    fn cells(&self, first: [i64; 2], scale: u32) -> Result<Vec<CoarseCell>, Fault> {
        Ok(query::coarse(self, first, scale))
    }

    fn currents(&self, position: [i32; 2]) -> Vec<Option<(i32, [f32; 2])>> {
        self.currents(position)
    }

    fn world(&self) -> &World {
        self
    }
}

/// A world as the first of its [`stages`](World::stages) leave it, up to the one with this index.
pub struct Unfinished(pub Arc<World>, pub usize);

impl Source for Unfinished {
    fn chunk(&self, position: [i32; 2]) -> Result<Chunk, Fault> {
        let stages = self.0.stages();
        Ok(self.0.chunk_after(stages[self.1.min(stages.len() - 1)], position))
    }

    fn cells(&self, first: [i64; 2], scale: u32) -> Result<Vec<CoarseCell>, Fault> {
        let mut cells = query::coarse(&self.0, first, scale);
        for cell in cells.iter_mut().filter(|_| self.1 < 2) {
            cell.canopy = None;
            cell.top = if self.1 == 0 { cell.rock } else { cell.top };
        }
        Ok(cells)
    }

    fn currents(&self, position: [i32; 2]) -> Vec<Option<(i32, [f32; 2])>> {
        self.0.currents(position)
    }

    fn world(&self) -> &World {
        &self.0
    }
}
