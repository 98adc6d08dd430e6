//! A world from above.

use mapwright_core::{CancelToken, Cancelable, Canceled};
use mapwright_map::{Color, Map, MapError};

use super::light::Shading;

use crate::{Raster, View, layer};

/// The longer side of a picture whose cells have no stated size.
const USUAL_PIXELS: u32 = 1024;

/// From the lowest land of a map to its highest, as in an atlas.
const TINTS: [Color; 6] = [
    Color::hex(0x5f9457),
    Color::hex(0x93b06a),
    Color::hex(0xd0c88a),
    Color::hex(0xb8935f),
    Color::hex(0x93806f),
    Color::hex(0xdfdedb),
];
/// The least span of heights that the tints are spread over, so that a plain stays green.
const LEAST_TINTED: i32 = 96;

/// The depth in blocks at which water hides half of its bed's color, and is half darkened.
const HALF_HIDDEN: f32 = 1.5;
const HALF_DARKENED: f32 = 30.0;
/// How much of the bed's light and shade shows through water.
const BED_RELIEF: f32 = 0.4;
/// How much water hides of its bed in the views of biomes and terrains.
const WASH: f32 = 0.5;
/// How much of an ocean biome's color tints the water in the `shading` view.
const WATER_TINT: f32 = 0.3;
/// The light on a wall that reaches a world's roof, where the view cuts through it.
const CUT_WALL: f32 = 0.3;
/// The brightness of the air in a shadow.
const SHADOW: f32 = 0.7;

/// Draws the ground in the view's colors, lit from the north-west.
pub(super) fn draw(map: &Map, view: &View) -> Result<Raster, MapError> {
    let (grid, ground, water) = (map.grid()?, map.whole("ground")?, map.whole("water")?);
    let [left, top, columns, rows] = view.window_in(grid.width, grid.height)?;
    let colors = |layer| layer::colors(layer, &view.cancel);
    let blocks = colors(map.layer("top")?)?;
    let (legend, tops) = map.named("top")?;
    let floats = Vec::from_iter(legend.iter().map(|top| top.text("class") == Some("solid")));
    let has_biomes = map.named("biome")?.0.len() > 1;
    // One color would hide which is land, in a world that is all river or all ocean.
    let is_one_biome = super::settings(map).get("only_biome").is_some();
    let land = match view.name {
        "terrains" => colors(map.layer("terrain")?)?,
        "blocks" => blocks.clone(),
        "biomes" => colors(map.layer("biome")?)?,
        "relief" if is_one_biome => blocks.clone(),
        "relief" if has_biomes => colors(map.layer("biome")?)?,
        _ => tints(ground, water, &view.cancel)?,
    };
    let shows_bed = ["biomes", "terrains"].contains(&view.name);
    let water_tint = if view.name == "relief" && has_biomes { WATER_TINT } else { 0.0 };
    let voids = Vec::from_iter(legend.iter().map(|top| top.text("class") == Some("air")));
    let is_void = |cell: usize| voids[tops[cell] as usize];
    let (shading, roof) = (Shading::new(grid, ground, &is_void), super::roof(map));
    // Where the air is seen, it lights the shadows.
    let air = (0..tops.len()).find(|&cell| is_void(cell)).map(|cell| blocks[cell]);
    let color = |x: u32, y: u32| {
        let (x, y) = (left + x, top + y);
        let (cell, light) = ((y * grid.width + x) as usize, shading.light(x, y));
        let depth = water[cell] as f32 - ground[cell] as f32;
        if is_void(cell) {
            return blocks[cell];
        }
        if roof == Some(ground[cell].into()) {
            return land[cell].shade(CUT_WALL);
        }
        if depth <= 0.0 {
            let aired =
                air.filter(|_| light < 1.0).map(|air| air.shade(SHADOW).mix(land[cell], light));
            return aired.unwrap_or_else(|| land[cell].shade(light));
        }
        if shows_bed {
            return land[cell].mix(blocks[cell], WASH).shade(light);
        }
        if floats[tops[cell] as usize] {
            return blocks[cell];
        }
        let surface = blocks[cell].mix(land[cell], water_tint);
        let shallow = land[cell].mix(Color::WHITE, 0.3).mix(surface, depth / (depth + HALF_HIDDEN));
        let darkness = 1.25 - 0.9 * depth / (depth + HALF_DARKENED);
        shallow.shade(darkness * (1.0 + (light - 1.0) * BED_RELIEF))
    };
    let pixels = view.pixels.unwrap_or((USUAL_PIXELS / columns.max(rows)).clamp(1, 16));
    let mut raster = Raster::of_cells([columns, rows], pixels, &view.cancel, color)?;
    super::lines::draw(map, [left, top], pixels, &mut raster, &view.cancel)?;
    Ok(raster)
}

fn tints(ground: &[i32], water: &[i32], cancel: &CancelToken) -> Result<Vec<Color>, Canceled> {
    let lowest = water.iter().copied().min().unwrap_or(0);
    let highest = ground.iter().copied().max().unwrap_or(0);
    let span = highest.saturating_sub(lowest).max(LEAST_TINTED) as f32;
    let tint = |&y: &i32| {
        let along = ((y as f32 - lowest as f32) / span).clamp(0.0, 1.0) * (TINTS.len() - 1) as f32;
        let step = (along as usize).min(TINTS.len() - 2);
        TINTS[step].mix(TINTS[step + 1], along - step as f32)
    };
    ground.iter().map(tint).collect_or_cancel(cancel)
}
