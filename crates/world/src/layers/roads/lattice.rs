//! The ground at evenly spaced columns, as a search for a road sees it.

use super::Network;
use crate::model::{Bounds, Sounding, Tile, swell_around};

/// The columns along each side of the tiles that are sampled.
const TILE: u32 = 10;
/// What a block of road costs, beside 1 for its length: on a side slope of 1, over water, and by a river.
const SIDE_SLOPE: f32 = 1.5;
const WATER: f32 = 9.0;
const BANK: f32 = 5.0;
/// Land is also up to this much dearer by chance, over about so many blocks, so that no road is straight.
const WHIMS: [(f32, u32); 2] = [(1.3, 110), (1.1, 37)];

/// One sampled column.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub at: [i64; 2],
    /// The y of its ground, or of a deck over its water.
    pub y: i32,
    pub is_wet: bool,
    /// The cost of a block of road here. It is infinite where none may go.
    pub toll: f32,
}

pub(super) struct Lattice {
    pub step: u32,
    /// The column and row of its first place, and the number of each.
    first: [i64; 2],
    size: [i64; 2],
    /// For each place, the index of its node.
    indices: Vec<Option<u32>>,
    pub nodes: Vec<Node>,
}

impl Lattice {
    /// Samples those columns of a box, at multiples of `step`, that are wanted.
    pub fn new(
        network: &Network,
        area: Bounds,
        step: u32,
        is_wanted: impl Fn([i64; 2]) -> bool,
    ) -> Self {
        let [first, last] = [area.low, area.high]
            .map(|[x, _, z]| [x, z].map(|along| along.div_euclid(step.into())));
        let size = [0, 1].map(|axis| last[axis] - first[axis] + 1);
        let mut lattice = Self {
            step,
            first,
            size,
            indices: vec![None; (size[0] * size[1]) as usize],
            nodes: Vec::new(),
        };
        let starts = |axis: usize| {
            (first[axis]..=last[axis]).step_by(TILE as usize).map(|along| along * i64::from(step))
        };
        for origin in starts(1).flat_map(|z| starts(0).map(move |x| [x, z])) {
            let tile = Tile::square(origin, step).cut_to(TILE);
            let places = (0..TILE.pow(2) as usize).map(|column| (column, tile.coordinates(column)));
            let places = places.filter(|&(_, at)| is_wanted(at));
            let places = Vec::from_iter(
                places.filter_map(|(column, at)| Some((column, lattice.place(at)?))),
            );
            if !places.is_empty() {
                let nodes = network.sample(tile);
                for (column, place) in places {
                    lattice.indices[place] = Some(lattice.nodes.len() as u32);
                    lattice.nodes.push(nodes[column]);
                }
            }
        }
        lattice
    }

    /// The node nearest to a column, if that place was sampled.
    #[inline]
    pub fn find(&self, column: [i64; 2]) -> Option<usize> {
        self.indices[self.place(column)?].map(|index| index as usize)
    }

    /// The same, if a road may go there.
    #[inline]
    pub fn find_open(&self, column: [i64; 2]) -> Option<usize> {
        self.find(column).filter(|&node| self.nodes[node].toll.is_finite())
    }

    #[inline]
    fn place(&self, column: [i64; 2]) -> Option<usize> {
        let [x, z] =
            [0, 1].map(|axis| nearest_multiple(column[axis], self.step) - self.first[axis]);
        ((0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&z))
            .then(|| (z * self.size[0] + x) as usize)
    }
}

/// How many steps from 0 the multiple of `step` lies that is nearest to a coordinate.
#[inline]
pub(super) fn nearest_multiple(along: i64, step: u32) -> i64 {
    (along + i64::from(step / 2)).div_euclid(step.into())
}

impl Network {
    fn sample(&self, tile: Tile) -> Vec<Node> {
        let terrain = &self.layouts.terrain;
        let (tops, rivers) = terrain.sound(tile);
        let (slopes, stream) =
            (tile.slopes(|column| tops[column].ground), self.layouts.stream.named("whims"));
        let node = |column: usize| {
            let (at, Sounding { ground, water }) = (tile.coordinates(column), tops[column]);
            let is_wet = water > ground;
            let is_by_river =
                rivers.as_ref().is_some_and(|it| it[column] < self.plan.half_width() + 3.0);
            let is_open = terrain.admits(Bounds::of_column(at).widened(self.plan.spread()))
                && (terrain.plan.base.bottom..terrain.plan.base.view_height()).contains(&water)
                && (self.plan.bridge.is_some() || !(is_wet || is_by_river));
            let whims = WHIMS.map(|(most, size)| {
                most * swell_around(terrain.plan.wrap, stream.at(size), at, size) as f32
            });
            let ground_toll = match (is_wet, is_by_river) {
                (true, _) => WATER,
                (false, true) => BANK,
                (false, false) => SIDE_SLOPE * slopes[column],
            };
            let toll =
                if is_open { 1.0 + ground_toll + whims[0] + whims[1] } else { f32::INFINITY };
            Node { at, y: water + i32::from(is_wet), is_wet, toll }
        };
        (0..tops.len()).map(node).collect()
    }
}
