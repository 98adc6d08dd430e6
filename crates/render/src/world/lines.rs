//! Rivers and roads as lines, on a map that does not show them unbroken.

use std::collections::BTreeMap;

use mapwright_core::{CancelToken, Cancelable};
use mapwright_map::{Cell, Color, Map, MapError, Marker};

use crate::Raster;

/// The color of a river on a map that shows no fluid.
const WATER: Color = Color::hex(0x3f7fbf);
const ROAD: Color = Color::hex(0x5e3a1c);
/// The blocks across the dot at a structure that roads lead to.
const SETTLEMENT: f32 = 28.0;
/// Rivers are shallow, and so lighter than their fluid.
const LIGHT: f32 = 1.15;
/// A line narrower than a pixel covers at least this multiple of its true share, as in an atlas.
const EMPHASIS: f32 = 2.6;

/// Draws over a picture whose first cell is at `corner`, and whose cells are `pixels` across.
pub(super) fn draw(
    map: &Map,
    corner: [u32; 2],
    pixels: u32,
    raster: &mut Raster,
    cancel: &CancelToken,
) -> Result<(), MapError> {
    let (grid, ground, water) = (map.grid()?, map.whole("ground")?, map.whole("water")?);
    let scale = grid.scale.unwrap_or(1).max(1);
    let rivers = (scale > 1).then(|| usual_fluid(map)).transpose()?;
    let rivers = rivers.map(|fluid| ("river", fluid.shade(LIGHT)));
    let roads =
        map.links_of("road").next().filter(|_| map.volume.is_none()).map(|_| ("road", ROAD));
    let middle = |cell: Cell| {
        let at = [cell.0 % grid.width, cell.0 / grid.width];
        [0, 1].map(|axis| (at[axis] as f32 - corner[axis] as f32 + 0.5) * pixels as f32)
    };
    let size = [raster.width(), raster.height()];
    for (kind, color) in rivers.into_iter().chain(roads) {
        let mut covers = vec![0u8; raster.pixels().len()];
        for link in map.links_of(kind).until_canceled(cancel) {
            let width = link.number("width").unwrap_or(1.0).clamp(1.0, 256.0) as f32 / scale as f32;
            let width = width.max((EMPHASIS * width).min(1.0)) * pixels as f32;
            stroke([middle(link.from), middle(link.to)], width, size, &mut covers);
        }
        for place in map.markers_of("structure").filter(|it| kind == "road" && has_roads(map, it)) {
            stroke(
                [middle(place.cell); 2],
                SETTLEMENT * pixels as f32 / scale as f32,
                size,
                &mut covers,
            );
        }
        for (index, (pixel, cover)) in
            (0..).zip(raster.pixels_mut().iter_mut().zip(covers)).until_canceled(cancel)
        {
            let [x, y] =
                [index % size[0] / pixels + corner[0], index / size[0] / pixels + corner[1]];
            let cell = (y * grid.width + x) as usize;
            if cover > 0 && (kind == "road" || water[cell] <= ground[cell]) {
                *pixel = pixel.mix(color, f32::from(cover) / 255.0);
            }
        }
    }
    Ok(())
}

fn has_roads(map: &Map, structure: &Marker) -> bool {
    structure
        .text("set")
        .is_some_and(|set| super::settings(map)["structure_sets"][set].get("roads").is_some())
}

/// The color of the fluid that is seen most often.
fn usual_fluid(map: &Map) -> Result<Color, MapError> {
    let (legend, tops) = map.named("top")?;
    let mut counts = vec![0u32; legend.len()];
    tops.iter().for_each(|&top| counts[top as usize] += 1);
    let fluids =
        counts.into_iter().zip(legend).filter(|(_, entry)| entry.text("class") == Some("fluid"));
    Ok(BTreeMap::from_iter(fluids).pop_last().map_or(WATER, |(_, entry)| entry.shown_color()))
}

/// Raises the cover of each pixel to the share of it that a line hides.
fn stroke([from, to]: [[f32; 2]; 2], width: f32, size: [u32; 2], covers: &mut [u8]) {
    let reach = width.max(1.0) / 2.0 + 0.5;
    let [xs, ys] = [0, 1].map(|axis| {
        let (low, high) = (from[axis].min(to[axis]) - reach, from[axis].max(to[axis]) + reach);
        low as u32..size[axis].min(high as u32 + 1)
    });
    let run = [to[0] - from[0], to[1] - from[1]];
    let square = (run[0] * run[0] + run[1] * run[1]).max(f32::EPSILON);
    for (x, y) in ys.flat_map(|y| xs.clone().map(move |x| (x, y))) {
        let at = [x as f32 + 0.5 - from[0], y as f32 + 0.5 - from[1]];
        let along = ((at[0] * run[0] + at[1] * run[1]) / square).clamp(0.0, 1.0);
        let [across, down] = [0, 1].map(|axis| at[axis] - along * run[axis]);
        let share = (reach - (across * across + down * down).sqrt()).clamp(0.0, 1.0);
        let cover = &mut covers[(y * size[0] + x) as usize];
        *cover = (*cover).max((255.0 * share * width.min(1.0)) as u8);
    }
}
