//! A flat map as isometric columns, seen from the south-east.

use mapwright_core::Cancelable;
use mapwright_map::Map;

use super::palette::Palette;
use super::tiles::{Tile, Tiles};
use super::{Fit, Point, solid};
use crate::{Picture, Style, View};

/// How thick the ground under the lowest state is, in cells.
const SLAB: f32 = 0.5;

/// Where a point on the ground appears when it is raised by `height`.
pub fn project([east, south]: Point, height: f32) -> Point {
    [(east - south) * 0.707, (east + south) * 0.408 - height * 0.816]
}

/// The height of one step, in cells. It grows with the map, so that relief stays visible.
pub fn step(cells: usize) -> f32 {
    ((cells as f32).sqrt() / 70.0).max(0.6)
}

pub fn draw(map: &Map, Tiles { tiles, .. }: &Tiles, palette: &Palette, view: &View) -> Picture {
    let height = |tile: &Tile| SLAB + palette.height(tile.cell) * step(tiles.len());
    let extremes = tiles.iter().flat_map(|tile| {
        tile.corners
            .iter()
            .flat_map(|&corner| [project(corner, 0.0), project(corner, height(tile))])
    });
    let fit = Fit::around(extremes, 0.75, view);
    let mut drawing = fit.drawing();
    let mut sorted = Vec::from_iter(tiles);
    sorted.sort_by(|a, b| (a.centre[0] + a.centre[1]).total_cmp(&(b.centre[0] + b.centre[1])));
    for tile in sorted.into_iter().until_canceled(&view.cancel) {
        let (color, top) = (palette.color(tile.cell), height(tile));
        for (&from, &to) in tile.corners.iter().zip(tile.corners.iter().cycle().skip(1)) {
            let [east, south] = outward(from, to, tile.centre);
            if east + south > 0.0 {
                let side =
                    [project(from, top), project(to, top), project(to, 0.0), project(from, 0.0)];
                drawing.shape(fit.polygon(side), solid(color.shade(0.66 + 0.12 * (south - east))));
            }
        }
        let lid = fit.polygon(tile.corners.iter().map(|&corner| project(corner, top)));
        drawing.shape(lid, Style::fill(color).outlined(color.shade(0.92), 0.7));
    }
    fit.mark_starts(&mut drawing, map, |cell| {
        tiles
            .iter()
            .find(|tile| tile.cell == cell)
            .map(|tile| project(tile.centre, height(tile) + 0.4))
    });
    fit.picture(drawing, None)
}

/// The direction in which an edge faces, with length 1.
fn outward(from: Point, to: Point, centre: Point) -> Point {
    let [x, y] = [to[1] - from[1], from[0] - to[0]];
    let away = x * (from[0] - centre[0]) + y * (from[1] - centre[1]);
    let length = (x * x + y * y).sqrt().copysign(away);
    [x / length, y / length]
}
