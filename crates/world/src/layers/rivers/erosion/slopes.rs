//! What the gullies within reach make of each column.

use std::hint::select_unpredictable;

use mapwright_field::Level;

use super::{Erosion, Gully};
use crate::layers::rivers::district::District;
use crate::layers::rivers::land::{Land, Place};
use crate::layers::rivers::positions::{Positions, within_one};
use crate::layers::rivers::readings::{Reading, Readings};

/// The columns that are worked out together. Fewer lie closer, and so have fewer gullies in reach.
const BATCH: usize = 64;
const LINE_BATCH: usize = 32;
/// A gully this deep has a level floor. A shallower one keeps some of the land's own tilt.
const LEVELED: f32 = 10.0;
/// A side is this share gentler at its foot than a straight one, and steeper at its rim.
const SPREAD: f32 = 0.3;
/// How far from a floor the ground takes after it, in spacings.
const NEAR: f64 = 1.0;

/// What is known of each column of a batch.
struct Sums {
    lands: [f32; BATCH],
    cuts: [f32; BATCH],
    flows: [f32; BATCH],
    wetness: [f32; BATCH],
    sediment: [f32; BATCH],
    /// The sum of the weights of gullies, and that of their weighted slopes.
    weights: [f32; BATCH],
    slopes: [f32; BATCH],
}

/// Erodes the readings of some places in a district.
pub(in crate::layers::rivers) fn erode(
    land: &Land,
    district: District,
    gullies: &[Gully],
    places: &[Place],
    readings: &mut Readings,
) {
    let Some(erosion) = land.erosion.as_ref().filter(|_| !gullies.is_empty()) else { return };
    let (bent, near) = (erosion.bent(places), (NEAR * land.spacing) as f32);
    let all = Positions::new(district, &bent);
    let is_near = |gully: &&Gully| all.reach(&gully.floor, gully.beds[0].side.max(near));
    let (gullies, level) = (Vec::from_iter(gullies.iter().filter(is_near)), Level::best());
    for (first, places) in (0..).step_by(BATCH).zip(all.parts(BATCH)) {
        let mut sums = Sums::new(readings[Reading::Ground][first..].iter().copied());
        level.run(
            #[inline(always)]
            || sums.add_all(&gullies, &places, near),
        );
        for (slope, weight) in sums.slopes.iter_mut().zip(sums.weights) {
            *slope /= weight.max(f32::MIN_POSITIVE);
        }
        for (reading, values) in [
            (Reading::Cut, &sums.cuts),
            (Reading::Flow, &sums.flows),
            (Reading::Wetness, &sums.wetness),
            (Reading::Slope, &sums.slopes),
            (Reading::Sediment, &sums.sediment),
        ] {
            let own = readings[reading][first..].iter_mut();
            own.zip(values).for_each(|(own, &value)| *own = value.into());
        }
        let grounds = readings[Reading::Ground][first..].iter_mut();
        grounds.zip(&sums.cuts).for_each(|(ground, &cut)| *ground -= f64::from(cut));
    }
}

/// Lowers the heights of places that lie along lines, as [`erode`] does, and finds nothing else.
pub(super) fn lower(
    erosion: &Erosion,
    district: District,
    gullies: &[Gully],
    places: &[Place],
    heights: &mut [f64],
) {
    let (bent, level) = (erosion.bent(places), Level::best());
    let gullies = Vec::from_iter(gullies.iter().filter(|gully| gully.beds[0].cut > 0.0));
    let all = Positions::new(district, &bent);
    for (places, heights) in all.parts(LINE_BATCH).zip(heights.chunks_mut(LINE_BATCH)) {
        let mut sums = Sums::new(heights.iter().copied());
        level.run(
            #[inline(always)]
            || {
                for gully in &gullies {
                    if places.reach(&gully.floor, gully.beds[0].side) {
                        sums.cut(gully, &places);
                    }
                }
            },
        );
        heights.iter_mut().zip(sums.cuts).for_each(|(height, cut)| *height -= f64::from(cut));
    }
}

impl Sums {
    fn new(heights: impl Iterator<Item = f64>) -> Self {
        let (mut lands, zeros) = ([0.0; BATCH], [0.0; BATCH]);
        lands.iter_mut().zip(heights).for_each(|(land, height)| *land = height as f32);
        Self {
            lands,
            cuts: zeros,
            flows: zeros,
            wetness: zeros,
            sediment: zeros,
            weights: zeros,
            slopes: zeros,
        }
    }

    #[inline(always)]
    fn add_all(&mut self, gullies: &[&Gully], places: &Positions, near: f32) {
        for gully in gullies {
            let [upper, _] = &gully.beds;
            if upper.cut > 0.0 && places.reach(&gully.floor, upper.side) {
                self.cut(gully, places);
            }
            if places.reach(&gully.floor, near) {
                self.add_ground(gully, places, near);
            }
        }
    }

    #[inline(always)]
    fn cut(&mut self, &Gully { floor, beds: [upper, lower] }: &Gully, places: &Positions) {
        let (per_side, leveled) = (1.0 / upper.side, within_one(upper.cut / LEVELED));
        let columns = self.cuts.iter_mut().zip(&mut self.flows).zip(&self.lands);
        for (((deepest, flow), land), (along, square)) in columns.zip(places.from(floor)) {
            let to_bed = land - (upper.height + along * (lower.height - upper.height));
            let own = upper.cut + along * (lower.cut - upper.cut);
            let depth = own + leveled * (to_bed - own);
            let up = within_one((square.sqrt() - floor.radius) * per_side);
            let cut =
                if depth < to_bed { depth } else { to_bed } * (1.0 - up) * (1.0 + SPREAD * up);
            *flow = select_unpredictable(cut > *deepest, upper.flow, *flow);
            *deepest = select_unpredictable(cut > *deepest, cut, *deepest);
        }
    }

    #[inline(always)]
    fn add_ground(
        &mut self,
        &Gully { floor, beds: [bed, _] }: &Gully,
        places: &Positions,
        near: f32,
    ) {
        let (most, per_near) = (|a: f32, b: f32| if a > b { a } else { b }, 1.0 / near);
        let means = self.weights.iter_mut().zip(&mut self.slopes);
        let columns = self.wetness.iter_mut().zip(&mut self.sediment).zip(means);
        for (((wetness, sediment), (weights, slopes)), (_, square)) in
            columns.zip(places.from(floor))
        {
            let nearness = 1.0 - within_one((square.sqrt() - floor.radius) * per_near);
            let weight = (nearness * nearness) * (nearness * nearness);
            *wetness = most(*wetness, bed.wetness * nearness);
            *sediment = most(*sediment, bed.sediment * weight);
            *weights += weight;
            *slopes += weight * bed.slope;
        }
    }
}
