//! Each homeland's score, yields, caps and resources.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_map::fairness::within;
use mapwright_map::{Cell, MapError, Report};

use super::{CheckedMap, Named, ROUNDING};
use crate::recipe::{Class, NONE, Water};

/// The figures of a homeland or a start region. Scores and yields are for one tile.
#[derive(Default)]
pub struct Figures {
    pub tiles: usize,
    pub score: f64,
    pub band: [f64; 2],
    pub resources: usize,
    /// By their places in the legend.
    pub luxuries: BTreeSet<usize>,
    /// For each yield, the amount and the minimum.
    yields: Vec<[f64; 2]>,
    land: usize,
    land_resources: usize,
    land_bonuses: usize,
    /// By their names.
    strategics: BTreeMap<String, u32>,
    lakes: usize,
    banks: usize,
}

pub fn check(checked: &CheckedMap, report: &mut Report) -> Result<Vec<Figures>, MapError> {
    let mut cells = vec![Vec::new(); checked.starts.len()];
    for cell in checked.grid.cells() {
        checked.owner(cell).into_iter().for_each(|player| cells[player].push(cell));
    }
    let richness = Named::of(checked.map, "richness")?;
    let measure = |areas: &[Vec<Cell>]| -> Result<Vec<_>, _> {
        areas.iter().map(|cells| figures(checked, richness, cells)).collect()
    };
    let (homelands, starts) = (measure(&cells)?, measure(&checked.start_regions)?);
    let either = |fault: &dyn Fn(&Figures) -> Option<String>| {
        checked.first_fault(|player| {
            let home = fault(&homelands[player]).map(|it| format!("has {it} in its homeland"));
            home.or_else(|| fault(&starts[player]).map(|it| format!("has {it} at its start")))
        })
    };
    let off_band = |&Figures { score, band: [low, high], .. }: &Figures| {
        let is_off = score < low - ROUNDING || score > high + ROUNDING;
        is_off.then(|| format!("a score of {score:.2} a tile, outside {low:.2} to {high:.2},"))
    };
    report.promise_unless("score_bands", either(&off_band));
    let lack = |figures: &Figures| {
        let mut yields = checked.yields.iter().zip(&figures.yields);
        let ((name, _), [has, least]) = yields.find(|(_, [has, least])| *has < least - ROUNDING)?;
        Some(format!("{has:.2} {name} a tile, under {least:.2},"))
    };
    report.promise_unless("minimum_yields", either(&lack));
    report.promise_unless(
        "caps",
        checked.first_fault(|it| excess(checked, &homelands[it], &starts[it])),
    );
    check_resources(checked, &homelands, &starts, report);
    Ok(homelands)
}

fn figures(checked: &CheckedMap, richness: Named, cells: &[Cell]) -> Result<Figures, MapError> {
    let settings = checked.settings;
    let tiles = cells.len().max(1) as f64;
    // For each entry of a legend, the share of the tiles that have it.
    let shares = |layer: Named| {
        let mut shares = vec![0.0; layer.legend.len()];
        cells.iter().for_each(|&cell| shares[layer.index(cell)] += 1.0 / tiles);
        shares
    };
    let extra = |layer: Named, score: &dyn Fn(&str) -> Option<f64>| -> f64 {
        let present = layer.legend.iter().zip(shares(layer)).filter(|(_, share)| *share > 0.0);
        present.map(|(entry, share)| share * score(&entry.name).unwrap_or(0.0)).sum()
    };
    let feature = |name: &str| settings.features.get(name).or(settings.wonders.get(name));
    let mut figures = census(checked, cells);
    figures.score = extra(checked.terrain, &|name| Some(settings.terrains.get(name)?.score))
        + extra(checked.shape, &|name| Some(settings.shapes.get(name)?.score))
        + extra(checked.feature, &|name| Some(feature(name)?.score))
        + extra(checked.resource, &|name| Some(settings.resources.get(name)?.score));
    for &(name, layer) in &checked.yields {
        let amount = cells.iter().map(|cell| f64::from(layer[cell.index()])).sum::<f64>() / tiles;
        figures.score += amount * settings.yields[name].score;
        figures.yields.push([amount, 0.0]);
    }
    for (entry, share) in richness.legend.iter().zip(shares(richness)) {
        let template = settings.richness.get(&entry.name).ok_or_else(|| {
            MapError::new(format!("the map's recipe has no richness `{}`", entry.name))
        })?;
        (0..2).for_each(|end| figures.band[end] += share * template.score[end]);
        for ((name, _), [_, least]) in checked.yields.iter().zip(&mut figures.yields) {
            *least += share * template.minimum.get(*name).unwrap_or(&0.0);
        }
    }
    Ok(figures)
}

fn census(checked: &CheckedMap, cells: &[Cell]) -> Figures {
    let mut figures = Figures { tiles: cells.len(), ..Figures::default() };
    for &cell in cells {
        let (is_land, resource) = (checked.is_land(cell), checked.resource.entry(cell));
        figures.land += usize::from(is_land);
        figures.lakes += usize::from(checked.water[cell.index()] == Water::Lake);
        figures.banks += usize::from(checked.is_bank[cell.index()]);
        if resource.name != NONE {
            figures.resources += 1;
            figures.land_resources += usize::from(is_land);
            match resource.text("class") {
                Some("luxury") => _ = figures.luxuries.insert(checked.resource.index(cell)),
                Some("strategic") => {
                    *figures.strategics.entry(resource.name.clone()).or_default() += 1
                }
                _ => figures.land_bonuses += usize::from(is_land),
            }
        }
    }
    figures
}

fn excess(checked: &CheckedMap, home: &Figures, start: &Figures) -> Option<String> {
    let caps = &checked.settings.caps;
    if start.resources > caps.start_resources as usize {
        return Some(format!("has {} resources at its start", start.resources));
    }
    let shares = [
        ("resources", home.resources, caps.resources, home.tiles),
        ("resources on land", home.land_resources, caps.resources, home.land),
        ("lakes", home.lakes, caps.lakes, home.tiles),
        ("river banks", home.banks, caps.rivers, home.land),
    ];
    let is_over =
        |&(_, part, cap, whole): &(&str, usize, f64, usize)| part as f64 > cap * whole as f64;
    let (what, part, _, whole) = shares.into_iter().find(is_over)?;
    Some(format!("has {part} {what} on {whole} tiles"))
}

fn check_resources(
    checked: &CheckedMap,
    homelands: &[Figures],
    starts: &[Figures],
    report: &mut Report,
) {
    let promises = &checked.settings.promises;
    let luxuries = checked.first_fault(|player| {
        let [home, start] = [homelands, starts].map(|all| all[player].luxuries.len() as u32);
        let [fewest, most] = promises.luxuries;
        let is_kept = (fewest..=most).contains(&home) && start >= promises.start_luxuries;
        (!is_kept).then(|| format!("has {home} kinds, {start} of them at its start"))
    });
    report.promise_unless("luxuries", luxuries);
    let early: Vec<_> = checked.settings.resources.iter().filter(|(_, it)| it.early).collect();
    let missing = checked.first_fault(|player| {
        let near =
            within(&checked.map.space, checked.starts[player], promises.early_reach, |_| true);
        let is_near =
            |name: &str| near.iter().any(|&(cell, _)| checked.resource.name(cell) == name);
        let (name, _) = early.iter().find(|(name, _)| !is_near(name))?;
        Some(format!("has no {name} within {} tiles", promises.early_reach))
    });
    report.promise_unless("early_resources", missing);
    if promises.strategics > 0 {
        let lacking = checked.first_fault(|player| {
            let count = |name| homelands[player].strategics.get(name).copied().unwrap_or(0);
            let mut strategics = checked
                .settings
                .resources
                .iter()
                .filter(|(_, it)| it.class == Class::Strategic && it.weight > 0.0);
            let (name, _) = strategics.find(|(name, _)| count(*name) < promises.strategics)?;
            Some(format!("has {} {name} in its homeland", count(name)))
        });
        report.promise_unless("strategics", lacking);
    }
    if promises.bonuses > 0 {
        let lacking = checked.first_fault(|player| {
            let count = homelands[player].land_bonuses;
            (count < promises.bonuses as usize).then(|| format!("has {count} on its land"))
        });
        report.promise_unless("bonuses", lacking);
    }
    let mut holders = BTreeMap::new();
    for luxury in homelands.iter().flat_map(|home| &home.luxuries) {
        *holders.entry(luxury).or_insert(0.0) += 1.0;
    }
    report.metric("luxury_kinds", holders.len() as f64);
    report.metric("most_sharing_a_luxury", holders.into_values().fold(0.0, f64::max));
    let sum = |count: fn(&Figures) -> usize| homelands.iter().map(count).sum::<usize>() as f64;
    report.metric("land_with_resources", sum(|it| it.land_resources) / sum(|it| it.land));
}
