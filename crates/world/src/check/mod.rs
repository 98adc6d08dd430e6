//! Measures a world's map and tests its promises. It reads the map and the settings.

mod blocks;
mod extent;
mod features;
mod gateways;
mod rivers;
mod stated;

use mapwright_map::{Entry, Grid, Map, MapError, Report};
use serde_json::Value as Json;

use crate::{MAIN_DIMENSION, Recipe};

/// The metrics that do not depend on a recipe's ids.
pub(crate) const METRICS: &[&str] = &[
    "land_share",
    "widest_land",
    "lowest_ground",
    "highest_ground",
    "mean_ground",
    "mean_slope",
    "biomes",
    "biome_likeness",
    "terrains",
    "river_length",
    "widest_river",
    "river_flow_to_sea",
    "river_flow_to_lakes",
    "trees",
    "creatures",
];

/// The same as [`check`], with the promises that the map's recipe states.
pub fn check_against(map: &Map, recipe: &Recipe) -> Result<Report, MapError> {
    let mut report = check(map)?;
    let (own, _) = recipe.dimension(dimension(map).unwrap_or(MAIN_DIMENSION));
    stated::check(map, own, &mut report).map(|()| report)
}

/// The figures and promises of a world's map. Those about blocks need a map that has them.
pub fn check(map: &Map) -> Result<Report, MapError> {
    let (grid, ground, water) = (map.grid()?, map.whole("ground")?, map.whole("water")?);
    let mut report = Report::default();
    let bottom = settings(map)["bottom"].as_i64().unwrap_or(i64::MIN);
    measure_relief(grid, ground, water, bottom, &mut report);
    for name in ["biome", "terrain"] {
        let (legend, cells) = map.named(name)?;
        measure_shares(name, legend, cells, &mut report);
    }
    extent::measure(map, bottom, &mut report)?;
    let sunken = ground.iter().zip(water).position(|(ground, water)| water < ground);
    let fault = sunken.map(|cell| format!("the water lies under the ground in cell {cell}"));
    report.promise_unless("water_above_ground", fault);
    rivers::check(map, &mut report)?;
    count_structures(map, &mut report);
    if let Some(volume) = &map.volume {
        blocks::check(volume, grid, ground, &mut report)?;
        let cells = features::Cells::of(volume);
        features::check(map, &cells, ground, &mut report);
        gateways::check(map, &cells, &mut report);
    }
    Ok(report)
}

/// The name of a map's dimension.
fn dimension(map: &Map) -> Option<&str> {
    map.fields.get("dimension")?["name"].as_str()
}

/// The part of a map's recipe that describes its dimension.
fn settings(map: &Map) -> &Json {
    dimension(map).and_then(|name| map.recipe["dimensions"].get(name)).unwrap_or(&map.recipe)
}

fn measure_relief(grid: &Grid, ground: &[i32], water: &[i32], bottom: i64, report: &mut Report) {
    let heights = || ground.iter().map(|&y| f64::from(y));
    let count = ground.len() as f64;
    let is_land = |&(&ground, &water): &(&i32, &i32)| water <= ground && bottom <= ground.into();
    let dry = ground.iter().zip(water).filter(is_land).count();
    let rows = ground.chunks(grid.width as usize);
    let rises =
        rows.flat_map(|row| row.windows(2)).map(|pair| f64::from(pair[0].abs_diff(pair[1])));
    let run = (count - f64::from(grid.height)) * f64::from(grid.scale.unwrap_or(1));
    report.metric("land_share", dry as f64 / count);
    report.metric("lowest_ground", heights().fold(f64::INFINITY, f64::min));
    report.metric("highest_ground", heights().fold(f64::NEG_INFINITY, f64::max));
    report.metric("mean_ground", heights().sum::<f64>() / count);
    report.metric("mean_slope", rises.sum::<f64>() / run);
}

fn measure_shares(name: &str, legend: &[Entry], cells: &[i32], report: &mut Report) {
    let mut counts = vec![0u32; legend.len()];
    cells.iter().for_each(|&zone| counts[zone as usize] += 1);
    report.metric(format!("{name}s"), counts.iter().filter(|&&count| count > 0).count() as f64);
    for (entry, count) in legend.iter().zip(counts) {
        report.metric(format!("{name}.{}", entry.name), f64::from(count) / cells.len() as f64);
    }
}

fn count_structures(map: &Map, report: &mut Report) {
    let placed = || map.markers_of("structure");
    for id in settings(map)["structures"].as_object().into_iter().flat_map(|table| table.keys()) {
        let count = placed().filter(|marker| marker.text("name") == Some(id)).count();
        report.metric(format!("structures.{id}"), count as f64);
    }
}
