//! The start, the exit and the spawns, as dots.

use mapwright_map::Explored;
use mapwright_map::{Color, Entry, Map, MapError, Marker};

use super::Viewport;
use crate::Raster;

const START: Color = Color::hex(0x5cff8a);
const EXIT: Color = Color::hex(0xff4fd8);
const OUTLINE: Color = Color::hex(0x0b0b0e);

/// A dot's radius as a share of a cell, and at least in pixels, unless cells are tiny.
const END_RADIUS: [f32; 2] = [0.32, 7.0];
const SPAWN_RADIUS: [f32; 2] = [0.2, 2.0];

/// Draws the markers on explored cells. A minimap has only the start and the exit.
pub(super) fn draw(
    raster: &mut Raster,
    map: &Map,
    viewport: Viewport,
    is_minimap: bool,
    explored: Option<&Explored>,
) -> Result<(), MapError> {
    let grid = map.grid()?;
    let is_known =
        |marker: &&Marker| explored.is_none_or(|explored| explored.cells[marker.cell.index()]);
    for marker in map.markers.iter().rev().filter(is_known) {
        let (color, [share, least]) = match marker.kind.as_str() {
            "start" => (START, END_RADIUS),
            "exit" => (EXIT, END_RADIUS),
            "chamber" | "piece" => continue,
            _ if is_minimap => continue,
            kind => (color_of(kind, map), SPAWN_RADIUS),
        };
        let (middle, pixels) = (grid.centre(marker.cell), viewport.pixels as f32);
        let middle =
            [0, 1].map(|axis| (middle[axis] as f32 - viewport.corner[axis] as f32) * pixels);
        let radius = (share * pixels).max(least * (pixels / 3.0).clamp(0.4, 1.0));
        dot(raster, middle, radius * 1.25 + 0.5, OUTLINE);
        dot(raster, middle, radius, color);
    }
    Ok(())
}

/// A spawn's own color, or else one that follows from the marker's type.
fn color_of(kind: &str, map: &Map) -> Color {
    let stated = map.recipe["spawns"][kind]["color"]
        .as_str()
        .and_then(|text| text.to_owned().try_into().ok());
    stated.unwrap_or_else(|| Entry::new(kind).shown_color().shade(1.3))
}

fn dot(raster: &mut Raster, [x, y]: [f32; 2], radius: f32, color: Color) {
    let span = |middle: f32, side: u32| {
        (middle - radius) as u32..((middle + radius + 1.0) as u32).min(side)
    };
    for row in span(y, raster.height()) {
        for column in span(x, raster.width()) {
            let (across, down) = (column as f32 + 0.5 - x, row as f32 + 0.5 - y);
            let cover = (radius + 0.5 - (across * across + down * down).sqrt()).clamp(0.0, 1.0);
            raster.set(column.into(), row.into(), raster.get(column, row).mix(color, cover));
        }
    }
}
