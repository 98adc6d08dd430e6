//! A peak of any steepness: an ice spike, a stalagmite, a termite mound, a volcano.

use mapwright_core::{Problem, Stream, math};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Size, TALLEST};
use crate::compile::{Mix, Reader, Weights};
use crate::layers::features::sketch::Sketch;
use crate::model::{Class, swell};

/// How far a cone reaches down for ground that falls away.
const FOOTING: u8 = 32;
/// The most that ridges and gullies take from the radius, as a share of it.
const GULLIES: f64 = 0.3;
/// The depth of a crater beside its radius.
const BOWL: f64 = 0.9;

/// A peak that stands on the ground, however that slopes.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ConeSettings {
    /// Solid blocks. One is drawn for each column.
    pub block: Weights,
    /// The least and the greatest radius, from 1 to 64 blocks.
    pub radius: [f64; 2],
    /// The least and the greatest height, from 1 to 96. The widest are the highest.
    pub height: [i32; 2],
    /// At 1 the sides are straight. More gives a needle, and less a dome.
    #[serde(default = "straight")]
    #[schemars(range(min = 0.2, max = 8))]
    pub taper: f64,
    /// How far its edge lies under the spot, so that it runs into a slope without a step.
    #[serde(default)]
    #[schemars(range(min = 0, max = 24))]
    pub sink: i32,
    /// A hollow in its top.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub crater: Option<Crater>,
}

/// A hollow in the top of a cone.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Crater {
    /// Its radius as a share of the cone's.
    #[schemars(range(min = 0.05, max = 0.9))]
    pub width: f64,
    /// The solid blocks under it.
    pub block: Weights,
}

fn straight() -> f64 {
    1.0
}

#[derive(Clone, Debug)]
pub(crate) struct Cone {
    block: Mix,
    radius: [f64; 2],
    height: [i32; 2],
    taper: f64,
    sink: i32,
    crater: Option<(f64, Mix)>,
}

impl Cone {
    pub fn new(settings: &ConeSettings, reader: &Reader) -> Result<Self, Problem> {
        let &ConeSettings { radius, height, taper, sink, .. } = settings;
        reader.span("radius", radius, 1.0..=64.0)?;
        reader.span("height", height, 1..=TALLEST)?;
        reader.number("taper", taper, 0.2..=8.0)?;
        reader.number("sink", sink, 0..=24)?;
        let crater = settings.crater.as_ref().map(|crater| {
            let reader = reader.inner("crater");
            reader.number("width", crater.width, 0.05..=0.9)?;
            Ok((crater.width, reader.mix("block", &crater.block, &[Class::Solid])?))
        });
        let block = reader.mix("block", &settings.block, &[Class::Solid])?;
        Ok(Self { block, radius, height, taper, sink, crater: crater.transpose()? })
    }

    pub fn size(&self) -> Size {
        // A pillar is drawn only by the chunk that it stands in.
        Size::of_box(self.radius[1] as i32, 1 + (self.height[1] + self.sink) / 16)
    }

    /// Draws it, unless it needs more than the open blocks above the spot.
    pub fn grow(&self, sketch: &mut Sketch, room: impl Fn(i32) -> i32) -> bool {
        let [least, most] = self.height.map(f64::from);
        let size = sketch.rng.unit();
        let height = math::lerp(least, most, size).min(room(self.height[1]).into());
        if height < least {
            return false;
        }
        let radius = math::lerp(self.radius[0], self.radius[1], size);
        let (span, ridges) = (radius as i32, Stream::new(sketch.rng.bits()));
        let rim = self.crater.as_ref().map_or(0.0, |crater| crater.0);
        for (x, z) in (-span..=span).flat_map(|z| (-span..=span).map(move |x| (x, z))) {
            let worn = GULLIES * swell(ridges, [x, z].map(i64::from), (span / 4).max(1) as u32);
            let outward = f64::from(x * x + z * z).sqrt() / (radius * (1.0 - worn));
            if outward >= 1.0 {
                continue;
            }
            let flank = math::pow(((1.0 - outward) / (1.0 - rim)).min(1.0), self.taper);
            let mut top = (height + f64::from(self.sink)) * flank - f64::from(self.sink);
            let mut mix = &self.block;
            if let Some((_, floor)) = self.crater.as_ref().filter(|_| outward < rim) {
                top -= (BOWL * radius * (rim - outward * outward / rim)).min(height - 1.0);
                mix = floor;
            }
            let block = *mix.pick(&mut sketch.rng);
            sketch.pillar([x, top.round() as i32 - 1, z], block, FOOTING);
        }
        true
    }
}
