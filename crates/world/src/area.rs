//! The part of a world that a map shows, and the tiles in which it is worked out.

use mapwright_field::{Columns, Level, Program};
use mapwright_map::Cell;

use crate::site::SLOPE_REACH;
use crate::{Marker, SIDE, Sight};

/// The farthest block from the origin that an area may hold.
pub const FARTHEST: i64 = 2_000_000_000;
/// The most cells in one map: 4,096 x 8,192, which takes about 2 GB to make.
const MOST_CELLS: u64 = 1 << 25;
/// The side in blocks of the area that is shown when none is asked for, without and with blocks.
const USUAL_SIDE: u32 = 8192;
const USUAL_SIDE_OF_BLOCKS: u32 = 128;
/// The most cells along a side when the scale is left open.
const USUAL_CELLS: u32 = 1024;

/// A rectangle of columns, of which a map shows every `scale`th in each direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub(crate) origin: [i64; 2],
    pub(crate) cells: [u32; 2],
    pub(crate) scale: u32,
    pub(crate) with_blocks: bool,
}

/// Why an area cannot be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AreaError {
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub help: String,
}

impl AreaError {
    pub(crate) fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { message: message.into(), help: help.into() }
    }
}

impl Area {
    /// The area with this north-west corner and size, or else a square around the origin.
    /// Without a scale it takes the least power of two that keeps the map to 1,024 cells a side.
    pub fn new(
        rectangle: Option<([i64; 2], [u32; 2])>,
        scale: Option<u32>,
        with_blocks: bool,
    ) -> Result<Self, AreaError> {
        let usual = match (with_blocks, scale) {
            (true, _) => USUAL_SIDE_OF_BLOCKS,
            (false, Some(scale)) => scale.saturating_mul(USUAL_CELLS),
            (false, None) => USUAL_SIDE,
        };
        let (origin, size) = rectangle.unwrap_or(([-i64::from(usual / 2); 2], [usual; 2]));
        let fitting = size[0].max(size[1]).div_ceil(USUAL_CELLS).next_power_of_two();
        let scale = scale.unwrap_or(if with_blocks { 1 } else { fitting });
        if scale == 0 {
            return Err(AreaError::new("the scale is 0", "a cell is 1 block or more across"));
        }
        if with_blocks && scale != 1 {
            return Err(AreaError::new(
                "a map with blocks has a scale of 1",
                "leave the scale out",
            ));
        }
        if size.contains(&0) {
            return Err(AreaError::new(
                "the area is empty",
                "give a width and a depth of 1 or more",
            ));
        }
        let inside =
            |axis: usize| (-FARTHEST..=FARTHEST - i64::from(size[axis])).contains(&origin[axis]);
        if !(inside(0) && inside(1)) {
            let help = format!("keep x and z within {FARTHEST} of 0");
            return Err(AreaError::new("the area reaches past the edge of the world", help));
        }
        let cells @ [across, down] = size.map(|side| side.div_ceil(scale));
        if u64::from(across) * u64::from(down) > MOST_CELLS {
            let message = format!(
                "the map would have {across} x {down} cells; the limit is {MOST_CELLS} in all"
            );
            return Err(AreaError::new(message, "choose a smaller area or a larger scale"));
        }
        Ok(Self { origin, cells, scale, with_blocks })
    }

    /// The cell that shows the column at an x and a z, if it lies inside.
    pub(crate) fn cell_of(&self, [x, z]: [i64; 2]) -> Option<Cell> {
        let along = |axis: usize, at: i64| {
            let cell =
                u32::try_from((at - self.origin[axis]).div_euclid(self.scale.into())).ok()?;
            (cell < self.cells[axis]).then_some(cell)
        };
        Some(Cell(along(1, z)? * self.cells[0] + along(0, x)?))
    }

    /// The marker as a map of this area holds it, if it lies inside.
    pub(crate) fn show(&self, marker: &Marker) -> Option<mapwright_map::Marker> {
        let cell = self.cell_of([marker.at[0], marker.at[2]])?;
        let shown = mapwright_map::Marker {
            kind: marker.kind.clone(),
            cell,
            fields: marker.fields.clone(),
        };
        Some(shown.with("at", marker.at.to_vec()))
    }

    /// The tile whose first cell is at this column and row of the map.
    pub(crate) fn tile(&self, first: [u32; 2]) -> Tile {
        let origin =
            [0, 1].map(|axis| self.origin[axis] + i64::from(first[axis]) * i64::from(self.scale));
        let cells = [0, 1].map(|axis| (self.cells[axis] - first[axis]).min(SIDE as u32));
        Tile { origin, cells, scale: self.scale }
    }
}

/// Evenly spaced columns: a chunk's, or up to 16 x 16 cells of a map.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tile {
    origin: [i64; 2],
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

    /// The slope at each column, as far as the tile's own columns tell.
    pub fn slopes(&self, columns: &[Sight]) -> Vec<f32> {
        let reach = (SLOPE_REACH as usize).div_ceil(self.scale as usize);
        let [width, depth] = self.cells.map(|cells| cells as usize);
        let slope = |column: usize| {
            let along = |at: usize, count: usize, stride: usize| {
                let (back, on) = (at.min(reach), (count - 1 - at).min(reach));
                let rise = columns[column - back * stride]
                    .ground
                    .abs_diff(columns[column + on * stride].ground);
                rise as f32 / (back + on).max(1) as f32 / self.scale as f32
            };
            along(column % width, width, 1).max(along(column / width, depth, width))
        };
        (0..columns.len()).map(slope).collect()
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
