//! How large a map's land masses and biomes are.

use mapwright_core::CancelToken;
use mapwright_map::walk::pieces;
use mapwright_map::{Cell, Grid, Map, MapError, Report};

/// Two columns this many blocks apart are compared for `biome_likeness`.
const APART: u32 = 1024;

pub(super) fn measure(
    map: &Map,
    is_land: &[bool],
    report: &mut Report,
    cancel: &CancelToken,
) -> Result<(), MapError> {
    let grid = map.grid()?;
    let lands = pieces(&map.space, cancel, |cell| is_land[cell.index()])?;
    let widths = lands.iter().map(|land| width(land, grid));
    report.metric("widest_land", widths.fold(0.0, f64::max));
    cancel.check()?;
    report.metric("biome_likeness", likeness(map.named("biome")?.1, grid));
    Ok(())
}

/// The blocks that some cells span, along x or along z, whichever is more.
fn width(cells: &[Cell], grid: &Grid) -> f64 {
    let span = |along: fn(u32, u32) -> u32| {
        let places = || cells.iter().map(|cell| along(cell.0, grid.width));
        places().max().unwrap_or(0) - places().min().unwrap_or(0)
    };
    let cells = span(|cell, width| cell % width).max(span(|cell, width| cell / width));
    f64::from(cells) * f64::from(grid.scale.unwrap_or(1)) + 1.0
}

/// The share of the pairs, east to west and north to south, that have the same biome.
fn likeness(biomes: &[i32], grid: &Grid) -> f64 {
    let (step, width) = (APART.div_ceil(grid.scale.unwrap_or(1).max(1)), grid.width as usize);
    let across =
        biomes.chunks(width).flat_map(|row| row.iter().zip(row.iter().skip(step as usize)));
    let pairs = across.chain(biomes.iter().zip(biomes.iter().skip(step as usize * width)));
    let (same, all) =
        pairs.fold((0u32, 0u32), |(same, all), (a, b)| (same + u32::from(a == b), all + 1));
    f64::from(same) / f64::from(all)
}
