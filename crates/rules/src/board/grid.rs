//! Boards of squares and of hexagons.

use mapwright_core::{Problem, key};
use mapwright_map::{Cell, Grid, Shape, Space};
use serde_json::json;

use super::{Board, Layout, Links, Rims, squared_gap};
use crate::Settings;
use crate::recipe::MapType;
use crate::symmetry::{Offset, Symmetry};

/// From one row of hexagons to the next: half the root of 3.
pub const HEX_ROW: f64 = 0.866_025_403_784_438_6;

pub const EDGES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const WITH_CORNERS: [(i32, i32); 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
/// A hexagon's neighbors in an even row, and in an odd one.
pub const HEX_EDGES: [[(i32, i32); 6]; 2] = [
    [(1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1)],
    [(1, 0), (1, 1), (0, 1), (-1, 0), (0, -1), (1, -1)],
];
/// The bit of a hexagon's pattern that says that its row is odd.
const ODD_ROW: u8 = 1 << 7;

/// A grid and its center.
#[derive(Clone)]
pub struct Lattice {
    grid: Grid,
    /// In columns and rows from the middle of the first cell.
    centre: [f64; 2],
    /// How far an odd row is shifted, and how far rows lie apart.
    shift: f64,
    pitch: f64,
}

pub fn board(settings: &Settings, symmetry: &Symmetry) -> Result<Board, Problem> {
    let (width, height, is_hex) = (settings.width, settings.height, settings.map == MapType::Hex);
    let centre = [width, height].map(|side| f64::from(side - 1) / 2.0);
    let grid = Grid {
        wrap: settings.wrap,
        ..Grid::new(if is_hex { Shape::Hex } else { Shape::Square }, width, height)
    };
    let mut lattice = Lattice { grid, centre, shift: 0.0, pitch: 1.0 };
    let mut inside = None;
    if is_hex {
        lattice = Lattice { shift: 0.5, pitch: HEX_ROW, ..lattice }.centred(symmetry);
        let stays = |cell| {
            let mut images = symmetry.motions()[1..].iter();
            images.all(|motion| lattice.cell_at(motion.apply(lattice.offset(cell))).is_some())
        };
        inside = Some(Vec::from_iter(lattice.grid.cells().map(stays)));
    }
    if inside.as_ref().is_some_and(|inside| !inside.contains(&true)) {
        return Err(Problem::new(key!["symmetry"], "no cell has all its images on the map")
            .help("make the map larger"));
    }
    let inside = inside.filter(|inside| inside.contains(&false));
    let links = |sides: [&[(i32, i32)]; 2]| match settings.wrap {
        [false, false] => lattice.links(sides, inside.as_deref()),
        _ => {
            let rims = Rims::new(&lattice.grid);
            Links::patterned(rims.of_cells(), |rim| {
                sides[Rims::row(rim)].iter().filter_map(|&step| rims.step(rim, step)).collect()
            })
        }
    };
    let touching = links(if is_hex { [&HEX_EDGES[0], &HEX_EDGES[1]] } else { [&EDGES; 2] });
    let around = settings.diagonals.then(|| links([&WITH_CORNERS; 2]));
    Ok(Board { size: [width, height, 1], layout: Layout::Grid(lattice), touching, around, inside })
}

impl Lattice {
    /// Moves the center to the nearest point about which every motion takes hexagons to hexagons.
    /// The middle of a cell always is one; an edge or a corner will do for fewer motions.
    fn centred(self, symmetry: &Symmetry) -> Self {
        let middle = [self.centre[0] + 0.25, self.centre[1]];
        let shifts =
            (-2..=2).flat_map(|x| (-1..=1).map(move |y| [0.25 * f64::from(x), 0.5 * f64::from(y)]));
        let mut shifts = Vec::from_iter(shifts);
        shifts.sort_by(|[a, b], [x, y]| (a * a + b * b).total_cmp(&(x * x + y * y)));
        let moved =
            |[x, y]: [f64; 2]| Self { centre: [middle[0] + x, middle[1] + y], ..self.clone() };
        let fits = |lattice: &Self| {
            symmetry.motions().iter().all(|motion| {
                let image = motion.apply(lattice.offset(Cell(0)));
                let (x, y) = lattice.position_at(image);
                squared_gap(image, lattice.offset_of(x, y)) < 1e-6
            })
        };
        shifts.into_iter().map(moved).find(fits).expect("the shifts reach the middle of a cell")
    }

    fn links(&self, sides: [&[(i32, i32)]; 2], inside: Option<&[bool]>) -> Links {
        let (width, height) = (self.grid.width as i32, self.grid.height as i32);
        let has = |x: i32, y: i32| {
            (0..width).contains(&x)
                && (0..height).contains(&y)
                && inside.is_none_or(|inside| inside[(y * width + x) as usize])
        };
        let odd_row = if self.grid.shape == Shape::Hex { ODD_ROW } else { 0 };
        let pattern = |x: i32, y: i32| {
            let steps = sides[y as usize % 2].iter().enumerate();
            let found = steps.filter(|(_, (east, south))| has(x, y) && has(x + east, y + south));
            found.fold(odd_row * (y % 2) as u8, |bits, (side, _)| bits | 1 << side)
        };
        let mut patterns = Vec::with_capacity(self.grid.count());
        for y in 0..height {
            let usual = Some(pattern(1, y)).filter(|_| inside.is_none());
            let cell =
                |x| usual.filter(|_| 0 < x && x < width - 1).unwrap_or_else(|| pattern(x, y));
            patterns.extend((0..width).map(cell));
        }
        Links::patterned(patterns, |pattern| {
            let steps = sides[usize::from(pattern & odd_row != 0)].iter().enumerate();
            let found = steps.filter(|(side, _)| pattern >> side & 1 == 1);
            found.map(|(_, (east, south))| south * width + east).collect()
        })
    }

    /// How far east and north the map repeats, where it wraps.
    pub fn periods(&self) -> [Option<f64>; 2] {
        let sides = [f64::from(self.grid.width), f64::from(self.grid.height) * self.pitch];
        [0, 1].map(|axis| self.grid.wrap[axis].then_some(sides[axis]))
    }

    pub fn sides(&self) -> usize {
        if self.grid.shape == Shape::Hex { 6 } else { 4 }
    }

    #[inline]
    pub fn offset(&self, cell: Cell) -> Offset {
        let (x, y) = self.grid.position(cell);
        self.offset_of(x, y)
    }

    #[inline]
    fn offset_of(&self, x: i32, y: i32) -> Offset {
        let east = f64::from(x) + self.shift * f64::from(y & 1) - self.centre[0];
        [east, (self.centre[1] - f64::from(y)) * self.pitch, 0.0]
    }

    #[inline]
    pub fn cell_at(&self, offset: Offset) -> Option<Cell> {
        let (x, y) = self.position_at(offset);
        self.grid.cell(x, y)
    }

    /// A point between two cells goes to the outer one, which keeps stretched copies alike.
    #[inline]
    fn position_at(&self, [east, north, _]: Offset) -> (i32, i32) {
        /// Far beyond any map, so that truncating rounds down.
        const BIAS: i32 = 1 << 20;
        const OUTWARD: f64 = 1.0 + 1e-8;
        let nearest = |along: f64| (along + 0.5 + f64::from(BIAS)) as i32 - BIAS;
        let y = nearest(self.centre[1] - north * OUTWARD / self.pitch);
        (nearest(self.centre[0] + east * OUTWARD - self.shift * f64::from(y & 1)), y)
    }

    /// A hex grid also states its center, since that depends on the symmetry.
    pub fn space(&self) -> Space {
        let mut grid = self.grid.clone();
        if grid.shape == Shape::Hex {
            grid.fields.insert("centre".to_owned(), json!(self.centre));
        }
        Space::Grid(grid)
    }
}
