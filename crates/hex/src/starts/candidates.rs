//! The cells where a start may stand, and the realms that they lie in.

use mapwright_core::Failure;
use mapwright_map::Cell;

use super::allot::allot;
use super::biases::Biases;
use crate::board::PerCell;
use crate::claims::Claims;
use crate::country::Country;
use crate::paths::pieces;
use crate::plan::Plan;
use crate::rivers::pond_for;
use crate::rules::{MOST_YIELDS, Yields, add, total};

/// How far a candidate's yields may lie from the median, as a share of its total, without a bias.
const USUAL_YIELD: f64 = 0.2;
/// With more candidates a seat than this, the least usual are dropped, up to two in three.
const PLENTY: usize = 80;
/// At full `centre_pull`, this share of the candidates, the farthest out, is dropped.
const FULL_PULL: f64 = 0.6;
/// About how much of a yield balancing can add to each tile of a poor start region.
const MENDABLE: f64 = 0.18;

pub struct Realm {
    pub seats: usize,
    pub land: Vec<Cell>,
    /// Its candidates.
    pub cells: Vec<Cell>,
    pub value: f64,
}

#[derive(Clone, Copy, Default)]
struct Candidate {
    /// A bit for each seat that may stand here.
    seats: u64,
    realm: u32,
    yields: Yields,
    land: u32,
    poverty: f32,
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
        let ground = Ground::before_each_cell(country);
        let mut realms = Vec::new();
        for mut piece in pieces(board, |cell| country.is_passable(cell)) {
            let value = piece.iter().map(|&cell| claims.value(cell)).sum();
            country.cancel.check()?;
            let land = piece.clone();
            piece.retain(|&cell| {
                let fits = !reserved[cell] && country.can_settle(cell);
                let fits = fits && !country.cancel.is_canceled();
                let is_dry = !country.is_watered(cell);
                let region = fits.then(|| region_yields(plan, &ground, cell, is_dry)).flatten();
                let region = region.filter(|_| !is_dry || pond_for(country, cell).is_some());
                let realm = realms.len() as u32;
                let (yields, land) = region.unwrap_or_default();
                let poverty = region.map_or(0.0, |_| poverty(country, cell, &yields));
                cells[cell] = Candidate { seats: 0, realm, yields, land, poverty };
                region.is_some()
            });
            if !piece.is_empty() {
                realms.push(Realm { seats: 0, land, cells: piece, value });
            }
        }
        country.cancel.check()?;
        allot(country, &mut realms)?;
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
        let kept = inner_share(plan);
        for realm in &mut self.realms {
            realm.cells.sort_by_cached_key(|&cell| board.distance(cell, board.middle()));
            let outer = realm.cells.split_off((realm.cells.len() as f64 * kept).ceil() as usize);
            realm
                .cells
                .extend(outer.into_iter().filter(|&it| plan.pins().any(|(_, pin)| pin == it)));
            // The directed search weighs a candidate's yields itself.
            let is_picky = !plan.settings.is_directed();
            let ranked = realm.cells.iter().filter(|_| is_picky);
            let mut ranked: Vec<_> = ranked.map(|&it| oddness(&self.cells[it].yields)).collect();
            ranked.sort_by(f64::total_cmp);
            let enough = (PLENTY * realm.seats).max(ranked.len() / 3);
            let oddest = ranked.get(enough).map_or(1.0, |&odd| odd.min(1.0));
            realm.cells.retain(|&cell| {
                let candidate = &mut self.cells[cell];
                let is_usual = !is_picky || oddness(&candidate.yields) <= oddest;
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

    /// The tiles of land in the start region around a candidate.
    pub fn land(&self, cell: Cell) -> u32 {
        self.cells[cell].land
    }

    /// The yield that the start region around a candidate lacks, beyond what balancing usually adds.
    pub fn poverty(&self, cell: Cell) -> f32 {
        self.cells[cell].poverty
    }

    /// The yields of a start region around a candidate.
    pub fn yields(&self, cell: Cell) -> &Yields {
        &self.cells[cell].yields
    }
}

fn poverty(country: &Country, cell: Cell, yields: &Yields) -> f32 {
    let (plan, tiles) = (country.plan, country.plan.start_tiles() as f64);
    let richness = plan.start_richness.unwrap_or(country.climate.templates[cell].richness);
    let lacks = plan.rules[richness].minimum.iter().zip(yields);
    let lacks = lacks.map(|(least, &has)| (least - MENDABLE) * tiles - f64::from(has));
    lacks.fold(0.0, f64::max) as f32
}

/// The sums over some cells.
#[derive(Clone, Copy, Default)]
struct Ground {
    yields: Yields,
    walkable: u32,
    land: u32,
}

impl Ground {
    /// The sums over the cells before each, and over all.
    fn before_each_cell(country: &Country) -> Vec<Self> {
        let mut sum = Self::default();
        let through = country.plan.board.cells().map(|cell| {
            sum.yields = add(sum.yields, country.yields(cell));
            sum.walkable += u32::from(country.is_walkable(cell));
            sum.land += u32::from(country.is_land(cell));
            sum
        });
        [Self::default()].into_iter().chain(through).collect()
    }
}

/// The yields and the tiles of land around a cell, if all of its region is on the map and enough
/// of it is walkable.
fn region_yields(
    plan: &Plan,
    ground: &[Ground],
    centre: Cell,
    needs_pond: bool,
) -> Option<(Yields, u32)> {
    let starts = &plan.settings.starts;
    let (mut yields, mut tiles, mut walkable, mut land) = ([0; MOST_YIELDS], 0, 0, 0);
    plan.board.runs(centre, starts.work_radius, |run| {
        tiles += run.len();
        let (before, through) = (&ground[run.start], &ground[run.end]);
        yields = add(yields, std::array::from_fn(|id| through.yields[id] - before.yields[id]));
        walkable += through.walkable - before.walkable;
        land += through.land - before.land;
    });
    let has_land = f64::from(walkable) - f64::from(needs_pond) >= starts.least_land * tiles as f64;
    (tiles == plan.start_tiles() && has_land).then_some((yields, land))
}

/// The share of the land, around the middle of the map, on which starts may stand.
pub fn inner_share(plan: &Plan) -> f64 {
    1.0 - FULL_PULL * plan.settings.starts.centre_pull
}
