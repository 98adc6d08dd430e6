//! How far apart the players are in what they get.

use mapwright_map::fairness::{Nearest, spread};
use mapwright_map::{Cell, Report, Table};
use serde_json::json;

use super::homelands::Figures;
use super::{CheckedMap, ROUNDING};

/// One measure, for each player.
pub struct Share {
    name: String,
    values: Vec<f64>,
}

pub fn check(checked: &CheckedMap, report: &mut Report) -> Vec<Share> {
    let (settings, promises) = (checked.settings, &checked.settings.promises);
    let widened = promises.widened(settings.players);
    let mut shares = Vec::new();
    let mut measure = |name: &str, promise: &str, limit: Option<f64>, values: Vec<f64>| {
        let found = spread(values.iter().copied());
        report.metric(format!("{name}_spread"), found);
        if let Some(limit) = limit {
            let percent = |share: f64| format!("{:.1}%", share * 100.0);
            let mut detail =
                format!("{} apart, limit {}", percent(found), percent(limit * widened));
            if widened > 1.0 {
                detail +=
                    &format!(" (widened from {} for {} players)", percent(limit), settings.players);
            }
            report.promise(promise, found <= limit * widened + ROUNDING, detail);
        }
        shares.push(Share { name: name.to_owned(), values });
    };
    let at_starts = |value: &dyn Fn(Cell) -> f64| {
        checked.start_regions.iter().map(|cells| cells.iter().map(|&it| value(it)).sum()).collect()
    };
    measure(
        "start",
        "fair_starts",
        Some(promises.start_spread),
        at_starts(&|it| checked.value(it)),
    );
    for &(name, layer) in &checked.yields {
        let amounts = at_starts(&|cell| layer[cell.index()].into());
        measure(name, &format!("fair_{name}"), settings.yields[name].spread, amounts);
    }
    if promises.opening_spread.is_some() {
        let score = |player| checked.opening(player, |cell| checked.score(cell));
        let scores = (0..checked.starts.len()).map(score).collect();
        measure("opening", "fair_openings", promises.opening_spread, scores);
    }
    let nearest =
        Nearest::walk(&checked.map.space, &checked.starts, |cell| checked.is_passable(cell));
    let territory = |steps| {
        let value = |cell| if checked.is_walkable(cell) { checked.value(cell) } else { 0.0 };
        nearest.iter().flat_map(|nearest| nearest.territory(steps, value)).collect()
    };
    measure("territory", "fair_territory", Some(promises.territory_spread), territory(u32::MAX));
    let near = territory(promises.near_steps);
    measure("near_land", "fair_near_land", Some(promises.near_land_spread), near);
    let rivals = rivals(checked);
    let distances = rivals.iter().map(|tiles| tiles.unwrap_or(0).into()).collect();
    measure("rival", "fair_rivals", Some(promises.rival_spread), distances);
    if let Some(least) = rivals.into_iter().flatten().min() {
        let detail = format!("{least} tiles, limit {}", promises.start_distance);
        report.promise("starts_apart", least >= promises.start_distance, detail);
        report.metric("nearest_rival", least.into());
    }
    if settings.yields.values().any(|it| it.opening > 0) {
        report.promise_unless("growth", checked.first_fault(|player| stunted(checked, player)));
    }
    shares
}

fn stunted(checked: &CheckedMap, player: usize) -> Option<String> {
    checked.yields.iter().find_map(|&(name, layer)| {
        let has = checked.opening(player, |cell| layer[cell.index()].into());
        let least = checked.settings.yields[name].opening;
        (has < least.into())
            .then(|| format!("can work {has} {name} in its first rings, not {least}"))
    })
}

fn rivals(checked: &CheckedMap) -> Vec<Option<u32>> {
    let starts = checked.starts.iter().enumerate();
    let nearest = |(player, &start): (usize, &Cell)| {
        let others = starts.clone().filter(|&(other, _)| other != player);
        others.map(|(_, &other)| checked.distance(start, other)).min()
    };
    starts.clone().map(nearest).collect()
}

/// A row for each player.
pub fn table(checked: &CheckedMap, shares: &[Share], areas: &[Figures]) -> Table {
    let measures = shares.iter().map(|share| share.name.as_str());
    let columns = ["player", "at"].into_iter().chain(measures);
    let columns = columns.chain(["tiles", "score", "band", "resources", "luxuries"]);
    let rounded = |value: f64| json!((value * 100.0).round() / 100.0);
    let row = |(player, figures): (usize, &Figures)| {
        let mut row = vec![json!(player), json!(checked.place(checked.starts[player]))];
        row.extend(shares.iter().map(|share| rounded(share.values[player])));
        let [low, high] = figures.band;
        row.extend([
            json!(figures.tiles),
            rounded(figures.score),
            json!(format!("{low:.2}-{high:.2}")),
        ]);
        row.extend([json!(figures.resources), json!(figures.luxuries.len())]);
        row
    };
    Table {
        name: "players".to_owned(),
        columns: columns.map(str::to_owned).collect(),
        rows: areas.iter().enumerate().map(row).collect(),
    }
}
