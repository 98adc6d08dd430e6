//! The layers of a world, in the order in which they may read each other.
//!
//! Each has three parts: its *settings* in the recipe, a *plan* that is compiled from them once for
//! any seed, and the layer itself, which has a seed, its caches and the earlier layers that it
//! reads. It reads only their finished work, and within its *reach*. So chunks may be made in any
//! order and on any thread.

pub(crate) mod rivers;

pub(crate) mod terrain;

pub(crate) mod pieces;

pub(crate) mod layouts;

pub(crate) mod roads;

pub(crate) mod earthworks;

pub(crate) mod landscape;

pub(crate) mod structures;

pub(crate) mod placement;

pub(crate) mod features;

pub(crate) mod creatures;

pub(crate) mod decoration;

pub(crate) mod gateways;

use std::fmt::Debug;
use std::sync::Arc;

use crate::model::{Bounds, Chunk};

/// A layer that adds to a chunk's landscape.
pub(crate) trait Decorator: Debug + Send + Sync {
    fn name(&self) -> &'static str;

    /// How many blocks beyond a chunk it may read the blocks of earlier layers.
    fn reach(&self) -> u32;

    /// Adds the part of its work that lies in a chunk.
    fn decorate(&self, chunk: &mut Chunk);
}

/// Tells where no feature may stand.
pub(crate) trait ReservedGround: Debug + Send + Sync {
    /// The reserved boxes that meet an area.
    fn reserved(&self, area: Bounds) -> Vec<Bounds>;
}

impl ReservedGround for Vec<Arc<dyn ReservedGround>> {
    fn reserved(&self, area: Bounds) -> Vec<Bounds> {
        self.iter().flat_map(|layer| layer.reserved(area)).collect()
    }
}
