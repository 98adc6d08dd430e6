//! Holds each kernel to its algorithm's definition, worked out in `f64` over every lattice point
//! near the sampled one. A wrong or missing vertex, or a search that stops too soon, shows here.

use std::array::from_fn;
use std::num::Wrapping;

use mapwright_core::Stream;

use super::Kernel;
use super::cellular::{CellValue, Difference, Nearest, SecondNearest};
use super::perlin::Perlin;
use super::simplex::{OpenSimplex, Simplex, SuperSimplex};
use crate::gradients::{CIRCLE, Gradients, HYPERSPHERE, SPHERE, TURNED_CIRCLE};
use crate::lanes::Scalar;
use crate::lattice::{Octave, Place, SCRAMBLERS, STRIDES};

type Places<const D: usize> = [Place<Scalar>; D];

fn assert_follows<K: Kernel<D>, const D: usize>(
    points: u32,
    definition: impl Fn(Places<D>) -> f64,
) {
    let octave = Octave::new(Stream::new(0), 1.0, K::SCALE, 1.0);
    let mut rng = Stream::new(1).rng();
    for point in 0..points {
        // Every fourth point lies on a coarse grid, where fractions tie.
        let grain = if point % 4 == 0 { 8.0 } else { 1e9 };
        let place = from_fn(|_| Place {
            cell: Wrapping(rng.bits() as u32),
            fraction: ((rng.between(-0.5, 0.5) * grain).round() / grain) as f32,
        });
        let expected = definition(place) * f64::from(K::SCALE);
        let found = f64::from(K::sample(Scalar, &octave, place));
        let fractions = place.map(|place| place.fraction);
        assert!((found - expected).abs() < 1e-5, "{found}, not {expected}, at {fractions:?}");
    }
}

/// Every step with coordinates from `low` to `high`.
fn steps<const D: usize>(low: i32, high: i32) -> impl Iterator<Item = [i32; D]> {
    let side = high - low + 1;
    (0..side.pow(D as u32))
        .map(move |index| from_fn(|axis| low + index / side.pow(axis as u32) % side))
}

/// The key of the lattice point `step` from the place, on a lattice with `parts` steps a cell.
fn key<const D: usize>(place: Places<D>, parts: u32, step: [i32; D]) -> u32 {
    let whole =
        |axis: usize| place[axis].cell.0.wrapping_mul(parts).wrapping_add_signed(step[axis]);
    (0..D).fold(0, |key, axis| key ^ whole(axis).wrapping_mul(STRIDES[axis]))
}

fn slope<const D: usize>(gradients: &Gradients<D>, key: u32, offset: [f64; D]) -> f64 {
    let index = (key.wrapping_mul(SCRAMBLERS[0]) >> 28) as usize;
    (0..D).map(|axis| f64::from(gradients[axis].floats[index]) * offset[axis]).sum()
}

fn square<const D: usize>(offset: [f64; D]) -> f64 {
    offset.iter().map(|along| along * along).sum()
}

fn falloff<const D: usize>(reach: f64, offset: [f64; D]) -> f64 {
    [(reach - square(offset)).max(0.0); 4].iter().product()
}

/// The way to the place from a corner of its cell.
fn from_corner<const D: usize>(place: Places<D>, step: [i32; D]) -> [f64; D] {
    from_fn(|axis| f64::from(place[axis].fraction) + 0.5 - f64::from(step[axis]))
}

fn perlin<const D: usize>(gradients: &Gradients<D>, place: Places<D>) -> f64 {
    let ease = |t: f64| t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
    let term = |step| {
        let offset = from_corner(place, step);
        let weight: f64 = offset.iter().map(|along| ease(1.0 - along.abs())).product();
        weight * slope(gradients, key(place, 1, step), offset)
    };
    steps(0, 1).map(term).sum()
}

fn skewed<const D: usize>(gradients: &Gradients<D>, reach: f64, place: Places<D>) -> f64 {
    let unskew = (1.0 - 1.0 / (D as f64 + 1.0).sqrt()) / D as f64;
    let term = |step| {
        let skewed = from_corner(place, step);
        let offset = skewed.map(|along| along - skewed.iter().sum::<f64>() * unskew);
        falloff(reach, offset) * slope(gradients, key(place, 1, step), offset)
    };
    steps(-2, 3).map(term).sum()
}

fn body_centred(reach: f64, place: Places<3>) -> f64 {
    let is_vertex = |[x, y, z]: &[i32; 3]| (x - y) % 2 == 0 && (y - z) % 2 == 0;
    let term = |step: [i32; 3]| {
        let offset = from_fn(|axis| f64::from(place[axis].fraction) - f64::from(step[axis]) / 2.0);
        falloff(reach, offset) * slope(&SPHERE, key(place, 2, step), offset)
    };
    steps(-3, 3).filter(is_vertex).map(term).sum()
}

fn share(key: u32, scrambler: u32) -> f64 {
    f64::from(key.wrapping_mul(scrambler) as i32) / f64::from(1u32 << 31)
}

/// The distances and keys of the two nearest sites.
fn nearest_sites<const D: usize>(place: Places<D>) -> [(f64, u32); 2] {
    let site = |step: [i32; D]| {
        let key = key(place, 1, step);
        let along = |axis: usize| f64::from(step[axis]) + share(key, SCRAMBLERS[axis]) / 2.0;
        let offset: [f64; D] = from_fn(|axis| along(axis) - f64::from(place[axis].fraction));
        (square(offset).sqrt(), key)
    };
    let mut sites = Vec::from_iter(steps(-3, 3).map(site));
    sites.select_nth_unstable_by(1, |a, b| a.0.total_cmp(&b.0));
    [sites[0], sites[1]]
}

#[test]
fn perlin_blends_the_slopes_of_its_corners() {
    assert_follows::<Perlin, 2>(20_000, |place| perlin(&CIRCLE, place));
    assert_follows::<Perlin, 3>(20_000, |place| perlin(&SPHERE, place));
}

#[test]
fn the_simplex_family_sums_every_bump_in_reach() {
    assert_follows::<Simplex, 2>(10_000, |place| skewed(&TURNED_CIRCLE, 0.5, place));
    assert_follows::<Simplex, 3>(5_000, |place| skewed(&SPHERE, 0.5, place));
    assert_follows::<Simplex, 4>(3_000, |place| skewed(&HYPERSPHERE, 0.5, place));
    assert_follows::<OpenSimplex, 2>(10_000, |place| skewed(&CIRCLE, 0.5, place));
    assert_follows::<OpenSimplex, 3>(5_000, |place| body_centred(0.5, place));
    assert_follows::<OpenSimplex, 4>(3_000, |place| skewed(&HYPERSPHERE, 0.6, place));
    assert_follows::<SuperSimplex, 2>(10_000, |place| skewed(&CIRCLE, 2.0 / 3.0, place));
    assert_follows::<SuperSimplex, 3>(5_000, |place| body_centred(0.75, place));
}

#[test]
fn cellular_noise_finds_the_nearest_sites() {
    fn check<const D: usize>(points: u32) {
        let centred = |distance: f64| (distance * 2.0 - 1.0).min(1.0);
        assert_follows::<Nearest, D>(points, |place| centred(nearest_sites(place)[0].0));
        assert_follows::<SecondNearest, D>(points, |place| {
            centred(nearest_sites(place)[1].0 / 1.25)
        });
        assert_follows::<CellValue, D>(points, |place| {
            share(nearest_sites(place)[0].1, SCRAMBLERS[3])
        });
        assert_follows::<Difference, D>(points, |place| {
            let [first, second] = nearest_sites(place);
            centred(second.0 - first.0)
        });
    }
    check::<2>(100_000);
    check::<3>(10_000);
}

/// At least the size of Perlin noise in a cube of places, when every gradient is the best one. The
/// sum is convex in the offsets and linear in each axis's ease, so both peak at the cube's corners.
fn most_perlin<const D: usize>(gradients: &Gradients<D>, low: [f64; D], side: f64) -> f64 {
    let ease = |t: f64| t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
    let corners = || steps::<D>(0, 1).map(|to| from_fn(|it| low[it] + side * f64::from(to[it])));
    let sum = |sloped: [f64; D], eased: [f64; D]| -> f64 {
        let term = |step: [i32; D]| {
            let way = |at: [f64; D], it: usize| at[it] - f64::from(step[it]);
            let slope = |index: usize| -> f64 {
                (0..D).map(|it| f64::from(gradients[it].floats[index]) * way(sloped, it)).sum()
            };
            let weight: f64 = (0..D).map(|it| ease(1.0 - way(eased, it).abs())).product();
            weight * (0..16).map(slope).fold(0.0, f64::max)
        };
        steps(0, 1).map(term).sum()
    };
    let pairs = corners().flat_map(|sloped| corners().map(move |eased| (sloped, eased)));
    // The other sign is the same on the far side of the cell.
    pairs.map(|(sloped, eased)| sum(sloped, eased)).fold(0.0, f64::max)
}

/// Grids leave out the clamp on that account.
#[test]
fn perlin_cannot_come_within_rounding_of_one() {
    fn check<const D: usize>(gradients: &Gradients<D>, scale: f32, low: [f64; D], side: f64) {
        if most_perlin(gradients, low, side) * f64::from(scale) >= 0.9999 {
            assert!(side > 1e-5, "it peaks at {low:?}");
            for step in steps::<D>(0, 1) {
                let part = from_fn(|it| low[it] + side / 2.0 * f64::from(step[it]));
                check(gradients, scale, part, side / 2.0);
            }
        }
    }
    check(&CIRCLE, <Perlin as Kernel<2>>::SCALE, [0.0; 2], 1.0);
    check(&SPHERE, <Perlin as Kernel<3>>::SCALE, [0.0; 3], 1.0);
}
