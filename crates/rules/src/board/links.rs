//! Each cell's neighbors, as steps from its own number.

use mapwright_map::Cell;

/// The cells of a grid share a few lists of steps, so a cell costs one byte.
pub struct Links {
    /// For each cell of a grid, which list it has. Other cells each have their own.
    patterns: Vec<u8>,
    steps: Vec<Box<[i32]>>,
}

impl Links {
    /// Links of a grid, where `steps` gives the list for a pattern.
    pub fn patterned(patterns: Vec<u8>, steps: impl Fn(u8) -> Box<[i32]>) -> Self {
        Self { patterns, steps: (0..=u8::MAX).map(steps).collect() }
    }

    /// Links in both directions between the cells of each pair.
    pub fn between(count: usize, pairs: impl IntoIterator<Item = (Cell, Cell)>) -> Self {
        let mut steps = vec![Vec::new(); count];
        for (one, other) in pairs {
            let step = other.0 as i32 - one.0 as i32;
            steps[one.index()].push(step);
            steps[other.index()].push(-step);
        }
        let tidy = |mut list: Vec<i32>| {
            list.sort_unstable();
            list.dedup();
            list.into()
        };
        Self { patterns: Vec::new(), steps: steps.into_iter().map(tidy).collect() }
    }

    pub fn count(&self) -> usize {
        if self.patterns.is_empty() { self.steps.len() } else { self.patterns.len() }
    }

    #[inline(always)]
    pub fn of(&self, cell: Cell) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let list = self.patterns.get(cell.index()).map_or(cell.index(), |&pattern| pattern.into());
        self.steps[list].iter().map(move |&step| Cell(cell.0.wrapping_add_signed(step)))
    }
}
