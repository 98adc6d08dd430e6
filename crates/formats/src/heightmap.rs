//! Heights in 16 bits, for the terrain tools of engines, with masks to paint them by.

use mapwright_core::{Cancelable, Canceled};
use mapwright_map::{Grid, MapError};
use mapwright_render::encode_png;
use mapwright_render::tiles::distinct;
use png::{BitDepth, ColorType};
use serde_json::{Value as Json, json};

use crate::job::Identifiers;
use crate::{Job, Written};

/// Each mask is a file.
const MOST_MASKS: usize = 256;

/// A grayscale PNG.
pub fn write_png(job: &Job) -> Result<Written, MapError> {
    write(job, |grid, samples| {
        encode_png(
            [grid.width, grid.height],
            (ColorType::Grayscale, BitDepth::Sixteen),
            job.cancel,
            |y| row(samples, grid, y).iter().flat_map(|sample| sample.to_be_bytes()).collect(),
        )
    })
}

/// Bare little-endian samples, row by row from the north-west.
pub fn write_raw(job: &Job) -> Result<Written, MapError> {
    write(job, |_, samples| {
        samples.iter().flat_map(|sample| sample.to_le_bytes()).collect_or_cancel(job.cancel)
    })
}

fn write(
    job: &Job,
    encode: impl Fn(&Grid, &[u16]) -> Result<Vec<u8>, Canceled>,
) -> Result<Written, MapError> {
    let name = job.layer.or(job.looks.heights).unwrap_or(job.looks.layer);
    let (grid, layer) = (job.map.grid()?, job.map.layer(name)?);
    let (least, most) = layer
        .values()
        .until_canceled(job.cancel)
        .fold((f64::MAX, f64::MIN), |(least, most), value| (least.min(value), most.max(value)));
    let [low, high] = range(job, [least, most]);
    if least < low || most > high {
        let message =
            format!("the layer `{name}` runs from {least} to {most}, outside {low} to {high}");
        return Err(MapError::new(message).help("widen `export.heightmap.range`"));
    }
    let sample = |value: f64| ((value - low) / (high - low) * f64::from(u16::MAX)).round() as u16;
    let samples: Vec<u16> = layer.values().map(sample).collect_or_cancel(job.cancel)?;
    let mut written = Written::alone(encode(grid, &samples)?);
    let masks = add_masks(job, grid, &mut written)?;
    // Unreal reads `width`, `height` and `bbp`.
    let notes = json!({
        "layer": name, "width": grid.width, "height": grid.height, "bbp": 16, "range": [low, high],
        "origin": grid.origin, "scale": grid.scale, "masks": masks,
    });
    written.beside.push((format!("{}.json", job.name), format!("{notes:#}\n").into()));
    Ok(written)
}

/// The heights of the samples 0 and 65535.
fn range(job: &Job, [least, most]: [f64; 2]) -> [f64; 2] {
    let dimension = job.map.fields.get("dimension").unwrap_or(&job.map.recipe);
    let stated = |key| dimension.get(key)?.as_f64();
    // A column without ground has its `ground` below the world's bottom.
    let world = stated("bottom").zip(stated("top")).map(|(bottom, top)| [bottom - 1.0, top]);
    let world = world.filter(|&[low, high]| low <= least && most <= high && low < high);
    let own = [least, if most > least { most } else { least + least.abs().max(1.0) }];
    job.settings.heightmap.range.or(world).unwrap_or(own)
}

/// Adds a picture for each name that occurs, white where it does. Gives their files by layer.
fn add_masks(job: &Job, grid: &Grid, written: &mut Written) -> Result<Json, MapError> {
    let usual = || job.map.layers.keys().filter(|name| *name == "biome").cloned().collect();
    let (mut files, mut identifiers) = (json!({}), Identifiers::default());
    for layer in job.settings.heightmap.masks.clone().unwrap_or_else(usual) {
        let (entries, cells) = distinct(job.map.layer(&layer)?, job.cancel)?;
        let mut used = vec![false; entries.len()];
        cells.iter().until_canceled(job.cancel).for_each(|&entry| used[entry] = true);
        for (index, entry) in entries.iter().enumerate().filter(|&(index, _)| used[index]) {
            if written.beside.len() == MOST_MASKS {
                let message =
                    format!("the layer `{layer}` would take more than {MOST_MASKS} masks");
                return Err(MapError::new(message).help("leave it out of `export.heightmap.masks`"));
            }
            let name = identifiers.of(&format!("{layer}_{}", entry.name));
            let file = format!("{}.{name}.png", job.stem());
            let mask = encode_png(
                [grid.width, grid.height],
                (ColorType::Grayscale, BitDepth::Eight),
                job.cancel,
                |y| {
                    row(&cells, grid, y)
                        .iter()
                        .map(|&cell| u8::from(cell == index) * u8::MAX)
                        .collect()
                },
            )?;
            files[&layer][&entry.name] = json!(file);
            written.beside.push((file, mask));
        }
    }
    Ok(files)
}

fn row<'a, T>(cells: &'a [T], grid: &Grid, y: usize) -> &'a [T] {
    &cells[y * grid.width as usize..][..grid.width as usize]
}
