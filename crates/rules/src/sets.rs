//! Sets of cells that can be joined (union-find).

use mapwright_core::{CancelToken, Cancelable, Canceled};
use mapwright_map::Cell;

use crate::board::Board;

/// A set is known by its root, which is its first cell.
pub struct Sets {
    parents: Vec<Cell>,
}

impl Sets {
    /// Each cell alone.
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).map(Cell).collect() }
    }

    /// The sets of cells that share edges and belong `together`.
    pub fn of_touching(
        board: &Board,
        cancel: &CancelToken,
        together: impl Fn(Cell, Cell) -> bool,
    ) -> Result<Self, Canceled> {
        let mut sets = Self::new(board.count());
        for cell in board.cells().until_canceled(cancel) {
            for earlier in board.touching(cell).filter(|&other| other < cell) {
                if together(cell, earlier) {
                    sets.join(cell, earlier);
                }
            }
        }
        cancel.check().map(|()| sets)
    }

    #[inline]
    pub fn root(&mut self, mut cell: Cell) -> Cell {
        loop {
            let parent = self.parents[cell.index()];
            let grandparent = self.parents[parent.index()];
            if parent == grandparent {
                return parent;
            }
            self.parents[cell.index()] = grandparent;
            cell = grandparent;
        }
    }

    #[inline]
    pub fn join(&mut self, one: Cell, other: Cell) {
        let (one, other) = (self.root(one), self.root(other));
        self.parents[one.max(other).index()] = one.min(other);
    }

    /// The root of every cell.
    pub fn into_roots(mut self) -> Vec<Cell> {
        for cell in 0..self.parents.len() {
            self.parents[cell] = self.parents[self.parents[cell].index()];
        }
        self.parents
    }
}

/// How many cells each root has.
pub fn sizes(roots: &[Cell]) -> Vec<u32> {
    let mut sizes = vec![0; roots.len()];
    roots.iter().for_each(|root| sizes[root.index()] += 1);
    sizes
}
