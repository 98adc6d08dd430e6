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

/// What the ids in a world's chunks stand for.
pub struct Legends {
    /// Every block in every state.
    pub blocks: Vec<Entry>,
    /// Every biome.
    pub biomes: Vec<Entry>,
    /// Every terrain.
    pub terrains: Vec<Entry>,
}

/// What a block is to whatever meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Empty space.
    Air,
    /// A full cube.
    Solid,
    /// Water, lava and the like.
    Fluid,
    /// Something slight that stands in air or, if `waterlogged`, in fluid.
    Plant,
}

impl Class {
    /// The class that a legend gives a block. One that it does not name is solid.
    pub fn of(entry: &Entry) -> Self {
        match entry.text("class") {
            Some("air") => Self::Air,
            Some("fluid") => Self::Fluid,
            Some("plant") => Self::Plant,
            _ => Self::Solid,
        }
    }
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

    /// One value a block, from its legend index, for one y after another from the bottom.
    pub fn levels<T: Clone>(&self, value: impl Fn(u32) -> T) -> impl Iterator<Item = Vec<T>> {
        let area = self.size[0] as usize * self.size[2] as usize;
        let (mut runs, mut block, mut left) = (self.pairs().iter(), 0, 0);
        std::iter::from_fn(move || {
            let mut level = Vec::with_capacity(area);
            while level.len() < area {
                if left == 0 {
                    [block, left] = *runs.next()?;
                }
                let taken = left.min((area - level.len()) as u32);
                level.resize(level.len() + taken as usize, value(block));
                left -= taken;
            }
            Some(level)
        })
    }

    /// Whether each entry of the legend occurs.
    pub fn used(&self) -> Vec<bool> {
        let mut used = vec![false; self.legend.len()];
        self.pairs().iter().for_each(|&[block, count]| used[block as usize] |= count > 0);
        used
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
