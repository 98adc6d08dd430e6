//! What each start is first to reach, and how that would change if it moved a little.

use mapwright_map::Cell;

use crate::board::{Board, PerCell, Point, dot};
use crate::claims::{Claims, bits};
use crate::paths::FAR;

/// How far a border with a rival moves for each step of a start.
const BORDER: f32 = 0.6;

/// Territory and near land.
pub type Pair<T> = [T; 2];

#[derive(Clone, Default)]
pub struct Share {
    pub held: Pair<f32>,
    /// Each neighboring start, and what a step east or south would take from it.
    pub borders: Vec<(usize, Pair<Point>)>,
}

#[derive(Clone, Copy)]
struct Mark {
    owners: u64,
    /// It is 0 where nobody may pass.
    steps: u32,
    value: f32,
}

pub struct Surveyor<'a> {
    board: &'a Board,
    near_steps: u32,
    blank: PerCell<Mark>,
    marks: PerCell<Mark>,
    queue: Vec<Cell>,
    /// The sums of the values before each cell.
    sums: Vec<f32>,
}

impl<'a> Surveyor<'a> {
    /// `claims` has no claimant yet.
    pub fn new(board: &'a Board, claims: &Claims, near_steps: u32) -> Self {
        let blank = board.per_cell(|cell| Mark {
            owners: 0,
            steps: claims.cells[cell].steps,
            value: claims.value(cell) as f32,
        });
        let queue = vec![Cell(0); board.count() + 1];
        let sums = blank.iter().scan(0.0, |sum, mark| {
            *sum += mark.value;
            Some(*sum)
        });
        let sums = [0.0].into_iter().chain(sums).collect();
        Self { board, near_steps, marks: blank.clone(), blank, queue, sums }
    }

    /// The value of all land that is near a cell as a bird flies.
    #[inline]
    pub fn surroundings(&self, cell: Cell) -> f32 {
        let mut sum = 1.0;
        self.board
            .runs(cell, self.near_steps, |run| sum += self.sums[run.end] - self.sums[run.start]);
        sum
    }

    pub fn survey(&mut self, starts: &[Cell]) -> Vec<Share> {
        let mut shares = vec![Share::default(); starts.len()];
        self.marks.copy_from_slice(&self.blank);
        for (who, &start) in starts.iter().enumerate() {
            self.marks[start] = Mark { owners: 1 << who, steps: 0, ..self.marks[start] };
            self.queue[who] = start;
        }
        let (mut next, mut reached) = (0, starts.len());
        while next < reached {
            let cell = self.queue[next];
            let mark @ Mark { owners, steps, .. } = self.marks[cell];
            let mut parties = owners;
            // Most of the search's time is spent here, and a branch would often be guessed wrong.
            for other in self.board.around(cell) {
                let there = &mut self.marks[other];
                self.queue[reached] = other;
                reached += usize::from(there.steps == FAR);
                there.steps = there.steps.min(steps + 1);
                there.owners |= owners * u64::from(there.steps > steps);
                parties |= there.owners * u64::from(there.owners & owners == 0);
            }
            self.book(&mut shares, starts, cell, mark, parties);
            next += 1;
        }
        shares
    }

    /// `parties` are the cell's owners, and those of the cells across a border from it.
    #[inline]
    fn book(&self, shares: &mut [Share], starts: &[Cell], cell: Cell, mark: Mark, parties: u64) {
        let near = f32::from(mark.steps <= self.near_steps);
        if parties.is_power_of_two() {
            let held = &mut shares[parties.trailing_zeros() as usize].held;
            *held = [held[0] + mark.value, held[1] + mark.value * near];
            return;
        }
        let part = mark.value / mark.owners.count_ones() as f32;
        for who in bits(mark.owners) {
            let (share, way) = (&mut shares[who], self.board.offset(starts[who], cell));
            let pull = way.map(|along| mark.value * along / dot(way, way).sqrt().max(1.0));
            share.held = [share.held[0] + part, share.held[1] + part * near];
            for rival in bits(parties & !(1 << who)) {
                let known = share.borders.iter().position(|&(other, _)| other == rival);
                let index = known.unwrap_or_else(|| {
                    share.borders.push((rival, [[0.0; 2]; 2]));
                    share.borders.len() - 1
                });
                for (gain, counts) in share.borders[index].1.iter_mut().zip([1.0, near]) {
                    (0..2).for_each(|axis| gain[axis] += BORDER * counts * pull[axis]);
                }
            }
        }
    }
}
