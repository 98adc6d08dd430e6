//! Where random balancing wants each figure.

use super::Pass;
use super::totals::{PlayerTotals, Tally, Totals};
use crate::claims::Dispersion;
use crate::rules::{MOST_YIELDS, total};

/// How much a point of a start's total counts, beside a point of anything else.
const START_WEIGHT: f64 = 3.0;
/// The share of a band, at its top, that the landscape leaves for resources to fill.
pub const HEADROOM: f64 = 0.3;
/// Points by which a goal lies inside a band or over a minimum, against rounding.
pub const MARGIN: f64 = 0.01;

type Window = [f64; 2];

/// The windows that every player's figures should lie in.
pub struct Goals {
    start: Window,
    yields: [Window; MOST_YIELDS],
    territory: Window,
    near: Window,
    headroom: f64,
}

/// How far a player is from the goals: 0 when all are met.
#[derive(Clone, Copy)]
pub struct Strain {
    pub start: f64,
    pub beyond: f64,
}

impl Strain {
    pub fn sum(self) -> f64 {
        self.start + self.beyond
    }
}

/// Grows faster than the gap, so that a large gap is closed at the price of a small one.
fn outside(value: f64, [low, high]: Window) -> f64 {
    let gap = (low - value).max(value - high).max(0.0);
    gap + 0.1 * gap * gap
}

impl Goals {
    /// Windows around the players' means.
    pub fn new(totals: &Totals, pass: Pass) -> Self {
        let plan = totals.country.plan;
        let (promises, aim) = (&plan.settings.promises, plan.settings.homelands.aim);
        let window = |spread: f64, values: &mut dyn Iterator<Item = f64>| {
            let mean = Dispersion::of(values).mean;
            let width = (mean * aim * plan.limit(spread)).floor();
            let low = (mean - width / 2.0).round();
            [low, low + width]
        };
        let starts = || totals.players.iter().map(|player| &player.start.yields);
        let holdings = || totals.claims.holdings.iter();
        let one_yield = |id: usize| match plan.rules.yields.get(id).and_then(|rule| rule.spread) {
            Some(spread) => window(spread, &mut starts().map(|yields| yields[id].into())),
            None => [f64::MIN, f64::MAX],
        };
        Self {
            start: window(promises.start_spread, &mut starts().map(total)),
            yields: std::array::from_fn(one_yield),
            territory: window(promises.territory_spread, &mut holdings().map(|it| it.territory)),
            near: window(promises.near_land_spread, &mut holdings().map(|it| it.near)),
            headroom: if pass == Pass::Landscape { HEADROOM } else { 0.0 },
        }
    }

    pub fn strain(&self, totals: &Totals, player: usize) -> Strain {
        let PlayerTotals { start, homeland } = &totals.players[player];
        let holding = totals.claims.holdings[player];
        let kinds = 0..totals.country.plan.rules.yields.len();
        let templates = |tally: &Tally| {
            let [low, high] = tally.band;
            let band = [low + MARGIN, high - self.headroom * (high - low) - MARGIN];
            let needs = kinds.clone().filter(|&id| tally.minimum[id] > 0.0);
            let lack = |id: usize| {
                outside(tally.yields[id].into(), [tally.minimum[id] + MARGIN, f64::MAX])
            };
            outside(tally.score, band) + needs.map(lack).sum::<f64>()
        };
        let yields = kinds.clone().map(|id| outside(start.yields[id].into(), self.yields[id]));
        Strain {
            start: START_WEIGHT * outside(total(&start.yields), self.start)
                + yields.sum::<f64>()
                + templates(start),
            beyond: outside(holding.territory, self.territory)
                + 0.5 * outside(holding.near, self.near)
                + templates(homeland),
        }
    }
}
