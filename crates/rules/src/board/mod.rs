//! The cells of a map, of whichever type, before they have states.
//!
//! A cell has two addresses. Its coordinates are the `x`, `y` and `z` of expressions, from the
//! top left. Its [`Offset`] is measured from the center, with north upward, and is what turns.

mod cloud;
mod globe;
mod grid;
mod links;
mod rims;
mod sites;
mod voronoi;

use std::ops::Range;

use cloud::Cloud;
use grid::Lattice;
pub use grid::{EDGES, HEX_EDGES};
use links::Links;
use mapwright_core::{CancelToken, Cancelable, Canceled, Problem, Rng, math};
use mapwright_map::{Cell, Space};
pub use rims::Rims;

use crate::Settings;
use crate::recipe::MapType;
use crate::symmetry::{Motion, Offset, Symmetry};

/// A unit square of the map's box, or with a `z` one cube of its column. Walks move over these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: u32,
    pub y: u32,
    pub z: Option<u32>,
}

/// Cells, where they lie, and which of them touch.
pub struct Board {
    /// The sides of the box; the third is 1 for a flat one.
    pub size: [u32; 3],
    layout: Layout,
    touching: Links,
    /// What expressions see, where that is more than the cells that touch.
    around: Option<Links>,
    /// Which cells belong to the map, where not all do.
    inside: Option<Vec<bool>>,
}

enum Layout {
    Grid(Lattice),
    Cloud(Box<Cloud>),
}

/// The `radius` of expressions: from the center to the nearest side, or from pole to pole.
pub fn radius(settings: &Settings) -> f64 {
    let (width, height) = (f64::from(settings.width), f64::from(settings.height));
    0.5 * match settings.map {
        MapType::Square | MapType::Sites => width.min(height),
        MapType::Hex => width.min(height * grid::HEX_ROW),
        MapType::Globe => width,
    }
}

impl Board {
    /// The board of a recipe, unless its sites are scattered and so depend on the seed.
    pub fn fixed(settings: &Settings, symmetry: &Symmetry) -> Result<Option<Self>, Problem> {
        Ok(Some(match settings.map {
            MapType::Square | MapType::Hex => grid::board(settings, symmetry)?,
            MapType::Globe => globe::board(settings, symmetry),
            MapType::Sites if settings.sites.points.is_empty() => return Ok(None),
            MapType::Sites => sites::listed(settings, symmetry)?,
        }))
    }

    /// A board of scattered sites.
    pub fn scattered(
        settings: &Settings,
        symmetry: &Symmetry,
        rng: &mut Rng,
        cancel: &CancelToken,
    ) -> Result<Self, Canceled> {
        sites::scattered(settings, symmetry, rng, cancel)
    }

    /// How many cells there are, with those outside the map.
    pub fn count(&self) -> usize {
        self.touching.count()
    }

    /// The cells inside the map.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.count() as u32).map(Cell).filter(|&cell| self.contains(cell))
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.inside.as_ref().is_none_or(|inside| inside[cell.index()])
    }

    /// Which cells lie inside the map, where not all do.
    pub fn inside(&self) -> Option<&[bool]> {
        self.inside.as_deref()
    }

    /// The cells that share an edge with one.
    #[inline(always)]
    pub fn touching(&self, cell: Cell) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.touching.of(cell)
    }

    /// The neighbors that expressions see.
    #[inline(always)]
    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.around.as_ref().unwrap_or(&self.touching).of(cell)
    }

    /// Whether a cell of a grid lies on the rim of the map.
    pub fn is_on_rim(&self, cell: Cell) -> bool {
        matches!(&self.layout, Layout::Grid(grid) if self.touching(cell).len() < grid.sides())
    }

    /// How far east and north the map repeats, where it wraps.
    pub fn periods(&self) -> [Option<f64>; 2] {
        if let Layout::Grid(grid) = &self.layout { grid.periods() } else { [None; 2] }
    }

    /// A cell as messages name it.
    pub fn name(&self, cell: Cell) -> String {
        let [x, y, _] = self.coordinates(cell).map(f64::floor);
        format!("[{x};{y}]")
    }

    pub fn is_square(&self) -> bool {
        matches!(&self.layout, Layout::Grid(grid) if grid.sides() == 4)
    }

    pub fn is_flat(&self) -> bool {
        !matches!(&self.layout, Layout::Cloud(cloud) if !cloud.is_flat)
    }

    /// Whether each unit square holds one cell at most, whose coordinates are the square's.
    #[inline]
    pub fn is_grid(&self) -> bool {
        matches!(self.layout, Layout::Grid(_))
    }

    #[inline]
    pub fn coordinates(&self, cell: Cell) -> [f64; 3] {
        match &self.layout {
            Layout::Grid(_) => {
                [(cell.0 % self.size[0]).into(), (cell.0 / self.size[0]).into(), 0.0]
            }
            Layout::Cloud(cloud) => cloud.coordinates[cell.index()],
        }
    }

    #[inline]
    pub fn offset(&self, cell: Cell) -> Offset {
        match &self.layout {
            Layout::Grid(grid) => grid.offset(cell),
            Layout::Cloud(cloud) => cloud.offsets[cell.index()],
        }
    }

    /// The offset of every cell.
    pub fn offsets(&self) -> Vec<Offset> {
        self.cells().map(|cell| self.offset(cell)).collect()
    }

    /// The distance from the center; on a globe, from the north pole along the ground.
    pub fn distance(&self, cell: Cell) -> f64 {
        let offset = self.offset(cell);
        let straight = squared_gap(offset, [0.0; 3]).sqrt();
        match &self.layout {
            Layout::Cloud(cloud) if cloud.is_globe => {
                straight * math::acos((offset[2] / straight).clamp(-1.0, 1.0))
            }
            _ => straight,
        }
    }

    /// The cell of a grid that lies at an offset.
    pub fn cell_at(&self, offset: Offset) -> Option<Cell> {
        let Layout::Grid(grid) = &self.layout else { return None };
        grid.cell_at(offset).filter(|&cell| self.contains(cell))
    }

    /// The cell that a motion takes a cell to.
    #[inline]
    pub fn image(&self, cell: Cell, motion: &Motion) -> Option<Cell> {
        let moved = motion.apply(self.offset(cell));
        match &self.layout {
            Layout::Grid(grid) => grid.cell_at(moved),
            Layout::Cloud(cloud) => cloud.nearest(moved).next().map(|(cell, _)| cell),
        }
    }

    /// The ranks of the cells that lie in a spot. Ranks run row by row from the top left.
    #[inline(always)]
    pub fn ranks_in(&self, spot: Spot) -> Range<u32> {
        let square = spot.y * self.size[0] + spot.x;
        match &self.layout {
            Layout::Grid(_) => square..square + u32::from(self.contains(Cell(square))),
            Layout::Cloud(cloud) => {
                let (bottom, depth) = (square * self.size[2], self.size[2]);
                cloud
                    .ranks_in(spot.z.map_or(bottom..bottom + depth, |z| bottom + z..bottom + z + 1))
            }
        }
    }

    #[inline(always)]
    pub fn ranked(&self, rank: u32) -> Cell {
        match &self.layout {
            Layout::Grid(_) => Cell(rank),
            Layout::Cloud(cloud) => cloud.ranking[rank as usize].1,
        }
    }

    /// The cell in a spot, or else the one nearest to it.
    pub fn cell_near(&self, spot: Spot, cancel: &CancelToken) -> Result<Cell, Canceled> {
        if let Some(rank) = self.ranks_in(spot).next() {
            return Ok(self.ranked(rank));
        }
        let middle = if self.is_grid() { 0.0 } else { 0.5 };
        let point = [spot.x, spot.y, spot.z.unwrap_or(0)].map(|along| f64::from(along) + middle);
        self.least_by(cancel, |cell| squared_gap(self.coordinates(cell), point))
    }

    /// The first cell for which a measure is least.
    pub fn least_by(
        &self,
        cancel: &CancelToken,
        measure: impl Fn(Cell) -> f64,
    ) -> Result<Cell, Canceled> {
        let least = self
            .cells()
            .until_canceled(cancel)
            .map(|cell| (measure(cell), cell))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        cancel.check().map(|()| least.expect("a board has a cell").1)
    }

    /// The board as the map document has it.
    pub fn space(&self) -> Space {
        match &self.layout {
            Layout::Grid(grid) => grid.space(),
            Layout::Cloud(cloud) => {
                cloud.space(self.cells().map(|cell| self.touching(cell).collect()).collect())
            }
        }
    }
}

pub fn squared_gap(one: [f64; 3], other: [f64; 3]) -> f64 {
    let gap = minus(one, other);
    dot(gap, gap)
}

fn dot(one: [f64; 3], other: [f64; 3]) -> f64 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

fn minus(one: [f64; 3], other: [f64; 3]) -> [f64; 3] {
    plus(one, other, -1.0)
}

/// `one` and so many times `other`.
fn plus(one: [f64; 3], other: [f64; 3], times: f64) -> [f64; 3] {
    [0, 1, 2].map(|axis| one[axis] + other[axis] * times)
}

fn cross([a, b, c]: [f64; 3], [x, y, z]: [f64; 3]) -> [f64; 3] {
    [b * z - c * y, c * x - a * z, a * y - b * x]
}

fn unit(vector: [f64; 3]) -> [f64; 3] {
    let length = dot(vector, vector).sqrt();
    vector.map(|along| along / length)
}
