//! Cells at free positions: what globes and sites have in common.

use std::ops::Range;

use mapwright_map::{Cell, Fields, Graph, Space};
use rstar::RTree;
use rstar::primitives::GeomWithData;

use super::{Board, Layout, Links};
use crate::symmetry::Offset;

pub struct Cloud {
    pub offsets: Vec<Offset>,
    pub coordinates: Vec<[f64; 3]>,
    pub is_flat: bool,
    pub is_globe: bool,
    /// What the map document says of the space, beside its cells.
    pub fields: Fields,
    /// Each cell after the number of the unit cube that it lies in, in order.
    pub ranking: Vec<(u32, Cell)>,
    size: [u32; 3],
    index: Index,
}

/// A tree of three dimensions cannot part points that lie in a plane.
enum Index {
    Flat(RTree<GeomWithData<[f64; 2], Cell>>),
    Deep(RTree<GeomWithData<Offset, Cell>>),
}

impl Index {
    fn new(offsets: &[Offset]) -> Self {
        let cells = offsets.iter().zip((0..).map(Cell));
        match offsets.iter().all(|offset| offset[2] == 0.0) {
            true => Self::Flat(RTree::bulk_load(
                cells.map(|(&[x, y, _], cell)| GeomWithData::new([x, y], cell)).collect(),
            )),
            false => Self::Deep(RTree::bulk_load(
                cells.map(|(&at, cell)| GeomWithData::new(at, cell)).collect(),
            )),
        }
    }
}

impl Cloud {
    /// Points in a box of this size. `locate` gives the coordinates of an offset.
    pub fn new(offsets: Vec<Offset>, size: [u32; 3], locate: impl Fn(Offset) -> [f64; 3]) -> Self {
        let coordinates = Vec::from_iter(offsets.iter().map(|&offset| locate(offset)));
        let cube = |at: &[f64; 3]| {
            let [x, y, z] = [0, 1, 2].map(|axis| (at[axis] as u32).min(size[axis] - 1));
            (y * size[0] + x) * size[2] + z
        };
        let mut ranking = Vec::from_iter(coordinates.iter().map(cube).zip((0..).map(Cell)));
        ranking.sort_unstable();
        let (index, fields) = (Index::new(&offsets), Fields::new());
        Self { offsets, coordinates, is_flat: false, is_globe: false, fields, ranking, size, index }
    }

    /// The board on which the cells of each pair touch.
    pub fn into_board(self, pairs: Vec<(Cell, Cell)>) -> Board {
        let (size, touching) = (self.size, Links::between(self.offsets.len(), pairs));
        Board { size, layout: Layout::Cloud(Box::new(self)), touching, around: None, inside: None }
    }

    /// Every cell and its squared distance from a point, nearest first.
    pub fn nearest(&self, point @ [x, y, _]: Offset) -> Box<dyn Iterator<Item = (Cell, f64)> + '_> {
        match &self.index {
            Index::Flat(tree) => Box::new(
                tree.nearest_neighbor_iter_with_distance_2([x, y])
                    .map(|(it, squared)| (it.data, squared)),
            ),
            Index::Deep(tree) => Box::new(
                tree.nearest_neighbor_iter_with_distance_2(point)
                    .map(|(it, squared)| (it.data, squared)),
            ),
        }
    }

    pub fn ranks_in(&self, cubes: Range<u32>) -> Range<u32> {
        let rank = |cube| self.ranking.partition_point(|&(other, _)| other < cube) as u32;
        rank(cubes.start)..rank(cubes.end)
    }

    pub fn space(&self, neighbours: Vec<Vec<Cell>>) -> Space {
        let points = if self.is_globe { &self.offsets } else { &self.coordinates };
        let positions = points.iter().map(|at| at[..if self.is_flat { 2 } else { 3 }].to_vec());
        Space::Graph(Graph {
            positions: positions.collect(),
            neighbours,
            fields: self.fields.clone(),
        })
    }
}
