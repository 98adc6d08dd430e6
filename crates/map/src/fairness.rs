//! How evenly a map treats its starts. The measures need only a space, so they suit any map.

use mapwright_core::CancelToken;

use crate::walk::{each_neighbour, flood};
use crate::{Cell, Space};

/// The most starts that [`Nearest`] tells apart.
pub const MOST_STARTS: usize = 1024;

/// (most - least) / mean; 0 when there are no values or their mean is 0.
pub fn spread(values: impl IntoIterator<Item = f64>) -> f64 {
    let (mut count, mut sum, mut least, mut most) = (0.0, 0.0, f64::MAX, f64::MIN);
    for value in values {
        (count, sum, least, most) = (count + 1.0, sum + value, least.min(value), most.max(value));
    }
    if sum == 0.0 { 0.0 } else { (most - least) / (sum / count).abs() }
}

/// The cells within `radius` steps of one through `open` cells, nearest first, with their steps.
pub fn within(
    space: &Space,
    centre: Cell,
    radius: u32,
    open: impl Fn(Cell) -> bool,
) -> Vec<(Cell, u32)> {
    let mut seen = vec![false; space.count()];
    seen[centre.index()] = true;
    let mut found = vec![(centre, 0)];
    let mut next = 0;
    while let Some(&(cell, steps)) = found.get(next).filter(|&&(_, steps)| steps < radius) {
        next += 1;
        each_neighbour(space, cell, |other| {
            if !std::mem::replace(&mut seen[other.index()], true) && open(other) {
                found.push((other, steps + 1));
            }
        });
    }
    found
}

/// For each cell, the starts that reach it first.
pub struct Nearest {
    /// The steps to each cell that is reached.
    steps: Vec<Option<u32>>,
    /// For each cell, a bit for each start that needs no more, in as many words as that takes.
    owners: Vec<u64>,
    starts: usize,
}

impl Nearest {
    /// Walks from all starts at once through `open` cells. `None` if there are too many starts.
    pub fn walk(space: &Space, starts: &[Cell], open: impl Fn(Cell) -> bool) -> Option<Self> {
        if starts.len() > MOST_STARTS {
            return None;
        }
        let words = starts.len().div_ceil(64);
        let (mut steps, mut owners) = (vec![None; space.count()], vec![0; space.count() * words]);
        for (index, start) in starts.iter().enumerate() {
            steps[start.index()] = Some(0);
            owners[start.index() * words + index / 64] |= 1u64 << (index % 64);
        }
        flood(space, &mut starts.to_vec(), &CancelToken::new(), |from, to| {
            let onward = steps[from.index()].map(|steps| steps + 1);
            let is_new = steps[to.index()].is_none() && open(to);
            if is_new || steps[to.index()] == onward {
                steps[to.index()] = onward;
                for word in 0..words {
                    owners[to.index() * words + word] |= owners[from.index() * words + word];
                }
            }
            is_new
        })
        .ok()?;
        Some(Self { steps, owners, starts: starts.len() })
    }

    /// The steps to a cell and the starts that need no more, if any reaches it.
    pub fn of(&self, cell: Cell) -> Option<(u32, Vec<usize>)> {
        let words = &self.owners[cell.index() * self.starts.div_ceil(64)..];
        let owners = (0..self.starts).filter(|start| words[start / 64] >> (start % 64) & 1 == 1);
        Some((self.steps[cell.index()]?, owners.collect()))
    }

    /// For each start, the value of the cells that it reaches first and within `most_steps`.
    /// Starts that tie share a cell evenly.
    pub fn territory(&self, most_steps: u32, value: impl Fn(Cell) -> f64) -> Vec<f64> {
        let mut sums = vec![0.0; self.starts];
        let cells = (0..).map(Cell).zip(self.owners.chunks(self.starts.div_ceil(64).max(1)));
        let is_near =
            |cell: Cell| self.steps[cell.index()].is_some_and(|steps| steps <= most_steps);
        for (cell, owners) in cells.filter(|&(cell, _)| is_near(cell)) {
            let share =
                value(cell) / f64::from(owners.iter().map(|word| word.count_ones()).sum::<u32>());
            for (sums, mut left) in sums.chunks_mut(64).zip(owners.iter().copied()) {
                while left != 0 {
                    sums[left.trailing_zeros() as usize] += share;
                    left &= left - 1;
                }
            }
        }
        sums
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Grid, Shape};

    #[test]
    fn a_tie_is_shared_and_a_wall_holds_a_start_back() {
        let row = Space::Grid(Grid::new(Shape::Square, 7, 1));
        let starts = [Cell(0), Cell(4)];
        let open = Nearest::walk(&row, &starts, |_| true).unwrap();
        assert_eq!(open.territory(u32::MAX, |_| 1.0), [2.5, 4.5]);
        assert_eq!(open.territory(1, |_| 1.0), [2.0, 3.0]);
        let walled = Nearest::walk(&row, &starts, |cell| cell != Cell(1)).unwrap();
        assert_eq!(walled.territory(u32::MAX, |_| 1.0), [1.0, 5.0]);
    }

    #[test]
    fn a_tie_is_shared_among_any_number_of_starts() {
        let row = Space::Grid(Grid { wrap: [true, false], ..Grid::new(Shape::Square, 200, 1) });
        let starts: Vec<_> = (0..200).step_by(2).map(Cell).collect();
        let nearest = Nearest::walk(&row, &starts, |_| true).unwrap();
        assert_eq!(nearest.territory(u32::MAX, |_| 1.0), [2.0; 100]);
    }

    #[test]
    fn a_hexagon_of_radius_three_has_37_cells() {
        let space = Space::Grid(Grid::new(Shape::Hex, 9, 9));
        assert_eq!(within(&space, Cell(40), 3, |_| true).len(), 37);
    }

    #[test]
    fn spread_is_the_range_over_the_mean() {
        assert_eq!((spread([9.0, 10.0, 11.0]), spread([]), spread([0.0, 0.0])), (0.2, 0.0, 0.0));
    }
}
