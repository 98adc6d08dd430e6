//! Round brushes.

use crate::size::{Point, apart, square};

/// The offsets that a brush covers, nearest first: each shares an edge with an earlier one.
pub(crate) fn disc(diameter: u32) -> Vec<Point> {
    let diameter = diameter as i32;
    // In half cells, so that the middle of an even brush can lie on a corner.
    let middle = 1 - diameter % 2;
    let inside = |&(x, y): &Point| apart((2 * x, 2 * y), (middle, middle)) <= diameter * diameter;
    let corner = -(diameter - 1) / 2;
    let mut offsets: Vec<_> = square((corner, corner), diameter).filter(inside).collect();
    offsets.sort_by_key(|&offset| apart(offset, (0, 0)));
    offsets
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_brushes_are_squares_and_larger_ones_lose_their_corners() {
        assert_eq!([1, 2, 3, 4, 5].map(|diameter| disc(diameter).len()), [1, 4, 9, 12, 21]);
    }
}
