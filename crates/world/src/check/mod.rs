//! Measures a world's map and tests its promises. It reads the map and the settings.

mod blocks;
mod doors;
mod extent;
mod features;
mod gateways;
mod rivers;
mod roads;
mod sameness;
mod sample;
mod seam;
mod stated;
mod walker;

use mapwright_core::{CancelToken, Cancelable, Canceled};
use mapwright_map::{Entry, Grid, Link, Map, MapError, Report, Volume};
use serde::Deserialize;
use serde_json::Value as Json;

pub use sample::check_sample;

use crate::layers::terrain::{BorderSettings, Outside};
use crate::model::{Bounds, MOST_SEARCHED_COLUMNS};
use crate::recipe::{MAIN_DIMENSION, Recipe};

/// The same as [`check`], with the promises that the map's recipe states.
pub fn check_against(map: &Map, recipe: &Recipe, cancel: &CancelToken) -> Result<Report, MapError> {
    let mut report = measure(map, cancel)?;
    let (own, _) = recipe.dimension(dimension(map).unwrap_or(MAIN_DIMENSION));
    cancel.check()?;
    stated::check_limits(map, own, &mut report)?;
    stated::check_layout(map, own, &mut report, cancel)?;
    cancel.check()?;
    Ok(report)
}

/// The figures and promises of a world's map. Those about blocks need a map that has them.
pub fn check(map: &Map) -> Result<Report, MapError> {
    measure(map, &CancelToken::new())
}

/// Once the token is canceled, its long loops end early and the report is of no use.
fn measure(map: &Map, cancel: &CancelToken) -> Result<Report, MapError> {
    let (grid, ground, water) = (map.grid()?, map.whole("ground")?, map.whole("water")?);
    let mut report = Report::default();
    let bottom = settings(map)["bottom"].as_i64().unwrap_or(i64::MIN);
    let is_land = land(map, bottom)?;
    measure_relief(grid, ground, &is_land, &mut report, cancel);
    for name in ["biome", "terrain"] {
        cancel.check()?;
        let (legend, cells) = map.named(name)?;
        measure_shares(name, legend, cells, &mut report);
    }
    extent::measure(map, &is_land, &mut report, cancel)?;
    let sunken = ground.iter().zip(water).position(|(ground, water)| water < ground);
    let fault = sunken.map(|cell| format!("the water lies under the ground in cell {cell}"));
    report.promise_unless("water_above_ground", fault);
    cancel.check()?;
    seam::check(map, grid, ground, &mut report);
    rivers::check(map, &mut report)?;
    roads::measure(map, grid, &mut report);
    let [width, depth] =
        [grid.width, grid.height].map(|it| i64::from(it) * i64::from(grid.scale.unwrap_or(1)));
    if width.saturating_mul(depth) <= MOST_SEARCHED_COLUMNS {
        count_structures(map, &mut report);
    }
    if let Some(volume) = &map.volume {
        blocks::check(volume, grid, ground, &mut report, cancel)?;
        let cells = features::VolumeMatter::of(volume, cancel)?;
        features::check(map, &cells, ground, &mut report, cancel);
        gateways::check(map, &cells, &mut report);
        let walker = walker::Walker { cells: &cells, cancel };
        doors::check(map, volume, &walker, ground, &mut report);
        roads::check(map, volume, &walker, &mut report);
    }
    Ok(report)
}

/// What each block of a volume is, by its line in the legend.
fn expand<T: Copy>(
    volume: &Volume,
    kind: fn(&Entry) -> T,
    cancel: &CancelToken,
) -> Result<Vec<T>, Canceled> {
    let kinds = Vec::from_iter(volume.legend.iter().map(kind));
    let mut blocks = Vec::with_capacity(volume.size.iter().map(|&side| side as usize).product());
    for level in volume.levels(|block| kinds[block as usize]) {
        cancel.check()?;
        blocks.extend_from_slice(&level);
    }
    Ok(blocks)
}

/// The blocks between the ends of a link.
fn length(link: &Link, grid: &Grid) -> f64 {
    let [from, to] = [link.from, link.to].map(|cell| [cell.0 % grid.width, cell.0 / grid.width]);
    let [x, z] = [0, 1].map(|axis| f64::from(from[axis].abs_diff(to[axis])));
    (x * x + z * z).sqrt() * f64::from(grid.scale.unwrap_or(1).max(1))
}

/// The name of a map's dimension.
fn dimension(map: &Map) -> Option<&str> {
    map.fields.get("dimension")?["name"].as_str()
}

/// The part of a map's recipe that describes its dimension.
fn settings(map: &Map) -> &Json {
    dimension(map).and_then(|name| map.recipe["dimensions"].get(name)).unwrap_or(&map.recipe)
}

/// For each cell, whether it is dry ground. The wall around a world is none.
fn land(map: &Map, bottom: i64) -> Result<Vec<bool>, MapError> {
    let (grid, ground, water) = (map.grid()?, map.whole("ground")?, map.whole("water")?);
    let border = BorderSettings::deserialize(&settings(map)["border"]).ok();
    let inside = border.filter(|it| it.outside == Outside::Wall).map(|it| it.inside());
    let is_land = |cell: usize| {
        water[cell] <= ground[cell]
            && bottom <= ground[cell].into()
            && inside.is_none_or(|it| it.meets(&Bounds::of_column(stated::position(grid, cell))))
    };
    Ok((0..ground.len()).map(is_land).collect())
}

fn measure_relief(
    grid: &Grid,
    ground: &[i32],
    is_land: &[bool],
    report: &mut Report,
    cancel: &CancelToken,
) {
    let heights = || ground.iter().until_canceled(cancel).map(|&y| f64::from(y));
    let count = ground.len() as f64;
    let dry = is_land.iter().filter(|&&it| it).count();
    let rows = ground.chunks(grid.width as usize).take_while(|_| !cancel.is_canceled());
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
