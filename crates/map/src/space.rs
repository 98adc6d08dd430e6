//! Cells, and which of them touch.

use serde::{Deserialize, Serialize};

use crate::Fields;

/// The number of a cell. On a grid, cells count row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(pub u32);

impl Cell {
    /// The cell's place in a layer.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The shape of a grid's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// Neighbors share an edge.
    Square,
    /// Pointy tops; odd rows are shifted right by half a cell.
    Hex,
    /// Flat tops; odd columns are shifted down by half a cell.
    FlatHex,
}

impl Shape {
    /// Whether cells have six sides.
    pub fn is_hex(self) -> bool {
        self != Self::Square
    }

    /// A pair for hexagons with pointy tops, with its axes swapped if these have flat ones.
    pub fn transposed<T>(self, [one, other]: [T; 2]) -> [T; 2] {
        if self == Self::FlatHex { [other, one] } else { [one, other] }
    }

    /// A way from a pointy hexagon's middle, turned to lead to the same side or corner of this one.
    pub fn turned(self, [x, y]: [f64; 2]) -> [f64; 2] {
        let cosine = 0.75f64.sqrt();
        if self == Self::FlatHex { [cosine * x - 0.5 * y, 0.5 * x + cosine * y] } else { [x, y] }
    }

    /// A hexagon's corners, clockwise. Side `n` of [`Grid::around`] runs from corner `n` to the next.
    pub fn corners(self) -> [[f32; 2]; 6] {
        let pointy = [[0.5, -0.5], [0.5, 0.5], [0.0, 1.0], [-0.5, 0.5], [-0.5, -0.5], [0.0, -1.0]];
        pointy.map(|[x, y]| self.turned([x, y / 3f64.sqrt()]).map(|along| along as f32))
    }

    /// The middle of the cell in a column and a row, with neighbors 1 apart.
    pub fn centre(self, x: i32, y: i32) -> [f64; 2] {
        if self == Self::Square {
            return [f64::from(x) + 0.5, f64::from(y) + 0.5];
        }
        let [along, line] = self.transposed([x, y]);
        self.transposed([
            f64::from(along) + 0.5 + 0.5 * f64::from(line & 1),
            (1.5 * f64::from(line) + 1.0) / 3f64.sqrt(),
        ])
    }

    /// The width of a column and the height of a row.
    pub fn pitch(self) -> [f64; 2] {
        self.transposed([1.0, if self.is_hex() { 0.75f64.sqrt() } else { 1.0 }])
    }

    /// The width and the height of so many columns and rows of hexagons.
    pub fn extent(self, size: [u32; 2]) -> [f64; 2] {
        let [along, lines] = self.transposed(size).map(f64::from);
        self.transposed([along + 0.5, (1.5 * lines + 0.5) / 3f64.sqrt()])
    }
}

/// Rows of squares or hexagons.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    /// Squares or hexagons.
    pub shape: Shape,
    /// Cells in a row.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// Whether the east edge meets the west, and the south edge the north.
    #[serde(default)]
    pub wrap: [bool; 2],
    /// In a world, the x and z of the top left cell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<[i64; 2]>,
    /// In a world, the blocks along one side of a cell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scale: Option<u32>,
    /// Anything else.
    #[serde(flatten)]
    pub fields: Fields,
}

impl Grid {
    /// A grid that does not wrap.
    pub fn new(shape: Shape, width: u32, height: u32) -> Self {
        let (wrap, origin, scale, fields) = Default::default();
        Self { shape, width, height, wrap, origin, scale, fields }
    }

    /// How many cells there are.
    #[inline]
    pub fn count(&self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Every cell, in order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (0..self.width * self.height).map(Cell)
    }

    /// The cell in a column and a row, continued across a wrap; `None` past an edge.
    #[inline]
    pub fn cell(&self, x: i32, y: i32) -> Option<Cell> {
        let inside = |at: i32, length: u32, wraps: bool| match u32::try_from(at) {
            Ok(at) if at < length => Some(at),
            _ => wraps.then(|| at.rem_euclid(length as i32) as u32),
        };
        let (x, y) = (inside(x, self.width, self.wrap[0])?, inside(y, self.height, self.wrap[1])?);
        Some(Cell(y * self.width + x))
    }

    /// A cell's column and row.
    #[inline]
    pub fn position(&self, cell: Cell) -> (i32, i32) {
        ((cell.0 % self.width) as i32, (cell.0 / self.width) as i32)
    }

    /// What lies beyond each of a cell's edges, clockwise from the east, or from the southeast
    /// under a flat top.
    #[inline]
    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Option<Cell>> + Clone {
        let (x, y) = self.position(cell);
        let steps: &[(i32, i32)] = match self.shape {
            Shape::Square => &[(1, 0), (0, 1), (-1, 0), (0, -1)],
            Shape::Hex if y % 2 == 0 => &[(1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1)],
            Shape::Hex => &[(1, 0), (1, 1), (0, 1), (-1, 0), (0, -1), (1, -1)],
            Shape::FlatHex if x % 2 == 0 => &[(1, 0), (0, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)],
            Shape::FlatHex => &[(1, 1), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, 0)],
        };
        steps.iter().map(move |(east, south)| self.cell(x + east, y + south))
    }

    /// The middle of a cell as drawn, with neighbors 1 apart and the top left corner at 0, 0.
    pub fn centre(&self, cell: Cell) -> [f64; 2] {
        let (x, y) = self.position(cell);
        self.shape.centre(x, y)
    }
}

/// Cells at free positions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Graph {
    /// Two or three numbers a cell.
    pub positions: Vec<Vec<f64>>,
    /// For each cell, the cells that it touches.
    pub neighbours: Vec<Vec<Cell>>,
    /// Anything else.
    #[serde(flatten)]
    pub fields: Fields,
}

/// The cells of a map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "shape", rename_all = "snake_case", try_from = "Fields")]
pub enum Space {
    /// Free positions.
    Graph(Graph),
    /// Rows and columns. A grid writes its own `shape`.
    #[serde(untagged)]
    Grid(Grid),
}

impl TryFrom<Fields> for Space {
    type Error = serde_json::Error;

    fn try_from(mut fields: Fields) -> Result<Self, Self::Error> {
        if fields.get("shape").is_some_and(|shape| shape == "graph") {
            fields.remove("shape");
            return serde_json::from_value(fields.into()).map(Self::Graph);
        }
        serde_json::from_value(fields.into()).map(Self::Grid)
    }
}

impl Space {
    /// How many cells there are.
    pub fn count(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.count(),
            Self::Graph(graph) => graph.positions.len(),
        }
    }

    /// Every cell, in order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (0..self.count() as u32).map(Cell)
    }

    /// The cells that touch one.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let (around, listed) = match self {
            Self::Grid(grid) => (Some(grid.around(cell)), &[][..]),
            Self::Graph(graph) => (None, &graph.neighbours[cell.index()][..]),
        };
        around.into_iter().flatten().flatten().chain(listed.iter().copied())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hex_neighbours_are_mutual_and_one_apart() {
        let grids = [Shape::Hex, Shape::FlatHex].map(|shape| Grid::new(shape, 5, 4));
        for (grid, cell) in grids.iter().flat_map(|grid| grid.cells().map(move |it| (grid, it))) {
            for (side, other) in grid.around(cell).enumerate() {
                let Some(other) = other else { continue };
                assert_eq!(grid.around(other).nth((side + 3) % 6), Some(Some(cell)));
                let ([x, y], [u, v]) = (grid.centre(cell), grid.centre(other));
                assert!(((x - u) * (x - u) + (y - v) * (y - v) - 1.0).abs() < 1e-9);
                let [from, to] = [side, (side + 1) % 6].map(|it| grid.shape.corners()[it]);
                assert!((f64::from(from[0] + to[0]) - (u - x)).abs() < 1e-6);
                assert!((f64::from(from[1] + to[1]) - (v - y)).abs() < 1e-6);
            }
        }
    }

    #[test]
    fn only_a_wrapped_edge_has_cells_beyond_it() {
        let grid = Grid { wrap: [true, false], ..Grid::new(Shape::Square, 3, 2) };
        let around: Vec<_> = grid.around(Cell(0)).collect();
        assert_eq!(around, [Some(Cell(1)), Some(Cell(3)), Some(Cell(2)), None]);
    }
}
