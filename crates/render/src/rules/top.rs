//! A map from above. Higher ground is laid over lower, and casts a short shadow on it.

use mapwright_map::{Cell, Color, Grid, Map, MapError, Shape};

use super::palette::Palette;
use super::tiles::{Tile, Tiles};
use super::{Fit, MOST_SHAPES, USUAL_PIXELS, solid};
use crate::{Path, Picture, Raster, Style, View};

/// With fewer pixels a cell, there is no room for outlines and shadows.
const LEAST_DETAILED: f32 = 5.0;
/// How far a shadow falls, in cells.
const SHADOW: [f32; 2] = [0.12, 0.18];
/// Tiles in one path. Filling takes more than linear time in a path's length.
const BATCH: usize = 512;

/// Whether a grid is of squares that are too many for shapes, or too small and without starts.
pub fn is_plain(map: &Map, grid: &Grid, view: &View) -> Result<bool, MapError> {
    let [.., columns, rows] = view.window_in(grid.width, grid.height)?;
    let is_small = (side(columns, rows, view) as f32) < LEAST_DETAILED && map.markers.is_empty();
    Ok(grid.shape == Shape::Square && (is_small || columns as usize * rows as usize > MOST_SHAPES))
}

/// Squares as flat pixels.
pub fn pixels(grid: &Grid, palette: &Palette, view: &View) -> Result<Picture, MapError> {
    let window @ [left, top, columns, rows] = view.window_in(grid.width, grid.height)?;
    let color = |x: u32, y: u32| palette.color(Cell((top + y) * grid.width + left + x));
    let side = side(columns, rows, view);
    Ok(Picture::Raster(Raster::of_cells([columns, rows], side, &view.cancel, color)?)
        .framed_as_squares(window, side))
}

fn side(columns: u32, rows: u32, view: &View) -> u32 {
    view.pixels.unwrap_or((USUAL_PIXELS as u32 / columns.max(rows)).max(1))
}

pub fn draw(map: &Map, tiles: &Tiles, palette: &Palette, view: &View) -> Picture {
    let corners = tiles.tiles.iter().flat_map(|tile| tile.corners.iter().copied());
    let fit = match tiles.bounds {
        Some(bounds) => Fit::around(bounds.into_iter(), 0.0, view),
        None => Fit::around(corners, 0.0, view),
    };
    let mut drawing = fit.drawing();
    let mut sorted = Vec::from_iter(&tiles.tiles);
    sorted.sort_by(|a, b| palette.state(a.cell).total_cmp(&palette.state(b.cell)));
    let levels = sorted.chunk_by(|a, b| palette.state(a.cell) == palette.state(b.cell));
    for (index, level) in levels.enumerate() {
        let color = palette.color(level[0].cell);
        let mut paint = |shift: [f32; 2], style: Style| {
            level
                .chunks(BATCH)
                .take_while(|_| !view.cancel.is_canceled())
                .for_each(|batch| drawing.shape(outlines(batch, shift, &fit), style));
        };
        if fit.scale < LEAST_DETAILED || !palette.is_stepped {
            paint([0.0; 2], solid(color));
            continue;
        }
        if index > 0 {
            paint(SHADOW, Style::fill(Color::BLACK).opacity(0.22));
            paint([0.0; 2], Style::stroke(color.shade(0.62), 1.0 + fit.scale / 14.0));
        }
        paint([0.0; 2], Style::fill(color).outlined(color.shade(0.92), 0.8));
    }
    fit.mark_starts(&mut drawing, map, |cell| Some(tiles.find(cell)?.centre));
    fit.picture(drawing, tiles.spacing)
}

fn outlines(tiles: &[&Tile], [east, south]: [f32; 2], fit: &Fit) -> Path {
    let mut path = Path::new();
    for tile in tiles {
        path.add(fit.polygon(tile.corners.iter().map(|[x, y]| [x + east, y + south])));
    }
    path
}
