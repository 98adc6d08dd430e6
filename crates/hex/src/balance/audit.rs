//! Whether balancing got there.

use mapwright_core::{Unkept, key};

use super::Pass;
use super::totals::{Amount, PlayerTotals, Tally, Totals, within};
use crate::claims::Dispersion;
use crate::rules::total;

/// About what resources can add to a tile's score, and to one of its yields.
pub const SCORE_TO_COME: f64 = 0.15;
const YIELD_TO_COME: f64 = 0.05;

/// The first promise that the totals break. After the landscape pass, resources are still to come
/// and may close a small gap.
pub fn audit(totals: &Totals, pass: Pass) -> Result<(), Unkept> {
    let plan = totals.country.plan;
    let (promises, caps) = (&plan.settings.promises, &plan.settings.caps);
    let slack = match pass {
        Pass::Landscape if plan.settings.is_directed() => 8.0,
        Pass::Landscape => 1.6,
        Pass::Resources => 1.0,
    };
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
    if pass == Pass::Resources {
        let players = || 0..totals.players.len();
        let scores = &mut players().map(|player| totals.opening(player, Amount::Score, &[]));
        let limit = promises.opening_spread.unwrap_or(f64::INFINITY);
        fair("fair_openings", of("opening_spread"), limit, scores)?;
        for (id, rule) in plan.rules.yields.iter().enumerate() {
            if players().any(|it| totals.opening(it, Amount::Yield(id), &[]) < rule.opening.into())
            {
                return Err(Unkept::new(
                    "growth",
                    format!("a start's first rings lack {}", rule.name),
                )
                .settings([key!["yields", &rule.name, "opening"], key!["caps", "changed"]])
                .help(format!("lower `yields.{}.opening`", rule.name)));
            }
        }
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
    let tiles = f64::from(tally.tiles);
    let [score_to_come, yield_to_come] = [SCORE_TO_COME, YIELD_TO_COME]
        .map(|each| if pass == Pass::Landscape { each * tiles } else { 0.0 });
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
