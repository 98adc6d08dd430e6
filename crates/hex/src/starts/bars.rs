//! How fair the search must make the starts: as far as balancing cannot do the rest.

use mapwright_core::{Rng, Unkept, key};
use mapwright_map::Cell;

use super::candidates::Candidates;
use crate::balance::Site;
use crate::country::Country;
use crate::plan::Plan;
use crate::recipe::Class;
use crate::rules::{Edit, MOST_YIELDS, total};

/// How many candidates show what edits can do.
const SAMPLE: usize = 48;
/// About how many bonus resources one start can have more than another.
const SPARE_RESOURCES: f64 = 3.0;
/// About how many tiles of a start can be given to the water or taken from it.
const SPARE_SHORE: f64 = 1.0;
/// The harm of twice the good spread, in a measure that balancing cannot mend. That of a spread
/// which takes all its leeway once more is 1.
const RIGID: f64 = 2.5;

/// How the search treats the spread of one measure.
#[derive(Clone, Copy)]
pub struct Bar {
    pub weight: f64,
    /// The search stops when every spread is within this.
    pub good: f64,
    /// Beyond this, balancing would be in vain.
    pub bearable: f64,
    /// What each point of spread beyond the good counts against some starts.
    pub harm: f64,
}

pub struct Bars {
    pub rivals: Bar,
    pub near_land: Bar,
    pub territory: Bar,
    pub start: Bar,
    /// Each yield that has a limit.
    pub yields: Vec<(usize, Bar)>,
}

/// A promise that only the places of the starts can keep.
#[derive(Clone, Copy)]
pub enum Limit {
    Rivals,
    Apart,
    NearLand,
    Territory,
}

impl Limit {
    pub fn unkept(self, plan: &Plan) -> Unkept {
        let promises = &plan.settings.promises;
        let percent = |spread: f64| format!("{:.1}%", 100.0 * plan.limit(spread));
        let (promise, limit, figure) = match self {
            Self::Rivals => ("fair_rivals", "rival_spread", percent(promises.rival_spread)),
            Self::Apart => {
                ("starts_apart", "start_distance", format!("{} tiles", promises.start_distance))
            }
            Self::NearLand => {
                ("fair_near_land", "near_land_spread", percent(promises.near_land_spread))
            }
            Self::Territory => {
                ("fair_territory", "territory_spread", percent(promises.territory_spread))
            }
        };
        Unkept::new(promise, format!("no starts were found that keep the limit of {figure}"))
            .settings([key!["promises", limit], key!["players"], key!["starts", "moves"]])
            .help(format!("use fewer players or a larger map, or relax `promises.{limit}`"))
    }
}

/// A bar beyond a promised spread by these gaps.
fn bar(plan: &Plan, weight: f64, limit: f64, [good, bearable]: [f64; 2]) -> Bar {
    // A limit of 0 would leave no slope to follow.
    let good = (plan.limit(limit) + good).max(0.01);
    Bar { weight, good, bearable: plan.limit(limit) + bearable, harm: RIGID / good }
}

fn limited_yields(plan: &Plan) -> impl Iterator<Item = (usize, f64)> {
    plan.rules.yields.iter().enumerate().filter_map(|(id, rule)| Some((id, rule.spread?)))
}

impl Bars {
    /// Multiples of the promised spreads, whatever the ruleset.
    pub fn by_limits(plan: &Plan) -> Self {
        let promises = &plan.settings.promises;
        let times = |weight, limit: f64, multiples: [f64; 2]| {
            bar(plan, weight, limit, multiples.map(|multiple| (multiple - 1.0) * limit))
        };
        let one_yield = |(id, spread)| (id, times(0.5, spread, [2.4, 2.4]));
        Self {
            rivals: times(1.5, promises.rival_spread, [1.0, 1.0]),
            near_land: times(1.0, promises.near_land_spread, [1.1, 1.3]),
            territory: times(1.0, promises.territory_spread, [2.4, 3.2]),
            start: times(0.4, promises.start_spread, [5.0, 5.0]),
            yields: limited_yields(plan).map(one_yield).collect(),
        }
    }

    /// By what the ruleset's edits can do to this land.
    pub fn by_leeway(country: &Country, candidates: &Candidates, rng: &mut Rng) -> Self {
        let (plan, promises) = (country.plan, &country.plan.settings.promises);
        let settled = candidates.realms.iter().filter(|realm| realm.seats > 0);
        let cells = Vec::from_iter(settled.flat_map(|realm| &realm.cells).copied());
        let sample = Vec::from_iter((0..SAMPLE).filter_map(|_| rng.pick(&cells).copied()));
        let mean = |of: &dyn Fn(Cell) -> f64| {
            sample.iter().map(|&cell| of(cell)).sum::<f64>() / sample.len().max(1) as f64
        };
        // The tiles of a start that may change, and the gap that they can close in some amount.
        let tiles = plan.start_tiles() as f64 * plan.settings.caps.changed;
        let leeway = |amount: &dyn Fn(&[i32; MOST_YIELDS]) -> f64| {
            let closed = tiles * mean(&|cell| range(country, cell, amount));
            let at_start = mean(&|cell| amount(candidates.yields(cell)));
            (closed + beside_repainting(plan, amount)) / at_start.max(1.0)
        };
        let all = leeway(&total);
        // The start region is evened by itself, and so lends nothing to the land beyond.
        let own = plan.settled_tiles() / plan.players() as f64;
        let beyond = all * (1.0 - plan.start_tiles() as f64 / own).max(0.0);
        // Balancing can use only a part of its leeway, and a start's own yields have more than this
        // estimate knows of. Each bar's shares are those that made the most maps in the least time.
        let within = |weight, limit, leeway: f64, [good, bearable]: [f64; 2]| {
            let gaps = [good, bearable].map(|share| share * leeway.max(1e-3));
            Bar { harm: 1.0 / leeway.max(0.01), ..bar(plan, weight, limit, gaps) }
        };
        let one_yield = |(id, spread): (usize, f64)| {
            (id, within(0.8, spread, leeway(&|yields| yields[id].into()), [1.2, f64::INFINITY]))
        };
        Self {
            rivals: bar(plan, 4.5, promises.rival_spread, [0.0, 0.0]),
            near_land: within(1.0, promises.near_land_spread, all, [0.4, 2.0]),
            territory: within(1.5, promises.territory_spread, beyond, [0.5, 3.0]),
            start: within(0.4, promises.start_spread, all, [0.6, f64::INFINITY]),
            yields: limited_yields(plan).map(one_yield).collect(),
        }
    }
}

/// How far apart the least and the most of some amount lie among the tiles that a cell may become.
fn range(country: &Country, cell: Cell, amount: &dyn Fn(&[i32; MOST_YIELDS]) -> f64) -> f64 {
    let rules = &country.plan.rules;
    let edits = rules.strategies.iter().filter(|(_, weight)| *weight > 0.0);
    let site = Site::new(country, cell);
    let mut tiles = Vec::new();
    edits.for_each(|&(edit, _)| site.landscapes(edit, |tile| tiles.push(tile)));
    let tiles =
        tiles.into_iter().filter(|&tile| rules.is_walkable(tile) && country.allows(cell, tile));
    let amounts = tiles.chain([country.tiles[cell]]).map(|it| amount(&rules.yields(it, false)));
    let (least, most) = amounts.fold((f64::MAX, 0.0f64), |(a, b), it| (a.min(it), b.max(it)));
    most - least
}

/// What resources and the shore can close of a gap between two starts.
fn beside_repainting(plan: &Plan, amount: &dyn Fn(&[i32; MOST_YIELDS]) -> f64) -> f64 {
    let rules = &plan.rules;
    let has = |wanted: fn(Edit) -> bool| {
        f64::from(rules.strategies.iter().any(|&(edit, weight)| weight > 0.0 && wanted(edit)))
    };
    let bonuses =
        rules.resources.iter().filter(|it| it.class == Class::Bonus && it.start_distance.is_none());
    let most = bonuses.map(|rule| amount(&rule.effect.yields)).fold(0.0, f64::max);
    SPARE_RESOURCES * most * has(Edit::is_of_resources)
        + SPARE_SHORE * has(|edit| matches!(edit, Edit::Coast | Edit::Land | Edit::Lake))
}
