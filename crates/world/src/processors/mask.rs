//! Sets of a chunk's columns and of a section's cells, one bit each.

use crate::chunk::{CELLS, COLUMNS, SIDE};

/// The words of one layer.
pub(super) const WORDS: usize = COLUMNS / 64;

/// Some of a chunk's columns.
pub(super) type Layer = [u64; WORDS];

/// Some of a section's cells.
#[derive(Clone, PartialEq)]
pub(super) struct Mask(pub [Layer; SIDE]);

impl Mask {
    pub const NONE: Self = Self([[0; WORDS]; SIDE]);
    pub const ALL: Self = Self([[u64::MAX; WORDS]; SIDE]);

    #[inline]
    pub fn insert(&mut self, cell: usize) {
        self.0.as_flattened_mut()[cell / 64] |= 1 << (cell % 64);
    }

    /// Calls `keep` for each cell in order, and drops those that it refuses.
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(usize) -> bool) {
        for (first, word) in (0..CELLS).step_by(64).zip(self.0.as_flattened_mut()) {
            let mut left = *word;
            while left != 0 {
                let bit = left.trailing_zeros();
                *word ^= u64::from(!keep(first + bit as usize)) << bit;
                left &= left - 1;
            }
        }
    }

    /// Calls `visit` for each cell in order.
    #[inline]
    pub fn for_each(mut self, mut visit: impl FnMut(usize)) {
        self.retain(|cell| {
            visit(cell);
            true
        });
    }
}

/// The columns for which `holds` is true.
#[inline]
pub(super) fn layer(holds: impl Fn(usize) -> bool) -> Layer {
    let bits =
        |word: usize| (0..64).fold(0, |bits, bit| bits | u64::from(holds(word * 64 + bit)) << bit);
    std::array::from_fn(bits)
}
