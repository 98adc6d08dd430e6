//! The squares of columns in which fields are worked out.

use mapwright_field::{Columns, Level, Program};

use super::{Bounds, SIDE, SLOPE_REACH};

/// Evenly spaced columns: a chunk's, or up to 16 x 16 cells of a map.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tile {
    pub(super) origin: [i64; 2],
    pub cells: [u32; 2],
    pub scale: u32,
}

impl Tile {
    pub fn of_chunk(x: i32, z: i32) -> Self {
        Self {
            origin: [x, z].map(|along| i64::from(along) * SIDE as i64),
            cells: [SIDE as u32; 2],
            scale: 1,
        }
    }

    /// A whole tile from its north-west column.
    pub fn square(origin: [i64; 2], scale: u32) -> Self {
        Self { origin, cells: [SIDE as u32; 2], scale }
    }

    /// The same with fewer cells along each side.
    pub fn cut_to(self, cells: u32) -> Self {
        Self { cells: [cells; 2], ..self }
    }

    /// Every column of a box.
    pub fn over(Bounds { low, high }: Bounds) -> Self {
        Self {
            origin: [low[0], low[2]],
            cells: [0, 2].map(|it| (high[it] - low[it] + 1) as u32),
            scale: 1,
        }
    }

    /// The same with one more column on each side.
    pub fn with_rim(self) -> Self {
        let origin = self.origin.map(|along| along - i64::from(self.scale));
        Self { origin, cells: self.cells.map(|cells| cells + 2), ..self }
    }

    /// The world's x and z of a column.
    pub fn coordinates(&self, column: usize) -> [i64; 2] {
        let cell = [column as u32 % self.cells[0], column as u32 / self.cells[0]];
        [0, 1].map(|axis| self.origin[axis] + i64::from(cell[axis]) * i64::from(self.scale))
    }

    /// The column that is nearest to an x and a z.
    pub fn nearest(&self, at: [i64; 2]) -> usize {
        let scale = i64::from(self.scale);
        let [x, z] = [0, 1].map(|axis| {
            let cell = (at[axis] - self.origin[axis] + scale / 2).div_euclid(scale);
            cell.clamp(0, i64::from(self.cells[axis]) - 1) as usize
        });
        z * self.cells[0] as usize + x
    }

    /// At least the columns that lie in a box.
    pub fn within(&self, Bounds { low, high }: Bounds) -> impl Iterator<Item = usize> + use<> {
        let [first, last] = [low, high].map(|[x, _, z]| self.nearest([x, z]));
        let width = self.cells[0] as usize;
        (first / width..=last / width)
            .flat_map(move |z| (first % width..=last % width).map(move |x| z * width + x))
    }

    /// The box of its columns, at every height.
    pub fn bounds(&self) -> Bounds {
        let last = self.coordinates((self.cells[0] * self.cells[1]) as usize - 1);
        Bounds::of_column(self.origin).joined(Bounds::of_column(last))
    }

    /// The slope at each column, as far as the tile's own columns tell.
    pub fn slopes(&self, ground: impl Fn(usize) -> i32) -> Vec<f32> {
        let reach = (SLOPE_REACH as usize).div_ceil(self.scale as usize);
        let [width, depth] = self.cells.map(|cells| cells as usize);
        let slope = |column: usize| {
            let along = |at: usize, count: usize, stride: usize| {
                let (back, on) = (at.min(reach), (count - 1 - at).min(reach));
                let rise = ground(column - back * stride).abs_diff(ground(column + on * stride));
                rise as f32 / (back + on).max(1) as f32 / self.scale as f32
            };
            along(column % width, width, 1).max(along(column / width, depth, width))
        };
        (0..width * depth).map(slope).collect()
    }

    /// The tile's columns, through which stages read fields.
    pub fn columns<'a>(&self, program: &'a Program, level: Level) -> Columns<'a> {
        self.columns_given(program, level, &[])
    }

    /// The same, with the values of the fields that the program is given.
    pub fn columns_given<'a>(
        &self,
        program: &'a Program,
        level: Level,
        values: &[f64],
    ) -> Columns<'a> {
        let [xs, zs] = [0, 1].map(|axis| {
            let coordinate =
                |cell| (self.origin[axis] + i64::from(cell) * i64::from(self.scale)) as f64;
            Vec::from_iter((0..self.cells[axis]).map(coordinate))
        });
        program.columns_given(level, &xs, &zs, values)
    }
}
