//! The blocks of one chunk, while they are fitted to each other.

use std::collections::BTreeMap;

use mapwright_voxel::{COLUMNS, SIDE};

use super::legend::{Block, Legend};
use super::state::State;
use crate::land::Column;

pub const UP: [i32; 3] = [0, 1, 0];
pub const DOWN: [i32; 3] = [0, -1, 0];
/// Clockwise, as seen from above.
pub const SIDES: [(&str, [i32; 3]); 4] =
    [("north", [0, 0, -1]), ("east", [1, 0, 0]), ("south", [0, 0, 1]), ("west", [-1, 0, 0])];

pub struct Blocks<'a> {
    pub column: &'a Column<'a>,
    /// Whole sections.
    pub ids: Vec<u16>,
    legend: &'a [Block],
    /// The states that fitting has made. Their ids follow the legend's.
    added: Vec<Block>,
    known: BTreeMap<String, u16>,
}

impl<'a> Blocks<'a> {
    pub fn new(column: &'a Column, legend: &'a Legend) -> Self {
        let mut ids = column.ids().to_vec();
        let room = (ids.len() + COLUMNS).next_multiple_of(SIDE * COLUMNS);
        ids.resize(room.min(column.light.len()), 0);
        Self { column, ids, legend: &legend.blocks, added: Vec::new(), known: BTreeMap::new() }
    }

    /// How many ids there are.
    pub fn count(&self) -> usize {
        self.legend.len() + self.added.len()
    }

    #[inline]
    pub fn block(&self, id: u16) -> &Block {
        self.legend
            .get(usize::from(id))
            .unwrap_or_else(|| &self.added[usize::from(id) - self.legend.len()])
    }

    pub fn at(&self, cell: usize) -> &State {
        &self.block(self.ids.get(cell).copied().unwrap_or(0)).state
    }

    /// What lies a step from a cell. Beside it, that is the block as it was before any was fitted,
    /// so that it makes no difference where a chunk ends.
    pub fn beside(&self, cell: usize, [east, up, south]: [i32; 3]) -> &State {
        if up != 0 {
            return self.at(cell.wrapping_add_signed(up as isize * COLUMNS as isize));
        }
        let [x, layer, z] = place(cell);
        &self.block(self.column.around.id([x + east, layer, z + south])).state
    }

    /// Above the highest section, it does nothing.
    pub fn set(&mut self, cell: usize, state: State) {
        if cell >= self.ids.len() || *self.at(cell) == state {
            return;
        }
        self.ids[cell] = *self.known.entry(state.to_string()).or_insert_with(|| {
            let own = self.legend.iter().position(|block| block.state == state);
            own.unwrap_or_else(|| {
                self.added.push(Block::new(state));
                self.legend.len() + self.added.len() - 1
            }) as u16
        });
    }

    /// Leaves water where a block stood in it, and else air.
    pub fn remove(&mut self, cell: usize) {
        self.set(cell, State::known(if self.at(cell).is_wet() { "water" } else { "air" }));
    }

    /// The cells whose blocks pass a test, from the bottom up.
    pub fn cells(&self, test: impl Fn(&Block) -> bool) -> Vec<usize> {
        let passes = Vec::from_iter(self.legend.iter().chain(&self.added).map(test));
        let cells = self.ids.iter().enumerate().filter(|&(_, &id)| passes[usize::from(id)]);
        cells.map(|(cell, _)| cell).collect()
    }
}

/// A cell's x, layer and z.
pub fn place(cell: usize) -> [i32; 3] {
    [cell % SIDE, cell / COLUMNS, cell / SIDE % SIDE].map(|along| along as i32)
}
