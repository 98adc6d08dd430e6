//! Where Tiled draws each cell, in pixels of the screen.

use mapwright_map::{MapError, Shape};
use serde_json::Value as Json;

use super::{number, pair, text};

type Point = [f64; 2];

/// How the cells of a map lie.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    /// The width and height of a cell on the screen.
    pub tile: Point,
    /// If every other row or column is shifted by half a cell, how.
    pub stagger: Option<Stagger>,
    pub(super) is_isometric: bool,
    /// Where a step of one along an object's x leads, and one along its y.
    axes: [Point; 2],
}

/// The rows of hexagons or of diamonds.
#[derive(Clone, Copy, Debug)]
pub struct Stagger {
    /// Whether the cells are hexagons.
    pub hexagons: bool,
    /// Whether columns are shifted, and not rows.
    pub in_columns: bool,
    /// Whether the odd ones are.
    pub odd: bool,
    /// The length of a hexagon's straight side.
    pub side: f64,
}

impl Geometry {
    /// Squares, or hexagons with the odd rows or columns shifted.
    pub fn of(tile: Point, shape: Shape) -> Self {
        let side = (shape.transposed(tile)[1] / 2.0).floor();
        let (hexagons, in_columns) = (shape.is_hex(), shape == Shape::FlatHex);
        let stagger = hexagons.then_some(Stagger { hexagons, in_columns, odd: true, side });
        Self { tile, stagger, is_isometric: false, axes: [[1.0, 0.0], [0.0, 1.0]] }
    }

    pub(super) fn read(map: &Json) -> Result<Self, MapError> {
        let tile @ [width, height] = pair(map, ["tilewidth", "tileheight"]);
        let [skew_x, skew_y] = pair(map, ["skewx", "skewy"]);
        let stagger = |hexagons| Stagger {
            hexagons,
            in_columns: map["staggeraxis"] == "x",
            odd: map["staggerindex"] != "even",
            side: number(&map["hexsidelength"]).filter(|_| hexagons).unwrap_or(0.0),
        };
        let (plain, across) = (Self::of(tile, Shape::Square), width / height / 2.0);
        let geometry = match text(&map["orientation"]) {
            "orthogonal" => plain,
            "oblique" => Self { axes: [[1.0, skew_y / width], [skew_x / height, 1.0]], ..plain },
            "isometric" => {
                Self { is_isometric: true, axes: [[across, 0.5], [-across, 0.5]], ..plain }
            }
            "staggered" => Self { stagger: Some(stagger(false)), ..plain },
            "hexagonal" => Self { stagger: Some(stagger(true)), ..plain },
            _ => {
                return Err(MapError::new(
                    "this is not a Tiled map: it has no known `orientation`",
                ));
            }
        };
        if width.min(height) < 1.0 || geometry.area() == 0.0 {
            return Err(MapError::new(format!(
                "its cells of {width} x {height} pixels have no area"
            )));
        }
        Ok(geometry)
    }

    fn area(&self) -> f64 {
        self.axes[0][0] * self.axes[1][1] - self.axes[0][1] * self.axes[1][0]
    }

    /// Where an object's x and y lie.
    pub(super) fn on_screen(&self, [x, y]: Point) -> Point {
        [0, 1].map(|axis| x * self.axes[0][axis] + y * self.axes[1][axis])
    }

    /// A cell's size in an object's x and y.
    fn unit(&self) -> Point {
        if self.is_isometric { [self.tile[1]; 2] } else { self.tile }
    }

    /// A staggered cell's size, and the steps to the next column and row. All are whole pixels.
    fn steps(&self, stagger: Stagger) -> [Point; 2] {
        let size = self.tile.map(|side| 2.0 * (side / 2.0).floor().max(1.0));
        let (mut steps, axis) = (size, usize::from(!stagger.in_columns));
        steps[axis] = (((size[axis] - stagger.side) / 2.0).trunc() + stagger.side).max(1.0);
        [size, steps]
    }

    /// The middle of a cell.
    pub fn centre(&self, cell: [i32; 2]) -> Point {
        let Some(stagger) = self.stagger else {
            return self
                .on_screen([0, 1].map(|axis| (f64::from(cell[axis]) + 0.5) * self.unit()[axis]));
        };
        let ([size, steps], across) = (self.steps(stagger), usize::from(stagger.in_columns));
        let is_shifted = (cell[1 - across] & 1 == 1) == stagger.odd;
        [0, 1].map(|axis| {
            let halves = 1 + u8::from(is_shifted && axis == across);
            f64::from(cell[axis]) * steps[axis] + f64::from(halves) * size[axis] / 2.0
        })
    }

    /// The cell under a point.
    pub fn cell_at(&self, at @ [x, y]: Point) -> [i32; 2] {
        let whole = |cells: f64| cells.floor().clamp(-1e9, 1e9) as i32;
        let Some(stagger) = self.stagger else {
            let [[a, b], [c, d]] = self.axes;
            let flat = [x * d - y * c, y * a - x * b].map(|along| along / self.area());
            return [0, 1].map(|axis| whole(flat[axis] / self.unit()[axis]));
        };
        let [size, steps] = self.steps(stagger);
        let distance = |&cell: &[i32; 2]| {
            let [east, south] = [0, 1].map(|axis| (self.centre(cell)[axis] - at[axis]).abs());
            if stagger.hexagons {
                east * east + south * south
            } else {
                east / size[0] + south / size[1]
            }
        };
        let [column, row] = [0, 1].map(|axis| whole(at[axis] / steps[axis]));
        let near = (0..9).map(|index| [column - 1 + index % 3, row - 1 + index / 3]);
        near.min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap_or([column, row])
    }

    /// The cell on which a tile is drawn in a layer with this offset.
    pub(super) fn moved(&self, cell: [i32; 2], offset: Point) -> [i32; 2] {
        if offset == [0.0; 2] {
            return cell;
        }
        self.cell_at([0, 1].map(|axis| self.centre(cell)[axis] + offset[axis]))
    }
}
