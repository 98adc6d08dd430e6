//! What a player has seen of a map.

use crate::Grid;

/// The cells that have been seen, and how they fade into those that have not.
#[derive(Clone, Debug, PartialEq)]
pub struct Explored {
    /// The map's cells.
    pub grid: Grid,
    /// Whether each has been seen.
    pub cells: Vec<bool>,
    /// The width of the fade, in cells.
    pub softness: f32,
}

impl Explored {
    /// The lengths of the stretches of unexplored and explored cells, in turn.
    pub fn runs(&self) -> Vec<u32> {
        let stretches = self.cells.chunk_by(|one, next| one == next).map(|run| run.len() as u32);
        self.cells[0].then_some(0).into_iter().chain(stretches).collect()
    }

    /// Takes over such [`runs`](Self::runs), if they cover the grid.
    pub fn set_runs(&mut self, runs: &[u32]) -> Result<(), String> {
        let count = self.cells.len();
        if runs.iter().map(|&run| u64::from(run)).sum::<u64>() != count as u64 {
            return Err(format!("`runs` must add up to the map's {count} cells"));
        }
        let stretches = runs.iter().zip([false, true].into_iter().cycle());
        self.cells =
            stretches.flat_map(|(&run, seen)| std::iter::repeat_n(seen, run as usize)).collect();
        Ok(())
    }

    /// The light at a point, with the map's top left corner at 0, 0. It is 0 on every unexplored
    /// cell, and rises to 1 at `softness` from the nearest.
    pub fn light(&self, [x, y]: [f32; 2]) -> f32 {
        let (column, row, reach) = (x as i32, y as i32, self.softness.ceil() as i32);
        let is_dark =
            |column, row| self.grid.cell(column, row).is_some_and(|cell| !self.cells[cell.index()]);
        if is_dark(column, row) {
            return 0.0;
        }
        let gap = |at: f32, cell: i32| (cell as f32 - at).max(at - cell as f32 - 1.0).max(0.0);
        let mut nearest = f32::INFINITY;
        for row in row - reach..=row + reach {
            for column in (column - reach..=column + reach).filter(|&column| is_dark(column, row)) {
                nearest = nearest.min(gap(x, column) * gap(x, column) + gap(y, row) * gap(y, row));
            }
        }
        let along = (nearest.sqrt() / self.softness).min(1.0);
        along * along * (3.0 - 2.0 * along)
    }
}
