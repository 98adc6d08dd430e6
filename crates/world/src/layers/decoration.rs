//! A chunk as its own dimension makes it: the landscape, and all that is added to it.

use std::sync::Arc;

use crate::layers::landscape::Landscape;
use crate::layers::terrain::Terrain;
use crate::layers::{Decorator, ReservedGround};
use crate::model::Chunk;

pub(crate) const SWEEP: &str = "border";

#[derive(Debug)]
pub(crate) struct Decoration {
    pub landscape: Arc<Landscape>,
    /// The ground that structures and roads take.
    pub ground: Arc<dyn ReservedGround>,
    /// In the order in which they add to a chunk.
    pub decorators: Vec<Arc<dyn Decorator>>,
}

impl Decoration {
    pub fn chunk(&self, position: [i32; 2]) -> Chunk {
        let mut chunk = Chunk::clone(&self.landscape.chunk(position));
        self.decorators.iter().for_each(|decorator| decorator.decorate(&mut chunk));
        chunk
    }
}

/// Takes back whatever the other decorators have put beyond the border.
#[derive(Debug)]
pub(crate) struct BorderSweep(pub Arc<Terrain>);

impl Decorator for BorderSweep {
    fn name(&self) -> &'static str {
        SWEEP
    }

    fn reach(&self) -> u32 {
        0
    }

    fn decorate(&self, chunk: &mut Chunk) {
        self.0.sweep(chunk);
    }
}
