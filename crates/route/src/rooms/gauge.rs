//! The number of each lane at each node.

use mapwright_core::Rng;

use super::board::Board;
use crate::lattice::LatticePoint;
use crate::plan::Extreme;
use crate::sets::any_of;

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

    #[inline]
    pub fn at(&self, board: &Board, point: LatticePoint, lane: usize) -> Reading {
        self.readings[board.lattice().index(point) * self.lanes + lane]
    }

    /// Reads a node anew from those above it. Says whether anything changed.
    pub fn read(&mut self, board: &Board, point: LatticePoint) -> bool {
        let kind = board.type_at(point);
        let links = board.lattice().up(point).count();
        let first = board.lattice().index(point) * self.lanes;
        let mut changed = false;
        for &index in &self.watched {
            let lane = &board.act.lanes[index];
            let above = self.extreme_above(board, point, index);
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
            let extreme = self.extreme_above(board, at, lane).number;
            let next = board.lattice().next(at);
            any_of(rng, next.filter(|&next| self.at(board, next, lane).number == extreme))
        };
        std::iter::successors(Some(from), onward).take(most).collect()
    }

    #[inline]
    fn extreme_above(&self, board: &Board, point: LatticePoint, lane: usize) -> Reading {
        let wants_greatest = board.act.lanes[lane].extreme == Extreme::Greatest;
        let readings = board.lattice().next(point).map(|next| self.at(board, next, lane));
        let extreme = readings.reduce(|best, other| {
            if other.number == best.number {
                Reading { ties: best.ties.saturating_add(other.ties), ..best }
            } else if (other.number > best.number) == wants_greatest {
                other
            } else {
                best
            }
        });
        extreme.unwrap_or(Reading { number: 0, ties: 1 })
    }
}
