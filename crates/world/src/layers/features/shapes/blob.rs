//! Overlapping lumps: a boulder, an iceberg, a pocket of ore, a patch of clay.

use mapwright_core::Problem;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Size, TrimSettings};
use crate::compile::{Mix, Reader, Weights};
use crate::layers::features::sketch::{Part, Sketch, toward};
use crate::model::{Class, line};

/// The least and the greatest size of a further lump, beside the first.
const LESSER: [f64; 2] = [0.55, 0.9];

/// Lumps around the spot, half above it and half below.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BlobSettings {
    /// Solid blocks.
    pub block: Weights,
    /// The least and the greatest radius of the first lump, from 0.5 to 16 blocks.
    pub radius: [f64; 2],
    /// A lump's height beside its width.
    #[serde(default = "round")]
    #[schemars(range(min = 0.05, max = 4))]
    pub stretch: f64,
    /// The fewest and the most lumps, from 1 to 8. The others lie on the edge of the first.
    #[serde(default = "single")]
    pub lumps: [i32; 2],
    /// What grows on it.
    #[serde(default)]
    pub trim: Vec<TrimSettings>,
}

fn round() -> f64 {
    1.0
}

fn single() -> [i32; 2] {
    [1, 1]
}

#[derive(Clone, Debug)]
pub(crate) struct Blob {
    block: Mix,
    radius: [f64; 2],
    stretch: f64,
    lumps: [i32; 2],
}

impl Blob {
    pub fn new(settings: &BlobSettings, reader: &Reader) -> Result<Self, Problem> {
        let &BlobSettings { ref block, radius, stretch, lumps, .. } = settings;
        reader.span("radius", radius, 0.5..=16.0)?;
        reader.number("stretch", stretch, 0.05..=4.0)?;
        reader.span("lumps", lumps, 1..=8)?;
        Ok(Self { block: reader.mix("block", block, &[Class::Solid])?, radius, stretch, lumps })
    }

    pub fn size(&self) -> Size {
        let further = if self.lumps[1] > 1 { self.radius[1] * LESSER[1] } else { 0.0 };
        let reach = (self.radius[1].round() + further.round()) as i32;
        let lump = Size::of_box(self.radius[1].round() as i32, self.layers(self.radius[1]));
        Size { reach, blocks: lump.blocks * f64::from(self.lumps[1]) }
    }

    fn layers(&self, radius: f64) -> i32 {
        ((2.0 * radius * self.stretch).round() as i32).max(1)
    }

    pub fn grow(&self, sketch: &mut Sketch) {
        let radius = sketch.real(self.radius);
        self.lump(sketch, [0; 3], radius);
        for _ in 1..sketch.whole(self.lumps) {
            let [x, z] = toward(sketch.rng.unit(), radius);
            let centre = [x, -sketch.whole([0, 1]), z];
            line([0; 3], centre).for_each(|at| sketch.put_any(Part::Frame, at, &self.block));
            let lesser = radius * sketch.real(LESSER);
            self.lump(sketch, centre, lesser);
        }
    }

    fn lump(&self, sketch: &mut Sketch, [x, y, z]: [i32; 3], radius: f64) {
        let layers = self.layers(radius);
        sketch.ball(Part::Frame, [x, y - layers / 2, z], radius, layers, &self.block);
    }
}
