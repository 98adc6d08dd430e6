//! The eight ways in which a piece can lie.

use crate::model::{BlockId, Blocks};

/// The x and z of a step out of each *side*: north, east, south and west.
pub(crate) const OUTWARD: [[i64; 2]; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];

/// A mirroring of east and west, if any, and then quarter turns clockwise.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Turn {
    pub mirrored: bool,
    pub quarters: usize,
}

impl Turn {
    /// Where a place in a piece of this size goes.
    pub fn place(self, [x, y, z]: [i32; 3], [width, _, depth]: [i32; 3]) -> [i32; 3] {
        let x = if self.mirrored { width - 1 - x } else { x };
        let (west, north) = (width - 1 - x, depth - 1 - z);
        let [x, z] = [[x, z], [north, x], [west, north], [z, west]][self.quarters];
        [x, y, z]
    }

    pub fn size(self, [width, height, depth]: [i32; 3]) -> [i32; 3] {
        if self.quarters.is_multiple_of(2) {
            [width, height, depth]
        } else {
            [depth, height, width]
        }
    }

    /// How far it is turned clockwise.
    pub fn degrees(self) -> usize {
        90 * self.quarters
    }

    pub fn side(self, side: usize) -> usize {
        (if self.mirrored { 4 - side } else { side } + self.quarters) % 4
    }

    /// A block with its states turned.
    pub fn block(self, block: BlockId, blocks: &Blocks) -> BlockId {
        blocks.turned(block, self.mirrored, self.quarters)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_turns_with_the_places_on_it() {
        let size = [3, 1, 5];
        for turn in (0..8).map(|way| Turn { mirrored: way > 3, quarters: way % 4 }) {
            for (side, [east, south]) in OUTWARD.into_iter().enumerate() {
                let [from, to] = [[1, 0, 1], [1 + east as i32, 0, 1 + south as i32]]
                    .map(|at| turn.place(at, size));
                assert_eq!(
                    [to[0] - from[0], to[2] - from[2]].map(i64::from),
                    OUTWARD[turn.side(side)]
                );
                assert!((0..3).all(|axis| (0..turn.size(size)[axis]).contains(&to[axis])));
            }
        }
    }
}
