//! The key under the map: everything that the picture shows, by name.

use mapwright_core::Stream;
use mapwright_map::{Color, Entry, Marker, Shape};

use super::{INK, Named, PAPER, Point, Scene, hexagon, icons, marks};
use crate::{Drawing, Label, Path, Style};

/// With fewer pixels across a tile the picture is a thumbnail, and has no key.
pub const LEAST_PIXELS: f32 = 8.0;

/// The ground under the key's icons.
const GROUND: Color = Color::hex(0x9db06b);

enum Sample<'a> {
    Terrain(&'a Entry),
    Icon(&'a Entry),
    Resource(&'a Entry),
    Marker(&'a Marker),
}

pub struct Key<'a> {
    /// The picture of each thing, where it stands, and its name.
    items: Vec<(Sample<'a>, Point, Label)>,
    /// Pixels across a sample.
    size: f32,
    top: f32,
    bottom: f32,
    width: f32,
}

impl<'a> Key<'a> {
    pub fn new(scene: &Scene<'a>) -> Self {
        let present = |Named(legend, cells): Named<'a>| {
            let mut shows = vec![false; legend.len()];
            scene.shown.iter().for_each(|(cell, _)| shows[cells[cell.index()] as usize] = true);
            legend.iter().zip(shows).filter(|(_, shows)| *shows).map(|(entry, _)| entry)
        };
        let has_icon = |entry: &&Entry| entry.text("icon").is_some_and(|icon| icon != "none");
        let icons = present(scene.shape).chain(present(scene.feature)).filter(has_icon);
        let (wonders, icons): (Vec<_>, Vec<_>) = icons.partition(|entry| entry.flag("wonder"));
        let markers = ["start", "city_state"].map(|kind| scene.map.markers_of(kind).next());
        let [width, top] = scene.extent;
        let size = (width / 72.0).clamp(18.0, 56.0);
        let mut key = Self { items: Vec::new(), size, top, bottom: top + size / 2.0, width };
        key.line(
            present(scene.terrain).map(Sample::Terrain).chain(icons.into_iter().map(Sample::Icon)),
        );
        let markers = markers.into_iter().flatten().map(Sample::Marker);
        key.line(markers.chain(wonders.into_iter().map(Sample::Icon)));
        let of_class = |is_luxury: bool| {
            let classed = present(scene.resource).filter_map(|it| Some((it, it.text("class")?)));
            classed
                .filter(move |(_, class)| (*class == "luxury") == is_luxury)
                .map(|(it, _)| Sample::Resource(it))
        };
        key.line(of_class(false));
        key.line(of_class(true));
        key
    }

    /// Sets samples from the left, on as many lines as they need.
    fn line(&mut self, samples: impl Iterator<Item = Sample<'a>>) {
        let size = self.size;
        let mut x = f32::MAX;
        for sample in samples {
            let name = match sample {
                Sample::Terrain(it) | Sample::Icon(it) | Sample::Resource(it) => &it.name,
                Sample::Marker(it) => &it.kind,
            };
            let label = |at| Label::new(&name.replace('_', " "), at, size * 0.56, PAPER);
            let length = size * 1.9 + label([0.0; 2]).width();
            if x + length > self.width {
                (x, self.bottom) = (size / 2.0, self.bottom + size * 1.4);
            }
            let y = self.bottom - size * 0.7;
            self.items.push((sample, [x + size / 2.0, y], label([x + size * 1.2, y])));
            x += length;
        }
    }

    pub fn height(&self) -> f32 {
        self.bottom - self.top + self.size / 2.0
    }

    pub fn draw(self, drawing: &mut Drawing) {
        let size = self.size;
        drawing.shape(
            Path::rectangle([0.0, self.top], [self.width + 1.0, self.height() + 1.0]),
            Style::fill(INK),
        );
        for (sample, at, label) in self.items {
            let mut tile =
                |color| drawing.shape(hexagon(Shape::Hex).placed(at, size), Style::fill(color));
            match sample {
                Sample::Terrain(entry) => tile(entry.shown_color()),
                Sample::Icon(entry) => {
                    tile(icons::ground(GROUND, entry));
                    icons::draw(drawing, entry, GROUND, (at, size, Shape::Hex), Stream::new(0));
                }
                Sample::Resource(entry) => marks::resource(drawing, entry, at, size * 1.4),
                Sample::Marker(marker) if marker.kind == "start" => {
                    marks::marker(drawing, marker, at, size * 0.8)
                }
                Sample::Marker(marker) => marks::marker(drawing, marker, at, size * 1.2),
            }
            drawing.label(label);
        }
    }
}
