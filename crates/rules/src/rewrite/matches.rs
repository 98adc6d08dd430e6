//! Where shapes match, kept up to date as cells change. A match counts only while rewriting it would
//! change a cell. Those that have ceased to count stay listed until they are drawn.

use mapwright_core::{CancelToken, Canceled, Rng};
use mapwright_map::Cell;

use super::patterns::{Part, Shape, Sort};

/// A shape, and the column and row of its top left cell.
#[derive(Clone, Copy)]
pub struct Match {
    shape: u16,
    at: [u16; 2],
}

pub struct Matches<'a> {
    shapes: &'a [Shape],
    size: [u32; 2],
    wrap: [bool; 2],
    sorts: Vec<Sort>,
    /// Whether each cell may change. If it is empty, all may.
    open: Vec<bool>,
    /// By rule.
    lists: Vec<Vec<Match>>,
    /// A bit for each shape on each cell.
    listed: Vec<u64>,
    /// For each sort, the shapes that a cell of it may complete, and its offset in each.
    triggers: Vec<Vec<(u16, [u32; 2])>>,
}

impl<'a> Matches<'a> {
    pub fn new(
        shapes: &'a [Shape],
        (size, wrap): ([u32; 2], [bool; 2]),
        sorts: Vec<Sort>,
        open: Vec<bool>,
        cancel: &CancelToken,
    ) -> Result<Self, Canceled> {
        let parts = (0..)
            .zip(shapes)
            .flat_map(|(index, shape)| shape.parts.iter().map(move |part| (index, part)));
        let of_sort = |sort: usize| {
            parts
                .clone()
                .filter(|(_, part)| part.accepts[sort])
                .map(|(index, part)| (index, part.offset))
                .collect()
        };
        let triggers = (0..shapes[0].parts[0].accepts.len()).map(of_sort).collect();
        let (lists, listed) = (
            vec![Vec::new(); shapes[shapes.len() - 1].rule + 1],
            vec![0; (sorts.len() * shapes.len()).div_ceil(64)],
        );
        let mut all = Self { shapes, size, wrap, sorts, open, lists, listed, triggers };
        for y in 0..size[1] {
            cancel.check()?;
            (0..size[0]).for_each(|x| {
                (0..shapes.len() as u16).for_each(|shape| all.offer(shape, [x, y], [0; 2]))
            });
        }
        Ok(all)
    }

    /// Each part of a match, with its cell.
    pub fn parts(
        &self,
        Match { shape, at }: Match,
    ) -> impl Iterator<Item = (Cell, &'a Part)> + use<'a> {
        let size = self.size;
        self.shapes[usize::from(shape)].parts.iter().map(move |part| {
            let [x, y] = [0, 1].map(|axis| u32::from(at[axis]) + part.offset[axis]);
            (
                Cell(
                    if y < size[1] { y } else { y - size[1] } * size[0]
                        + if x < size[0] { x } else { x - size[0] },
                ),
                part,
            )
        })
    }

    pub fn rule_of(&self, found: Match) -> usize {
        self.shapes[usize::from(found.shape)].rule
    }

    pub fn counts(&self, found: Match) -> bool {
        let mut changes = false;
        for (cell, part) in self.parts(found) {
            let sort = self.sorts[cell.index()];
            let differs = !part.gives.is_empty() && !part.gives.contains(&sort);
            if !part.accepts[usize::from(sort)]
                || differs && self.open.get(cell.index()) == Some(&false)
            {
                return false;
            }
            changes |= differs;
        }
        changes
    }

    pub fn sort(&self, cell: Cell) -> Sort {
        self.sorts[cell.index()]
    }

    pub fn set(&mut self, cell: Cell, sort: Sort) {
        self.sorts[cell.index()] = sort;
    }

    /// Lists the matches that a changed cell is a part of.
    pub fn look_around(&mut self, Cell(cell): Cell) {
        let (sort, at) =
            (usize::from(self.sorts[cell as usize]), [cell % self.size[0], cell / self.size[0]]);
        for index in 0..self.triggers[sort].len() {
            let (shape, offset) = self.triggers[sort][index];
            self.offer(shape, at, offset);
        }
    }

    /// Takes one match out: of the first rule that has any, or else of all alike.
    pub fn take_one(&mut self, is_by_priority: bool, rng: &mut Rng) -> Option<Match> {
        loop {
            let mut counts = self.lists.iter().map(Vec::len);
            let count = if is_by_priority {
                counts.find(|&it| it > 0)?
            } else {
                Some(counts.sum()).filter(|&it| it > 0)?
            };
            let (mut rule, mut place) =
                (0, rng.below(count.min(u32::MAX as usize) as u32) as usize);
            while place >= self.lists[rule].len() {
                (place, rule) = (place - self.lists[rule].len(), rule + 1);
            }
            let found = self.lists[rule].swap_remove(place);
            self.flip(found);
            if self.counts(found) {
                return Some(found);
            }
        }
    }

    /// All matches. They stay listed.
    pub fn all(&mut self) -> Vec<Match> {
        let mut lists = std::mem::take(&mut self.lists);
        for list in &mut lists {
            list.retain(|&found| self.counts(found) || self.flip(found));
        }
        self.lists = lists;
        self.lists.concat()
    }

    /// Lists a shape that has one cell at an offset, if it counts there.
    pub fn offer(&mut self, shape: u16, cell: [u32; 2], offset: [u32; 2]) {
        let sides = self.shapes[usize::from(shape)].size;
        let corner = |axis: usize| match cell[axis].checked_sub(offset[axis]) {
            _ if sides[axis] > self.size[axis] => None,
            Some(first) => {
                (self.wrap[axis] || first + sides[axis] <= self.size[axis]).then_some(first as u16)
            }
            None => self.wrap[axis].then(|| (cell[axis] + self.size[axis] - offset[axis]) as u16),
        };
        let Some(at) = corner(0).zip(corner(1)) else { return };
        self.relist(Match { shape, at: at.into() });
    }

    /// Lists a match, if it counts and is not listed.
    pub fn relist(&mut self, found: Match) {
        let bit = self.bit(found);
        if self.listed[bit / 64] >> (bit % 64) & 1 == 0 && self.counts(found) {
            self.flip(found);
            let rule = self.rule_of(found);
            self.lists[rule].push(found);
        }
    }

    fn bit(&self, Match { shape, at: [x, y] }: Match) -> usize {
        (usize::from(y) * self.size[0] as usize + usize::from(x)) * self.shapes.len()
            + usize::from(shape)
    }

    /// Marks a match as listed or as not, and says which it now is.
    fn flip(&mut self, found: Match) -> bool {
        let bit = self.bit(found);
        self.listed[bit / 64] ^= 1 << (bit % 64);
        self.listed[bit / 64] >> (bit % 64) & 1 == 1
    }
}
