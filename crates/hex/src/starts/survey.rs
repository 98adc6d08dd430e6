//! What each start is first to reach, and how that would change if it moved a little.

use mapwright_map::Cell;

use super::candidates::Candidates;
use crate::board::{Board, PerCell, Point, dot};
use crate::claims::{Claims, bits};
use crate::plan::Plan;

/// How far a border with a rival moves for each step of a start.
const BORDER: f32 = 0.55;
/// A tile counts as this much nearer to the average, since balancing can do more for poor land than
/// for rich.
const EVENED: f64 = 0.75;

/// Territory and near land.
pub type Pair<T> = [T; 2];

#[derive(Clone, Default)]
pub struct Share {
    pub held: Pair<f32>,
    /// Each neighboring seat, and what a step east or south would take from it.
    pub borders: Vec<(usize, Pair<Point>)>,
}

pub struct Surveyor<'a> {
    board: &'a Board,
    near_steps: u32,
    values: PerCell<f32>,
    /// For each candidate, the value of all land that is near it as a bird flies.
    surroundings: PerCell<f32>,
    /// All bits where a walk may enter, and none elsewhere.
    passable: PerCell<i8>,
    /// The same, but without the cells that fewer steps have reached.
    open: PerCell<i8>,
    /// A bit for each start that is nearest.
    owners: PerCell<u64>,
    queue: Vec<Cell>,
}

impl<'a> Surveyor<'a> {
    /// `claims` has no claimant yet.
    pub fn new(plan: &'a Plan, claims: &Claims, candidates: &Candidates) -> Self {
        let (board, near_steps) = (&plan.board, plan.settings.promises.near_steps);
        let fertile = board.cells().map(|cell| claims.value(cell)).filter(|&value| value > 0.0);
        let mean = fertile.clone().sum::<f64>() / fertile.count().max(1) as f64;
        let values = board.per_cell(|cell| match claims.value(cell) {
            0.0 => 0.0,
            value => (value + EVENED * (mean - value)) as f32,
        });
        let through = values.iter().scan(0.0, |sum, value| {
            *sum += value;
            Some(*sum)
        });
        let before = Vec::from_iter([0.0].into_iter().chain(through));
        let mut surroundings = board.per_cell(|_| 1.0);
        for &cell in candidates.realms.iter().flat_map(|realm| &realm.cells) {
            let sum = &mut surroundings[cell];
            board.runs(cell, near_steps, |run| *sum += before[run.end] - before[run.start]);
        }
        let passable = board.per_cell(|cell| -i8::from(claims.cells[cell].steps > 0));
        Self {
            board,
            near_steps,
            values,
            surroundings,
            open: passable.clone(),
            passable,
            owners: board.per_cell(|_| 0),
            queue: vec![Cell(0); board.count() + 1],
        }
    }

    #[inline]
    pub fn surroundings(&self, cell: Cell) -> f32 {
        self.surroundings[cell]
    }

    /// The share of each seat, of which the `starts` are the cells and then those of their twins.
    pub fn survey(&mut self, starts: &[Cell]) -> Vec<Share> {
        let mut shares = vec![Share::default(); starts.len()];
        let mut borders = Vec::with_capacity(self.board.count() / 8);
        let (open, owners, queue) = (&mut *self.open, &mut *self.owners, &mut self.queue[..]);
        open.copy_from_slice(&self.passable);
        owners.fill(0);
        for (who, &start) in starts.iter().enumerate() {
            (owners[start.index()], queue[who]) = (1 << who, start);
        }
        let (mut ring, mut steps) = (0..starts.len(), 0);
        while !ring.is_empty() {
            queue[ring.clone()].iter().for_each(|cell| open[cell.index()] = 0);
            let (mut reached, near) = (ring.end, f32::from(steps <= self.near_steps));
            for next in ring.clone() {
                let cell = queue[next];
                let own = owners[cell.index()];
                let mut parties = own;
                // Most of the search's time is spent here, and a branch would often be guessed wrong.
                for other in self.board.around(cell) {
                    let theirs = owners[other.index()];
                    let won = own & i64::from(open[other.index()]) as u64;
                    owners[other.index()] = theirs | won;
                    queue[reached] = other;
                    reached += usize::from((theirs == 0) & (won != 0));
                    parties |= theirs * u64::from((theirs | won) & own == 0);
                }
                if parties.is_power_of_two() {
                    let (held, value) = (&mut shares[own.ilog2() as usize].held, self.values[cell]);
                    *held = [held[0] + value, held[1] + value * near];
                } else {
                    borders.push((cell, near, parties));
                }
            }
            (ring, steps) = (ring.end..reached, steps + 1);
        }
        self.book_borders(&mut shares, starts, &borders);
        shares
    }

    /// Each cell comes with 1 if it is near, and with its owners and those across a border from it.
    fn book_borders(&self, shares: &mut [Share], starts: &[Cell], cells: &[(Cell, f32, u64)]) {
        let seats = starts.len() / self.board.copies();
        let mut slopes = vec![[[0.0; 2]; 2]; seats * starts.len()];
        for &(cell, near, parties) in cells {
            let (owners, value) = (self.owners[cell], self.values[cell]);
            let part = value / owners.count_ones() as f32;
            for who in bits(owners).filter(|&who| who < seats) {
                let (held, way) = (&mut shares[who].held, self.board.offset(starts[who], cell));
                *held = [held[0] + part, held[1] + part * near];
                let scale = BORDER * value / dot(way, way).max(1.0).sqrt();
                for rival in bits(parties & !(1 << who)) {
                    for (gain, counts) in
                        slopes[who * starts.len() + rival].iter_mut().zip([1.0, near])
                    {
                        (0..2).for_each(|axis| gain[axis] += scale * counts * way[axis]);
                    }
                }
            }
        }
        for (seat, (share, slopes)) in
            shares.iter_mut().zip(slopes.chunks(starts.len())).enumerate()
        {
            let all = (0..seats).cycle().zip(slopes.iter().copied());
            share
                .borders
                .extend(all.filter(|&(other, [whole, _])| other != seat && whole != [0.0; 2]));
        }
    }
}
