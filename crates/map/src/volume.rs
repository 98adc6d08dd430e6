//! A box of blocks.

use serde::{Deserialize, Serialize};

use crate::{Entry, Fields};

/// Blocks as runs, with x running fastest, then z, then y.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Volume {
    /// The x, y and z of the lowest corner.
    pub origin: [i64; 3],
    /// Blocks along x, y and z.
    pub size: [u32; 3],
    /// The kinds of block, each with its `class`.
    pub legend: Vec<Entry>,
    /// Pairs of legend index and count.
    pub runs: Vec<u32>,
    /// Anything else.
    #[serde(flatten)]
    pub fields: Fields,
}

impl Volume {
    /// The most blocks in one volume: 1,024 x 1,024 columns of 512.
    pub const MOST_BLOCKS: u64 = 1 << 29;

    /// A volume that has no runs yet.
    pub fn new(origin: [i64; 3], size: [u32; 3], legend: Vec<Entry>) -> Self {
        Self { origin, size, legend, runs: Vec::new(), fields: Fields::new() }
    }

    /// Appends `count` blocks of one kind.
    #[inline]
    pub fn push(&mut self, block: u32, count: u32) {
        match self.runs.last_chunk_mut() {
            Some([last, length]) if *last == block => *length += count,
            _ if count > 0 => self.runs.extend([block, count]),
            _ => {}
        }
    }

    /// Each run's legend index and count.
    pub fn pairs(&self) -> &[[u32; 2]] {
        self.runs.as_chunks().0
    }

    /// One value a block, in the order of the runs, from its legend index.
    pub fn expand<T: Clone>(&self, value: impl Fn(u32) -> T) -> Vec<T> {
        let mut blocks = Vec::with_capacity(self.size.iter().map(|&side| side as usize).product());
        for &[block, count] in self.pairs() {
            blocks.resize(blocks.len() + count as usize, value(block));
        }
        blocks
    }
}
