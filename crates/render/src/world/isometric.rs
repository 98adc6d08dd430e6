//! The blocks of a map, seen from the south-east and lit from the south-west.
//!
//! Blocks are painted from the farthest to the nearest, so that fluid can tint what lies behind it.

use mapwright_core::{CancelToken, Cancelable};
use mapwright_map::{Color, Map, MapError};

use super::blocks::{Blocks, Form, grain};
use super::sprite::{BlockSprite, Face};
use crate::{Raster, View};

/// The width of a picture whose blocks have no stated size.
const USUAL_PIXELS: u32 = 2048;
/// The layers that are shown under the lowest ground, unless all are.
const PLINTH: i32 = 10;

/// The light on each face in the sun and in the shade.
const SUNLIT: [f32; 3] = [1.06, 0.86, 0.64];
const SHADED: [f32; 3] = [0.78, 0.68, 0.64];
/// The light that a corner of a face loses to each of the three blocks that can crowd it.
const CROWDING: f32 = 0.11;
/// How much of its bed the shallowest fluid hides, and the depth at which half of the rest is hidden.
const LEAST_HIDDEN: f32 = 0.5;
const HALF_HIDDEN: f32 = 7.0;

/// Draws the ground and what stands on it, or with `whole` every layer.
pub(super) fn draw(map: &Map, view: &View, whole: bool) -> Result<Raster, MapError> {
    let blocks = Blocks::new(map, view)?.unroofed();
    let [width, _, depth] = blocks.size;
    let lowest = blocks.ground.iter().copied().min().unwrap_or(0);
    let floor = if whole { 0 } else { (lowest - PLINTH).max(0) };
    let highest = blocks.highest().max(floor);
    let usual = (2 * USUAL_PIXELS / (width + depth) as u32).clamp(4, 32);
    let sprite = BlockSprite::new(view.pixels.unwrap_or(usual));
    let columns =
        || (0..depth).flat_map(|z| (0..width).map(move |x| (x, z))).until_canceled(&view.cancel);
    let summit = |(x, z)| {
        let y = (floor..=highest).rev().find(|&y| blocks.form([x, y, z]) != Form::Air);
        sprite.corner([x, y.unwrap_or(floor) + 1, z])[1]
    };
    let origin = [sprite.corner([0, 0, depth + 1])[0], columns().map(summit).min().unwrap_or(0)];
    let foot = |(x, z)| {
        let y = (floor..=highest).find(|&y| blocks.form([x, y, z]) != Form::Air)?;
        Some(sprite.corner([x + 1, y - 2, z + 1])[1])
    };
    let lowest_foot = columns().filter_map(foot).max();
    view.cancel.check()?;
    let end = [
        sprite.corner([width + 1, 0, 0])[0],
        lowest_foot.unwrap_or(sprite.corner([width, floor - 2, depth])[1]),
    ];
    let raster = Raster::new(
        end[0].abs_diff(origin[0]),
        end[1].abs_diff(origin[1]),
        blocks.backdrop,
        &view.cancel,
    )?;
    let shadows = Shadows::new(&blocks, highest, &view.cancel);
    let mut scene = Scene { blocks: &blocks, sprite: &sprite, shadows, origin, raster };
    for y in floor..=highest {
        columns().for_each(|(x, z)| scene.paint([x, y, z]));
    }
    Ok(scene.raster)
}

/// For each ray of the sun, the highest layer in which a block stops it. In falling three layers,
/// a ray goes two blocks east and one north.
struct Shadows {
    stride: i32,
    layers: i32,
    stops: Vec<i32>,
}

impl Shadows {
    fn new(blocks: &Blocks, highest: i32, cancel: &CancelToken) -> Self {
        let ([width, _, depth], layers) = (blocks.size, highest + 2);
        let stops = vec![-1; (width + layers + 1) as usize * (depth + layers + 1) as usize];
        let mut shadows = Self { stride: width + layers + 1, layers, stops };
        for y in 0..=highest {
            for at in
                (0..depth).flat_map(|z| (0..width).map(move |x| [x, y, z])).until_canceled(cancel)
            {
                if blocks.form(at) == Form::Cube {
                    let ray = shadows.ray(at);
                    shadows.stops[ray] = y;
                }
            }
        }
        shadows
    }

    fn ray(&self, [x, y, z]: [i32; 3]) -> usize {
        (z + (self.layers - y) / 3) as usize * self.stride as usize + (x + y * 2 / 3) as usize
    }

    fn cover(&self, at: [i32; 3]) -> bool {
        self.stops[self.ray(at)] > at[1]
    }
}

struct Scene<'a> {
    blocks: &'a Blocks,
    sprite: &'a BlockSprite,
    shadows: Shadows,
    origin: [i64; 2],
    raster: Raster,
}

impl Scene<'_> {
    fn paint(&mut self, at: [i32; 3]) {
        let (form, color) = self.blocks.look(at);
        match form {
            Form::Air => {}
            Form::Cube => Face::ALL.into_iter().for_each(|face| self.paint_solid(at, face, color)),
            Form::Plant => self.paint_plant(at, color),
            Form::Fluid => Face::ALL.into_iter().for_each(|face| self.paint_fluid(at, face, color)),
            Form::Weed => {
                self.paint_plant(at, color);
                let around = [[0, 1, 0], [-1, 0, 0], [0, 0, -1], [1, 0, 0], [0, 0, 1]];
                let looks = around.map(|way| self.blocks.look(moved(at, way, 1)));
                if let Some((_, fluid)) = looks.into_iter().find(|look| look.0 == Form::Fluid) {
                    Face::ALL.into_iter().for_each(|face| self.paint_fluid(at, face, fluid));
                }
            }
        }
    }

    fn paint_solid(&mut self, at: [i32; 3], face: Face, color: Color) {
        let [outward, first, second] = face.axes();
        let before = moved(at, outward, 1);
        if self.blocks.form(before) == Form::Cube {
            return;
        }
        let corner = |a: i32, b: i32| {
            let crowd = [(a, 0), (0, b), (a, b)].into_iter().filter(|&(a, b)| {
                self.blocks.form(moved(moved(before, first, a), second, b)) == Form::Cube
            });
            1.0 - CROWDING * crowd.count() as f32
        };
        let corners = [-1, 1].map(|b| [-1, 1].map(|a| corner(a, b)));
        let light = self.light(before, face) * grain(at);
        let mix = |[from, to]: [f32; 2], share: f32| from + (to - from) * share;
        for pixel in self.sprite.face(face) {
            let open = mix(corners.map(|edge| mix(edge, pixel.along[0])), pixel.along[1]);
            self.blend(at, pixel.offset, color.shade(light * open), 1.0);
        }
    }

    fn paint_fluid(&mut self, at: [i32; 3], face: Face, color: Color) {
        let before = moved(at, face.axes()[0], 1);
        if !matches!(self.blocks.form(before), Form::Air | Form::Plant) {
            return;
        }
        let behind = (0..).map(|step| moved(at, [-1; 3], step));
        let depth = behind.take_while(|&at| self.blocks.form(at).is_wet()).count() as f32;
        let hidden = LEAST_HIDDEN + (1.0 - LEAST_HIDDEN) * depth / (depth + HALF_HIDDEN);
        let color = color.shade(self.light(before, face));
        for pixel in self.sprite.face(face) {
            self.blend(at, pixel.offset, color, hidden);
        }
    }

    fn paint_plant(&mut self, at: [i32; 3], color: Color) {
        let light = self.light(at, Face::Top) * grain(at);
        for &(offset, blade) in &self.sprite.tuft {
            self.blend(at, offset, color.shade(light * blade), 1.0);
        }
    }

    /// The light on a face, from the open block before it.
    fn light(&self, before: [i32; 3], face: Face) -> f32 {
        (if self.shadows.cover(before) { SHADED } else { SUNLIT })[face as usize]
    }

    fn blend(&mut self, at: [i32; 3], offset: [i64; 2], color: Color, share: f32) {
        let corner = self.sprite.corner(at);
        let [x, y] = [0, 1].map(|axis| corner[axis] + offset[axis] - self.origin[axis]);
        self.raster.set(x, y, self.raster.get(x as u32, y as u32).mix(color, share));
    }
}

fn moved(at: [i32; 3], way: [i32; 3], steps: i32) -> [i32; 3] {
    [0, 1, 2].map(|axis| at[axis] + way[axis] * steps)
}
