//! The land before rivers, sampled at nodes.

use mapwright_core::Stream;
use mapwright_field::{Field, Fields, Level, Program};

use super::erosion::Erosion;
use super::{RiverPlan, RiverSettings};
use crate::model::{Bounds, Wrap};

/// An x and a z in blocks.
pub(super) type Place = [f64; 2];
/// A node's column and row. Nodes lie `spacing` blocks apart.
pub(super) type Node = [i64; 2];
/// The column and row of a square of nodes, for which its middle node stands.
pub(super) type Cell = [i64; 2];

/// The nodes along each side of a cell.
pub(super) const CELL: i64 = 3;
/// How far a node strays from its place in the grid, as a share of the spacing.
const JITTER: f64 = 0.32;
/// Water ends in the sea only where that is deeper than this, and not in every puddle on a shore.
const SHALLOWS: f64 = 1.5;
const STRENGTHS: [f64; 2] = [0.0, 4.0];
const HARDNESSES: [f64; 2] = [0.5, 8.0];
const MOST_RAIN: f64 = 16.0;
/// Places in one call of a program, which keeps its memory in the CPU's cache.
const BATCH: usize = 512;

#[derive(Debug)]
pub(super) struct Land {
    pub settings: RiverSettings,
    pub stream: Stream,
    pub spacing: f64,
    /// The periods of the world in blocks, and in nodes.
    pub wrap: Wrap,
    pub nodes: Wrap,
    /// The y of the sea's top blocks, if there is a sea.
    pub sea: Option<f64>,
    /// The lowest and the highest y of any water's top.
    pub levels: [f64; 2],
    pub erosion: Option<Erosion>,
    /// The height from which valleys deepen.
    pub datum: f64,
    /// In a world with a border, the land beyond this is as high as can be and gets no rain, so
    /// that no course, however it winds, comes to the rim.
    open: Option<Bounds>,
    jitter: Stream,
    height: Sampler<1>,
    rain: Sampler<1>,
    /// The height, and the strength and the hardness of any erosion.
    rock: Option<Sampler<3>>,
}

type Sampler<const N: usize> = ([Field; N], Program);

impl Land {
    /// `fields` are those without rivers.
    pub fn new(rivers: &RiverPlan, fields: &Fields, stream: Stream) -> Self {
        let sea = rivers.sea.map(f64::from);
        let lowest = f64::from(rivers.bottom + 1);
        let margin = i64::from(rivers.settings.spacing) + 2 * rivers.settings.widest as i64;
        let narrowed = |Bounds { low, high }| Bounds {
            low: low.map(|along| along + margin),
            high: high.map(|along| along - margin),
        };
        Self {
            settings: rivers.settings.clone(),
            stream,
            spacing: rivers.settings.spacing.into(),
            wrap: rivers.wrap,
            nodes: rivers.wrap.per(rivers.settings.spacing),
            sea,
            levels: [sea.map_or(lowest, |sea| sea.max(lowest)), rivers.top.into()],
            erosion: rivers
                .erosion
                .map(|_| Erosion::new(rivers.settings.spacing, rivers.wrap, stream.named("bends"))),
            datum: rivers.datum.into(),
            open: rivers.inside.map(narrowed),
            jitter: stream.named("nodes"),
            rock: rivers.erosion.map(|[strength, hardness]| {
                let read = [rivers.land, strength, hardness];
                (read, fields.program(read))
            }),
            height: ([rivers.land], fields.program([rivers.land])),
            rain: ([rivers.rain], fields.program([rivers.rain])),
        }
    }

    /// The randomness of a node, which repeats with the world.
    #[inline]
    pub fn at_node(&self, stream: Stream, node: Node) -> Stream {
        let [x, z] = self.nodes.home(node);
        stream.at(x).at(z)
    }

    /// The same for a place.
    pub fn at_place(&self, stream: Stream, place: Place) -> Stream {
        // Cutting the fraction off would not give two copies of a place the same block.
        let whole =
            |along: f64| if self.wrap.is_none() { along as i64 } else { along.floor() as i64 };
        let [x, z] = self.wrap.home(place.map(whole));
        stream.at(x).at(z)
    }

    pub fn place(&self, node: Node) -> Place {
        self.drifted(node, self.erosion.as_ref().map_or([0.0; 2], |erosion| erosion.drift(node)))
    }

    /// The same for many nodes, which is quicker.
    pub fn places(&self, nodes: &[Node]) -> Vec<Place> {
        let drifts = self
            .erosion
            .as_ref()
            .map_or_else(|| vec![[0.0; 2]; nodes.len()], |it| it.drifts(nodes));
        nodes.iter().zip(drifts).map(|(&node, drift)| self.drifted(node, drift)).collect()
    }

    #[inline]
    fn drifted(&self, node: Node, drift: [f64; 2]) -> Place {
        let bits = self.at_node(self.jitter, node).bits();
        let along = |axis: usize, bits: u32| {
            let share = f64::from(bits as i32) / 2e9;
            (node[axis] as f64 + 0.5 + JITTER * share + drift[axis]) * self.spacing
        };
        [along(0, bits as u32), along(1, (bits >> 32) as u32)]
    }

    pub fn cell_at(&self, place: Place) -> Cell {
        place.map(|along| (along / (self.spacing * CELL as f64)).floor() as i64)
    }

    /// The height of the land, kept near the world's own heights.
    pub fn heights(&self, places: &[Place]) -> Vec<f64> {
        let [heights] = sample(&self.height, places, [self.height_limits()]);
        self.closed(heights, places, self.levels[1])
    }

    /// The same, with the strength and the hardness of erosion, which are empty without any.
    pub fn rock(&self, places: &[Place]) -> [Vec<f64>; 3] {
        let Some(rock) = &self.rock else { return [self.heights(places), Vec::new(), Vec::new()] };
        let [heights, strength, hardness] =
            sample(rock, places, [self.height_limits(), STRENGTHS, HARDNESSES]);
        [self.closed(heights, places, self.levels[1]), strength, hardness]
    }

    fn height_limits(&self) -> [f64; 2] {
        [self.levels[0] - if self.sea.is_some() { 2.0 * SHALLOWS } else { 0.0 }, self.levels[1]]
    }

    /// How far the land lies under the sea.
    pub fn depths(&self, places: &[Place]) -> Vec<f64> {
        let [heights] = sample(&self.height, places, [[f64::MIN, self.levels[0]]]);
        heights.into_iter().map(|y| self.levels[0] - y).collect()
    }

    pub fn rains(&self, places: &[Place]) -> Vec<f64> {
        let [rains] = sample(&self.rain, places, [[0.0, MOST_RAIN]]);
        self.closed(rains, places, 0.0)
    }

    /// Whether the square with these corners has any land that is open to rivers.
    pub fn is_open(&self, [low, high]: [Place; 2]) -> bool {
        let [low, high] = [low, high].map(|[x, z]| [x as i64, 0, z as i64]);
        self.open.is_none_or(|open| open.meets(&Bounds { low, high }))
    }

    /// The values, with another wherever the land is closed to rivers.
    fn closed(&self, mut values: Vec<f64>, places: &[Place], beyond: f64) -> Vec<f64> {
        for (value, &place) in values.iter_mut().zip(places) {
            if !self.is_open([place; 2]) {
                *value = beyond;
            }
        }
        values
    }

    pub fn is_sea(&self, height: f64) -> bool {
        self.sea.is_some_and(|sea| height < sea - SHALLOWS)
    }

    /// The level of a river in land of this height. `maturity` is 0 at a source and grows to 1.
    pub fn level_in(&self, height: f64, maturity: f64) -> f64 {
        let RiverSettings { valley_depth, incision, .. } = self.settings;
        let depth = valley_depth + incision * (height - self.datum).max(0.0);
        (height - 1.0 - (depth - 1.0) * maturity).max(self.levels[0])
    }
}

/// The middle node of a cell.
pub(super) fn middle(cell: Cell) -> Node {
    cell.map(|along| along * CELL + CELL / 2)
}

pub(super) fn distance(a: Place, b: Place) -> f64 {
    let [x, z] = [a[0] - b[0], a[1] - b[1]];
    (x * x + z * z).sqrt()
}

/// Each field's values, within its limits. A value that is no number becomes the least.
fn sample<const N: usize>(
    (fields, program): &Sampler<N>,
    places: &[Place],
    limits: [[f64; 2]; N],
) -> [Vec<f64>; N] {
    let mut all = limits.map(|_| Vec::with_capacity(places.len()));
    for places in places.chunks(BATCH) {
        let points = Vec::from_iter(places.iter().map(|&[x, z]| [x, 0.0, z]));
        let batch = program.points_of(Level::best(), *fields, &points);
        for ((all, values), [least, most]) in all.iter_mut().zip(batch).zip(limits) {
            all.extend(
                values
                    .into_iter()
                    .map(|value| if value >= least { value.min(most) } else { least }),
            );
        }
    }
    all
}
