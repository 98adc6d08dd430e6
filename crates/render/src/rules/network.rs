//! Sites as beads and their links as threads: for sites in space, and those joined by nearness.

use mapwright_core::Cancelable;
use mapwright_map::{Cell, Color, Graph, Map};

use super::palette::Palette;
use super::{BACKGROUND, Fit, Point, columns, tiles};
use crate::{Path, Picture, Style, View};

/// How much of its color the furthest site loses to the background.
const HAZE: f32 = 0.55;

pub fn draw(map: &Map, graph: &Graph, palette: &Palette, view: &View) -> Picture {
    let (count, spacing) = (graph.positions.len(), tiles::spacing(graph));
    let is_flat = graph.positions[0].len() == 2;
    // Where a site appears, and how near it is. In a plane, its state is its height.
    let see = |cell: Cell| -> (Point, f32) {
        let along =
            |axis: usize| graph.positions[cell.index()].get(axis).map(|at| (at / spacing) as f32);
        let ground = [0, 1].map(|axis| along(axis).unwrap_or(0.0));
        let height = along(2).unwrap_or(palette.height(cell) * columns::step(count));
        match view.name {
            "3d" => (columns::project(ground, height), ground[0] + ground[1] + height),
            _ => (ground, height),
        }
    };
    let mut cells = Vec::from_iter(map.space.cells());
    let seen = Vec::from_iter(cells.iter().map(|&cell| see(cell)));
    cells.sort_by(|a, b| seen[a.index()].1.total_cmp(&seen[b.index()].1));
    let fit = Fit::around(seen.iter().map(|sight| sight.0), 0.6, view);
    let mut drawing = fit.drawing();
    let place = |cell: Cell| fit.place(seen[cell.index()].0);
    let hazy = |color: Color, rank: usize| match is_flat {
        true => color,
        false => color.mix(BACKGROUND, HAZE * (1.0 - rank as f32 / count as f32)),
    };
    let mut is_drawn = vec![false; count];
    for (rank, &cell) in cells.iter().enumerate().until_canceled(&view.cancel) {
        is_drawn[cell.index()] = true;
        let color = hazy(palette.color(cell), rank);
        for &other in graph.neighbours[cell.index()].iter().filter(|other| !is_drawn[other.index()])
        {
            let line = Path::line([place(cell), place(other)]);
            if palette.state(other) == palette.state(cell) {
                drawing.shape(line, Style::stroke(color, 0.05 * fit.scale));
            } else if is_flat {
                drawing.shape(
                    line,
                    Style::stroke(BACKGROUND.mix(Color::WHITE, 0.2), 0.025 * fit.scale),
                );
            }
        }
        let radius = fit.scale * if is_flat { 0.22 } else { 0.15 };
        drawing.shape(
            Path::circle(place(cell), radius),
            Style::fill(color).outlined(color.shade(0.5), radius / 6.0),
        );
    }
    fit.mark_starts(&mut drawing, map, |cell| Some(seen[cell.index()].0));
    fit.picture(drawing, (view.name != "3d").then_some(spacing))
}
