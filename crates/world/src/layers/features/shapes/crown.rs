//! The leaves around the end of a trunk or a branch.

use mapwright_core::Problem;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::TALLEST;
use crate::compile::{MATTER, Mix, Reader, Weights};
use crate::layers::features::sketch::{Part, Sketch, toward};
use crate::model::line;

/// The layers of a pointed crown that stand above the wood.
const SPIRE: i32 = 2;
/// The width of the layer between two tiers, as a share of theirs.
const WAIST: f64 = 0.5;
/// How many fronds a crown has.
const FRONDS: [i32; 2] = [5, 7];

/// The leaves of a tree.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CrownSettings {
    /// What it is made of.
    pub leaves: Weights,
    /// Its outline.
    #[serde(default)]
    pub form: Form,
    /// The least and the greatest radius, from 0.5 to 16 blocks.
    pub radius: [f64; 2],
    /// The least and the most layers, from 1 to 96; for `fronds`, how far they droop.
    pub height: [i32; 2],
}

/// The outline of a crown.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "CrownForm")]
pub enum Form {
    /// A ball or a spindle around the end of the wood.
    #[default]
    Round,
    /// Flat underneath, like an umbrella.
    Dome,
    /// Whorls that narrow to a point, like a fir.
    Tiers,
    /// Arches from one point, like a palm.
    Fronds,
}

#[derive(Clone, Debug)]
pub(super) struct Crown {
    leaves: Mix,
    form: Form,
    pub radius: [f64; 2],
    pub height: [i32; 2],
}

impl Crown {
    pub fn new(settings: &CrownSettings, reader: &Reader) -> Result<Self, Problem> {
        let &CrownSettings { ref leaves, form, radius, height } = settings;
        reader.span("radius", radius, 0.5..=16.0)?;
        reader.span("height", height, 1..=TALLEST)?;
        Ok(Self { leaves: reader.mix("leaves", leaves, MATTER)?, form, radius, height })
    }

    /// Draws it around the last block of some wood, at a share of its size.
    pub fn grow(&self, sketch: &mut Sketch, end @ [x, y, z]: [i32; 3], scale: f64) {
        let radius = sketch.real(self.radius) * scale;
        let layers = (f64::from(sketch.whole(self.height)) * scale).ceil() as i32;
        match self.form {
            Form::Round => {
                // No lower than the spot, where it would only be buried.
                let bottom = (y + 1 - layers / 2).max(0);
                sketch.ball(Part::Foliage, [x, bottom, z], radius, layers, &self.leaves);
            }
            Form::Dome => {
                for layer in 0..layers {
                    let risen = (f64::from(layer) + 0.25) / f64::from(layers);
                    let y = y + layer + i32::from(layers == 1);
                    let radius = radius * (1.0 - risen * risen).sqrt();
                    sketch.disc(Part::Foliage, [x, y, z], radius, &self.leaves);
                }
            }
            Form::Tiers => self.tiers(sketch, end, radius, layers),
            Form::Fronds => self.fronds(sketch, end, radius, layers),
        }
    }

    fn tiers(&self, sketch: &mut Sketch, [x, y, z]: [i32; 3], radius: f64, layers: i32) {
        let apex = y + SPIRE.min(layers);
        // The lowest block of the trunk stays bare.
        let layers = layers.min(apex);
        sketch.put_any(Part::Foliage, [x, apex, z], &self.leaves);
        for down in 1..layers {
            let spread = 1.0 + (radius - 1.0) * f64::from(down) / f64::from(layers - 1);
            let radius = spread.min(radius) * if down % 2 == 1 { 1.0 } else { WAIST };
            sketch.disc(Part::Foliage, [x, apex - down, z], radius, &self.leaves);
        }
    }

    fn fronds(&self, sketch: &mut Sketch, [x, y, z]: [i32; 3], radius: f64, droop: i32) {
        let (heart, count, first) = ([x, y + 1, z], sketch.whole(FRONDS), sketch.rng.unit());
        sketch.put_any(Part::Foliage, heart, &self.leaves);
        for frond in 0..count {
            let turns = first + f64::from(frond) / f64::from(count);
            let [arch, tip] = [(0.6, 1), (1.0, 1 - droop)].map(|(share, rise)| {
                let [east, south] = toward(turns, radius * share);
                [x + east, y + rise, z + south]
            });
            for at in line(heart, arch).chain(line(arch, tip)) {
                sketch.put_any(Part::Foliage, at, &self.leaves);
            }
        }
    }
}
