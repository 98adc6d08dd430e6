//! Divides endless land into basins, looking only as far as it must.
//!
//! At first each cell is a *region*, but for the sea cells of one tile, which are one. In each
//! round every region without sea joins the one over its lowest pass, as in Borůvka's algorithm.
//! A region is named by its *root* cell. All of it is a pure function, worked out on demand.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::land::{Cell, Land, middle};

/// The cells along each side of a patch, and of a tile of sea.
const PATCH: i64 = 8;
const PATCH_CELLS: usize = (PATCH * PATCH) as usize;
/// A region joins another without sea only if their roots share a square of this many cells a
/// side. The squares move with each round, so this delays a merge, and bounds an endless slope.
const PEN: i64 = 96;
const PEN_SHIFT: i64 = 37;
/// The patches that are remembered: about 40 MB, and 70,000 blocks square at the usual spacing.
const MOST_PATCHES: usize = 8192;
/// Heights are compared in these parts of a block, and then by a hash.
const HEIGHT_STEPS: f64 = 64.0;

/// The cells of one basin, in order. The first names it.
pub(super) type Cells = Arc<[Cell]>;

#[derive(Debug, Default)]
pub(super) struct Basins {
    patches: BTreeMap<Cell, Box<Patch>>,
    /// The root that a region joins, by round and root.
    outlets: BTreeMap<(u32, Cell), Option<Cell>>,
}

#[derive(Debug)]
struct Patch {
    /// What orders the cells by height.
    ranks: [i64; PATCH_CELLS],
    sea: [bool; PATCH_CELLS],
    /// For each round but the first, the offset from each cell to its root.
    roots: Vec<[Option<[i16; 2]>; PATCH_CELLS]>,
    basins: [Option<Cells>; PATCH_CELLS],
}

impl Basins {
    /// The basins that have a cell in the rectangle, in order.
    pub fn within(&mut self, land: &Land, [first, last]: [Cell; 2]) -> Vec<Cells> {
        if self.patches.len() > MOST_PATCHES {
            *self = Self::default();
        }
        let mut search = Search { land, known: self };
        let cells = (first[1]..=last[1]).flat_map(|z| (first[0]..=last[0]).map(move |x| [x, z]));
        let basins = cells.map(|cell| search.basin(cell)).map(|cells| (cells[0], cells));
        let mut found = BTreeMap::new();
        found.extend(basins);
        found.into_values().collect()
    }
}

struct Search<'a> {
    land: &'a Land,
    known: &'a mut Basins,
}

impl Search<'_> {
    fn basin(&mut self, cell: Cell) -> Cells {
        let (patch, index) = self.patch(cell);
        if let Some(basin) = &patch.basins[index] {
            return Arc::clone(basin);
        }
        let basin = Cells::from_iter(self.region(self.land.settings.basin_rounds, cell).0);
        for &member in basin.iter() {
            let (patch, index) = self.patch(member);
            patch.basins[index] = Some(Arc::clone(&basin));
        }
        basin
    }

    /// The cells that are joined to one after so many rounds, and each pair across their border.
    fn region(&mut self, round: u32, start: Cell) -> (BTreeSet<Cell>, Vec<[Cell; 2]>) {
        let root = self.root(round, start);
        let (mut members, mut pending, mut border) = (BTreeSet::from([start]), vec![start], vec![]);
        while let Some(cell @ [x, z]) = pending.pop() {
            for next in [[x - 1, z], [x + 1, z], [x, z - 1], [x, z + 1]] {
                if self.root(round, next) != root {
                    border.push([cell, next]);
                } else if members.insert(next) {
                    pending.push(next);
                }
            }
        }
        (members, border)
    }

    fn root(&mut self, round: u32, cell: Cell) -> Cell {
        let (patch, index) = self.patch(cell);
        if patch.sea[index] {
            let first = patch.sea.iter().position(|&sea| sea).unwrap_or(index);
            return cell_in(cell.map(|along| along.div_euclid(PATCH)), first);
        }
        let Some(earlier) = round.checked_sub(1) else { return cell };
        if let Some(offset) = patch.roots[earlier as usize][index] {
            return [0, 1].map(|axis| cell[axis] + i64::from(offset[axis]));
        }
        let root = match self.root(earlier, cell) {
            own if own == cell => self.follow(earlier, cell),
            other => self.root(round, other),
        };
        let offset = [0, 1].map(|axis| (root[axis] - cell[axis]) as i16);
        self.patch(cell).0.roots[earlier as usize][index] = Some(offset);
        root
    }

    /// Follows outlets to a region that has none, or to the lower of two that join each other.
    fn follow(&mut self, round: u32, mut root: Cell) -> Cell {
        while let Some(next) = self.outlet(round, root) {
            if self.outlet(round, next) == Some(root) {
                return std::cmp::min((self.rank(root), root), (self.rank(next), next)).1;
            }
            root = next;
        }
        root
    }

    fn outlet(&mut self, round: u32, root: Cell) -> Option<Cell> {
        if self.is_sea(root) {
            return None;
        }
        if let Some(&known) = self.known.outlets.get(&(round, root)) {
            return known;
        }
        // A pass ranks the same from both sides, so outlets form no cycle longer than two.
        let passes = self.region(round, root).1.into_iter().map(|pair| {
            let [a, b] = pair.map(|cell| (self.rank(cell), cell));
            (a.max(b), a.min(b), pair[1])
        });
        let beyond = passes.min().map(|(.., beyond)| self.root(round, beyond));
        let shift = PEN / 2 + PEN_SHIFT * i64::from(round);
        let pen = |cell: Cell| cell.map(|along| (along + shift).div_euclid(PEN));
        let outlet = beyond.filter(|&next| pen(next) == pen(root) || self.is_sea(next));
        self.known.outlets.insert((round, root), outlet);
        outlet
    }

    fn rank(&mut self, cell: Cell) -> i64 {
        let (patch, index) = self.patch(cell);
        patch.ranks[index]
    }

    fn is_sea(&mut self, cell: Cell) -> bool {
        let (patch, index) = self.patch(cell);
        patch.sea[index]
    }

    fn patch(&mut self, cell: Cell) -> (&mut Patch, usize) {
        let at = cell.map(|along| along.div_euclid(PATCH));
        let [x, z] = cell.map(|along| along.rem_euclid(PATCH));
        let patch = self.known.patches.entry(at).or_insert_with(|| Patch::new(self.land, at));
        (patch, (z * PATCH + x) as usize)
    }
}

impl Patch {
    fn new(land: &Land, at: Cell) -> Box<Self> {
        let cells: [Cell; PATCH_CELLS] = std::array::from_fn(|index| cell_in(at, index));
        let heights = land.heights(&cells.map(|cell| land.place(middle(cell))));
        let ties = land.stream.named("ties");
        let rank = |index: usize| {
            let tie = ties.at(cells[index][0]).at(cells[index][1]).bits() as u32;
            (((heights[index] * HEIGHT_STEPS) as i64) << u32::BITS) + i64::from(tie)
        };
        Box::new(Self {
            ranks: std::array::from_fn(rank),
            sea: std::array::from_fn(|index| land.is_sea(heights[index])),
            roots: vec![[None; PATCH_CELLS]; land.settings.basin_rounds as usize],
            basins: [const { None }; PATCH_CELLS],
        })
    }
}

fn cell_in(patch: Cell, index: usize) -> Cell {
    [patch[0] * PATCH + index as i64 % PATCH, patch[1] * PATCH + index as i64 / PATCH]
}
