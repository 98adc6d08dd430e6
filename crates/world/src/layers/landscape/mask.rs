//! Sets of a chunk's columns and of a section's cells, one bit each.

use crate::model::bits::{self, ColumnBits, WORDS};
use crate::model::{COLUMNS, SIDE};

/// Some of a section's cells.
#[derive(Clone, PartialEq)]
pub(super) struct Mask(pub [ColumnBits; SIDE]);

impl Mask {
    pub const NONE: Self = Self([[0; WORDS]; SIDE]);
    pub const ALL: Self = Self([[u64::MAX; WORDS]; SIDE]);

    pub fn is_empty(&self) -> bool {
        self.0.as_flattened().iter().fold(0, |any, word| any | word) == 0
    }

    pub fn words(&mut self) -> &mut [u64] {
        self.0.as_flattened_mut()
    }

    /// Calls `keep` for each cell in order, and drops those that it refuses.
    #[inline]
    pub fn retain(&mut self, keep: impl FnMut(usize) -> bool) {
        retain(self.0.as_flattened_mut(), keep);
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

/// Calls `keep` for each bit that is set, in order, and clears those that it refuses.
#[inline(always)]
pub(super) fn retain(words: &mut [u64], mut keep: impl FnMut(usize) -> bool) {
    for (index, word) in words.iter_mut().enumerate() {
        let mut left = *word;
        while left != 0 {
            let bit = left.trailing_zeros();
            *word ^= u64::from(!keep(index * 64 + bit as usize)) << bit;
            left &= left - 1;
        }
    }
}

/// The columns for which `holds` is true.
#[inline(always)]
pub(super) fn layer(holds: impl Fn(usize) -> bool) -> ColumnBits {
    // Bytes first, which the compiler makes a vector at a time.
    let mut bytes = [0; COLUMNS];
    for (column, byte) in bytes.iter_mut().enumerate() {
        *byte = u8::from(holds(column));
    }
    let mut layer = [0; WORDS];
    for (word, bytes) in layer.iter_mut().zip(bytes.as_chunks().0) {
        *word = bits::gather(bytes);
    }
    layer
}
