//! Any one layer of any map, in flat colors.

use mapwright_core::{CancelToken, Cancelable, Canceled, sort_or_cancel};
use mapwright_map::{Cell, Color, Graph, Grid, Layer, Map, MapError, Shape, Space};

use crate::{Drawing, Path, Picture, Raster, Style, View};

/// The longer side of a picture whose cells have no stated size.
const USUAL_PIXELS: u32 = 1024;

const BACKGROUND: Color = Color::hex(0x14161a);

/// From the least number of a layer to the greatest; it grows steadily lighter.
const RAMP: [Color; 5] = [
    Color::hex(0x1d1f4a),
    Color::hex(0x275d86),
    Color::hex(0x2f9a86),
    Color::hex(0x9ccb5a),
    Color::hex(0xfbf0a6),
];

/// Draws a layer in its legend's colors, or from dark to light when it has no legend.
pub fn draw(map: &Map, name: &str, view: &View) -> Result<Picture, MapError> {
    let colors = colors(map.layer(name)?, &view.cancel)?;
    match &map.space {
        Space::Grid(grid) => draw_grid(grid, &colors, view),
        Space::Graph(graph) => view.without_window().map(|()| draw_graph(graph, &colors, view)),
    }
}

/// The color of every cell of a layer.
pub fn colors(layer: &Layer, cancel: &CancelToken) -> Result<Vec<Color>, Canceled> {
    if let Some(legend) = &layer.legend {
        let palette: Vec<_> = legend.iter().map(mapwright_map::Entry::shown_color).collect();
        return layer.values().map(|index| palette[index as usize]).collect_or_cancel(cancel);
    }
    let (least, most) = bounds(layer.values().until_canceled(cancel));
    let on_ramp = |value: f64| {
        let along = if most > least { (value - least) / (most - least) * 4.0 } else { 0.0 };
        let step = (along as usize).min(3);
        RAMP[step].mix(RAMP[step + 1], (along - step as f64) as f32)
    };
    layer.values().map(on_ramp).collect_or_cancel(cancel)
}

/// The different numbers among some, from the least to the greatest.
pub(crate) fn distinct_numbers(
    values: impl Iterator<Item = f64>,
    cancel: &CancelToken,
) -> Result<Vec<f64>, Canceled> {
    // Whole numbers in the order of `f64::total_cmp`. Doing it again undoes it.
    let flip = |bits: i64| bits ^ ((bits >> 63) as u64 >> 1) as i64;
    let mut keys = values.map(|value| flip(value.to_bits() as i64)).collect_or_cancel(cancel)?;
    sort_or_cancel(&mut keys, cancel)?;
    let mut numbers = Vec::from_iter(keys.into_iter().map(|key| f64::from_bits(flip(key) as u64)));
    numbers.dedup();
    Ok(numbers)
}

fn bounds(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::MAX, f64::MIN), |(least, most), value| (least.min(value), most.max(value)))
}

fn draw_grid(grid: &Grid, colors: &[Color], view: &View) -> Result<Picture, MapError> {
    let window @ [left, top, columns, rows] = view.window_in(grid.width, grid.height)?;
    let cell = |x: u32, y: u32| Cell((top + y) * grid.width + left + x);
    let pixels = view.pixels.unwrap_or((USUAL_PIXELS / columns.max(rows)).clamp(1, 48));
    if grid.shape == Shape::Square {
        let raster = Raster::of_cells([columns, rows], pixels, &view.cancel, |x, y| {
            colors[cell(x, y).index()]
        })?;
        return Ok(Picture::Raster(raster).framed_as_squares(window, pixels));
    }
    let (size, hexagon) = (pixels as f32, Path::polygon(grid.shape.corners()));
    let [width, height] = grid.shape.extent([columns, rows]).map(|side| side as f32);
    let [west, north] =
        [0, 1].map(|axis| (f64::from(window[axis]) * grid.shape.pitch()[axis]) as f32);
    let mut drawing = Drawing::new(width * size, height * size, BACKGROUND);
    for cell in
        (0..rows).flat_map(|y| (0..columns).map(move |x| cell(x, y))).until_canceled(&view.cancel)
    {
        let [x, y] = grid.centre(cell).map(|along| along as f32);
        let centre = [(x - west) * size, (y - north) * size];
        drawing.shape(hexagon.placed(centre, size), Style::fill(colors[cell.index()]));
    }
    let frame = [-west, -north, 1.0, 1.0];
    Ok(Picture::Drawing(drawing).framed(frame.map(|cells| f64::from(cells * size))))
}

/// Dots and the lines between them, seen along the third axis if there is one.
fn draw_graph(graph: &Graph, colors: &[Color], view: &View) -> Picture {
    let across = (colors.len() as f64).sqrt().max(8.0);
    let side = view.pixels.map_or(f64::from(USUAL_PIXELS), |pixels| f64::from(pixels) * across);
    let margin = side / across / 2.0;
    let [(left, right), (top, bottom)] =
        [0, 1].map(|axis| bounds(graph.positions.iter().map(|at| at[axis])));
    let scale = (side - 2.0 * margin) / (right - left).max(bottom - top).max(1e-9);
    let place =
        |at: &[f64]| [at[0] - left, at[1] - top].map(|along| (margin + along * scale) as f32);
    let [width, height] = place(&[right, bottom]).map(|far| far + margin as f32);
    let mut drawing = Drawing::new(width, height, BACKGROUND);
    for (from, neighbours) in graph.positions.iter().zip(&graph.neighbours) {
        let mut lines = Path::new();
        for to in neighbours {
            lines.add(Path::line([place(from), place(&graph.positions[to.index()])]));
        }
        drawing.shape(lines, Style::stroke(BACKGROUND.mix(Color::WHITE, 0.25), 1.0));
    }
    for (at, &color) in graph.positions.iter().zip(colors) {
        drawing.shape(Path::circle(place(at), margin as f32 * 0.4), Style::fill(color));
    }
    Picture::Drawing(drawing).framed([margin - left * scale, margin - top * scale, scale, scale])
}
