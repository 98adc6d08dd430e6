//! How far a walker can jump without passing floor.

use super::jumps::TOP_LEVEL;
use crate::size::{Point, Size, square};

/// A pyramid. Level `k` divides the map into blocks with a side of 2^k cells.
pub(super) struct Clearance {
    /// From level 1 up.
    levels: Vec<Blocks>,
}

struct Blocks {
    size: Size,
    occupied: Vec<bool>,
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
            Blocks { size, occupied: vec![false; size.count()], near: vec![false; size.count()] }
        };
        Self { levels: (1..=top).map(blocks).collect() }
    }

    /// Notes a cell at which walkers stop.
    pub fn occupy(&mut self, (mut x, mut y): Point) {
        for blocks in &mut self.levels {
            (x, y) = (x >> 1, y >> 1);
            if std::mem::replace(&mut blocks.occupied[blocks.size.index((x, y))], true) {
                return;
            }
            for index in square((x - 1, y - 1), 3).filter_map(|block| blocks.size.find(block)) {
                blocks.near[index] = true;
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
        clearance.occupy((37, 20));
        for point in size.points() {
            let distance = (point.0 - 37).abs().max((point.1 - 20).abs());
            let level = clearance.level(point, 3);
            assert!(level == 0 || 1 << level < distance, "{point:?}");
            assert!(4 << level > distance, "{point:?}");
        }
    }
}
