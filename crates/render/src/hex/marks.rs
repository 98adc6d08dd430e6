//! Borders, resources, starts and city states.

use std::collections::BTreeMap;

use mapwright_map::outline::outlines;
use mapwright_map::{Color, Entry, MapError, Marker};

use super::{INK, PAPER, Point, Scene};
use crate::{Anchor, Drawing, Label, Path, Style};

/// How far inside its edge a border is drawn, so that two neighbors' lines lie side by side.
const INSET: f64 = 0.07;
/// Under this many pixels across a tile, letters would be specks.
const LEAST_FOR_LETTERS: f32 = 16.0;

const PLAYERS: [u32; 24] = [
    0xe6393f, 0xffd92e, 0xb45cf0, 0xff8a1f, 0x2ee6d6, 0xff7ac2, 0x3355ff, 0xffffff, 0x9c1f4e,
    0xb6f23a, 0x8a5426, 0x30343c, 0x00897b, 0xffc9a3, 0x5b2a86, 0xa8d8ff, 0x7a7a00, 0xff00e6,
    0x9aa0a8, 0x00e05a, 0x12206b, 0xe0c2ff, 0xc24e00, 0x0f4d24,
];

fn player_color(player: i32) -> Color {
    Color::hex(PLAYERS[player.rem_euclid(PLAYERS.len() as i32) as usize])
}

pub fn draw(scene: &Scene, drawing: &mut Drawing) -> Result<(), MapError> {
    borders(scene, drawing)?;
    let markers: BTreeMap<_, _> = scene.map.markers.iter().map(|it| (it.cell, it)).collect();
    for (cell, at) in scene.shown() {
        resource(drawing, scene.resource.at(cell), at, scene.size);
    }
    for (cell, at) in scene.shown() {
        markers.get(&cell).into_iter().for_each(|it| marker(drawing, it, at, scene.size));
    }
    Ok(())
}

fn borders(scene: &Scene, drawing: &mut Drawing) -> Result<(), MapError> {
    let laps: &[f32] = if scene.grid.wrap[0] { &[-1.0, 0.0, 1.0] } else { &[0.0] };
    for outline in outlines(scene.map, scene.map.whole("homeland")?, INSET)? {
        for lap in laps {
            let left = scene.origin[0]
                + lap * scene.grid.width as f32 * scene.grid.shape.pitch()[0] as f32;
            let place = |&[x, y]: &[f64; 2]| {
                [x as f32 - left, y as f32 - scene.origin[1]].map(|it| it * scene.size)
            };
            let points = outline.points.iter().map(place);
            if points.clone().any(|[x, _]| (0.0..scene.extent[0]).contains(&x)) {
                let path = Path::line(points);
                drawing.shape(path.clone(), Style::stroke(INK, scene.size * 0.14).opacity(0.35));
                drawing.shape(path, Style::stroke(player_color(outline.owner), scene.size * 0.085));
            }
        }
    }
    Ok(())
}

fn letters(drawing: &mut Drawing, text: &str, at: Point, size: f32, ground: Color) {
    let [red, green, blue] = ground.0.map(u32::from);
    let color = if 3 * red + 6 * green + blue > 1350 { INK } else { Color::WHITE };
    drawing.label(Label::new(text, at, size, color).anchor(Anchor::Middle));
}

/// A badge whose form tells the class: round for bonus, square for strategic, a diamond for luxury.
pub fn resource(drawing: &mut Drawing, entry: &Entry, at: Point, size: f32) {
    let (badge, rim) = match entry.text("class") {
        None => return,
        Some("luxury") => {
            (Path::polygon([[0.0, -0.39], [0.39, 0.0], [0.0, 0.39], [-0.39, 0.0]]), PAPER)
        }
        Some("strategic") => (Path::rectangle([-0.26, -0.26], [0.52, 0.52]), INK),
        Some(_) => (Path::circle([0.0, 0.0], 0.26), INK.mix(entry.shown_color(), 0.4)),
    };
    drawing.shape(
        badge.placed(at, size),
        Style::fill(entry.shown_color()).outlined(rim, size * 0.045),
    );
    if size >= LEAST_FOR_LETTERS {
        let mut name = entry.name.chars();
        let initials: String =
            name.next().into_iter().flat_map(char::to_uppercase).chain(name.next()).collect();
        letters(
            drawing,
            entry.text("symbol").unwrap_or(&initials),
            at,
            size * 0.32,
            entry.shown_color(),
        );
    }
}

pub fn marker(drawing: &mut Drawing, marker: &Marker, at: Point, size: f32) {
    match marker.kind.as_str() {
        "start" => {
            let player = marker.number("player").unwrap_or(0.0) as i32;
            drawing.shape(Path::circle(at, size * 0.72), Style::fill(INK));
            let face = Style::fill(player_color(player)).outlined(PAPER, size * 0.09);
            drawing.shape(Path::circle(at, size * 0.58), face);
            letters(drawing, &player.to_string(), at, size * 0.72, player_color(player));
        }
        "city_state" => {
            let top = [[-3.0, -3.0], [-1.6, -3.0], [-1.6, -1.8], [-0.7, -1.8], [-0.7, -3.0]];
            let other_half = top.into_iter().rev().map(|[x, y]: Point| [-x, y]);
            let keep =
                Path::polygon(top.into_iter().chain(other_half).chain([[3.0, 3.0], [-3.0, 3.0]]));
            drawing
                .shape(keep.placed(at, size * 0.11), Style::fill(PAPER).outlined(INK, size * 0.06));
            let gate = Path::rectangle([-0.8, 0.5], [1.6, 2.5]);
            drawing.shape(gate.placed(at, size * 0.11), Style::fill(INK));
        }
        _ => {}
    }
}
