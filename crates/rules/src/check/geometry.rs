//! Where a map's cells lie, worked out from the map document alone.

use mapwright_core::math;
use mapwright_map::{Cell, Graph, Grid, Map, MapError, Shape, Space};
use rstar::RTree;
use rstar::primitives::GeomWithData;

use crate::Settings;
use crate::symmetry::{ANGLE_SLACK, Motion};

/// How far from a cell's middle, or past a square's edge, rounding may put an image.
const SLACK: f64 = 1e-5;
/// No cell of a sound map lies this far from its center.
const FAR: f64 = 1e9;

/// East, north and up from the center, with a stretched oblong made square.
type Position = [f64; 3];

pub enum Geometry<'a> {
    Grid { grid: &'a Grid, centre: [f64; 2], shift: f64, pitch: f64 },
    Points(Vec<Position>, RTree<GeomWithData<Position, Cell>>),
}

impl<'a> Geometry<'a> {
    pub fn new(map: &'a Map, settings: &Settings, aspect: f64) -> Result<Self, MapError> {
        match &map.space {
            Space::Grid(grid) if grid.shape == Shape::Square => {
                let centre = [grid.width, grid.height].map(|side| f64::from(side - 1) / 2.0);
                Ok(Self::Grid { grid, centre, shift: 0.0, pitch: aspect })
            }
            Space::Grid(grid) => {
                let stated = |axis: usize| grid.fields.get("centre")?.get(axis)?.as_f64();
                let centre = stated(0).zip(stated(1));
                let centre =
                    centre.ok_or_else(|| MapError::new("`space.centre` must be two numbers"))?;
                Ok(Self::Grid { grid, centre: centre.into(), shift: 0.5, pitch: 0.75f64.sqrt() })
            }
            Space::Graph(graph) => Self::of_graph(graph, settings),
        }
    }

    fn of_graph(graph: &Graph, settings: &Settings) -> Result<Self, MapError> {
        let [east, south] = [settings.width, settings.height].map(|side| f64::from(side) / 2.0);
        let place = |at: &Vec<f64>| match (graph.fields.contains_key("globe"), at.get(2)) {
            (true, Some(&up)) => [at[0], at[1], up],
            (_, up) => [at[0] - east, south - at[1], up.copied().unwrap_or(0.0)],
        };
        let places = Vec::from_iter(graph.positions.iter().map(place));
        if places.as_flattened().iter().any(|along| along.abs() > FAR) {
            return Err(MapError::new("`space.positions` has a cell far outside the map"));
        }
        let entries = places.iter().zip(0..).map(|(&at, cell)| GeomWithData::new(at, Cell(cell)));
        let index = RTree::bulk_load(entries.collect());
        Ok(Self::Points(places, index))
    }

    #[inline]
    pub fn place(&self, cell: Cell) -> Position {
        match self {
            Self::Points(places, _) => places[cell.index()],
            Self::Grid { grid, centre, shift, pitch } => {
                let (x, y) = grid.position(cell);
                let east = f64::from(x) + shift * f64::from(y % 2) - centre[0];
                [east, (centre[1] - f64::from(y)) * pitch, 0.0]
            }
        }
    }

    /// Whether a cell at a place passes a test. A stretched image can lie on the edge of two.
    #[inline]
    pub fn any_cell_at(&self, place: Position, test: impl Fn(Cell) -> bool) -> bool {
        let (grid, centre, shift, pitch) = match self {
            Self::Grid { grid, centre, shift, pitch } => (grid, centre, shift, pitch),
            Self::Points(_, index) => {
                return index
                    .locate_within_distance(place, SLACK * SLACK)
                    .any(|cell| test(cell.data));
            }
        };
        let reach = if grid.shape == Shape::Square { 0.5 + SLACK } else { SLACK };
        // The whole numbers from 0 up that lie within reach; at most two.
        let near = |along: f64| {
            let last = (along + reach + 1.0).clamp(0.0, FAR) as i32 - 1;
            (last - 1..last + 1).rev().filter(move |&whole| f64::from(whole) >= along - reach)
        };
        near(centre[1] - place[1] / pitch).any(|y| {
            let mut columns = near(centre[0] + place[0] - shift * f64::from(y & 1));
            columns.any(|x| grid.cell(x, y).is_some_and(&test))
        })
    }
}

/// A turn or a mirror.
pub struct Move {
    heading: [f64; 2],
    mirrors: bool,
}

impl Move {
    pub fn undoing(motion: &Motion) -> Self {
        let degrees = if motion.mirrors { motion.turn } else { -motion.turn };
        Self { heading: heading(degrees), mirrors: motion.mirrors }
    }

    #[inline]
    pub fn apply(&self, [east, north, up]: Position) -> Position {
        let ([cos, sin], north) = (self.heading, if self.mirrors { -north } else { north });
        [east * cos - north * sin, east * sin + north * cos, up]
    }
}

/// The angles from one ray counter-clockwise up to, and without, another.
pub struct Sector {
    first: [f64; 2],
    last: [f64; 2],
    sweep: f64,
}

impl Sector {
    pub fn new(from: f64, sweep: f64) -> Self {
        let [first, last] = [from, from + sweep].map(|degrees| heading(degrees - ANGLE_SLACK));
        Self { first, last, sweep }
    }

    #[inline]
    pub fn holds(&self, [east, north, _]: Position) -> bool {
        let is_left_of = |[x, y]: [f64; 2]| x * north - y * east > 0.0;
        match self.sweep {
            ..=180.0 => is_left_of(self.first) && !is_left_of(self.last),
            ..360.0 => is_left_of(self.first) || !is_left_of(self.last),
            _ => true,
        }
    }
}

fn heading(degrees: f64) -> [f64; 2] {
    [math::cos(degrees.to_radians()), math::sin(degrees.to_radians())]
}
