//! How far a walker can jump without passing floor.

use crate::{Point, Size};

use super::jumps::TOP_LEVEL;

/// A pyramid. Level `k` divides the map into blocks with a side of 2^k cells.
pub(super) struct Clearance {
    /// From level 1 up.
    levels: Vec<Blocks>,
}

struct Blocks {
    size: Size,
    /// Whether the block, or one of the eight around it, is occupied.
    near: Vec<bool>,
}

impl Clearance {
    pub fn new(map: Size) -> Self {
        // A jump no longer than the map needs one reflection at most.
        let top = map.width.min(map.height).ilog2().min(TOP_LEVEL);
        let blocks = |level: u32| {
            let [width, height] = [map.width, map.height].map(|side| side.div_ceil(1 << level));
            let size = Size { width, height };
            Blocks { size, near: vec![false; size.count()] }
        };
        Self { levels: (1..=top).map(blocks).collect() }
    }

    /// Notes that walkers may stop within `radius` columns and rows of a point.
    pub fn occupy(&mut self, (x, y): Point, radius: i32) {
        for (level, Blocks { size, near }) in (1..).zip(&mut self.levels) {
            let around = |at: i32, count: usize| {
                let (first, last) = (((at - radius) >> level) - 1, ((at + radius) >> level) + 1);
                first.max(0) as usize..(last as usize + 1).min(count)
            };
            let columns = around(x, size.width);
            for row in around(y, size.height) {
                near[row * size.width..][columns.clone()].fill(true);
            }
        }
    }

    /// The highest level at which nothing is near, or 0. No cell within 2^level is occupied,
    /// unless that is 0. The search begins at `guess`.
    #[inline]
    pub fn level(&self, (x, y): Point, guess: u32) -> u32 {
        let is_clear = |level: u32| {
            let blocks = self.levels.get(level as usize - 1);
            blocks.is_some_and(|blocks| !blocks.near[blocks.size.index((x >> level, y >> level))])
        };
        let mut level = guess;
        while is_clear(level + 1) {
            level += 1;
        }
        while level > 0 && !is_clear(level) {
            level -= 1;
        }
        level
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_jump_passes_an_occupied_cell_and_far_ones_are_long() {
        let size = Size { width: 100, height: 70 };
        let mut clearance = Clearance::new(size);
        clearance.occupy((37, 20), 2);
        for point in size.points() {
            let distance = (point.0 - 37).abs().max((point.1 - 20).abs()) - 2;
            let level = clearance.level(point, 3);
            assert!(level == 0 || 1 << level < distance, "{point:?}");
            assert!(4 << level > distance, "{point:?}");
        }
    }
}
