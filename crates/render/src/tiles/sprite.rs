//! Small pictures that may be transparent.

use mapwright_core::{CancelToken, Canceled};
use mapwright_map::{Color, Shape};

/// Red, green, blue and opacity for each pixel, row by row from the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    size: [u32; 2],
    pixels: Vec<[u8; 4]>,
}

impl Sprite {
    /// A picture from the pixel at each place.
    pub fn of(size: [u32; 2], pixel: impl Fn(u32, u32) -> [u8; 4]) -> Self {
        let places = (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| (x, y)));
        Self { size, pixels: places.map(|(x, y)| pixel(x, y)).collect() }
    }

    /// A picture of one color.
    pub fn filled(size: [u32; 2], color: Color) -> Self {
        Self::of(size, |_, _| Self::opaque(color))
    }

    /// The pixel of a color.
    pub fn opaque(Color([red, green, blue]): Color) -> [u8; 4] {
        [red, green, blue, u8::MAX]
    }

    /// Its width and height.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// How many pixels it has.
    pub fn area(&self) -> usize {
        self.pixels.len()
    }

    /// The pixel at a place inside the picture.
    pub fn get(&self, x: u32, y: u32) -> [u8; 4] {
        self.pixels[y as usize * self.size[0] as usize + x as usize]
    }

    /// Clears all outside a cell's outline. The edge is hard, so that tiles meet without a gap.
    #[must_use]
    pub fn cut_to(self, shape: Shape) -> Self {
        let [width, height] = shape.transposed(self.size).map(i64::from);
        let inside = |x: u32, y: u32| {
            let [x, y] = shape.transposed([x, y]);
            // Twice the distances from the middle, to stay in whole numbers.
            let across = (2 * i64::from(x) + 1 - width).abs();
            let down = (2 * i64::from(y) + 1 - height).abs();
            2 * down * width + across * height <= 2 * width * height
        };
        match shape {
            Shape::Square => self,
            Shape::Hex | Shape::FlatHex => {
                Self::of(self.size, |x, y| if inside(x, y) { self.get(x, y) } else { [0; 4] })
            }
        }
    }

    /// The picture in another size, from its nearest pixels.
    #[must_use]
    pub fn resized(&self, size: [u32; 2]) -> Self {
        Self::of(size, |x, y| self.get(x * self.size[0] / size[0], y * self.size[1] / size[1]))
    }

    /// The picture in another size. Where it shrinks, each pixel is the mean of those that it covers.
    #[must_use]
    pub fn scaled(&self, size: [u32; 2]) -> Self {
        Self::of(size, |x, y| {
            let covered = |axis: usize, at: u32| {
                let first = at * self.size[axis] / size[axis];
                first..((at + 1) * self.size[axis] / size[axis]).max(first + 1)
            };
            let (mut sums, mut count) = ([0u64; 4], 0);
            for pixel in covered(1, y).flat_map(|v| covered(0, x).map(move |u| self.get(u, v))) {
                (0..4).for_each(|it| {
                    sums[it] += u64::from(pixel[it]) * if it < 3 { u64::from(pixel[3]) } else { 1 }
                });
                count += 1;
            }
            std::array::from_fn(|it| (sums[it] / if it < 3 { sums[3].max(1) } else { count }) as u8)
        })
    }

    /// The picture with its longer side so long.
    pub(crate) fn fitted(&self, side: u32) -> Self {
        let longer = self.size[0].max(self.size[1]);
        self.scaled(self.size.map(|own| (own * side / longer).max(1)))
    }

    /// The picture, flipped from left to right.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        Self::of(self.size, |x, y| self.get(self.size[0] - 1 - x, y))
    }

    /// A square picture after so many quarter turns clockwise.
    #[must_use]
    pub fn turned(&self, turns: u8) -> Self {
        let last = self.size[0] - 1;
        let turn = |sprite: Self, _| Self::of(self.size, |x, y| sprite.get(y, last - x));
        (0..turns).fold(self.clone(), turn)
    }

    /// Pictures of one size, so many in a row, as a PNG file.
    pub fn sheet(
        sprites: &[Self],
        [width, height]: [u32; 2],
        columns: u32,
        cancel: &CancelToken,
    ) -> Result<Vec<u8>, Canceled> {
        let rows = (sprites.len() as u32).div_ceil(columns).max(1);
        let samples = (png::ColorType::Rgba, png::BitDepth::Eight);
        crate::encode_png([columns * width, rows * height], samples, cancel, |y| {
            let pixel = |x: u32| {
                let sprite = sprites.get((y as u32 / height * columns + x / width) as usize);
                sprite.map_or([0; 4], |sprite| sprite.get(x % width, y as u32 % height))
            };
            Vec::from_iter((0..columns * width).map(pixel)).into_flattened()
        })
    }
}
