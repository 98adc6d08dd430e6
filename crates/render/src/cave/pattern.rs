//! The detail of made textures. Lengths are shares of a tile's side.

use std::f32::consts::TAU;

use mapwright_core::{Stream, math};
use mapwright_noise::{Axis, Level, Noise};

/// What a pattern does to one pixel.
#[derive(Clone, Copy)]
pub(super) struct Dab {
    /// The share of the accent color.
    pub accent: f32,
    /// The factor of brightness.
    pub light: f32,
}

const PLAIN: Dab = Dab { accent: 0.0, light: 1.0 };

/// A place on a tile, with a broad and a fine noise from -1 to 1.
#[derive(Clone, Copy)]
struct PatternPoint {
    at: [f32; 2],
    broad: f32,
    fine: f32,
    stream: Stream,
}

/// The pixels of the pattern with this name, row by row.
pub(super) fn paint(name: &str, stream: Stream, side: usize) -> Option<Vec<Dab>> {
    let pattern: fn(PatternPoint) -> Dab = match name {
        "grain" => grain,
        "pebbles" => pebbles,
        "cracks" => cracks,
        "blades" => blades,
        "ripples" => ripples,
        "plates" => plates,
        "facets" => facets,
        "spots" => spots,
        "sparks" => sparks,
        _ => return None,
    };
    let [broad, fine] = [0.45, 0.08].map(|wavelength| {
        let mut values = vec![0.0; side * side];
        let axis = Axis::new(0, side).scale(1.0 / side as f64);
        Noise::simplex_2d(stream, wavelength, 2).fill_grid(Level::best(), &[axis; 2], &mut values);
        values
    });
    let dab = |index: usize| {
        let at = [index % side, index / side].map(|pixel| (pixel as f32 + 0.5) / side as f32);
        let dab = pattern(PatternPoint { at, broad: broad[index], fine: fine[index], stream });
        Dab { light: dab.light * (1.0 + 0.04 * broad[index] + 0.06 * fine[index]), ..dab }
    };
    Some((0..side * side).map(dab).collect())
}

/// The nearest of some scattered points, in units of their spacing.
struct Nearest {
    offset: [f32; 2],
    distance: f32,
    /// How much farther the second nearest is.
    lead: f32,
    /// A number from 0 to 1 that belongs to the point.
    luck: f32,
}

impl PatternPoint {
    fn nearest(self, points_a_side: f32) -> Nearest {
        let [x, y] = self.at.map(|along| along * points_a_side);
        let mut nearest =
            Nearest { offset: [0.0; 2], distance: f32::MAX, lead: f32::MAX, luck: 0.0 };
        for (column, row) in (0..9).map(|near| (x as i32 + near % 3 - 1, y as i32 + near / 3 - 1)) {
            let bits = self.stream.at(column * 64 + row).bits();
            let unit = |shift: u32| f32::from((bits >> shift) as u16) / 65536.0;
            let offset =
                [x - column as f32 - 0.15 - 0.7 * unit(0), y - row as f32 - 0.15 - 0.7 * unit(16)];
            let distance = (offset[0] * offset[0] + offset[1] * offset[1]).sqrt();
            let lead = (distance - nearest.distance).abs();
            if distance < nearest.distance {
                nearest = Nearest { offset, distance, lead, luck: unit(32) };
            } else {
                nearest.lead = nearest.lead.min(lead);
            }
        }
        nearest
    }
}

/// 1 below `edge`, falling to 0 over `blur`.
fn below(value: f32, edge: f32, blur: f32) -> f32 {
    ((edge - value) / blur + 1.0).clamp(0.0, 1.0)
}

fn grain(point: PatternPoint) -> Dab {
    Dab {
        accent: 0.6 * below(-point.fine - 0.5 * point.broad, -0.55, 0.3),
        light: 1.0 + 0.04 * point.fine,
    }
}

fn pebbles(point: PatternPoint) -> Dab {
    let Nearest { distance, luck, .. } = point.nearest(6.0);
    let radius = 0.5 * luck - 0.14 + 0.04 * point.fine;
    let (stone, shadow) = (below(distance, radius, 0.05), below(distance, radius, 0.16));
    Dab {
        accent: stone * (0.5 + 0.5 * luck),
        light: 1.0 - 0.3 * (shadow - stone) - 0.4 * stone * distance + 0.08 * stone,
    }
}

fn cracks(point: PatternPoint) -> Dab {
    let Nearest { lead, luck, .. } = point.nearest(4.0);
    let crack = below(lead + 0.03 * point.fine, 0.02 + 0.04 * point.broad, 0.06);
    Dab { accent: crack, light: 0.95 + 0.1 * luck }
}

fn blades(point: PatternPoint) -> Dab {
    let Nearest { offset: [x, y], distance, luck, .. } = point.nearest(5.0);
    let fan = math::sinf(5.0 * (math::atan2(y.into(), x.into()) as f32 + luck));
    let blade = below(distance, 0.08 + 0.4 * luck * fan, 0.1);
    Dab {
        accent: blade * (0.3 + distance * 1.5).min(1.0),
        light: 1.0 - 0.12 * below(distance, 0.1, 0.4) * (1.0 - blade),
    }
}

fn ripples(point: PatternPoint) -> Dab {
    let wave = math::sinf(TAU * (4.8 * point.at[1] + 0.35 * point.broad));
    Dab {
        accent: (0.4 + 0.3 * point.broad) * below(-wave, -0.9, 0.6),
        light: 1.0 + 0.03 * wave - 0.04 * point.fine,
    }
}

/// Five eighths of a tile is its step at the usual overlap, so the seams of neighbors meet.
fn plates(point: PatternPoint) -> Dab {
    let [x, y] = point.at.map(|along| (((along - 0.5) * 1.6 + 1.5).fract() - 0.5).abs());
    let seam = below(0.5 - x.max(y), 0.015, 0.015);
    let rivet = below(((x - 0.38) * (x - 0.38) + (y - 0.38) * (y - 0.38)).sqrt(), 0.03, 0.015);
    Dab {
        accent: rivet.max(0.4 * below(0.5 - x.max(y), 0.05, 0.01) * (1.0 - seam)),
        light: 1.0 - 0.4 * seam,
    }
}

fn facets(point: PatternPoint) -> Dab {
    let Nearest { offset: [x, y], lead, luck, .. } = point.nearest(4.0);
    Dab {
        accent: 0.7 * below(lead, 0.02, 0.04),
        light: 0.85 + 0.3 * luck + 0.25 * (x * (luck - 0.5) + 0.5 * y),
    }
}

fn spots(point: PatternPoint) -> Dab {
    let Nearest { distance, luck, .. } = point.nearest(5.0);
    let (cap, shadow) =
        (below(distance, 0.45 * luck - 0.16, 0.04), below(distance, 0.45 * luck - 0.16, 0.14));
    Dab { accent: cap, light: 1.0 - 0.25 * (shadow - cap) }
}

fn sparks(point: PatternPoint) -> Dab {
    let Nearest { offset: [x, y], distance, luck, .. } = point.nearest(6.0);
    if luck < 0.45 {
        return PLAIN;
    }
    let rays = below(x.abs().sqrt() + y.abs().sqrt(), 0.45 * luck, 0.12);
    Dab { accent: rays.max(0.2 * below(distance, 0.0, 0.4 * luck)), ..PLAIN }
}
