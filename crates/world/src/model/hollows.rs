//! The spaces between the solid blocks of a chunk's columns.

use mapwright_field::Level;

use super::{BlockId, Blocks, COLUMNS, Chunk, Class, SIDE, Section, Storage};

/// The layers in a word.
const WORD: usize = u64::BITS as usize;

/// For each band of layers and each column, a bit for each layer that is solid.
pub(crate) struct Hollows {
    bottom: i32,
    solid: Vec<[u64; COLUMNS]>,
}

impl Hollows {
    pub fn new(blocks: &Blocks, chunk: &Chunk, level: Level) -> Self {
        let is_solid = |block: BlockId| blocks[block].class == Class::Solid;
        let sections = chunk.blocks.sections();
        let is_empty = |section: &Section<BlockId>| !section.kinds().iter().any(|&it| is_solid(it));
        let sections = &sections
            [..sections.len() - sections.iter().rev().take_while(|it| is_empty(it)).count()];
        let mut solid = vec![[0; COLUMNS]; sections.len().div_ceil(WORD / SIDE)];
        level.run(
            #[inline(always)]
            || {
                for (index, section) in sections.iter().enumerate() {
                    let (words, layers) =
                        (&mut solid[index * SIDE / WORD], solid_layers(section, is_solid));
                    for (word, &layers) in words.iter_mut().zip(&layers) {
                        *word |= u64::from(layers) << (index * SIDE % WORD);
                    }
                }
            },
        );
        Self { bottom: *chunk.blocks.heights().start(), solid }
    }

    /// Whether a column has a run of solid blocks beside which some others have none.
    #[inline]
    pub fn has_run_apart(&self, column: usize, others: [Option<usize>; 2]) -> bool {
        // Adding any of a run's bits to the run carries a 1 into the place just above it.
        let (mut carry, mut below, mut apart) = (false, 0, 0);
        for band in &self.solid {
            let beside = others.iter().fold(0, |all, other| all | other.map_or(0, |it| band[it]));
            let own = band[column];
            let (sum, carried) = own.carrying_add(own & beside, carry);
            apart |= (own << 1 | below) & !own & !sum;
            (carry, below) = (carried, own >> (WORD - 1));
        }
        apart != 0 || (below == 1 && !carry)
    }

    /// Whether a column has a solid block from `low` to `high`.
    pub fn any_solid(&self, column: usize, [low, high]: [i32; 2]) -> bool {
        self.next_below(column, high + 1, true).is_some_and(|y| y >= low)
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
    #[inline]
    fn next_below(&self, column: usize, from: i32, solid: bool) -> Option<i32> {
        let mut layer = usize::try_from(from - 1 - self.bottom).ok()?;
        if layer >= self.solid.len() * WORD {
            if !solid {
                return Some(from - 1);
            }
            layer = (self.solid.len() * WORD).checked_sub(1)?;
        }
        let mut wanted = u64::MAX >> (WORD - 1 - layer % WORD);
        for band in (0..layer / WORD + 1).rev() {
            let bits = self.solid[band][column];
            if let Some(found) = (wanted & if solid { bits } else { !bits }).checked_ilog2() {
                return Some(self.bottom + (band * WORD) as i32 + found as i32);
            }
            wanted = u64::MAX;
        }
        None
    }
}

#[inline(always)]
fn solid_layers(section: &Section<BlockId>, is_solid: impl Fn(BlockId) -> bool) -> [u16; COLUMNS] {
    let kinds = section.kinds();
    let usual = 2 * kinds.iter().filter(|&&kind| is_solid(kind)).count() > kinds.len();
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

#[cfg(test)]
mod tests {
    use mapwright_core::Stream;

    use super::*;

    #[test]
    fn a_run_is_apart_only_if_no_other_column_has_a_block_beside_it() {
        let (mut rng, mut seen) = (Stream::new(1).rng(), [0; 2]);
        for _ in 0..20 {
            // Long runs, many of which cross from one word to the next.
            let mut solid = vec![[0; COLUMNS]; 3];
            let mut is_solid = false;
            for (column, layer) in
                (0..COLUMNS * 3 * WORD).map(|it| (it / (3 * WORD), it % (3 * WORD)))
            {
                is_solid ^= rng.chance(if layer % WORD == 0 { 0.3 } else { 0.02 });
                solid[layer / WORD][column] |= u64::from(is_solid) << (layer % WORD);
            }
            let hollows = Hollows { bottom: -7, solid };
            for column in 2..COLUMNS {
                let others = [Some(column - 1), rng.chance(0.5).then(|| column - 2)];
                let touches = |run| others.iter().flatten().any(|&it| hollows.any_solid(it, run));
                let expected = !hollows.runs(column, 300).all(touches);
                assert_eq!(hollows.has_run_apart(column, others), expected);
                seen[usize::from(expected)] += 1;
            }
        }
        assert!(seen.iter().all(|&count| count > 500), "{seen:?}");
    }
}
