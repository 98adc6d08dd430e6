//! Pictures made of pixels.

use mapwright_core::{CancelToken, Cancelable, Canceled};
use mapwright_map::{Color, MapError};

use crate::{Frame, encode_png};

/// Opaque pixels, row by row from the top left.
#[derive(Clone, Debug, PartialEq)]
pub struct Raster {
    width: u32,
    height: u32,
    pixels: Vec<Color>,
    pub(crate) frame: Option<Frame>,
}

impl Raster {
    /// 16,384 x 16,384.
    pub const MOST_PIXELS: u64 = 1 << 28;

    /// Pixels that are filled between two looks at the token.
    const BATCH: usize = 1 << 20;

    /// A picture of one color, unless it would be too large.
    pub fn new(
        width: u64,
        height: u64,
        color: Color,
        cancel: &CancelToken,
    ) -> Result<Self, MapError> {
        if !(1..=Self::MOST_PIXELS).contains(&width.saturating_mul(height)) {
            let message = format!(
                "the picture would be {width} x {height} pixels; the limit is {} in all",
                Self::MOST_PIXELS
            );
            return Err(MapError::new(message).help("ask for fewer pixels a cell, or for a window"));
        }
        let count = (width * height) as usize;
        let mut pixels = Vec::with_capacity(count);
        while pixels.len() < count {
            cancel.check()?;
            pixels.resize(count.min(pixels.len() + Self::BATCH), color);
        }
        Ok(Self { width: width as u32, height: height as u32, pixels, frame: None })
    }

    /// A picture in which each of `columns` x `rows` cells is a square of `side` pixels.
    pub fn of_cells(
        [columns, rows]: [u32; 2],
        side: u32,
        cancel: &CancelToken,
        color: impl Fn(u32, u32) -> Color,
    ) -> Result<Self, MapError> {
        let [width, height] = [columns, rows].map(|cells| u64::from(cells) * u64::from(side));
        let mut raster = Self::new(width, height, Color::BLACK, cancel)?;
        let (width, side) = (width as usize, side as usize);
        for (y, band) in raster.pixels.chunks_mut(width * side).enumerate() {
            cancel.check()?;
            for (x, square) in band[..width].chunks_mut(side).enumerate() {
                square.fill(color(x as u32, y as u32));
            }
            (1..side).until_canceled(cancel).for_each(|row| band.copy_within(..width, row * width));
        }
        cancel.check()?;
        Ok(raster)
    }

    /// Where the map's cells lie in it, if that was stated.
    pub fn frame(&self) -> Option<Frame> {
        self.frame
    }

    /// Pixels across.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Pixels down.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// All pixels.
    pub fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    /// All pixels, to paint.
    pub fn pixels_mut(&mut self) -> &mut [Color] {
        &mut self.pixels
    }

    /// The pixel at a place inside the picture.
    #[inline]
    pub fn get(&self, x: u32, y: u32) -> Color {
        self.pixels[(y * self.width + x) as usize]
    }

    /// Paints a pixel, if it lies inside the picture.
    #[inline]
    pub fn set(&mut self, x: i64, y: i64, color: Color) {
        if (0..self.width.into()).contains(&x) && (0..self.height.into()).contains(&y) {
            self.pixels[y as usize * self.width as usize + x as usize] = color;
        }
    }

    /// The picture as a PNG file.
    pub fn to_png(&self, cancel: &CancelToken) -> Result<Vec<u8>, Canceled> {
        let (width, samples) = (self.width as usize, (png::ColorType::Rgb, png::BitDepth::Eight));
        encode_png([self.width, self.height], samples, cancel, |y| {
            let colors = self.pixels[y * width..][..width].iter().map(|color| color.0);
            Vec::from_iter(colors).into_flattened()
        })
    }
}
