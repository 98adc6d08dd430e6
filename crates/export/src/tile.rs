//! Rectangles of chunks.

use std::ops::RangeInclusive;

/// The chunks along a side of a tile, and of one of Minecraft's regions.
pub(crate) const TILE: i32 = 32;

/// The chunks along x, and along z.
#[derive(Clone, Debug)]
pub struct Chunks(pub [RangeInclusive<i32>; 2]);

impl Chunks {
    pub(crate) fn count(&self) -> u64 {
        self.0.iter().map(|side| u64::from(side.end().abs_diff(*side.start())) + 1).product()
    }

    /// Its parts within each region, down one strip after another.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Self> {
        let cut = |side: &RangeInclusive<i32>| {
            let (first, last) = (*side.start(), *side.end());
            let regions = first.div_euclid(TILE)..=last.div_euclid(TILE);
            regions.map(move |at| first.max(at * TILE)..=last.min(at * TILE + TILE - 1))
        };
        let [across, down] = &self.0;
        cut(across).flat_map(move |across| cut(down).map(move |down| Self([across.clone(), down])))
    }

    /// The region of its first chunk.
    pub(crate) fn region(&self) -> [i32; 2] {
        self.0.each_ref().map(|side| side.start().div_euclid(TILE))
    }

    pub(crate) fn holds(&self, [x, z]: [i32; 2]) -> bool {
        self.0[0].contains(&x) && self.0[1].contains(&z)
    }

    /// The x and z of its first block, and of its last.
    pub(crate) fn corners(&self) -> [[i64; 2]; 2] {
        let [first, last] = [RangeInclusive::start, RangeInclusive::end];
        let sides = self.0.each_ref();
        [sides.map(|it| 16 * i64::from(*first(it))), sides.map(|it| 16 * i64::from(*last(it)) + 15)]
    }
}
