//! Tiles, blended where they overlap.

use std::collections::BTreeMap;

use mapwright_core::CancelToken;
use mapwright_map::{Color, Map, MapError};

use super::Viewport;
use super::texture::Texture;

/// With fewer pixels a cell, a pattern would show only as moiré, so each tile is one color.
const LEAST_FOR_DETAIL: u32 = 6;

/// One tile's part in a column or a row of pixels.
#[derive(Clone, Copy)]
struct Share {
    /// The tile's column or row on the map.
    cell: usize,
    texel: usize,
    weight: f32,
}

pub(super) struct Floor<'a> {
    width: usize,
    tiles: &'a [i32],
    turns: &'a [i32],
    /// By the legend's index; only those in view.
    textures: Vec<Option<Texture>>,
    /// For each column and each row of pixels, the two tiles that may cover it.
    shares: [Vec<[Share; 2]>; 2],
}

impl<'a> Floor<'a> {
    pub fn new(
        map: &'a Map,
        viewport: Viewport,
        [size, overlap]: [u32; 2],
        cancel: &CancelToken,
    ) -> Result<Self, MapError> {
        let (grid, (legend, tiles)) = (map.grid()?, map.named("tile")?);
        let (step, sides) = (size - overlap, [grid.width, grid.height]);
        let is_flat = viewport.pixels < LEAST_FOR_DETAIL.min(step);
        let texels =
            if is_flat { 1 } else { (viewport.pixels * size).div_ceil(step).min(size) as usize };
        let shares = [0, 1].map(|axis| {
            let at = |pixel| {
                shares(viewport, axis, pixel, overlap as f32 / step as f32, texels, sides[axis])
            };
            (0..viewport.cells[axis] * viewport.pixels).map(at).collect()
        });
        let span = |axis: usize| {
            viewport.corner[axis].saturating_sub(1)
                ..(viewport.corner[axis] + viewport.cells[axis] + 1).min(sides[axis])
        };
        let (mut textures, mut images) = (vec![None; legend.len()], BTreeMap::new());
        for index in span(1).flat_map(|y| span(0).map(move |x| (y * sides[0] + x) as usize)) {
            let tile = tiles[index] as usize;
            if tile != 0 && textures[tile].is_none() {
                cancel.check()?;
                let strip = overlap.max(1) as f32 / size as f32;
                let entry = &legend[tile];
                textures[tile] = Some(if is_flat {
                    Texture::flat(entry.shown_color())
                } else {
                    Texture::of_tile(entry, &map.recipe, size as usize, strip, &mut images)?
                        .resized(texels)
                });
            }
        }
        Ok(Self {
            width: grid.width as usize,
            tiles,
            turns: map.whole("rotation")?,
            textures,
            shares,
        })
    }

    /// The blend at a pixel, unless no tile reaches it. `grain` is smooth noise: it favors now one
    /// kind of tile and now another, so that their borders do not follow the grid.
    pub fn color(&self, x: u32, y: u32, grain: f32) -> Option<Color> {
        let (mut sums, mut total) = ([0.0; 3], 0.0);
        for row in self.shares[1][y as usize] {
            for column in self.shares[0][x as usize] {
                let (index, weight) =
                    (row.cell * self.width + column.cell, row.weight * column.weight);
                if let Some(texture) =
                    self.textures[self.tiles[index] as usize].as_ref().filter(|_| weight > 0.0)
                {
                    let phase = 2.0 + 0.8 * grain + 0.382 * (self.tiles[index] % 64) as f32;
                    let phase = phase - phase as i32 as f32;
                    let favour = 0.15 + (2.0 * phase - 1.0).abs();
                    let weight = weight * favour * favour * favour;
                    let Color(texel) = texture.turned(self.turns[index], column.texel, row.texel);
                    sums = std::array::from_fn(|channel| {
                        sums[channel] + weight * f32::from(texel[channel])
                    });
                    total += weight;
                }
            }
        }
        (total > 0.0).then(|| Color(sums.map(|sum| (sum / total + 0.5) as u8)))
    }
}

/// A tile reaches half of `overlap`, in cells, beyond its own cell on each side. Its weight eases
/// to nothing across the overlap, so the weights of two neighbors always sum to 1.
fn shares(
    viewport: Viewport,
    axis: usize,
    pixel: u32,
    overlap: f32,
    texels: usize,
    side: u32,
) -> [Share; 2] {
    let own = i64::from(viewport.corner[axis] + pixel / viewport.pixels);
    let within = ((pixel % viewport.pixels) as f32 + 0.5) / viewport.pixels as f32;
    [0, if within < 0.5 { -1 } else { 1 }].map(|step: i64| {
        let (along, length) = (within - step as f32 + overlap / 2.0, 1.0 + overlap);
        let depth = (along.min(length - along) / overlap).clamp(0.0, 1.0);
        let is_on_map = (0..side.into()).contains(&(own + step));
        Share {
            cell: if is_on_map { own + step } else { own } as usize,
            texel: ((along / length * texels as f32) as usize).min(texels - 1),
            weight: if is_on_map { depth * depth * (3.0 - 2.0 * depth) } else { 0.0 },
        }
    })
}
