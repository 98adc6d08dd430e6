//! The part of a world that a map shows.

use mapwright_core::{Problem, key};
use mapwright_map::Cell;

use super::{Bounds, Marker, SIDE, Tile};

/// The farthest block from the origin that an area may hold.
pub const FARTHEST: i64 = 2_000_000_000;
/// The most columns of a map without blocks that is still searched for its structures.
pub(crate) const MOST_SEARCHED_COLUMNS: i64 = 8192 * 8192;
/// Maps show roads up to this scale. A coarser one would spend most of its time on them.
pub(crate) const COARSEST_WITH_ROADS: u32 = 4;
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

/// What is wrong with a question about a world. No key of the recipe is at fault.
pub(crate) fn refusal(message: impl Into<String>, help: impl Into<String>) -> Problem {
    Problem::new(key![], message).help(help)
}

impl Area {
    /// The area with this north-west corner and size, or else a square around the origin.
    /// Without a scale it takes the least power of two that keeps the map to 1,024 cells a side.
    pub fn new(
        rectangle: Option<([i64; 2], [u32; 2])>,
        scale: Option<u32>,
        with_blocks: bool,
    ) -> Result<Self, Problem> {
        let usual = match (with_blocks, scale) {
            (true, _) => USUAL_SIDE_OF_BLOCKS,
            (false, Some(scale)) => scale.saturating_mul(USUAL_CELLS),
            (false, None) => USUAL_SIDE,
        };
        let (origin, size) = rectangle.unwrap_or(([-i64::from(usual / 2); 2], [usual; 2]));
        let fitting = size[0].max(size[1]).div_ceil(USUAL_CELLS).next_power_of_two();
        let scale = scale.unwrap_or(if with_blocks { 1 } else { fitting });
        if scale == 0 {
            return Err(refusal("the scale is 0", "a cell is 1 block or more across"));
        }
        if with_blocks && scale != 1 {
            return Err(refusal("a map with blocks has a scale of 1", "leave the scale out"));
        }
        if size.contains(&0) {
            return Err(refusal("the area is empty", "give a width and a depth of 1 or more"));
        }
        let inside =
            |axis: usize| (-FARTHEST..=FARTHEST - i64::from(size[axis])).contains(&origin[axis]);
        if !(inside(0) && inside(1)) {
            let help = format!("keep x and z within {FARTHEST} of 0");
            return Err(refusal("the area reaches past the edge of the world", help));
        }
        let cells @ [across, down] = size.map(|side| side.div_ceil(scale));
        if u64::from(across) * u64::from(down) > MOST_CELLS {
            let message = format!(
                "the map would have {across} x {down} cells; the limit is {MOST_CELLS} in all"
            );
            return Err(refusal(message, "choose a smaller area or a larger scale"));
        }
        Ok(Self { origin, cells, scale, with_blocks })
    }

    /// How many columns it spans.
    pub(crate) fn columns(&self) -> i64 {
        let [width, depth] = self.cells.map(|cells| i64::from(cells) * i64::from(self.scale));
        width.saturating_mul(depth)
    }

    /// Its columns, at y = 0.
    pub(crate) fn bounds(&self) -> Bounds {
        let [width, depth] = self.cells.map(|cells| i64::from(cells) * i64::from(self.scale));
        let [x, z] = self.origin;
        Bounds { low: [x, 0, z], high: [x + width - 1, 0, z + depth - 1] }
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
