//! The spaces between the solid blocks of a chunk's columns.

use super::{BlockId, Blocks, COLUMNS, Chunk, Class, SIDE, Section, Storage};

/// For each section and column, a bit for each layer that is solid.
pub(crate) struct Hollows {
    bottom: i32,
    solid: Vec<[u16; COLUMNS]>,
}

impl Hollows {
    pub fn new(blocks: &Blocks, chunk: &Chunk) -> Self {
        let is_solid = |block: BlockId| blocks[block].class == Class::Solid;
        let sections = chunk.blocks.sections().iter();
        let solid = sections.map(|section| solid_layers(section, is_solid)).collect();
        Self { bottom: *chunk.blocks.heights().start(), solid }
    }

    /// The y of the floor and of the ceiling of each space in a column, from the highest down.
    /// The block at `top` counts as solid, and all above it is left out.
    pub fn under(&self, column: usize, top: i32) -> impl Iterator<Item = [i32; 2]> {
        let mut from = top;
        std::iter::from_fn(move || {
            let open = self.next_below(column, from, false)?;
            from = self.next_below(column, open, true)?;
            Some([from, open + 1])
        })
    }

    /// The lowest and the highest y of each run of solid blocks in a column, from `top` down.
    pub fn runs(&self, column: usize, top: i32) -> impl Iterator<Item = [i32; 2]> {
        let mut from = top + 1;
        std::iter::from_fn(move || {
            let high = self.next_below(column, from, true)?;
            from = self.next_below(column, high, false).unwrap_or(self.bottom - 1);
            Some([from + 1, high])
        })
    }

    /// The highest y below `from` whose block is solid, or else whose block is not.
    fn next_below(&self, column: usize, from: i32, solid: bool) -> Option<i32> {
        let layer = usize::try_from(from - 1 - self.bottom).ok()?;
        let mut wanted = u16::MAX >> (SIDE - 1 - layer % SIDE);
        for section in (0..=layer / SIDE).rev() {
            let bits = self.solid[section][column];
            if let Some(found) = (wanted & if solid { bits } else { !bits }).checked_ilog2() {
                return Some(self.bottom + (section * SIDE) as i32 + found as i32);
            }
            wanted = u16::MAX;
        }
        None
    }
}

fn solid_layers(section: &Section<BlockId>, is_solid: impl Fn(BlockId) -> bool) -> [u16; COLUMNS] {
    let kinds = section.kinds();
    let usual = is_solid(kinds[0]);
    let mut bits = [if usual { u16::MAX } else { 0 }; COLUMNS];
    let mut unusual = (0..kinds.len()).filter(|&kind| is_solid(kinds[kind]) != usual);
    if let Storage::Palette { indices, .. } = section.storage() {
        // One pass for each of the few other kinds is vector code, which a look-up is not.
        for kind in unusual {
            for (layer, indices) in indices.chunks_exact(COLUMNS).enumerate() {
                for (bits, &index) in bits.iter_mut().zip(indices) {
                    *bits ^= u16::from(index == kind as u8) << layer;
                }
            }
        }
    } else if unusual.next().is_some() {
        for (cell, block) in section.values().enumerate() {
            bits[cell % COLUMNS] ^= u16::from(is_solid(block) != usual) << (cell / COLUMNS);
        }
    }
    bits
}
