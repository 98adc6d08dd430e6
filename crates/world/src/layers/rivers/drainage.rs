//! Which way the water runs from each node of a basin, and how much of it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::land::{CELL, Cell, Land, Node, Place, distance, middle};

/// Nodes are ranked by their height and up to this many blocks of chance, so that streams on an
/// even slope wander into each other.
const CHANCE: f64 = 2.0;
/// A node on the basin's border ranks this much higher, which keeps rivers away from it.
const BORDER: f64 = 4.0;
/// Ranks are whole numbers of these parts of a block.
const RANK_STEPS: f64 = 256.0;
/// The columns that must drain together for a stream, at a frequency and a rain of 1.
const SOURCE_AREA: f64 = 40_000.0;

const CELL_NODES: usize = (CELL * CELL) as usize;
const AROUND: [[i64; 2]; 8] =
    [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]];

/// The nodes of a basin. Each list has one item a node, but for `order` and `hollows`.
pub(super) struct Drainage {
    pub nodes: Vec<Node>,
    pub places: Vec<Place>,
    pub heights: Vec<f64>,
    pub on_border: Vec<bool>,
    /// The node that each drains to. Water ends at those without one.
    pub receivers: Vec<Option<usize>>,
    /// The columns that drain through each, weighted by their rain.
    pub flows: Vec<f64>,
    /// Every node, after its receiver.
    pub order: Vec<usize>,
    /// The stretches of `order` that lie under their outlet, in order.
    pub hollows: Vec<Range<usize>>,
    /// Whether the water ends in the sea, and not in the first hollow.
    pub reaches_sea: bool,
    /// The least flow of a river.
    pub source_flow: f64,
    /// For a node in the bed that erosion dug for a lake, the height of that lake's sill.
    pub sills: Vec<Option<f64>>,
    pub index: Index,
    /// The strength and the hardness of any erosion, until that takes them.
    pub rock: [Vec<f64>; 2],
    /// The nodes next to each, in the order of [`AROUND`], and what chance adds to its rank.
    neighbors: Vec<[Option<u32>; 8]>,
    chances: Vec<f64>,
    /// A bit for each of those neighbors to which water can run.
    joins: Vec<u8>,
    /// The rain on each node's own columns, and whether each cell is sea.
    rains: Vec<f64>,
    seas: Vec<bool>,
}

impl Drainage {
    /// `None` for a basin that is all sea.
    pub fn new(land: &Land, cells: &[Cell]) -> Option<Self> {
        let middles = land.places(&Vec::from_iter(cells.iter().copied().map(middle)));
        let seas = Vec::from_iter(land.heights(&middles).into_iter().map(|y| land.is_sea(y)));
        if !seas.contains(&false) {
            return None;
        }
        let nodes = Vec::from_iter(cells.iter().flat_map(|&[x, z]| {
            (0..CELL * CELL).map(move |node| [x * CELL + node / CELL, z * CELL + node % CELL])
        }));
        let places = land.places(&nodes);
        let (index, area) = (Index::new(cells), land.spacing * land.spacing);
        let neighbors = |&[x, z]: &Node| {
            AROUND.map(|[east, south]| index.find([x + east, z + south]).map(|it| it as u32))
        };
        let (neighbors, chance) =
            (Vec::from_iter(nodes.iter().map(neighbors)), land.stream.named("ranks"));
        let [heights, strength, hardness] = land.rock(&places);
        let frequency = land.settings.frequency;
        let mut drainage = Self {
            heights,
            rock: [strength, hardness],
            on_border: neighbors.iter().map(|it| it.contains(&None)).collect(),
            neighbors,
            chances: nodes.iter().map(|&node| CHANCE * land.at_node(chance, node).unit()).collect(),
            joins: Vec::new(),
            receivers: Vec::new(),
            flows: Vec::new(),
            order: Vec::with_capacity(nodes.len()),
            hollows: Vec::new(),
            reaches_sea: seas.contains(&true),
            source_flow: SOURCE_AREA / (frequency * frequency),
            sills: vec![None; nodes.len()],
            rains: land.rains(&middles).iter().flat_map(|rain| [rain * area; CELL_NODES]).collect(),
            seas,
            nodes,
            places,
            index,
        };
        drainage.joins = (0..drainage.nodes.len()).map(|node| drainage.joins_of(node)).collect();
        drainage.route(land);
        Some(drainage)
    }

    /// Finds the way of the water on the present heights.
    pub fn route(&mut self, land: &Land) {
        (self.receivers, self.flows) = (vec![None; self.nodes.len()], self.rains.clone());
        self.order.clear();
        self.hollows.clear();
        self.flood(land);
        for &node in self.order.iter().rev() {
            if let Some(receiver) = self.receivers[node] {
                self.flows[receiver] += self.flows[node];
            }
        }
    }

    /// How far the water falls from a node, for each block that it runs.
    pub fn slope(&self, node: usize) -> f64 {
        self.receivers[node].map_or(0.0, |next| {
            (self.heights[node] - self.heights[next])
                / distance(self.places[node], self.places[next])
        })
    }

    /// The index of a node, if it lies in the basin.
    pub fn find(&self, node: Node) -> Option<usize> {
        self.index.find(node)
    }

    /// The nodes of the basin that lie next to one.
    pub fn beside(&self, node: usize) -> impl Iterator<Item = usize> + use<> {
        self.neighbors[node].into_iter().flatten().map(|next| next as usize)
    }

    pub fn is_river(&self, node: usize) -> bool {
        self.flows[node] >= self.source_flow
    }

    /// Grows a tree from the sea, or else from the lowest inner node, always taking the lowest next.
    fn flood(&mut self, land: &Land) {
        let (ranks, all) = (self.ranks(), 0..self.nodes.len());
        let in_sea =
            |&node: &usize| self.seas[node / CELL_NODES] && land.is_sea(self.heights[node]);
        let sinks = match self.reaches_sea {
            true => Vec::from_iter(all.filter(in_sea)),
            false => {
                Vec::from_iter(all.min_by_key(|&node| (!self.is_deep_inside(node), ranks[node])))
            }
        };
        let mut reached = vec![false; ranks.len()];
        sinks.iter().for_each(|&sink| reached[sink] = true);
        // One number compares faster than a pair.
        let queued = |node: usize| Reverse((i64::from(ranks[node]) << u32::BITS) + node as i64);
        let mut open = BinaryHeap::from_iter(sinks.iter().map(|&at| queued(at)));
        let end_lake = f64::from(land.settings.lakes.deepest) * RANK_STEPS;
        let mut brim = if self.reaches_sea { i32::MIN } else { ranks[sinks[0]] + end_lake as i32 };
        while let Some(Reverse(key)) = open.pop() {
            let (rank, node, at) =
                ((key >> u32::BITS) as i32, key as u32 as usize, self.order.len());
            match self.hollows.last_mut() {
                _ if rank >= brim => brim = rank,
                Some(hollow) if hollow.end == at => hollow.end += 1,
                _ => self.hollows.push(at..at + 1),
            }
            self.order.push(node);
            // Whether a neighbor is new cannot be foreseen, so they are all looked at without a branch.
            let (around, mut new) = (&self.neighbors[node], 0u8);
            let neighbor = |way: usize| around[way].map_or(node, |next| next as usize);
            (0..AROUND.len()).for_each(|way| new |= u8::from(!reached[neighbor(way)]) << way);
            new &= self.joins[node];
            while new != 0 {
                let next = neighbor(new.trailing_zeros() as usize);
                (reached[next], self.receivers[next]) = (true, Some(node));
                open.push(queued(next));
                new &= new - 1;
            }
        }
    }

    fn joins_of(&self, node: usize) -> u8 {
        let is_joined = |way: usize| {
            self.neighbors[node][way].is_some_and(|next| self.are_joined(node, way, next as usize))
        };
        (0..AROUND.len()).fold(0, |joins, way| joins | u8::from(is_joined(way)) << way)
    }

    /// Whether a lake at a node would keep clear of the rivers of other basins.
    fn is_deep_inside(&self, node: usize) -> bool {
        let [x, z] = self.nodes[node];
        around([0, 0]).all(|[east, south]| self.find([x + east * CELL, z + south * CELL]).is_some())
    }

    fn ranks(&self) -> Vec<i32> {
        let rank = |node: usize| {
            let border = if self.on_border[node] { BORDER } else { 0.0 };
            ((self.heights[node] + self.chances[node] + border) * RANK_STEPS) as i32
        };
        (0..self.nodes.len()).map(rank).collect()
    }

    /// Of a square's two diagonals only the shorter joins its nodes, so that no streams cross.
    fn are_joined(&self, node: usize, way: usize, next: usize) -> bool {
        let length = |a: usize, b: usize| distance(self.places[a], self.places[b]);
        let crossing = || self.neighbors[node][way % 2].zip(self.neighbors[node][way / 2]);
        way < 4
            || crossing().is_some_and(|(a, b)| length(node, next) < length(a as usize, b as usize))
    }
}

/// The eight nodes next to one.
pub(super) fn around([x, z]: Node) -> impl Iterator<Item = Node> {
    AROUND.into_iter().map(move |[east, south]| [x + east, z + south])
}

/// Finds a basin's cells by their place in the rectangle around them.
#[derive(Clone, Debug)]
pub(super) struct Index {
    first: Cell,
    size: [i64; 2],
    cells: Vec<Option<u32>>,
}

impl Index {
    fn new(cells: &[Cell]) -> Self {
        let along = |axis: usize| cells.iter().map(move |cell| cell[axis]);
        let first = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
        let size = [0, 1].map(|axis| along(axis).max().unwrap_or(0) - first[axis] + 1);
        let mut found = vec![None; (size[0] * size[1]) as usize];
        for (index, [x, z]) in (0..).zip(cells) {
            found[((z - first[1]) * size[0] + x - first[0]) as usize] = Some(index);
        }
        Self { first, size, cells: found }
    }

    /// The first and the last node of that rectangle.
    pub fn corners(&self) -> [Node; 2] {
        let last = [0, 1].map(|axis| (self.first[axis] + self.size[axis]) * CELL - 1);
        [self.first.map(|along| along * CELL), last]
    }

    #[inline]
    pub fn find(&self, node: Node) -> Option<usize> {
        let (x, z) = (node[0] - self.first[0] * CELL, node[1] - self.first[1] * CELL);
        let inside = (0..self.size[0] * CELL).contains(&x) && (0..self.size[1] * CELL).contains(&z);
        let cell = inside.then(|| self.cells[(z / CELL * self.size[0] + x / CELL) as usize])??;
        Some(cell as usize * CELL_NODES + (x % CELL * CELL + z % CELL) as usize)
    }
}
