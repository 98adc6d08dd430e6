//! Every level, path and tiling gives the bits of `Noise::at`.

use std::fmt::Write;

use mapwright_core::{Digester, Rng, Stream};
use mapwright_noise::{Algorithm, Axis, Fractal, Level, Noise, NoiseSettings};

use crate::{Points, every_kind, name, seeded};

/// Every kind, alone and in each shape of sum.
fn every_noise() -> impl Iterator<Item = (String, Noise)> {
    let sums =
        [(1, Fractal::Plain), (3, Fractal::Plain), (1, Fractal::Ridged), (3, Fractal::Billowed)];
    every_kind().into_iter().flat_map(move |kind| {
        sums.map(|(octaves, fractal)| {
            let settings = NoiseSettings { octaves, fractal, wavelength: 23.0, ..kind.clone() };
            (format!("{} {fractal:?} {octaves}", name(&kind)), seeded(&settings))
        })
    })
}

fn assert_same_bits(found: &[f32], expected: &[f32], case: &str) {
    assert_eq!(found.len(), expected.len());
    for (index, (found, expected)) in found.iter().zip(expected).enumerate() {
        assert!(
            found.to_bits() == expected.to_bits(),
            "{case}: {found}, not {expected}, at {index}"
        );
    }
}

/// Mostly ordinary coordinates, so that vectors mix them with far and broken ones.
fn awkward(rng: &mut Rng) -> f64 {
    let odd = [
        0.0,
        5e-324,
        1e9,
        4e15,
        1e17,
        1e30,
        f64::MAX,
        f64::INFINITY,
        f64::NAN,
        f64::from_bits(u64::MAX),
    ];
    let sign = if rng.chance(0.5) { 1.0 } else { -1.0 };
    match rng.below(12) {
        0 => odd[rng.below(odd.len() as u32) as usize].copysign(sign),
        1 => sign * rng.unit() * (1u64 << rng.below(64)) as f64,
        _ => rng.between(-500.0, 500.0),
    }
}

#[test]
fn scattered_points_have_the_same_bits_at_every_level() {
    for (case, noise) in every_noise() {
        let small = [0, 1, 15, 16, 17, 25].map(|count| Points::around(&noise, count, 0.0));
        let large = [0.0, -1e9].map(|centre| Points::around(&noise, 2000, centre));
        for points in small.iter().chain(&large).chain([&Points::drawn(&noise, 3000, awkward)]) {
            let expected = points.one_by_one(&noise);
            assert!(expected.iter().all(|value| noise.bounds().contains(value)), "{case}");
            for level in Level::available() {
                assert_same_bits(
                    &points.values_at(level, &noise),
                    &expected,
                    &format!("{case} at {level}"),
                );
            }
        }
    }
}

/// The points of a chunk often share a cell. One stray among them must not get that cell's slopes.
#[test]
fn crowded_points_have_the_same_bits_with_or_without_strays() {
    for (case, noise) in every_noise().filter(|(_, noise)| noise.dimensions() == 2) {
        for (centre, strays) in [(3.0, 0.0), (40.0, 0.005), (-700.0, 0.005), (1e9, 0.0)] {
            let points = Points::drawn(&noise, 1500, |rng| match rng.chance(strays) {
                true => awkward(rng),
                false => centre + rng.unit(),
            });
            let expected = points.one_by_one(&noise);
            for level in Level::available() {
                let case = format!("{case} at {level} around {centre}");
                assert_same_bits(&points.values_at(level, &noise), &expected, &case);
            }
        }
    }
}

#[test]
fn a_lone_stray_is_noticed_wherever_it_lies_in_a_crowd() {
    for (case, noise) in every_noise().filter(|(_, noise)| noise.dimensions() == 2) {
        for stray in [f64::NAN, f64::INFINITY, f64::MIN, 90.0, -90.0] {
            for (axis, index) in [(0, 1), (1, 41), (0, 98)] {
                let mut points = Points::drawn(&noise, 100, |rng| 3.0 + rng.unit() / 100.0);
                points.0[axis][index] = stray;
                let expected = points.one_by_one(&noise);
                for level in Level::available() {
                    let case = format!("{case} at {level} with {stray} at {index}");
                    assert_same_bits(&points.values_at(level, &noise), &expected, &case);
                }
            }
        }
    }
}

fn assert_grid_conforms(case: &str, noise: &Noise, axes: &[Axis]) {
    let count: usize = axes.iter().map(|axis| axis.count).product();
    let mut stride = 1;
    let coordinates = |axis: &Axis| {
        let list = (0..count).map(|index| axis.coordinate(index / stride % axis.count)).collect();
        stride *= axis.count;
        list
    };
    let expected = Points(axes.iter().map(coordinates).collect()).one_by_one(noise);
    for level in Level::available() {
        let mut found = vec![f32::NAN; count];
        noise.fill_grid(level, axes, &mut found);
        assert_same_bits(&found, &expected, &format!("{case} at {level} on {axes:?}"));
    }
}

fn random_axis(rng: &mut Rng, count: usize) -> Axis {
    let start = rng.pick(&[0, 0, 0, 1_000_000_000, -1_000_000_000, i64::MAX - 40]).unwrap();
    let step = rng.pick(&[1, 1, 1, 4, 8, -3, 0, 100]).unwrap();
    let scale = rng.pick(&[1.0, 1.0, 1.0, 1.0, 1.0, 0.37, -2.5, 0.01, 1e300, f64::NAN]).unwrap();
    Axis::new(start + i64::from(rng.range(-30..=30)), count).step(*step).scale(*scale)
}

#[test]
fn any_tiling_of_a_grid_has_the_bits_of_its_points() {
    let shapes = [
        [16, 16, 1, 1],
        [5, 49, 5, 1],
        [1, 1, 1, 1],
        [0, 3, 3, 3],
        [3, 0, 3, 3],
        [1, 40, 2, 3],
        [37, 70, 2, 1],
        [18, 2, 67, 1],
        [600, 3, 2, 2],
        [512, 2, 1, 1],
        [2, 9, 3, 4],
        [5, 5, 1, 1],
    ];
    let mut rng = Stream::new(3).rng();
    for (case, noise) in every_noise() {
        for _ in 0..if noise.dimensions() == 4 { 2 } else { 6 } {
            for shape in &shapes {
                let counts = shape[..noise.dimensions()].iter();
                let axes = Vec::from_iter(counts.map(|&count| random_axis(&mut rng, count)));
                assert_grid_conforms(&case, &noise, &axes);
            }
        }
    }
}

/// Each of these shares the most work: whole vectors, and many points in a cell.
#[test]
fn fine_grids_have_the_bits_of_their_points() {
    for (case, noise) in every_noise() {
        let counts = [&[][..], &[], &[144, 140], &[32, 30, 26], &[16, 5, 4, 3]][noise.dimensions()];
        for (start, scale) in [(-70, 0.3), (5_000_000, 0.11), (-20, 1.0)] {
            let axes = counts.iter().map(|&count| Axis::new(start, count).scale(scale));
            assert_grid_conforms(&case, &noise, &Vec::from_iter(axes));
        }
    }
}

#[test]
fn a_grid_crosses_from_near_to_far_without_a_seam() {
    let noise = seeded(&NoiseSettings {
        algorithm: Algorithm::Perlin,
        wavelength: 1.0,
        ..Default::default()
    });
    let across = Axis::new(-1000, 2000).step(1).scale(1000.1);
    assert_grid_conforms("across x", &noise, &[across, Axis::new(0, 2)]);
    assert_grid_conforms("across y", &noise, &[Axis::new(0, 16), across]);
}

#[test]
fn the_best_level_is_the_last_of_those_available() {
    let levels = Level::available();
    assert_eq!((levels[0], levels[levels.len() - 1]), (Level::SCALAR, Level::best()));
    let always_has_vectors = cfg!(any(target_arch = "x86_64", target_arch = "aarch64"));
    assert!(levels.len() > 1 || !always_has_vectors);
}

/// Released maps depend on these bits, so `catalogue.txt` only ever gains lines.
#[test]
fn the_values_are_those_of_the_catalogue() {
    let mut catalogue = String::new();
    for (case, noise) in every_noise() {
        let values = Points::drawn(&noise, 500, awkward).values(&noise);
        let mut digester = Digester::new();
        values.iter().for_each(|value| digester.bytes(&value.to_le_bytes()));
        let at_origin = noise.at(&[0.0; 4][..noise.dimensions()]);
        writeln!(catalogue, "{case:28} {at_origin:9.6} {}", digester.finish()).unwrap();
    }
    assert!(catalogue == include_str!("catalogue.txt"), "the values are now\n{catalogue}");
}
