//! Steps between the cells of a grid that may wrap. A cell's *rim* has a bit for each edge of the
//! grid that it lies on, and one for an odd row; all cells of one rim have the same steps.

use mapwright_map::Grid;

const ODD_ROW: u8 = 1 << 4;

pub struct Rims {
    sides: [i32; 2],
    wrap: [bool; 2],
}

impl Rims {
    pub fn new(grid: &Grid) -> Self {
        Self { sides: [grid.width as i32, grid.height as i32], wrap: grid.wrap }
    }

    /// 1 in an odd row, and else 0.
    pub fn row(rim: u8) -> usize {
        usize::from(rim & ODD_ROW != 0)
    }

    pub fn of_cells(&self) -> Vec<u8> {
        let bits = |at: i32, axis: usize| {
            (u8::from(at == 0) | u8::from(at == self.sides[axis] - 1) << 1) << (2 * axis)
        };
        let row = |y: i32| {
            (0..self.sides[0]).map(move |x| bits(x, 0) | bits(y, 1) | (ODD_ROW * (y % 2) as u8))
        };
        (0..self.sides[1]).flat_map(row).collect()
    }

    /// What a step of at most one column and row adds to a cell's number, unless it leaves the grid.
    pub fn step(&self, rim: u8, (east, south): (i32, i32)) -> Option<i32> {
        let along = |by: i32, axis: usize| match by != 0
            && rim >> (2 * axis + usize::from(by > 0)) & 1 == 1
        {
            true => self.wrap[axis].then_some(by - by * self.sides[axis]),
            false => Some(by),
        };
        Some(along(south, 1)? * self.sides[0] + along(east, 0)?)
    }
}
