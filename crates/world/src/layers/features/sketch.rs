//! The strokes that all shapes are drawn with.
//!
//! A sketch sees no terrain. Its origin is the first open block over the spot, and y counts away
//! from the spot, so on a ceiling the same shape hangs. Every stroke is connected face to face.

use std::f64::consts::TAU;

use mapwright_core::{Rng, Stream, math};

use crate::compile::Mix;
use crate::model::{BlockId, Stroke, Strokes, stroke};

/// Which of two features has a block that both want: all frames are drawn, then all foliage, and
/// then all trim, each only where nothing solid is yet.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Part {
    Frame,
    Foliage,
    Trim,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Frame, Self::Foliage, Self::Trim];
}

/// One block of a sketch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Put {
    pub block: BlockId,
    /// Above 0 it is the top of a pillar. That is drawn down to solid ground, if there is some
    /// within this many blocks under the spot.
    pub footing: u8,
}

pub(crate) struct Sketch {
    pub rng: Rng,
    parts: [Vec<Stroke<Put>>; 3],
    /// 1 for a shape that stands, -1 for one that hangs.
    pub up: i32,
}

impl Sketch {
    pub fn new() -> Self {
        Self { rng: Stream::new(0).rng(), parts: Default::default(), up: 1 }
    }

    /// Clears it for another shape.
    pub fn begin(&mut self, up: i32, rng: Rng) {
        self.parts.iter_mut().for_each(Vec::clear);
        (self.up, self.rng) = (up, rng);
    }

    /// Each part, as it would lie from an origin.
    pub fn parts(&self, origin: [i64; 3]) -> [Strokes<'_, Put>; 3] {
        self.parts.each_ref().map(|all| Strokes { origin, all })
    }

    #[inline(always)]
    pub fn put(&mut self, part: Part, [x, y, z]: [i32; 3], block: BlockId) {
        self.parts[part as usize].push(stroke([x, y * self.up, z], Put { block, footing: 0 }));
    }

    #[inline(always)]
    pub fn put_any(&mut self, part: Part, at: [i32; 3], mix: &Mix) {
        let block = *mix.pick(&mut self.rng);
        self.put(part, at, block);
    }

    /// A roll cannot be foreseen, so a lone block is put and taken back without a branch.
    #[inline(always)]
    fn put_any_if(&mut self, is_kept: bool, part: Part, at: [i32; 3], mix: &Mix) {
        if let Some(&block) = mix.as_only() {
            let count = self.parts[part as usize].len();
            self.put(part, at, block);
            self.parts[part as usize].truncate(count + usize::from(is_kept));
        } else if is_kept {
            self.put_any(part, at, mix);
        }
    }

    /// A pillar from `top` to the ground, wherever that turns out to be.
    pub fn pillar(&mut self, [x, y, z]: [i32; 3], block: BlockId, footing: u8) {
        self.parts[Part::Frame as usize].push(stroke([x, y * self.up, z], Put { block, footing }));
    }

    /// The offset of every block drawn so far.
    pub fn drawn(&self) -> impl Iterator<Item = [i32; 3]> {
        let offsets = self.parts.iter().flatten().map(|(offset, _)| offset.map(i32::from));
        offsets.map(|[x, y, z]| [x, y * self.up, z])
    }

    /// A level disc with a frayed edge. It lies within `radius.ceil()` of its center.
    pub fn disc(&mut self, part: Part, centre: [i32; 3], radius: f64, mix: &Mix) {
        let squared = |length: f64| length.max(0.0) * length.max(0.0);
        let (sure, most) = (squared(radius - 0.5), squared(radius + 0.5));
        let span = radius.round() as i32;
        for z in -span..span + 1 {
            for x in -span..span + 1 {
                let (long, short) = (x.abs().max(z.abs()), x.abs().min(z.abs()));
                let distance = f64::from(x * x + z * z);
                // A block of the fringe needs a certain neighbor on its inner side.
                let held = || f64::from((long - 1).pow(2) + short * short) <= sure;
                let at = [centre[0] + x, centre[1], centre[2] + z];
                if distance <= sure {
                    self.put_any(part, at, mix);
                } else if distance < most && held() {
                    let is_kept = self.rng.between(sure, most) > distance;
                    self.put_any_if(is_kept, part, at, mix);
                }
            }
        }
    }

    /// An ellipsoid of `layers` discs, the lowest at `bottom`.
    pub fn ball(&mut self, part: Part, bottom: [i32; 3], radius: f64, layers: i32, mix: &Mix) {
        for layer in 0..layers {
            let off_centre = (2.0 * f64::from(layer) + 1.0) / f64::from(layers) - 1.0;
            let radius = radius * (1.0 - off_centre * off_centre).sqrt();
            self.disc(part, [bottom[0], bottom[1] + layer, bottom[2]], radius, mix);
        }
    }

    pub fn whole(&mut self, [least, most]: [i32; 2]) -> i32 {
        self.rng.range(least..=most)
    }

    pub fn real(&mut self, [least, most]: [f64; 2]) -> f64 {
        self.rng.between(least, most)
    }
}

/// The x and z at a distance in a direction, which counts in whole turns.
pub(super) fn toward(turns: f64, distance: f64) -> [i32; 2] {
    [math::cos(turns * TAU), math::sin(turns * TAU)].map(|share| (share * distance).round() as i32)
}
