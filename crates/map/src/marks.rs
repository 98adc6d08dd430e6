//! Things on cells and between them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Cell, Fields, Grid};

/// Something that sits on a cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marker {
    /// What it is, such as `start`.
    #[serde(rename = "type")]
    pub kind: String,
    /// Where it is.
    pub cell: Cell,
    /// Anything else, such as `player`.
    #[serde(flatten)]
    pub fields: Fields,
}

impl Marker {
    /// A marker without further fields.
    pub fn new(kind: impl Into<String>, cell: Cell) -> Self {
        Self { kind: kind.into(), cell, fields: Fields::new() }
    }

    /// The columns and rows of a grid that it covers: those of its field `bounds`, which is a
    /// column, a row, a width and a height, or else those of its cell.
    pub fn extent(&self, grid: &Grid) -> [Range<i32>; 2] {
        let ((x, y), sides) = (grid.position(self.cell), [grid.width, grid.height]);
        let bounds = self.bounds().unwrap_or([x, y, 1, 1]);
        [0, 1].map(|axis| {
            bounds[axis].max(0)
                ..bounds[axis].saturating_add(bounds[axis + 2]).min(sides[axis] as i32)
        })
    }

    /// Those cells.
    pub fn cells(&self, grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
        let ([columns, rows], width) = (self.extent(grid), grid.width);
        rows.flat_map(move |y| columns.clone().map(move |x| Cell(y as u32 * width + x as u32)))
    }

    /// Its field `bounds`, if that is four whole numbers.
    pub fn bounds(&self) -> Option<[i32; 4]> {
        Deserialize::deserialize(self.fields.get("bounds")?).ok()
    }
}

/// Something that leads from one cell to another, or lies between them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    /// What it is, such as `river`.
    #[serde(rename = "type")]
    pub kind: String,
    /// The first cell.
    pub from: Cell,
    /// The second cell.
    pub to: Cell,
    /// Anything else.
    #[serde(flatten)]
    pub fields: Fields,
}

impl Link {
    /// A link without further fields.
    pub fn new(kind: impl Into<String>, from: Cell, to: Cell) -> Self {
        Self { kind: kind.into(), from, to, fields: Fields::new() }
    }
}
