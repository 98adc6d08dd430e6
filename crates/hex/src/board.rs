//! The grid, prepared for many walks.

use std::ops::{Deref, DerefMut, Index, IndexMut, Range};

use mapwright_core::{Rng, Stream};
use mapwright_map::{Cell, Grid, Shape};
use serde::Serialize;

/// One value for each cell.
#[derive(Clone, Debug, Serialize)]
pub struct PerCell<T>(Vec<T>);

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

impl<T> Deref for PerCell<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for PerCell<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<T> FromIterator<T> for PerCell<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

/// East and south, with neighbors 1 apart.
pub type Point = [f32; 2];

#[inline]
pub fn dot([x, y]: Point, [u, v]: Point) -> f32 {
    x * u + y * v
}

/// A hex grid with its neighbors looked up, and with its symmetry if it has one.
pub struct Board {
    pub grid: Grid,
    pub mirrored: bool,
    /// Clockwise from the east. Past an edge a cell is its own neighbor, which no walk minds.
    around: PerCell<[Cell; 6]>,
    /// The slanted column and the row, or with flat tops the slanted row and the column:
    /// coordinates in which distance is simple.
    axial: PerCell<[i16; 2]>,
    /// The way round a wrapped map, in those coordinates and as a length.
    lap: [i32; 2],
    girth: f32,
    centres: PerCell<Point>,
}

impl Board {
    pub fn new(shape: Shape, [width, height]: [u32; 2], wrap: bool, mirrored: bool) -> Self {
        let grid = Grid { wrap: [wrap, false], ..Grid::new(shape, width, height) };
        let around = |cell| {
            let mut around = grid.around(cell);
            [(); 6].map(|()| around.next().flatten().unwrap_or(cell))
        };
        let axial = |(x, y): (i32, i32)| {
            let [along, line] = shape.transposed([x, y]);
            [(along - line / 2) as i16, line as i16]
        };
        let lap = if wrap { axial((width as i32, 0)).map(i32::from) } else { [0; 2] };
        let axial = grid.cells().map(|cell| axial(grid.position(cell))).collect();
        let centres = grid.cells().map(|cell| grid.centre(cell).map(|it| it as f32)).collect();
        let girth = if wrap { width as f32 * shape.pitch()[0] as f32 } else { f32::MAX };
        let around = grid.cells().map(around).collect();
        Self { around, axial, lap, centres, girth, grid, mirrored }
    }

    pub fn count(&self) -> usize {
        self.grid.count()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.grid.cells()
    }

    pub fn per_cell<T>(&self, value: impl FnMut(Cell) -> T) -> PerCell<T> {
        self.cells().map(value).collect()
    }

    #[inline]
    pub fn around(&self, cell: Cell) -> [Cell; 6] {
        self.around[cell]
    }

    #[inline]
    pub fn beside(&self, cell: Cell, side: usize) -> Cell {
        self.around[cell][side]
    }

    pub fn is_on_edge(&self, cell: Cell) -> bool {
        self.around[cell].contains(&cell)
    }

    pub fn middle(&self) -> Cell {
        Cell(self.grid.height / 2 * self.grid.width + self.grid.width / 2)
    }

    /// The cell that a half turn puts in this one's place; on a plain board, the cell itself.
    pub fn twin(&self, cell: Cell) -> Cell {
        if self.mirrored { Cell(self.count() as u32 - 1 - cell.0) } else { cell }
    }

    /// How many cells must always be alike: 2 on a mirrored board, else 1.
    pub fn copies(&self) -> usize {
        1 + usize::from(self.mirrored)
    }

    /// A cell and, on a mirrored board, its twin.
    pub fn images(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        [cell, self.twin(cell)].into_iter().take(self.copies())
    }

    /// The one of a cell's images that stands for both.
    pub fn original(&self, cell: Cell) -> Cell {
        cell.min(self.twin(cell))
    }

    /// One cell of each set of images.
    pub fn originals(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.cells().take(self.count() / self.copies())
    }

    /// A number in `0.0..1.0` for a cell, the same for its twin.
    pub fn luck(&self, stream: Stream, cell: Cell) -> f64 {
        stream.at(self.original(cell).0).unit()
    }

    /// Tiles between two cells, as a bird flies.
    #[inline]
    pub fn distance(&self, from: Cell, to: Cell) -> u32 {
        let ([q, r], [p, s]) = (self.axial[from], self.axial[to]);
        let (across, down) = (i32::from(p - q), i32::from(s - r));
        // In half columns.
        let east = if self.grid.shape == Shape::FlatHex { 2 * down } else { 2 * across + down };
        let width = self.grid.width as i32;
        let laps = i32::from(east < -width) - i32::from(east > width);
        let (across, down) = (across + laps * self.lap[0], down + laps * self.lap[1]);
        (across.abs() + down.abs() + (across + down).abs()) as u32 / 2
    }

    /// The shortest way between two cells.
    #[inline]
    pub fn offset(&self, from: Cell, to: Cell) -> Point {
        let ([x, y], [u, v]) = (self.centres[from], self.centres[to]);
        let east = u - x;
        let laps = i32::from(2.0 * east >= self.girth) - i32::from(2.0 * east <= -self.girth);
        [east - self.girth * laps as f32, v - y]
    }

    /// The cells within a radius. One that is wider than a wrapped map lists some twice.
    pub fn disc(&self, centre: Cell, radius: u32) -> impl Iterator<Item = Cell> + Clone {
        let ([q, r], radius) = (self.axial[centre].map(i32::from), radius as i32);
        (-radius..=radius).flat_map(move |down| {
            let first = q + (r + down).div_euclid(2) - radius - down.min(0);
            let row = first..=first + 2 * radius - down.abs();
            row.filter_map(move |along| {
                let [x, y] = self.grid.shape.transposed([along, r + down]);
                self.grid.cell(x, y)
            })
        })
    }

    /// The cells of [`Board::disc`], as runs of their indices.
    #[inline]
    pub fn runs(&self, centre: Cell, radius: u32, mut visit: impl FnMut(Range<usize>)) {
        if self.grid.shape == Shape::FlatHex {
            return self
                .disc(centre, radius)
                .for_each(|cell| visit(cell.index()..cell.index() + 1));
        }
        let (width, height) = (self.grid.width as i32, self.grid.height as i32);
        let ([q, r], radius) = (self.axial[centre].map(i32::from), radius as i32);
        for y in (r - radius).max(0)..(r + radius + 1).min(height) {
            let first = q + y / 2 - radius - (y - r).min(0);
            let end = first + 2 * radius + 1 - (y - r).abs();
            let mut run = |from: i32, to: i32| {
                let [from, to] = [from, to].map(|x| (y * width + x.clamp(0, width)) as usize);
                visit(from..to);
            };
            run(first, end);
            if self.grid.wrap[0] && first < 0 {
                run(first + width, width);
            }
            if self.grid.wrap[0] && end > width {
                run(0, end - width);
            }
        }
    }

    /// A random cell up to about `reach` tiles away, unless that is off the map.
    pub fn near(&self, cell: Cell, reach: i32, rng: &mut Rng) -> Option<Cell> {
        let (x, y) = self.grid.position(cell);
        self.grid.cell(x + rng.range(-reach..=reach), y + rng.range(-reach..=reach))
    }

    /// Random cells, at least `spacing` apart, that leave no room for another.
    pub fn scatter(&self, spacing: u32, rng: &mut Rng) -> Vec<Cell> {
        let mut order: Vec<_> = self.originals().collect();
        rng.shuffle(&mut order);
        let mut taken = self.per_cell(|_| false);
        order.retain(|&cell| {
            let free = !taken[cell];
            if free {
                self.images(cell)
                    .for_each(|it| self.runs(it, spacing - 1, |run| (*taken)[run].fill(true)));
            }
            free
        });
        order
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paths;

    #[test]
    fn distances_and_discs_agree_with_walking() {
        for (shape, wrap) in
            [Shape::Hex, Shape::FlatHex].map(|it| [(it, false), (it, true)]).concat()
        {
            let board = Board::new(shape, [24, 16], wrap, false);
            for from in board.cells().step_by(7) {
                let steps = paths::nearest(&board, [(from, ())]);
                assert!(board.cells().all(|to| board.distance(from, to) == steps[to].0));
                let mut disc: Vec<_> = board.disc(from, 3).collect();
                disc.sort();
                let mut run_through = Vec::new();
                board.runs(from, 3, |run| run_through.extend(run.map(|it| Cell(it as u32))));
                run_through.sort();
                assert_eq!(run_through, disc);
                assert!(disc.into_iter().eq(board.cells().filter(|&to| steps[to].0 <= 3)));
            }
        }
    }

    #[test]
    fn a_half_turn_keeps_neighbours() {
        let board = Board::new(Shape::Hex, [24, 16], true, true);
        for (cell, side) in board.cells().flat_map(|cell| (0..6).map(move |side| (cell, side))) {
            let turned = board.around(board.twin(cell))[(side + 3) % 6];
            assert_eq!(board.twin(board.around(cell)[side]), turned);
        }
    }
}
