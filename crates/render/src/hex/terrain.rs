//! Ground, water, rivers, relief and vegetation.

use std::collections::BTreeMap;

use mapwright_core::{Canceled, Stream};
use mapwright_map::walk::distances;
use mapwright_map::{Cell, Color};

use super::{INK, Point, Scene, hexagon, icons};
use crate::{Drawing, Path, Style};

/// How much of its biome's color a tile of land takes.
const TINT: f32 = 0.2;
pub const SAND: Color = Color::hex(0xe9dcae);
pub const RIVER: Color = Color::hex(0x4aa3e0);

pub fn draw(scene: &Scene, drawing: &mut Drawing) -> Result<(), Canceled> {
    let offshore = distances(
        &scene.map.space,
        scene.grid.cells().filter(|&it| scene.is_land(it)),
        scene.cancel,
        |_| true,
    )?;
    let water = |cell: Cell| {
        let depth = offshore[cell.index()].unwrap_or(u32::MAX).clamp(2, 6) - 2;
        scene.terrain.at(cell).shown_color().shade(1.0 - 0.045 * depth as f32)
    };
    fill(scene, drawing, |cell| (!scene.is_land(cell)).then(|| water(cell)));
    let shore = shore(scene);
    drawing.shape(shore.clone(), Style::stroke(Color::WHITE, scene.size * 0.5).opacity(0.13));
    drawing.shape(shore, Style::stroke(SAND, scene.size * 0.16));
    let land =
        |cell| scene.terrain.at(cell).shown_color().mix(scene.biome.at(cell).shown_color(), TINT);
    fill(scene, drawing, |cell| {
        scene.is_land(cell).then(|| icons::ground(land(cell), scene.feature.at(cell)))
    });
    let mut lines = Path::new();
    for (_, at) in scene.shown().filter(|(cell, _)| scene.is_land(*cell)) {
        lines.add(Path::line([0, 1, 2, 3].map(|side| scene.side(at, side)[0])));
    }
    drawing.shape(lines, Style::stroke(INK, scene.size * 0.025).opacity(0.12));
    rivers(scene, drawing);
    for (cell, at) in scene.shown() {
        let luck = Stream::new(cell.0.into());
        for entry in [scene.shape.at(cell), scene.feature.at(cell)] {
            icons::draw(drawing, entry, land(cell), (at, scene.size, scene.grid.shape), luck);
        }
    }
    Ok(())
}

/// Paints tiles in slightly varied shades, with one path for each shade.
fn fill(scene: &Scene, drawing: &mut Drawing, color: impl Fn(Cell) -> Option<Color>) {
    let mut paths: BTreeMap<Color, Path> = BTreeMap::new();
    for (cell, at) in scene.shown() {
        let shade = 0.985 + 0.015 * (Stream::new(cell.0.into()).bits() % 3) as f32;
        if let Some(color) = color(cell) {
            // Half a pixel of overlap hides the seams that anti-aliasing would leave.
            paths
                .entry(color.shade(shade))
                .or_default()
                .add(hexagon(scene.grid.shape).placed(at, scene.size + 1.0));
        }
    }
    paths.into_iter().for_each(|(color, path)| drawing.shape(path, Style::fill(color)));
}

fn shore(scene: &Scene) -> Path {
    let mut shore = Path::new();
    for (cell, at) in scene.shown().filter(|(cell, _)| scene.is_land(*cell)) {
        for (side, other) in scene.grid.around(cell).enumerate() {
            if other.is_some_and(|other| !scene.is_land(other)) {
                shore.add(Path::line(scene.side(at, side)));
            }
        }
    }
    shore
}

/// Each edge is drawn from its middle round the corner to the middle of the next, wider with flow.
fn rivers(scene: &Scene, drawing: &mut Drawing) {
    const WIDTHS: [f32; 4] = [0.08, 0.11, 0.14, 0.18];
    let flows =
        scene.map.links_of("river").map(|it| ((it.from, it.to), it.number("flow").unwrap_or(1.0)));
    let flows: BTreeMap<_, _> = flows.collect();
    let middle = |[a, b]: [Point; 2]| [0, 1].map(|axis| a[axis].midpoint(b[axis]));
    let mut paths = WIDTHS.map(|_| Path::new());
    for (left, at) in scene.shown() {
        let around: Vec<_> = scene.grid.around(left).collect();
        for (side, &right) in around.iter().enumerate() {
            let Some((right, &flow)) = right.and_then(|it| Some((it, flows.get(&(left, it))?)))
            else {
                continue;
            };
            let (ends @ [lower, upper], turn) = (scene.side(at, side), (side + 5) % 6);
            let goes_on =
                |edge: Option<(Cell, Cell)>| edge.is_some_and(|it| flows.contains_key(&it));
            let onward = if goes_on(around[turn].map(|ahead| (left, ahead))) {
                middle(scene.side(at, turn))
            } else if goes_on(around[turn].map(|ahead| (ahead, right))) {
                [0, 1].map(|axis| lower[axis] + (lower[axis] - at[axis]) / 2.0)
            } else {
                [0, 1].map(|axis| lower[axis] + (lower[axis] - upper[axis]) * 0.15)
            };
            let start = Path::line([if flow > 1.0 { middle(ends) } else { upper }, middle(ends)]);
            let width = [3.0, 7.0, 15.0].iter().filter(|&&least| flow >= least).count();
            paths[width].add(start.quad_to(lower, onward));
        }
    }
    for (color, rim) in [(RIVER.shade(0.6), 0.05), (RIVER, 0.0)] {
        for (path, width) in paths.iter().zip(WIDTHS) {
            drawing.shape(path.clone(), Style::stroke(color, (width + rim) * scene.size));
        }
    }
}
