//! The ways in which other tools lay out rows of cells.

use mapwright_grid::tiled::MOST_CELLS;
use mapwright_map::{Cell, Graph, Grid, MapError, Shape, Space};

/// Which cells touch.
#[derive(Clone, Copy)]
pub struct Layout {
    /// Steps to neighbors, each of which also counts in reverse.
    straight: &'static [[i32; 2]],
    /// If every other row is shifted by half a cell, 1 for the odd rows and 0 for the even. A cell
    /// then also touches two in the row above and two in the row below.
    shifted: Option<i32>,
    /// Whether all this holds of columns, not rows.
    in_columns: bool,
}

impl Layout {
    pub const SQUARES: Self = Self::level(&[[1, 0], [0, 1]]);
    pub const SQUARES_AND_CORNERS: Self = Self::level(&[[1, 0], [0, 1], [1, 1], [1, -1]]);
    pub const DIAMONDS: Self = Self::staggered(&[]);
    pub const DIAMONDS_AND_CORNERS: Self = Self::staggered(&[[1, 0], [0, 2]]);
    pub const HEXAGONS: Self = Self::staggered(&[[1, 0]]);
    pub const FLAT_HEXAGONS_IN_HALF_ROWS: Self = Self::staggered(&[[0, 2]]);

    const fn level(straight: &'static [[i32; 2]]) -> Self {
        Self { straight, shifted: None, in_columns: false }
    }

    const fn staggered(straight: &'static [[i32; 2]]) -> Self {
        Self { shifted: Some(1), ..Self::level(straight) }
    }

    /// A staggered layout in which other rows, or columns, are shifted.
    pub fn shifting(self, odd: bool, in_columns: bool) -> Self {
        Self { shifted: Some(odd.into()), in_columns, ..self }
    }

    /// How many halves of a cell a cell is shifted to the east and to the south.
    fn shift(self, at: [i32; 2]) -> [i32; 2] {
        let halves = i32::from(self.shifted == Some(self.turned(at)[1] & 1));
        self.turned([halves, 0])
    }

    fn turned(self, [x, y]: [i32; 2]) -> [i32; 2] {
        if self.in_columns { [y, x] } else { [x, y] }
    }

    fn steps(self, at: [i32; 2]) -> impl Iterator<Item = [i32; 2]> {
        let straight = self.straight.iter().flat_map(|&[x, y]| [[x, y], [-x, -y]]);
        let right = self.turned(self.shift(at))[0];
        let slanting =
            self.shifted.map(|_| [[right - 1, -1], [right, -1], [right - 1, 1], [right, 1]]);
        straight.chain(slanting.into_iter().flatten()).map(move |step| self.turned(step))
    }
}

/// Cells in rows, numbered from the top left.
pub struct Lattice {
    /// For its numbering and its wraps alone.
    grid: Grid,
    layout: Layout,
}

impl Lattice {
    pub fn new(
        [width, height]: [u64; 2],
        layout: Layout,
        wrap: [bool; 2],
    ) -> Result<Self, MapError> {
        if !(1..=MOST_CELLS).contains(&width.saturating_mul(height)) {
            let message =
                format!("the map has {width} x {height} cells; it may have from 1 to {MOST_CELLS}");
            return Err(MapError::new(message));
        }
        Ok(Self {
            grid: Grid { wrap, ..Grid::new(Shape::Square, width as u32, height as u32) },
            layout,
        })
    }

    pub fn size(&self) -> [u32; 2] {
        [self.grid.width, self.grid.height]
    }

    pub fn count(&self) -> usize {
        self.grid.count()
    }

    pub fn inside(&self, x: i32, y: i32) -> Option<Cell> {
        self.grid.cell(x, y).filter(|&cell| self.position(cell) == [x, y])
    }

    pub fn position(&self, cell: Cell) -> [i32; 2] {
        self.grid.position(cell).into()
    }

    /// The cells as a graph. Walks need no positions, so those are empty.
    pub fn space(&self) -> Space {
        let around = |cell| {
            let at @ [x, y] = self.position(cell);
            self.layout
                .steps(at)
                .filter_map(|[east, south]| self.grid.cell(x + east, y + south))
                .collect()
        };
        let (positions, neighbours) =
            (vec![Vec::new(); self.count()], self.grid.cells().map(around).collect());
        Space::Graph(Graph { positions, neighbours, ..Graph::default() })
    }
}
