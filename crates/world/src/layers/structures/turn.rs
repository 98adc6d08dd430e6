//! The eight ways in which a piece can lie.

use mapwright_core::key;

use crate::model::{BlockId, Blocks};

/// The values of the state `facing`. A side is an index of these.
const SIDES: [&str; 4] = ["north", "east", "south", "west"];

/// The x and z of a step out of each side.
pub(super) const OUTWARD: [[i64; 2]; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];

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

    pub fn side(self, side: usize) -> usize {
        (if self.mirrored { 4 - side } else { side } + self.quarters) % 4
    }

    /// A block with its `axis` and `facing` turned, where it has the state that this gives.
    pub fn block(self, block: BlockId, blocks: &Blocks) -> BlockId {
        let Some((id, states)) = blocks[block].entry.name.trim_end_matches(']').split_once('[')
        else {
            return block;
        };
        let turned = |state: &str| match (state.split_once('='), self.quarters % 2) {
            (Some(("axis", "x")), 1) => "axis=z".to_owned(),
            (Some(("axis", "z")), 1) => "axis=x".to_owned(),
            (Some(("facing", way)), _) => match SIDES.iter().position(|&side| side == way) {
                Some(side) => format!("facing={}", SIDES[self.side(side)]),
                None => state.to_owned(),
            },
            _ => state.to_owned(),
        };
        let name = format!("{id}[{}]", Vec::from_iter(states.split(',').map(turned)).join(","));
        blocks.find(&name, &key![]).unwrap_or(block)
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
