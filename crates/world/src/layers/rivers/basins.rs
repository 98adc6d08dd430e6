//! Divides endless land into basins, looking only as far as it must.
//!
//! At first each cell is a *region*, but for the sea cells of one tile, which are one. In each
//! round every region without sea joins the one over its lowest pass, as in Borůvka's algorithm.
//! A region is named by its *root* cell. All of it is a pure function, worked out on demand.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::land::{CELL, Cell, Land, middle};

/// The cells along each side of a patch, and of a tile of sea.
pub(super) const PATCH: i64 = 8;
const PATCH_CELLS: usize = (PATCH * PATCH) as usize;
/// A region joins another without sea only if their roots share a square of this many cells a
/// side. The squares move with each round, so this delays a merge, and bounds an endless slope.
const PEN: i64 = 96;
const PEN_SHIFT: i64 = 37;
/// The patches that are remembered: about 5 MB, and 25,000 blocks square at the usual spacing.
const MOST_PATCHES: usize = 1024;
/// Patches within this many of each other are found without a search.
const NEAR: usize = 32;
/// Heights are compared in these parts of a block, and then by a hash.
const HEIGHT_STEPS: f64 = 64.0;

/// The cells of one basin, in order. The first names it.
pub(super) type Cells = Arc<[Cell]>;

/// A patch's place and index.
type Recent = Option<(Cell, usize)>;

#[derive(Debug, Default)]
pub(super) struct Basins {
    patches: Vec<Patch>,
    indices: BTreeMap<Cell, usize>,
    /// The last patch that was asked for, by its place in a square that tiles the world.
    recent: Box<[[Recent; NEAR]; NEAR]>,
}

#[derive(Debug)]
struct Patch {
    /// What orders the cells by height.
    ranks: [i64; PATCH_CELLS],
    sea: [bool; PATCH_CELLS],
    /// What is known of each cell before the first round, and after each.
    notes: Vec<[Note; PATCH_CELLS]>,
    basins: [Option<Cells>; PATCH_CELLS],
}

/// The way from a cell to another.
type Offset = [i16; 2];

#[derive(Clone, Copy, Debug, Default)]
struct Note {
    root: Option<Offset>,
    /// On a root: that of the region which it joins next, or its own if it joins none.
    outlet: Option<Offset>,
    /// No region is flooded twice, since what a flood finds is kept.
    is_flooded: bool,
}

impl Basins {
    /// The basins that have a cell in the rectangle which `is_near`, in order. That is told whether
    /// the cell is sea.
    pub fn within(
        &mut self,
        land: &Land,
        [first, last]: [Cell; 2],
        is_near: impl Fn(Cell, bool) -> bool,
    ) -> Vec<Cells> {
        if self.patches.len() > MOST_PATCHES {
            *self = Self::default();
        }
        let mut search = BasinSearch { land, known: self };
        let cells = (first[1]..=last[1]).flat_map(|z| (first[0]..=last[0]).map(move |x| [x, z]));
        let near = Vec::from_iter(cells.filter(|&cell| is_near(cell, search.is_sea(cell))));
        let basins = near.into_iter().map(|cell| search.basin(cell)).map(|cells| (cells[0], cells));
        let mut found = BTreeMap::new();
        found.extend(basins);
        found.into_values().collect()
    }
}

struct BasinSearch<'a> {
    land: &'a Land,
    known: &'a mut Basins,
}

impl BasinSearch<'_> {
    fn basin(&mut self, cell: Cell) -> Cells {
        let (patch, index) = self.patch(cell);
        if let Some(basin) = &patch.basins[index] {
            return Arc::clone(basin);
        }
        let mut members = self.flood(self.land.settings.basin_rounds, cell, |_, _| {});
        members.sort_unstable();
        let basin = Cells::from(members);
        for &member in basin.iter() {
            let (patch, index) = self.patch(member);
            patch.basins[index] = Some(Arc::clone(&basin));
        }
        basin
    }

    /// The cells that are joined to one after so many rounds. It shows each pair across their border.
    fn flood(
        &mut self,
        round: u32,
        start: Cell,
        mut across: impl FnMut(&mut Self, [Cell; 2]),
    ) -> Vec<Cell> {
        let (root, mut members, mut done) = (self.root(round, start), vec![start], 0);
        self.note(round, start).is_flooded = true;
        while let Some(&cell @ [x, z]) = members.get(done) {
            for next in [[x - 1, z], [x + 1, z], [x, z - 1], [x, z + 1]] {
                if self.root(round, next) != root {
                    across(self, [cell, next]);
                } else if !std::mem::replace(&mut self.note(round, next).is_flooded, true) {
                    members.push(next);
                }
            }
            done += 1;
        }
        members
    }

    #[inline]
    fn root(&mut self, round: u32, cell: Cell) -> Cell {
        let (patch, index) = self.patch(cell);
        if patch.sea[index] {
            let first = patch.sea.iter().position(|&sea| sea).unwrap_or(index);
            return cell_in(cell.map(|along| along.div_euclid(PATCH)), first);
        }
        let Some(earlier) = round.checked_sub(1) else { return cell };
        match patch.notes[round as usize][index].root {
            Some(offset) => moved(cell, offset),
            None => self.find_root(earlier, cell),
        }
    }

    /// The root of a land cell in the round after `earlier`.
    fn find_root(&mut self, earlier: u32, cell: Cell) -> Cell {
        let root = match self.root(earlier, cell) {
            own if own == cell => self.follow(earlier, cell),
            other => self.root(earlier + 1, other),
        };
        self.note(earlier + 1, cell).root = Some(offset(cell, root));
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
        if let Some(offset) = self.note(round, root).outlet {
            return Some(moved(root, offset)).filter(|&next| next != root);
        }
        // A pass ranks the same from both sides, so outlets form no cycle longer than two.
        let mut lowest = None;
        self.flood(round, root, |search, pair| {
            let [a, b] = pair.map(|cell| (search.rank(cell), cell));
            let pass = (a.max(b), a.min(b), pair[1]);
            if lowest.is_none_or(|lowest| pass < lowest) {
                lowest = Some(pass);
            }
        });
        let beyond = lowest.map(|(.., beyond)| self.root(round, beyond));
        let shift = PEN / 2 + PEN_SHIFT * i64::from(round);
        // Where the world repeats so do the pens, and no region joins its own copy.
        let pen = |cell: Cell| {
            let moved = cell.map(|along| along + shift);
            let home = self.land.nodes.per(CELL as u32).home(moved);
            [0, 1].map(|axis| (moved[axis] - home[axis], home[axis].div_euclid(PEN)))
        };
        let is_penned = beyond.map(pen) == Some(pen(root));
        let outlet = beyond.filter(|&next| is_penned || self.is_sea(next));
        self.note(round, root).outlet = Some(offset(root, outlet.unwrap_or(root)));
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

    #[inline]
    fn note(&mut self, round: u32, cell: Cell) -> &mut Note {
        let (patch, index) = self.patch(cell);
        &mut patch.notes[round as usize][index]
    }

    #[inline(always)]
    fn patch(&mut self, cell: Cell) -> (&mut Patch, usize) {
        let at = cell.map(|along| along.div_euclid(PATCH));
        let [column, row] = at.map(|along| along as usize % NEAR);
        let index = match self.known.recent[row][column] {
            Some((recent, index)) if recent == at => index,
            _ => {
                let index = self.find_patch(at);
                self.known.recent[row][column] = Some((at, index));
                index
            }
        };
        let [x, z] = cell.map(|along| along.rem_euclid(PATCH));
        (&mut self.known.patches[index], (z * PATCH + x) as usize)
    }

    #[cold]
    fn find_patch(&mut self, at: Cell) -> usize {
        let Basins { patches, indices, .. } = self.known;
        *indices.entry(at).or_insert_with(|| {
            patches.push(Patch::new(self.land, at));
            patches.len() - 1
        })
    }
}

impl Patch {
    fn new(land: &Land, at: Cell) -> Self {
        let cells: [Cell; PATCH_CELLS] = std::array::from_fn(|index| cell_in(at, index));
        let heights = land.heights(&land.places(&cells.map(middle)));
        let ties = land.stream.named("ties");
        let rank = |index: usize| {
            let [x, z] = land.nodes.per(CELL as u32).home(cells[index]);
            let tie = ties.at(x).at(z).bits() as u32;
            (((heights[index] * HEIGHT_STEPS) as i64) << u32::BITS) + i64::from(tie)
        };
        Self {
            ranks: std::array::from_fn(rank),
            sea: std::array::from_fn(|index| land.is_sea(heights[index])),
            notes: vec![[Note::default(); PATCH_CELLS]; land.settings.basin_rounds as usize + 1],
            basins: [const { None }; PATCH_CELLS],
        }
    }
}

fn cell_in(patch: Cell, index: usize) -> Cell {
    [patch[0] * PATCH + index as i64 % PATCH, patch[1] * PATCH + index as i64 / PATCH]
}

fn offset(from: Cell, to: Cell) -> Offset {
    [0, 1].map(|axis| (to[axis] - from[axis]) as i16)
}

fn moved(cell: Cell, offset: Offset) -> Cell {
    [0, 1].map(|axis| cell[axis] + i64::from(offset[axis]))
}
