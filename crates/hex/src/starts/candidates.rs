//! The cells where a start may stand, and the realms that they lie in.

use mapwright_core::{Failure, Unkept, key};
use mapwright_map::Cell;

use super::biases::Biases;
use super::nowhere;
use crate::board::PerCell;
use crate::claims::{Claims, Dispersion};
use crate::country::Country;
use crate::paths::pieces;
use crate::plan::Plan;
use crate::rules::{MOST_YIELDS, Yields, add, total};

/// How far a candidate's yields may lie from the median, as a share of its total, without a bias.
const USUAL_YIELD: f64 = 0.2;
/// With more candidates a seat than this, the least usual are dropped, up to two in three.
const PLENTY: usize = 80;
/// At full `centre_pull`, this share of the candidates, the farthest out, is dropped.
const FULL_PULL: f64 = 0.6;
/// The gap between realms that balancing can close, as a multiple of the promised spread.
const CLOSABLE: f64 = 2.0;

pub struct Realm {
    pub seats: usize,
    pub cells: Vec<Cell>,
    value: f64,
}

#[derive(Clone, Copy, Default)]
struct Candidate {
    /// A bit for each seat that may stand here.
    seats: u64,
    realm: u32,
    yields: Yields,
}

pub struct Candidates {
    pub realms: Vec<Realm>,
    cells: PerCell<Candidate>,
    biased: u64,
}

impl Candidates {
    pub fn new(
        country: &Country,
        claims: &Claims,
        biases: &Biases,
        reserved: &PerCell<bool>,
    ) -> Result<Self, Failure> {
        let (plan, board) = (country.plan, &country.plan.board);
        let mut cells = board.per_cell(|_| Candidate::default());
        let ground = board.per_cell(|cell| (country.yields(cell), country.is_walkable(cell)));
        let mut realms = Vec::new();
        for mut piece in pieces(board, |cell| country.is_passable(cell)) {
            let value = piece.iter().map(|&cell| claims.value(cell)).sum();
            country.cancel.check()?;
            piece.retain(|&cell| {
                let fits = !reserved[cell] && country.can_settle(cell) && country.is_watered(cell);
                let fits = fits && !country.cancel.is_canceled();
                let yields = fits.then(|| region_yields(plan, &ground, cell)).flatten();
                let realm = realms.len() as u32;
                cells[cell] = Candidate { seats: 0, realm, yields: yields.unwrap_or_default() };
                yields.is_some()
            });
            if !piece.is_empty() {
                realms.push(Realm { seats: 0, cells: piece, value });
            }
        }
        country.cancel.check()?;
        allot(plan, &mut realms)?;
        let mut candidates = Self { realms, cells, biased: 0 };
        candidates.admit(plan, biases);
        Ok(candidates)
    }

    /// Says which seats may stand on each candidate, and drops those that none may.
    fn admit(&mut self, plan: &Plan, biases: &Biases) {
        let (board, seats) = (&plan.board, plan.players() / plan.board.copies());
        let choosy = (0..plan.players()).filter(|&player| plan.biases[player].is_some());
        self.biased = choosy.clone().fold(0, |set, player| set | 1 << (player % seats));
        let oddness = self.oddness(plan);
        let kept = 1.0 - FULL_PULL * plan.settings.starts.centre_pull;
        for realm in &mut self.realms {
            realm.cells.sort_by_key(|&cell| board.distance(cell, board.middle()));
            realm.cells.truncate((realm.cells.len() as f64 * kept).ceil() as usize);
            let mut ranked: Vec<_> =
                realm.cells.iter().map(|&it| oddness(&self.cells[it].yields)).collect();
            ranked.sort_by(f64::total_cmp);
            let enough = (PLENTY * realm.seats).max(ranked.len() / 3);
            let oddest = ranked.get(enough).map_or(1.0, |&odd| odd.min(1.0));
            realm.cells.retain(|&cell| {
                let candidate = &mut self.cells[cell];
                let is_usual = oddness(&candidate.yields) <= oddest;
                candidate.seats = if is_usual { u64::MAX } else { self.biased };
                for player in choosy.clone().filter(|&player| !biases.allow(player, cell)) {
                    candidate.seats &= !(1 << (player % seats));
                }
                candidate.seats != 0
            });
        }
    }

    /// A measure of how far yields lie from those of the median candidate: 1 is the most that is usual.
    fn oddness(&self, plan: &Plan) -> impl Fn(&Yields) -> f64 + use<> {
        let settled =
            self.realms.iter().filter(|realm| realm.seats > 0).flat_map(|realm| &realm.cells);
        let median = |amount: &dyn Fn(&Yields) -> i32| {
            let mut amounts: Vec<_> =
                settled.clone().map(|&cell| amount(&self.cells[cell].yields)).collect();
            let middle = amounts.len() / 2;
            f64::from(*amounts.select_nth_unstable(middle).1)
        };
        let sum = median(&|yields| yields.iter().sum());
        let promised =
            plan.rules.yields.iter().enumerate().filter(|(_, rule)| rule.spread.is_some());
        let medians: Vec<_> = promised.map(|(id, _)| (id, median(&|yields| yields[id]))).collect();
        move |yields| {
            let gaps = medians.iter().map(|&(id, median)| (f64::from(yields[id]) - median).abs());
            gaps.fold((total(yields) - sum).abs(), f64::max) / (USUAL_YIELD * sum).max(1.0)
        }
    }

    pub fn is_biased(&self, seat: usize) -> bool {
        self.biased >> seat & 1 == 1
    }

    pub fn suits(&self, cell: Cell, seat: usize) -> bool {
        self.cells[cell].seats >> seat & 1 == 1
    }

    pub fn realm_of(&self, cell: Cell) -> usize {
        self.cells[cell].realm as usize
    }

    /// The yields of a start region around a candidate.
    pub fn yields(&self, cell: Cell) -> &Yields {
        &self.cells[cell].yields
    }
}

/// The yields around a cell, if all of its region is on the map and enough of it is walkable.
fn region_yields(plan: &Plan, ground: &PerCell<(Yields, bool)>, centre: Cell) -> Option<Yields> {
    let starts = &plan.settings.starts;
    let (mut yields, mut tiles, mut walkable) = ([0; MOST_YIELDS], 0, 0);
    plan.board.disc(centre, starts.work_radius).for_each(|cell| {
        yields = add(yields, ground[cell].0);
        tiles += 1;
        walkable += u32::from(ground[cell].1);
    });
    let has_land = f64::from(walkable) >= starts.least_land * tiles as f64;
    (tiles == plan.start_tiles() && has_land).then_some(yields)
}

/// Gives each seat to the realm that then has the most yield for each of its seats.
fn allot(plan: &Plan, realms: &mut [Realm]) -> Result<(), Unkept> {
    for _ in 0..plan.players() / plan.board.copies() {
        let offer = |realm: &Realm| realm.value / (realm.seats + 1) as f64;
        let best = realms.iter_mut().max_by(|one, other| offer(one).total_cmp(&offer(other)));
        best.ok_or_else(|| nowhere(false, 0))?.seats += 1;
    }
    let settled = realms.iter().filter(|realm| realm.seats > 0);
    let spread = Dispersion::of(settled.map(|realm| realm.value / realm.seats as f64)).spread;
    if spread <= CLOSABLE * plan.limit(plan.settings.promises.territory_spread) {
        return Ok(());
    }
    let reason =
        format!("the land masses differ by {:.0}% in yield for each player", spread * 100.0);
    Err(Unkept::new("fair_territory", reason)
        .settings([key!["players"], key!["land"], key!["promises", "territory_spread"]])
        .help("change the number of players, set `cross_shallows = true`, or raise the limit"))
}
