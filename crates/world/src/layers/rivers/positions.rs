//! The places of some columns of one district, and how far each is from a capsule.

use std::borrow::Cow;

use mapwright_field::Level;

use super::district::{Capsule, District, within};
use super::land::Place;

/// So many places are compared at once.
const LANES: usize = 8;

pub(super) struct Positions<'a> {
    xs: Cow<'a, [f32]>,
    zs: Cow<'a, [f32]>,
    /// The least and the greatest x and z.
    bounds: [[f32; 2]; 2],
}

impl Positions<'_> {
    pub fn new(district: District, places: &[Place]) -> Self {
        let xs = Vec::from_iter(places.iter().map(|&place| within(district, place)[0]));
        let zs = Vec::from_iter(places.iter().map(|&place| within(district, place)[1]));
        Self::of(xs.into(), zs.into())
    }

    /// The same places, so many at a time.
    pub fn parts(&self, count: usize) -> impl Iterator<Item = Positions<'_>> {
        let parts = self.xs.chunks(count).zip(self.zs.chunks(count));
        parts.map(|(xs, zs)| Positions::of(xs.into(), zs.into()))
    }

    fn of<'a>(xs: Cow<'a, [f32]>, zs: Cow<'a, [f32]>) -> Positions<'a> {
        let bounds = Level::best().run(
            #[inline(always)]
            || [ends(&xs), ends(&zs)],
        );
        Positions { xs, zs, bounds }
    }

    pub fn count(&self) -> usize {
        self.xs.len()
    }

    /// Whether any of the places may be within reach of a capsule's edge.
    #[inline(always)]
    pub fn reach(&self, capsule: &Capsule, reach: f32) -> bool {
        (0..2).all(|axis| {
            let ([low, high], half) = (self.bounds[axis], capsule.run[axis] / 2.0);
            let (middle, reach) = (capsule.from[axis] + half, half.abs() + capsule.radius + reach);
            middle + reach + 1.0 > low && middle - reach - 1.0 < high
        })
    }

    /// For each place, its share of the way along a capsule and its squared distance from the axis.
    #[inline(always)]
    pub fn from(&self, Capsule { from, run, .. }: Capsule) -> impl Iterator<Item = (f32, f32)> {
        let per_square = 1.0 / (run[0] * run[0] + run[1] * run[1]).max(1e-6);
        self.xs.iter().zip(&*self.zs).map(move |(x, z)| {
            let (x, z) = (x - from[0], z - from[1]);
            let along = within_one((x * run[0] + z * run[1]) * per_square);
            let (x, z) = (x - along * run[0], z - along * run[1]);
            (along, x * x + z * z)
        })
    }
}

#[inline(always)]
pub(super) fn within_one(value: f32) -> f32 {
    value.clamp(0.0, 1.0)
}

/// The least and the greatest of some values.
#[inline(always)]
fn ends(values: &[f32]) -> [f32; 2] {
    let (least, most) = (|a, b| if b < a { b } else { a }, |a, b| if b > a { b } else { a });
    let (mut lows, mut highs) = ([f32::MAX; LANES], [f32::MIN; LANES]);
    let (groups, rest) = values.as_chunks::<LANES>();
    for group in groups {
        for lane in 0..LANES {
            lows[lane] = least(lows[lane], group[lane]);
            highs[lane] = most(highs[lane], group[lane]);
        }
    }
    let rest = || rest.iter().copied();
    [rest().chain(lows).fold(f32::MAX, least), rest().chain(highs).fold(f32::MIN, most)]
}
