//! The colors by which tiles are matched.

use mapwright_core::{Problem, Stream, key};
use mapwright_recipe::{Color, Image};

use super::{Tile, Tiling};

/// The mean color of a tile, and of its top, right, bottom and left sides.
#[derive(Clone, Copy, Debug)]
pub(super) struct Profile {
    pub whole: Color,
    pub sides: [Color; 4],
}

impl Profile {
    /// The color that faces up (0), right, down or left, after some quarter turns clockwise.
    #[inline]
    pub fn side(&self, facing: u8, turns: u8) -> Color {
        self.sides[usize::from((facing + 4 - turns) % 4)]
    }

    /// A made texture is painted to fit its profile, so better painting changes no map.
    pub fn of_color(whole: Color, id: &str, shading: f64) -> Self {
        let mut rng = Stream::new(0).named(id).rng();
        let (down, across) = (rng.between(-shading, shading), rng.between(-shading, shading));
        Self {
            whole,
            sides: [-down, across, down, -across].map(|lighter| whole.shade(1.0 + lighter as f32)),
        }
    }

    /// A side is the strip that blends with the neighbor, or the outermost pixels.
    pub fn of_image(
        image: &Image,
        id: &str,
        tile: &Tile,
        tiling: &Tiling,
    ) -> Result<Self, Problem> {
        let [left, top, width, height] =
            tile.region.unwrap_or([0, 0, image.width(), image.height()]);
        let fits =
            |start: u32, length: u32, side: u32| length > 0 && start.saturating_add(length) <= side;
        if !fits(left, width, image.width()) || !fits(top, height, image.height()) {
            let message = format!("the region of the tile `{id}` is not a part of its image");
            let help = format!("the image has {} x {} pixels", image.width(), image.height());
            return Err(Problem::new(key!["tiles", id, "region"], message).help(help));
        }
        let strip = |length: u32| {
            ((u64::from(length) * u64::from(tiling.overlap) / u64::from(tiling.size)) as u32).max(1)
        };
        let (across, down) = (strip(width), strip(height));
        let mut sides = [
            [left, top, width, down],
            [left + width - across, top, across, height],
            [left, top + height - down, width, down],
            [left, top, across, height],
        ];
        if tile.mirrored {
            sides.swap(1, 3);
        }
        let mean = |part| mean(image, part, tile.transparent);
        Ok(Self { whole: mean([left, top, width, height]), sides: sides.map(mean) })
    }
}

/// Pixels count by their opacity.
fn mean(image: &Image, [left, top, width, height]: [u32; 4], transparent: Option<Color>) -> Color {
    let (mut sums, mut total) = ([0u64; 3], 0);
    for (x, y) in (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y))) {
        let [red, green, blue, alpha] = image.rgba_without(x, y, transparent).map(u64::from);
        sums = [sums[0] + red * alpha, sums[1] + green * alpha, sums[2] + blue * alpha];
        total += alpha;
    }
    Color(sums.map(|sum| ((sum + total / 2) / total.max(1)) as u8))
}
