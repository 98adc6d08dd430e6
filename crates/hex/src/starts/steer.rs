//! The directed search. Each round surveys the map once, and then moves every seat a few tiles, to
//! where the survey's slopes say that the map is fairest.

use mapwright_core::{CancelToken, Failure, Rng};
use mapwright_map::Cell;

use super::bars::{Bar, Bars, Limit};
use super::candidates::{Candidates, inner_share};
use super::measure::Measure;
use super::plots::first_places;
use super::survey::{Pair, Share, Surveyor};
use crate::board::dot;
use crate::claims::Claims;
use crate::plan::Plan;
use crate::rules::total;

/// For each of `starts.moves` there is a round for every two players, counting at least so many.
const FEWEST_PLAYERS: u32 = 8;
/// After this many rounds without a better result, the seats begin afresh.
const PATIENCE: u32 = 9;
/// The excess that will do in the last round. The longer the search takes, the more it leaves to
/// balancing.
const TOLERANCE: f64 = 10.0;
/// Balancing closes several small gaps more surely than one wide gap, whose square counts so much.
const STEEPNESS: f64 = 2.0;
/// The most tiles that a seat moves in a round, and the cost of a move for the square of its length.
const STRIDE: u32 = 5;
const INERTIA: f32 = 0.04;

/// What a flaw costs a move, and what it adds to the excess of the starts.
struct Penalty {
    cost: f32,
    excess: f32,
}

/// For each tile by which two starts are closer than they may be.
const CROWDING: Penalty = Penalty { cost: 10.0, excess: 0.6 };
/// For the square of the tiles by which they are closer than if all were spread evenly. In games of
/// Freeciv, such neighbors were the ones to ruin each other in an early war.
const SQUEEZE: Penalty = Penalty { cost: 1.0, excess: 0.75 };
/// For each point of [`Candidates::poverty`].
const POVERTY: Penalty = Penalty { cost: 2.0, excess: 0.25 };

/// The places of the measures. Those of the start's yields follow.
const TERRITORY: usize = 0;
const NEAR_LAND: usize = 1;
const RIVALS: usize = 2;
const START: usize = 3;
const SHORE: usize = 4;

/// Starts should have about equally much water. No promise asks for it, so it counts for little.
const SHORE_BAR: Bar = Bar { weight: 0.5, good: 0.15, bearable: f64::INFINITY, harm: 2.75 };

/// How fair some starts are. Less is better.
#[derive(Clone, Copy)]
struct Verdict {
    /// A limit that is out of balancing's reach.
    fault: Option<Limit>,
    /// The harm of all spreads that are short of good, and of all flaws.
    excess: f64,
}

impl Verdict {
    fn beats(self, other: Option<Self>) -> bool {
        other.is_none_or(|other| {
            (self.fault.is_some(), self.excess) < (other.fault.is_some(), other.excess)
        })
    }
}

/// What is known of a seat whose turn it is.
struct Mover<'a> {
    seat: usize,
    share: &'a Share,
    /// The other seats that it can come nearest to, with their distances from the rest.
    others: Vec<(usize, u32)>,
    /// The share of its surroundings that is its near land.
    near: f32,
    surveyor: &'a Surveyor<'a>,
}

struct Steering<'a> {
    plan: &'a Plan,
    candidates: &'a Candidates,
    /// The yields that have a measure, after [`SHORE`].
    yields: Vec<usize>,
    measures: Vec<Measure>,
    /// The seats, and then their twins.
    starts: Vec<Cell>,
    seats: usize,
    /// The distance between starts that are spread evenly.
    spacing: f32,
}

/// Stops at the first good starts, or else gives the best that balancing can work with.
pub fn search(
    plan: &Plan,
    candidates: &Candidates,
    bars: &Bars,
    claims: &Claims,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<Vec<Cell>, Failure> {
    let mut surveyor = Surveyor::new(plan, claims, candidates);
    let mut best: Option<(Verdict, Vec<Cell>)> = None;
    let mut rounds = 0..FEWEST_PLAYERS.max(plan.settings.players) / 2 * plan.settings.starts.moves;
    while !rounds.is_empty() {
        let seats = first_places(plan, candidates, claims, rng)?;
        let mut steering = Steering::new(plan, candidates, bars, seats);
        let (mut own_best, mut stalled) = (None, 0);
        while stalled < PATIENCE && rounds.next().is_some() {
            cancel.check()?;
            let shares = surveyor.survey(&steering.starts);
            let verdict = steering.judge(&shares);
            if verdict.beats(best.as_ref().map(|(verdict, _)| *verdict)) {
                best = Some((verdict, steering.starts[..steering.seats].to_vec()));
            }
            let tolerance = TOLERANCE * f64::from(rounds.start) / f64::from(rounds.end);
            if let Some((_, seats)) =
                best.take_if(|(it, _)| it.fault.is_none() && it.excess <= tolerance)
            {
                return Ok(seats);
            }
            (own_best, stalled) =
                if verdict.beats(own_best) { (Some(verdict), 0) } else { (own_best, stalled + 1) };
            let first = rng.below(steering.seats as u32) as usize;
            for seat in (first..steering.seats).chain(0..first) {
                steering.shift(seat, &shares[seat], &surveyor, rng);
            }
        }
    }
    let (verdict, seats) = best.expect("there is at least one round");
    verdict.fault.map_or(Ok(seats), |limit| Err(limit.unkept(plan).into()))
}

impl<'a> Steering<'a> {
    fn new(plan: &'a Plan, candidates: &'a Candidates, bars: &Bars, mut starts: Vec<Cell>) -> Self {
        let seats = starts.len();
        starts.extend(Vec::from_iter(starts.iter().flat_map(|&it| plan.board.images(it).skip(1))));
        let all = [bars.territory, bars.near_land, bars.rivals, bars.start, SHORE_BAR].into_iter();
        let measures = all.chain(bars.yields.iter().map(|&(_, bar)| bar)).map(Measure::new);
        let yields = bars.yields.iter().map(|&(id, _)| id).collect();
        let spacing =
            (inner_share(plan) * plan.settled_tiles() / plan.players() as f64).sqrt() as f32;
        Self { plan, candidates, yields, measures: measures.collect(), starts, seats, spacing }
    }

    /// The value of a measure of yields for a start on a cell.
    #[inline]
    fn amount(&self, measure: usize, cell: Cell) -> f32 {
        let yields = self.candidates.yields(cell);
        match measure {
            START => total(yields) as f32,
            SHORE => self.candidates.land(cell) as f32,
            _ => yields[self.yields[measure - SHORE - 1]] as f32,
        }
    }

    /// The distance from a seat to the nearest start but those of a seat that is `moving`.
    fn rival(&self, seat: usize, moving: Option<usize>) -> u32 {
        let others = self.starts.iter().enumerate();
        let others = others.filter(|&(it, _)| it != seat && Some(it % self.seats) != moving);
        others.map(|(_, &it)| self.plan.board.distance(self.starts[seat], it)).fold(1024, u32::min)
    }

    fn judge(&mut self, shares: &[Share]) -> Verdict {
        let mut verdict = Verdict { fault: None, excess: 0.0 };
        for index in 0..self.measures.len() {
            let values = Vec::from_iter((0..self.seats).map(|seat| match index {
                TERRITORY | NEAR_LAND => shares[seat].held[index],
                RIVALS => self.rival(seat, None) as f32,
                _ => self.amount(index, self.starts[seat]),
            }));
            // Equal distances are easiest to find in a huddle, so the seats lean toward greater ones.
            let spread =
                self.measures[index].read(values, if index == RIVALS { self.spacing } else { 0.0 });
            let Bar { good, bearable, harm, .. } = self.measures[index].bar;
            let over = (spread - good).max(0.0) * harm;
            verdict.excess += over * (1.0 + STEEPNESS * over);
            // Poor yields are no fault: balancing often mends them.
            let limit = [Limit::Territory, Limit::NearLand, Limit::Rivals].get(index).copied();
            verdict.fault = limit.filter(|_| spread > bearable + 1e-9).or(verdict.fault);
        }
        let lack: f32 = self.measures[RIVALS].values.iter().map(|&tiles| self.lack(tiles)).sum();
        let poverty: f32 =
            self.starts[..self.seats].iter().map(|&it| self.candidates.poverty(it)).sum();
        let nearest = self.measures[RIVALS].values.iter().copied().fold(f32::MAX, f32::min);
        verdict.excess += f64::from(
            CROWDING.excess * lack
                + SQUEEZE.excess * self.squeeze(nearest)
                + POVERTY.excess * poverty,
        );
        verdict.fault = (lack > 0.0).then_some(Limit::Apart).or(verdict.fault);
        verdict
    }

    /// It grows as a rival comes nearer than it would be if the starts were spread evenly.
    #[inline]
    fn squeeze(&self, tiles: f32) -> f32 {
        let short = (self.spacing - tiles).max(0.0);
        short * short
    }

    fn lack(&self, tiles: f32) -> f32 {
        (self.plan.settings.promises.start_distance as f32 - tiles).max(0.0)
    }

    /// Moves a seat to the best candidate nearby, and brings the estimates up to date.
    fn shift(&mut self, seat: usize, share: &Share, surveyor: &Surveyor, rng: &mut Rng) {
        let (board, home) = (&self.plan.board, self.starts[seat]);
        let stride = 2 + rng.below(STRIDE - 1);
        let own = self.rival(seat, None);
        let others = (0..self.seats).filter(|&it| it != seat).filter_map(|other| {
            let gap = board.images(home).map(|it| board.distance(it, self.starts[other])).min()?;
            let theirs = self.measures[RIVALS].values[other] as u32;
            (gap <= theirs.max(own + stride) + stride)
                .then(|| (other, self.rival(other, Some(seat))))
        });
        let others = Vec::from_iter(others);
        let realm = self.candidates.realm_of(home);
        let near = self.measures[NEAR_LAND].values[seat] / surveyor.surroundings(home);
        let mover = Mover { seat, share, others, near, surveyor };
        let mut best = (self.cost(&mover, home, f32::MAX), home);
        let stride = stride.min((best.0 / INERTIA).sqrt() as u32);
        board.runs(home, stride, |run| {
            for cell in run.map(|index| Cell(index as u32)) {
                if self.candidates.suits(cell, seat) && self.candidates.realm_of(cell) == realm {
                    let cost = self.cost(&mover, cell, best.0);
                    best = if cost < best.0 { (cost, cell) } else { best };
                }
            }
        });
        if best.1 == home {
            return;
        }
        let mut news = Vec::new();
        let mut note = |index, whose, value| news.push((index, whose, value));
        self.estimate_start(&mover, best.1, &mut note);
        self.estimate_land(&mover, best.1, &mut note);
        self.estimate_rivals(&mover, best.1, &mut note);
        news.into_iter()
            .for_each(|(index, whose, value)| self.measures[index].values[whose] = value);
        for (copy, image) in board.images(best.1).enumerate() {
            self.starts[seat + copy * self.seats] = image;
        }
    }

    /// What a seat on a cell would cost itself and its neighbors, as far as that is under a `limit`.
    #[inline]
    fn cost(&self, mover: &Mover, cell: Cell, limit: f32) -> f32 {
        let way = self.plan.board.offset(self.starts[mover.seat], cell);
        let mut cost = INERTIA * dot(way, way) + POVERTY.cost * self.candidates.poverty(cell);
        self.estimate_start(mover, cell, |it, seat, value| {
            cost += self.measures[it].cost(seat, value)
        });
        if cost >= limit {
            return limit;
        }
        self.estimate_land(mover, cell, |it, seat, value| {
            cost += self.measures[it].cost(seat, value)
        });
        if cost >= limit {
            return limit;
        }
        let rivals = &self.measures[RIVALS];
        let is_free = self.estimate_rivals(mover, cell, |_, seat, tiles| {
            cost += rivals.cost(seat, tiles)
                + CROWDING.cost * rivals.pressure(seat) * self.lack(tiles)
                + SQUEEZE.cost * self.squeeze(tiles);
        });
        if is_free { cost } else { limit }
    }

    /// Each of these tells of the measures and seats whose values a move to a cell would change.
    #[inline]
    fn estimate_start(&self, mover: &Mover, cell: Cell, mut tell: impl FnMut(usize, usize, f32)) {
        (START..self.measures.len()).for_each(|it| tell(it, mover.seat, self.amount(it, cell)));
    }

    #[inline]
    fn estimate_land(&self, mover: &Mover, cell: Cell, mut tell: impl FnMut(usize, usize, f32)) {
        let (board, measures) = (&self.plan.board, &self.measures);
        let Mover { seat, share, near, surveyor, .. } = *mover;
        let way = board.offset(self.starts[seat], cell);
        let mut won: Pair<f32> =
            [0.0, near * surveyor.surroundings(cell) - measures[NEAR_LAND].values[seat]];
        for &(other, slopes) in &share.borders {
            for index in [TERRITORY, NEAR_LAND] {
                let taken = dot(slopes[index], way);
                won[index] += taken;
                tell(index, other, measures[index].values[other] - taken);
            }
        }
        for index in [TERRITORY, NEAR_LAND] {
            tell(index, seat, measures[index].values[seat] + won[index]);
        }
    }

    /// Also says whether the cell is free.
    #[inline]
    fn estimate_rivals(
        &self,
        mover: &Mover,
        cell: Cell,
        mut tell: impl FnMut(usize, usize, f32),
    ) -> bool {
        let (board, &Mover { seat, ref others, .. }) = (&self.plan.board, mover);
        let mut nearest =
            if board.mirrored { board.distance(cell, board.twin(cell)) } else { 1024 };
        for &(other, rest) in others {
            let gap = board
                .images(cell)
                .map(|it| board.distance(it, self.starts[other]))
                .fold(1024, u32::min);
            nearest = nearest.min(gap);
            tell(RIVALS, other, rest.min(gap) as f32);
        }
        tell(RIVALS, seat, nearest as f32);
        nearest > 0
    }
}
