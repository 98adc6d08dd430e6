//! The number of each lane at each node.

use mapwright_core::Rng;

use super::board::Board;
use crate::lattice::LatticePoint;
use crate::plan::{Extreme, Lane};
use crate::sets::{Columns, any_of};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Reading {
    pub number: i64,
    /// The routes from here that reach the number, if the lane counts them.
    pub ties: u32,
}

pub struct Gauge {
    lanes: usize,
    /// The lanes that are read.
    watched: Vec<usize>,
    readings: Vec<Reading>,
}

impl Gauge {
    /// Readings that are right for the final node alone.
    pub fn new(board: &Board, watched: Vec<usize>) -> Self {
        let lanes = board.act.lanes.len();
        Self {
            lanes,
            watched,
            readings: vec![Reading { number: 0, ties: 1 }; lanes * board.lattice().size()],
        }
    }

    /// A node's reading of each lane.
    #[inline]
    pub fn of(&self, board: &Board, point: LatticePoint) -> &[Reading] {
        &self.readings[board.lattice().index(point) * self.lanes..][..self.lanes]
    }

    /// Reads a node anew from those above it. Says whether anything changed.
    #[inline]
    pub fn read(&mut self, board: &Board, point: LatticePoint) -> bool {
        let (kind, lattice) = (board.type_at(point), board.lattice());
        let (up, first) = (lattice.up(point), lattice.index(point) * self.lanes);
        let (links, row_above) = (up.count(), lattice.index(point.above(0)));
        let mut changed = false;
        for &index in &self.watched {
            let lane = &board.act.lanes[index];
            let above = self.extreme(lane, index, row_above, up);
            let number = lane.number(point.row.into(), kind, links, above.number);
            let ties = if lane.counts_ties && number < lane.ceiling { above.ties } else { 1 };
            let reading = Reading { number, ties };
            changed |= std::mem::replace(&mut self.readings[first + index], reading) != reading;
        }
        changed
    }

    /// The nodes of one route that gives a node its number, from that node upward, `most` at most.
    pub fn witness(
        &self,
        board: &Board,
        from: LatticePoint,
        lane: usize,
        most: usize,
        rng: &mut Rng,
    ) -> Vec<LatticePoint> {
        let onward = |&at: &LatticePoint| {
            let (row_above, up) = (board.lattice().index(at.above(0)), board.lattice().up(at));
            let extreme = self.extreme(&board.act.lanes[lane], lane, row_above, up).number;
            let next = board.lattice().next(at);
            any_of(rng, next.filter(|&next| self.of(board, next)[lane].number == extreme))
        };
        std::iter::successors(Some(from), onward).take(most).collect()
    }

    /// Among some columns of the row that begins at a place.
    #[inline(always)]
    fn extreme(&self, lane: &Lane, index: usize, row: usize, columns: Columns) -> Reading {
        let at = |column: u8| self.readings[(row + usize::from(column)) * self.lanes + index];
        let mut columns = columns.iter();
        let mut best = columns.next().map_or(Reading { number: 0, ties: 1 }, at);
        for other in columns.map(at) {
            if other.number == best.number {
                best.ties = best.ties.saturating_add(other.ties);
            } else if (other.number > best.number) == (lane.extreme == Extreme::Greatest) {
                best = other;
            }
        }
        best
    }
}
