//! The random search: it moves the seats, one at a time, to the fairest of a few cells.

use mapwright_core::{CancelToken, Failure, Rng};
use mapwright_map::Cell;

use super::bars::{Bar, Bars, Limit};
use super::candidates::Candidates;
use crate::claims::{Claims, Dispersion, Holding};
use crate::plan::Plan;
use crate::rules::total;

/// How many cells near a seat, and how many anywhere in its realm, one move tries.
const NEAR_TRIES: usize = 8;
const FAR_TRIES: usize = 4;
/// The factor by which a measure's weight grows in each round that leaves it poor, and how far.
/// This lifts the search out of arrangements that no single move improves.
const PRESSURE: f64 = 1.6;
const MOST_PRESSURE: f64 = 1000.0;
/// The cost of each tile by which two starts are too close.
const CROWDING: f64 = 3.0;

/// What the search compares between seats.
#[derive(Clone, Copy)]
enum Measure {
    Rivals,
    NearLand,
    Territory,
    Start,
    OneYield,
}

/// How fair some starts are.
#[derive(Clone, Copy, Default)]
struct Verdict {
    cost: f64,
    /// For each measure, whether it is short of good.
    is_poor: [bool; 5],
    /// A limit that is out of balancing's reach.
    fault: Option<Limit>,
    /// The cost by the weights that the search began with.
    plain_cost: f64,
}

pub struct Search<'a> {
    plan: &'a Plan,
    candidates: &'a Candidates,
    bars: Bars,
    claims: Claims<'a>,
    seats: Vec<Cell>,
    /// For each seat, the distance to the nearest start other than those of the moving seat.
    rivals: Vec<u32>,
    holdings: Vec<Holding>,
    /// For each measure, the factor on its weight. It grows while the measure stays poor.
    pressure: [f64; 5],
}

impl<'a> Search<'a> {
    pub fn new(
        plan: &'a Plan,
        candidates: &'a Candidates,
        bars: Bars,
        mut claims: Claims<'a>,
        seats: Vec<Cell>,
    ) -> Self {
        for (seat, &cell) in seats.iter().enumerate() {
            claims.claim(seat, plan.board.images(cell));
        }
        let (rivals, holdings) = Default::default();
        Self { plan, candidates, bars, claims, seats, rivals, holdings, pressure: [1.0; 5] }
    }

    /// Stops at the first good starts, or else gives the best that balancing can work with.
    pub fn run(mut self, rng: &mut Rng, cancel: &CancelToken) -> Result<Vec<Cell>, Failure> {
        let count = self.seats.len();
        let mut best: Option<(Verdict, Vec<Cell>)> = None;
        let mut stalled = 0;

        for turn in 0..count * self.plan.settings.starts.moves as usize {
            cancel.check()?;
            let is_stuck = stalled >= 2 * count;
            let seat = if is_stuck { self.poorest() } else { turn % count };
            let before = self.seats[seat];
            let verdict = self.shift(seat, is_stuck, rng);
            stalled = if self.seats[seat] == before { stalled + 1 } else { 0 };
            if !verdict.is_poor.contains(&true) && verdict.fault.is_none() {
                return Ok(self.seats);
            }
            if (turn + 1) % count == 0 {
                for (pressure, is_poor) in self.pressure.iter_mut().zip(verdict.is_poor) {
                    *pressure = if is_poor {
                        (*pressure * PRESSURE).min(MOST_PRESSURE)
                    } else {
                        (*pressure / PRESSURE.sqrt()).max(1.0)
                    };
                }
            }
            let rank = |verdict: &Verdict| (verdict.fault.is_some(), verdict.plain_cost);
            if best.as_ref().is_none_or(|(best, _)| rank(&verdict) < rank(best)) {
                best = Some((verdict, self.seats.clone()));
            }
        }
        let (verdict, seats) = best.expect("there is at least one move");
        verdict.fault.map_or(Ok(seats), |limit| Err(limit.unkept(self.plan).into()))
    }

    fn poorest(&self) -> usize {
        let territory = |seat: &usize| self.claims.holdings[*seat].territory;
        (0..self.seats.len()).min_by(|a, b| territory(a).total_cmp(&territory(b))).unwrap_or(0)
    }

    /// Moves a seat to the best of a few cells. One that is `exiled` must go far.
    fn shift(&mut self, seat: usize, exiled: bool, rng: &mut Rng) -> Verdict {
        let (board, home) = (&self.plan.board, self.seats[seat]);
        self.measure_rivals(seat);
        let mut staying = self.judge_positions(seat);
        self.judge_holdings(&mut staying, &self.claims.holdings);
        let size = self.claims.release(seat, board.images(home));
        let mut best = (!exiled).then_some((staying, home));
        for cell in self.options(seat, size, exiled, rng) {
            self.seats[seat] = cell;
            let mut verdict = self.judge_positions(seat);
            let beats = |verdict: &Verdict| best.is_none_or(|(best, _)| verdict.cost < best.cost);
            if beats(&verdict) {
                self.claims.probe(seat, board.images(cell), &mut self.holdings);
                self.judge_holdings(&mut verdict, &self.holdings);
                if beats(&verdict) {
                    best = Some((verdict, cell));
                }
            }
        }
        let (verdict, cell) = best.unwrap_or((staying, home));
        self.seats[seat] = cell;
        self.claims.claim(seat, board.images(cell));
        verdict
    }

    fn options(&self, seat: usize, size: usize, exiled: bool, rng: &mut Rng) -> Vec<Cell> {
        let (board, home) = (&self.plan.board, self.seats[seat]);
        let realm = self.candidates.realm_of(home);
        let mut options = Vec::new();
        let mut offer = |cell: Option<Cell>| {
            let is_new = |cell: &Cell| !self.seats.contains(cell) && !options.contains(cell);
            let fits = |&cell: &Cell| {
                self.candidates.suits(cell, seat) && self.candidates.realm_of(cell) == realm
            };
            cell.filter(fits).filter(is_new).map(|cell| options.push(cell))
        };
        let widest = ((size as f64).sqrt() as i32 / 3).max(4);
        let near =
            (0..NEAR_TRIES * 5).filter_map(|_| offer(board.near(home, rng.range(1..=widest), rng)));
        near.take(if exiled { 0 } else { NEAR_TRIES }).for_each(drop);
        let cells = &self.candidates.realms[realm].cells;
        let far = (0..FAR_TRIES * 5).filter_map(|_| offer(rng.pick(cells).copied()));
        far.take(if exiled { NEAR_TRIES + FAR_TRIES } else { FAR_TRIES }).for_each(drop);
        options
    }

    /// The distance between two seats; from a seat to itself, that to its twin.
    #[inline]
    fn gap(&self, one: usize, other: usize) -> u32 {
        let (board, from) = (&self.plan.board, self.seats[one]);
        let others = board.images(self.seats[other]).skip(usize::from(one == other));
        others.map(|to| board.distance(from, to)).min().unwrap_or(u32::MAX)
    }

    fn measure_rivals(&mut self, moving: usize) {
        let seats = 0..self.seats.len();
        let nearest = |seat| {
            let others = seats.clone().filter(|&other| other != moving);
            others.map(|other| self.gap(seat, other)).min().unwrap_or(u32::MAX)
        };
        self.rivals = seats.clone().map(nearest).collect();
    }

    /// Adds one measure to a verdict, and says whether balancing can work with it.
    #[inline]
    fn weigh(
        &self,
        verdict: &mut Verdict,
        measure: Measure,
        bar: Bar,
        values: impl Iterator<Item = f64>,
    ) -> bool {
        let Bar { weight, good, bearable, .. } = bar;
        let Dispersion { spread, variance, .. } = Dispersion::of(values);
        let cost = weight * (4.0 * variance / (good * good) + (spread / good - 1.0).max(0.0));
        verdict.plain_cost += cost;
        verdict.cost += cost * self.pressure[measure as usize];
        verdict.is_poor[measure as usize] |= spread > good;
        spread <= bearable + 1e-9
    }

    /// The part of a verdict that needs no walk. Poor yields are no fault: balancing often mends them.
    fn judge_positions(&self, moving: usize) -> Verdict {
        let (bars, promises) = (&self.bars, &self.plan.settings.promises);
        let mut verdict = Verdict::default();
        let mut rivals = [u32::MAX; 64];
        for seat in 0..self.seats.len() {
            let gap = self.gap(seat, moving);
            rivals[moving] = rivals[moving].min(gap);
            if seat != moving {
                rivals[seat] = self.rivals[seat].min(gap);
            }
        }
        let rivals = rivals[..self.seats.len()].iter();
        let distances = rivals.clone().map(|&tiles| f64::from(tiles));
        if !self.weigh(&mut verdict, Measure::Rivals, bars.rivals, distances) {
            verdict.fault = Some(Limit::Rivals);
        }
        let lack: u32 = rivals.map(|&tiles| promises.start_distance.saturating_sub(tiles)).sum();
        if lack > 0 {
            verdict.cost += CROWDING * f64::from(lack) * self.pressure[Measure::Rivals as usize];
            verdict.is_poor[Measure::Rivals as usize] = true;
            verdict.fault = Some(Limit::Apart);
        }
        let yields = self.seats.iter().map(|&cell| self.candidates.yields(cell));
        self.weigh(&mut verdict, Measure::Start, bars.start, yields.clone().map(total));
        for &(id, bar) in &bars.yields {
            let amounts = yields.clone().map(|yields| f64::from(yields[id]));
            self.weigh(&mut verdict, Measure::OneYield, bar, amounts);
        }
        verdict
    }

    fn judge_holdings(&self, verdict: &mut Verdict, holdings: &[Holding]) {
        let near = holdings.iter().map(|holding| holding.near);
        if !self.weigh(verdict, Measure::NearLand, self.bars.near_land, near) {
            verdict.fault.get_or_insert(Limit::NearLand);
        }
        let territory = holdings.iter().map(|holding| holding.territory);
        if !self.weigh(verdict, Measure::Territory, self.bars.territory, territory) {
            verdict.fault.get_or_insert(Limit::Territory);
        }
    }
}
