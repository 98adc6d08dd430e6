//! Route maps: an icon for each node, a line for each path, and a legend.

mod icons;
mod sketch;

use std::collections::BTreeMap;

use mapwright_core::Cancelable;
use mapwright_map::{Color, Entry, Map, MapError};
pub use sketch::sketch;

use crate::drawing::ImageId;
use crate::tiles::Sprite;
use crate::{Anchor, Drawing, Label, Path, Picture, Style, View, carried};

const PAPER: Color = Color::hex(0xf3ead3);
const INK: Color = Color::hex(0x3b3226);
const TRAIL: Color = Color::hex(0x8a7a5c);
const PLAIN: Color = Color::hex(0x7d7466);

/// Pixels from one column to the next, unless the user chooses.
const USUAL_PIXELS: f32 = 64.0;
/// A tall map gets fewer pixels a row, down to this, so that a viewer can still open it.
const LEAST_PIXELS: f32 = 8.0;
const MOST_HEIGHT: f32 = 16_000.0;

/// The longer side at which a picture keeps a designer's icon.
const ICON_PIXELS: u32 = 192;

// These lengths are in columns.
const MARGIN: f32 = 0.75;
const ROOM_RADIUS: f32 = 0.27;
const END_RADIUS: f32 = 0.4;
const TEXT_SIZE: f32 = 0.24;
const LEGEND_STEP: f32 = 0.62;

/// The map with its legend.
pub fn draw(map: &Map, view: &View) -> Result<Picture, MapError> {
    view.without_window()?;
    let (legend, types) = map.named("type")?;
    let positions = &map.graph()?.positions;
    let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
        let along = positions.iter().map(|at| at[axis] as f32);
        [along.clone().fold(f32::MAX, f32::min), along.fold(f32::MIN, f32::max)]
    });
    let shown: Vec<_> = (0..)
        .zip(legend)
        .filter(|(kind, _)| types.contains(kind))
        .map(|(_, entry)| entry)
        .collect();
    let height = (bottom - top).max(LEGEND_STEP * shown.len() as f32) + 2.0 * MARGIN;
    let usual = (MOST_HEIGHT / height).clamp(LEAST_PIXELS, USUAL_PIXELS);
    let unit = view.pixels.map_or(usual, |pixels| pixels as f32);
    let place = |at: &Vec<f64>| {
        [(at[0] as f32 - left + MARGIN) * unit, (at[1] as f32 - top + MARGIN) * unit]
    };
    let points: Vec<_> = positions.iter().map(place).collect();

    let legend_left = (right - left + 2.0 * MARGIN + ROOM_RADIUS) * unit;
    let name = |entry: &Entry, y| {
        Label::new(&entry.name, [legend_left + 0.42 * unit, y], TEXT_SIZE * unit, INK)
    };
    let widest = shown.iter().map(|entry| name(entry, 0.0).width()).fold(0.0, f32::max);
    let mut drawing = Drawing::new(legend_left + widest + unit * 0.8, height * unit, PAPER);

    let mut images = BTreeMap::new();
    for (entry, name) in shown.iter().filter_map(|it| Some((it, it.text("image")?))) {
        let image = carried::image(name, &map.recipe)
            .map_err(|cause| MapError::new(format!("the type `{}` {cause}", entry.name)))?;
        let sprite = Sprite::of([image.width(), image.height()], |x, y| image.rgba(x, y));
        images.insert(name, drawing.add_image(sprite.fitted(ICON_PIXELS)));
    }

    let mut trails = Path::new();
    map.links_of("path").for_each(|link| {
        trails.add(Path::line([link.from, link.to].map(|cell| points[cell.index()])))
    });
    drawing.shape(trails, Style::stroke(TRAIL, 0.045 * unit).dashed(0.05 * unit, 0.09 * unit));
    for ((&kind, &at), is_end) in
        types.iter().zip(&points).zip(ends(map)).until_canceled(&view.cancel)
    {
        badge(
            &mut drawing,
            &legend[kind as usize],
            &images,
            at,
            unit * if is_end { END_RADIUS } else { ROOM_RADIUS },
        );
    }
    for (rank, entry) in shown.into_iter().enumerate() {
        let y = (MARGIN + LEGEND_STEP * rank as f32) * unit;
        badge(&mut drawing, entry, &images, [legend_left, y], 0.9 * ROOM_RADIUS * unit);
        drawing.label(name(entry, y));
    }
    let frame = [(MARGIN - left) * unit, (MARGIN - top) * unit, unit, unit];
    Ok(Picture::Drawing(drawing).framed(frame.map(f64::from)))
}

/// For each node, whether it is the start or ends an act.
fn ends(map: &Map) -> Vec<bool> {
    let mut ends = vec![false; map.space.count()];
    map.markers_of("start")
        .chain(map.markers_of("final"))
        .for_each(|marker| ends[marker.cell.index()] = true);
    if let Ok(acts) = map.whole("act") {
        let leaves_act =
            map.links_of("path").filter(|link| acts[link.from.index()] != acts[link.to.index()]);
        leaves_act.for_each(|link| ends[link.from.index()] = true);
    }
    ends
}

/// A disc in the type's color, with its image, its icon or else its symbol.
fn badge(
    drawing: &mut Drawing,
    entry: &Entry,
    images: &BTreeMap<&str, ImageId>,
    at: [f32; 2],
    radius: f32,
) {
    let color = entry.color.unwrap_or(PLAIN);
    let [red, green, blue] = color.0.map(u32::from);
    let is_light = 3 * red + 6 * green + blue > 1900;
    let ink = if is_light { INK } else { Color::hex(0xfffaf0) };
    drawing.shape(
        Path::circle(at, radius),
        Style::fill(color).outlined(color.shade(0.6), 0.09 * radius),
    );
    if let Some(name) = entry.text("image") {
        return drawing.image(images[name], at, 1.4 * radius);
    }
    match entry.text("icon").and_then(icons::named) {
        Some(icon) => icon.draw(drawing, at, 0.64 * radius, ink, color),
        None => drawing.label(
            Label::new(&symbol(entry).to_string(), at, 1.3 * radius, ink).anchor(Anchor::Middle),
        ),
    }
}

/// A type's one character.
fn symbol(entry: &Entry) -> char {
    let own = entry.text("symbol").and_then(|symbol| symbol.chars().next());
    let initial = entry.name.chars().next().map(|initial| initial.to_ascii_uppercase());
    own.or(initial).filter(|symbol| !symbol.is_control()).unwrap_or('?')
}
