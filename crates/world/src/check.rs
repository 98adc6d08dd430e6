//! Measures a world's map and tests its promises. It reads the map alone.

use mapwright_map::{Entry, Grid, Map, MapError, Report, Volume};

/// What a block does to the fluid next to it.
#[derive(Clone, Copy, PartialEq)]
enum Matter {
    Solid,
    Still,
    Flowing,
    /// Air or a dry plant.
    Open,
}

/// The figures and promises of a world's map. Those about blocks need a map that has them.
pub fn check(map: &Map) -> Result<Report, MapError> {
    let (grid, ground, water) = (map.grid()?, map.whole("ground")?, map.whole("water")?);
    let mut report = Report::default();
    measure_relief(grid, ground, water, &mut report);
    for name in ["biome", "terrain"] {
        let (legend, cells) = map.named(name)?;
        measure_shares(name, legend, cells, &mut report);
    }
    let sunken = ground.iter().zip(water).position(|(ground, water)| water < ground);
    let fault = sunken.map(|cell| format!("the water lies under the ground in cell {cell}"));
    report.promise_unless("water_above_ground", fault);
    if let Some(volume) = &map.volume {
        if [volume.size[0], volume.size[2]] != [grid.width, grid.height] {
            return Err(MapError::new("the volume is not as wide and as deep as the map"));
        }
        let kinds = Vec::from_iter(volume.legend.iter().map(matter));
        let blocks = volume.expand(|block| kinds[block as usize]);
        report.promise_unless("ground_is_solid", hollow_ground(volume, &blocks, ground));
        report.promise_unless("fluid_is_held", leak(volume, &blocks));
    }
    Ok(report)
}

fn measure_relief(grid: &Grid, ground: &[i32], water: &[i32], report: &mut Report) {
    let heights = || ground.iter().map(|&y| f64::from(y));
    let count = ground.len() as f64;
    let dry = ground.iter().zip(water).filter(|(ground, water)| water <= ground).count();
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

fn matter(entry: &Entry) -> Matter {
    match entry.text("class") {
        Some("fluid") if entry.flag("flowing") => Matter::Flowing,
        Some("fluid") => Matter::Still,
        Some("solid") => Matter::Solid,
        _ if entry.flag("waterlogged") => Matter::Still,
        _ => Matter::Open,
    }
}

fn hollow_ground(volume: &Volume, blocks: &[Matter], ground: &[i32]) -> Option<String> {
    let block_at = |(cell, &y): (usize, &i32)| {
        let layer = usize::try_from(i64::from(y).checked_sub(volume.origin[1])?).ok()?;
        (layer < volume.size[1] as usize).then(|| layer * ground.len() + cell)
    };
    let hollow =
        ground.iter().enumerate().filter_map(block_at).find(|&at| blocks[at] != Matter::Solid)?;
    Some(format!("the ground at {} is not solid", place(volume, hollow)))
}

fn leak(volume: &Volume, blocks: &[Matter]) -> Option<String> {
    let [width, _, depth] = volume.size.map(|side| side as usize);
    let open = |at: usize| blocks[at] == Matter::Open;
    let over_air = |at: usize| at.checked_sub(width * depth).is_some_and(open);
    let beside_air = |at: usize| {
        let (x, z) = (at % width, at / width % depth);
        (x > 0 && open(at - 1))
            || (x + 1 < width && open(at + 1))
            || (z > 0 && open(at - width))
            || (z + 1 < depth && open(at + width))
    };
    let leaking = (0..blocks.len()).find(|&at| match blocks[at] {
        Matter::Still => over_air(at) || beside_air(at),
        Matter::Flowing => over_air(at),
        Matter::Solid | Matter::Open => false,
    })?;
    Some(format!("the fluid at {} would flow away", place(volume, leaking)))
}

fn place(volume: &Volume, at: usize) -> String {
    let [width, _, depth] = volume.size.map(|side| side as usize);
    let offsets = [at % width, at / (width * depth), at / width % depth];
    let [x, y, z] = [0, 1, 2].map(|axis| volume.origin[axis].saturating_add(offsets[axis] as i64));
    format!("{x}, {y}, {z}")
}
