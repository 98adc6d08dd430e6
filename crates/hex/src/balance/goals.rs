//! Where balancing wants each figure, and whether it got there.

use mapwright_core::{Unkept, key};

use super::Pass;
use super::totals::{PlayerTotals, Tally, Totals, within};
use crate::claims::Dispersion;
use crate::rules::{MOST_YIELDS, total};

/// How much a point of a start's total counts, beside a point of anything else.
const START_WEIGHT: f64 = 3.0;
/// The share of a band, at its top, that the landscape leaves for resources to fill.
const HEADROOM: f64 = 0.3;
/// Points by which a goal lies inside a band or over a minimum, against rounding.
const MARGIN: f64 = 0.01;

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

/// The first promise that the totals break. After the landscape pass, resources are still to come
/// and may close a small gap.
pub fn audit(totals: &Totals, pass: Pass) -> Result<(), Unkept> {
    let plan = totals.country.plan;
    let (promises, caps) = (&plan.settings.promises, &plan.settings.caps);
    let slack = if pass == Pass::Landscape { 1.6 } else { 1.0 };
    let fair = |promise: &str,
                key: mapwright_core::KeyPath,
                limit: f64,
                values: &mut dyn Iterator<Item = f64>| {
        let spread = Dispersion::of(values).spread;
        if spread <= slack * plan.limit(limit) + 1e-10 {
            return Ok(());
        }
        let [left, most] = [spread, plan.limit(limit)].map(|share| share * 100.0);
        Err(Unkept::new(promise, format!("balancing left a spread of {left:.1}%, over {most:.1}%"))
            .help(format!("raise `{key}`, or allow more `strategies`"))
            .settings([key, key!["caps", "changed"]]))
    };
    let starts = || totals.players.iter().map(|player| &player.start.yields);
    let holdings = || totals.claims.holdings.iter();
    let of = |name| key!["promises", name];
    fair("fair_starts", of("start_spread"), promises.start_spread, &mut starts().map(total))?;
    let territory = &mut holdings().map(|it| it.territory);
    fair("fair_territory", of("territory_spread"), promises.territory_spread, territory)?;
    let near = &mut holdings().map(|it| it.near);
    fair("fair_near_land", of("near_land_spread"), promises.near_land_spread, near)?;
    for (id, rule) in plan.rules.yields.iter().enumerate() {
        let (name, amounts) = (&rule.name, &mut starts().map(|yields| f64::from(yields[id])));
        let limit = rule.spread.unwrap_or(f64::INFINITY);
        fair(&format!("fair_{name}"), key!["yields", name, "spread"], limit, amounts)?;
    }
    for PlayerTotals { start, homeland } in &totals.players {
        [start, homeland].into_iter().try_for_each(|tally| audit_templates(tally, pass))?;
        let excess = [
            ("lakes", within(homeland.lakes, caps.lakes, homeland.tiles)),
            ("rivers", within(homeland.banks, caps.rivers, homeland.land)),
        ];
        if let Some((cap, _)) = excess.into_iter().find(|(_, is_kept)| !is_kept) {
            return Err(Unkept::new("caps", format!("a homeland has too many {cap}"))
                .settings([key!["caps", cap]])
                .help(format!("raise `caps.{cap}`, or make fewer {cap}")));
        }
    }
    Ok(())
}

fn audit_templates(tally: &Tally, pass: Pass) -> Result<(), Unkept> {
    /// About what resources can add to a tile's score, and to one of its yields.
    const TO_COME: [f64; 2] = [0.15, 0.05];
    let tiles = f64::from(tally.tiles);
    let [score_to_come, yield_to_come] =
        TO_COME.map(|each| if pass == Pass::Landscape { each * tiles } else { 0.0 });
    let [low, high] = tally.band;
    if tally.score + score_to_come < low || tally.score + score_to_come > high {
        let [score, low, high] = [tally.score, low, high].map(|sum| sum / tiles);
        let reason = format!("a score of {score:.2} a tile stays outside {low:.2} to {high:.2}");
        return Err(Unkept::new("score_bands", reason)
            .settings([key!["richness"], key!["caps", "changed"]])
            .help("widen `score` in the `richness` templates"));
    }
    if tally
        .yields
        .iter()
        .zip(tally.minimum)
        .any(|(&has, least)| f64::from(has) + yield_to_come < least)
    {
        return Err(Unkept::new(
            "minimum_yields",
            format!("an area of {tiles} tiles stays under a minimum"),
        )
        .settings([key!["richness"], key!["caps", "changed"]])
        .help("lower `minimum` in the `richness` templates"));
    }
    Ok(())
}
