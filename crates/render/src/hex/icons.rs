//! The small pictures of shapes and features, drawn on a tile that is 1 across.

use mapwright_core::Stream;
use mapwright_map::{Color, Entry, Shape};

use super::{INK, PAPER, Point, hexagon};
use crate::{Drawing, Path, Style};

/// The color of the ground under a feature.
pub fn ground(color: Color, feature: &Entry) -> Color {
    match feature.text("icon") {
        Some("conifers" | "canopy" | "reeds" | "furrows") => color.mix(feature.shown_color(), 0.35),
        _ => color,
    }
}

/// A place to draw.
struct Stamp<'a> {
    drawing: &'a mut Drawing,
    at: Point,
    size: f32,
}

impl Stamp<'_> {
    fn fill(&mut self, path: Path, color: Color) {
        self.drawing.shape(path.placed(self.at, self.size), Style::fill(color));
    }

    fn stroke(&mut self, path: Path, color: Color, width: f32) {
        self.drawing
            .shape(path.placed(self.at, self.size), Style::stroke(color, width * self.size));
    }
}

/// Draws a legend entry's `icon`, if it has one. It goes on a tile with a middle, a size and a
/// shape, and `luck` varies it from tile to tile.
pub fn draw(
    drawing: &mut Drawing,
    entry: &Entry,
    ground: Color,
    (at, size, shape): (Point, f32, Shape),
    luck: Stream,
) {
    let (color, mut rng) = (entry.shown_color(), luck.rng());
    let mut nudge = |[x, y]: Point| [x, y].map(|along| along + rng.between(-0.04, 0.04) as f32);
    let stamp = &mut Stamp { drawing, at, size };
    match entry.text("icon").unwrap_or_default() {
        "mounds" => {
            let color = ground.mix(color, 0.25);
            [[0.12, 0.02], [-0.1, 0.26]].into_iter().for_each(|at| mound(stamp, nudge(at), color));
        }
        "peak" => peak(stamp, nudge([0.0, 0.0]), color),
        "conifers" => GROVE.into_iter().for_each(|at| conifer(stamp, nudge(at), color)),
        "canopy" => GROVE.into_iter().for_each(|at| crown(stamp, nudge(at), color)),
        "reeds" => GROVE.into_iter().for_each(|at| reeds(stamp, nudge(at), color)),
        "pool" => {
            stamp.fill(Path::circle([0.0, 0.0], 0.32), Color::hex(0x5f9e45));
            stamp.fill(Path::circle([0.0, 0.02], 0.21), color);
        }
        "furrows" => {
            for y in [-0.16, 0.0, 0.16] {
                stamp.stroke(
                    Path::line([[-0.24, y + 0.05], [0.24, y - 0.05]]),
                    color.shade(0.85),
                    0.06,
                );
            }
        }
        "sheet" => stamp.fill(
            hexagon(shape).placed(nudge([0.0, 0.0]), 1.08),
            color.shade(0.97 + 0.03 * luck.unit() as f32),
        ),
        "star" => {
            stamp.fill(Path::circle([0.0, 0.0], 0.46), INK);
            stamp.stroke(Path::circle([0.0, 0.0], 0.46), PAPER, 0.06);
            stamp.fill(star().placed([0.0, 0.0], 0.4), color);
        }
        _ => {}
    }
}

/// Where three plants stand, from back to front.
const GROVE: [Point; 3] = [[0.0, -0.17], [-0.2, 0.1], [0.19, 0.14]];

fn mound(stamp: &mut Stamp, at: Point, color: Color) {
    let crest =
        Path::new().move_to([-0.3, 0.0]).cubic_to([-0.14, -0.34], [0.12, -0.34], [0.3, 0.0]);
    let lee =
        Path::new().move_to([0.0, -0.255]).quad_to([0.17, -0.24], [0.3, 0.0]).line_to([0.08, 0.0]);
    stamp.fill(crest.placed(at, 1.0), color.shade(1.1));
    stamp.fill(lee.placed(at, 1.0), color.shade(0.82));
    stamp.stroke(crest.placed(at, 1.0), color.shade(0.62), 0.03);
}

fn peak(stamp: &mut Stamp, at: Point, color: Color) {
    let top = [-0.03, -0.6];
    let whole = Path::polygon([
        [-0.55, 0.36],
        top,
        [0.2, -0.16],
        [0.29, -0.26],
        [0.56, 0.36],
        [0.08, 0.45],
    ]);
    let sunny = Path::polygon([[-0.55, 0.36], top, [0.04, -0.15], [-0.05, 0.1], [0.08, 0.45]]);
    let snow = Path::polygon([[-0.22, -0.25], top, [0.14, -0.27], [0.03, -0.2], [-0.08, -0.3]]);
    stamp.fill(whole.placed(at, 1.0), color.shade(0.7));
    stamp.fill(sunny.placed(at, 1.0), color.shade(1.12));
    stamp.fill(snow.placed(at, 1.0), Color::hex(0xf7f9fb));
    stamp.stroke(whole.placed(at, 1.0), color.shade(0.42), 0.03);
}

fn conifer(stamp: &mut Stamp, at: Point, color: Color) {
    let (top, foot) = ([0.0, -0.26], [0.0, 0.16]);
    stamp.fill(
        Path::polygon([top, [0.15, 0.14], foot, [-0.15, 0.14]]).placed(at, 1.0),
        color.shade(0.72),
    );
    stamp.fill(Path::polygon([top, foot, [-0.15, 0.14]]).placed(at, 1.0), color.shade(1.08));
}

fn crown(stamp: &mut Stamp, at: Point, color: Color) {
    stamp.fill(Path::circle([0.0, 0.0], 0.2).placed(at, 1.0), color.shade(0.68));
    stamp.fill(Path::circle([-0.03, -0.04], 0.145).placed(at, 1.0), color.shade(1.12));
}

fn reeds(stamp: &mut Stamp, at: Point, color: Color) {
    let mut tuft = Path::line([[-0.09, -0.08], [0.0, 0.07], [0.09, -0.08]]);
    tuft.add(Path::line([[0.0, 0.07], [0.0, -0.13]]));
    stamp.stroke(
        Path::line([[-0.13, 0.09], [0.13, 0.09]]).placed(at, 1.0),
        super::terrain::RIVER,
        0.06,
    );
    stamp.stroke(tuft.placed(at, 1.0), color.shade(0.6), 0.035);
}

fn star() -> Path {
    let point = |index: u32| {
        let angle = f64::from(index) * std::f64::consts::PI / 5.0;
        let reach = if index.is_multiple_of(2) { 1.0 } else { 0.45 };
        [mapwright_core::math::sin(angle), -mapwright_core::math::cos(angle)]
            .map(|it| (it * reach) as f32)
    };
    Path::polygon((0..10).map(point))
}
