//! A picture that is put together from tiles.

use mapwright_map::{Color, Grid, MapError};

use super::Sprite;
use crate::{Picture, Raster, View};

/// The longer side of a picture, unless the user chooses.
const USUAL_SIDE: u32 = 2400;

/// A window on a grid of squares.
pub struct Canvas {
    raster: Raster,
    /// Its column, row, width and height.
    pub window: [u32; 4],
    /// Across one cell.
    pub pixels: u32,
}

impl Canvas {
    /// A black one. Tiles of `side` pixels keep their size, unless the picture would be very large or the user chooses.
    pub fn new(grid: &Grid, view: &View, side: u32) -> Result<Self, MapError> {
        let window @ [_, _, columns, rows] = view.window_in(grid.width, grid.height)?;
        let pixels = view.pixels.unwrap_or((USUAL_SIDE / columns.max(rows)).clamp(1, side.max(1)));
        let [width, height] = [columns, rows].map(|cells| u64::from(cells) * u64::from(pixels));
        Ok(Self { raster: Raster::new(width, height, Color::BLACK, &view.cancel)?, window, pixels })
    }

    /// Lays a picture of a cell's size over a cell, or over its upper left corner.
    pub fn stamp(&mut self, sprite: &Sprite, cell: (i32, i32), is_on_corner: bool) {
        let ([left, top], side) = (
            self.corner(cell).map(|it| it - i64::from(is_on_corner) * i64::from(self.pixels / 2)),
            self.pixels.into(),
        );
        self.change([left, top], side, |x, y, beneath| {
            let [red, green, blue, opacity] = sprite.get(x, y);
            beneath.mix(Color([red, green, blue]), f32::from(opacity) / 255.0)
        });
    }

    /// Brightens the cells within `reach` of one.
    pub fn glow(&mut self, cell: (i32, i32), reach: f32, Color(light): Color) {
        let radius = reach * self.pixels as f32;
        let corner = self.corner(cell).map(|it| it + i64::from(self.pixels / 2) - radius as i64);
        self.change(corner, 2 * radius as i64, |x, y, Color(beneath)| {
            let [across, down] = [x, y].map(|it| it as f32 / radius - 1.0);
            let near = (1.0 - (across * across + down * down).sqrt()).max(0.0);
            Color([0, 1, 2].map(|it| {
                (f32::from(beneath[it]) * (1.0 + near * near * f32::from(light[it]) / 230.0)) as u8
            }))
        });
    }

    /// The finished picture.
    pub fn into_picture(self) -> Picture {
        Picture::Raster(self.raster).framed_as_squares(self.window, self.pixels)
    }

    fn corner(&self, (x, y): (i32, i32)) -> [i64; 2] {
        [0, 1].map(|axis| {
            (i64::from([x, y][axis]) - i64::from(self.window[axis])) * i64::from(self.pixels)
        })
    }

    /// Changes the pixels of a square that lie in the picture. `color` gets their places in the square.
    fn change(
        &mut self,
        [left, top]: [i64; 2],
        side: i64,
        color: impl Fn(u32, u32, Color) -> Color,
    ) {
        let (width, height) = (i64::from(self.raster.width()), i64::from(self.raster.height()));
        for y in top.max(0)..(top + side).min(height) {
            for x in left.max(0)..(left + side).min(width) {
                let pixel = &mut self.raster.pixels_mut()[(y * width + x) as usize];
                *pixel = color((x - left) as u32, (y - top) as u32, *pixel);
            }
        }
    }
}
