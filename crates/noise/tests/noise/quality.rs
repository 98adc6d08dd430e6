//! Range, continuity and isotropy, at the origin and a billion wavelengths from it.

use mapwright_core::Stream;
use mapwright_noise::{Algorithm, Axis, Level, Measure, Noise, NoiseSettings};

use crate::{Points, correlation, every_kind, mean, name, seeded};

const CENTRES: [f64; 3] = [0.0, 1e9, -1e9];

fn each_kind_and_centre(check: impl Fn(&NoiseSettings, &Noise, f64, &str)) {
    for kind in every_kind() {
        for centre in CENTRES {
            check(&kind, &seeded(&kind), centre, &format!("{} at {centre}", name(&kind)));
        }
    }
}

fn extremes(values: impl Iterator<Item = f32>) -> (f32, f32) {
    values.fold((f32::MAX, f32::MIN), |(low, high), value| (low.min(value), high.max(value)))
}

#[test]
fn values_use_most_of_their_bounds_and_seldom_touch_them() {
    each_kind_and_centre(|kind, noise, centre, case| {
        let values = Points::around(noise, 300_000, centre).values(noise);
        let (low, high) = extremes(values.iter().copied());
        assert!(
            (-1.0..-0.75).contains(&low) && high > 0.75 && high <= 1.0,
            "{case}: {low} to {high}"
        );
        let clamped = values.iter().filter(|&&value| value == 1.0).count();
        if kind.algorithm == Algorithm::Cellular {
            assert!(clamped < values.len() / 500, "{case}: {clamped} are clamped");
        } else {
            assert!(low > -1.0 && high < 1.0, "{case} is clamped");
            assert!(mean(values.into_iter()).abs() < 0.01, "{case} is biased");
        }
    });
}

/// The values along a straight line in steps of `step`.
fn along_a_line(noise: &Noise, centre: f64, step: f64, count: usize) -> Vec<f32> {
    let direction = &[0.67, -0.53, 0.41, 0.29][..noise.dimensions()];
    let axis = |share: &f64| (0..count).map(|index| centre + index as f64 * step * share).collect();
    Points(direction.iter().map(axis).collect()).values(noise)
}

#[test]
fn neither_values_nor_slopes_jump() {
    const STEP: f32 = 0.002;
    each_kind_and_centre(|kind, noise, centre, case| {
        if kind.measure == Measure::CellValue {
            return;
        }
        let values = along_a_line(noise, centre, f64::from(STEP), 300_000);
        let steepest = extremes(values.windows(2).map(|pair| (pair[1] - pair[0]).abs() / STEP)).1;
        assert!(steepest < 8.0, "{case}: a slope of {steepest}");
        if kind.algorithm != Algorithm::Cellular {
            let bend = |three: &[f32]| (three[0] - 2.0 * three[1] + three[2]).abs() / STEP / STEP;
            let sharpest = extremes(values.windows(3).map(bend)).1;
            assert!(sharpest < 80.0, "{case}: a bend of {sharpest}");
        }
    });
}

#[test]
fn there_is_no_seam_between_near_and_far_coordinates() {
    // The arithmetic changes somewhere within 2^16 cells of 2^19, on either side of the origin.
    let noise = seeded(&NoiseSettings {
        algorithm: Algorithm::Perlin,
        wavelength: 16.0,
        ..Default::default()
    });
    let mut values = vec![0.0; 1 << 21];
    for middle in [1 << 23, -1 << 23] {
        let x = Axis::new(middle - (1 << 20), values.len());
        noise.fill_grid(Level::best(), &[x, Axis::new(5, 1)], &mut values);
        let bend = |three: &[f32]| (three[0] - 2.0 * three[1] + three[2]).abs();
        let sharpest = extremes(values.windows(3).map(bend)).1;
        assert!(sharpest < 0.06, "a bend of {sharpest}");
    }
}

/// Each axis, each diagonal of two axes, and the diagonals of all.
fn directions(dimensions: usize) -> Vec<Vec<f64>> {
    let signs = |code: u32| {
        (0..dimensions as u32).map(move |axis| f64::from(code / 3u32.pow(axis) % 3) - 1.0)
    };
    let unit = |code| {
        let length = signs(code).map(f64::abs).sum::<f64>().sqrt();
        signs(code).map(|sign| sign / length).collect()
    };
    (0..3u32.pow(dimensions as u32) / 2).map(unit).collect()
}

#[test]
fn values_change_as_fast_in_every_direction() {
    each_kind_and_centre(|kind, noise, centre, case| {
        let points = Points::around(noise, 60_000, centre);
        let here = points.values(noise);
        let change = |direction: Vec<f64>| {
            let shift = Vec::from_iter(direction.iter().map(|share| share * 0.2));
            let there = points.shifted(&shift).values(noise);
            mean(here.iter().zip(there).map(|(a, b)| (a - b) * (a - b))).sqrt() as f32
        };
        let (least, most) = extremes(directions(noise.dimensions()).into_iter().map(change));
        // The sites of cellular noise keep a trace of their square grid.
        let limit = if kind.algorithm == Algorithm::Cellular { 1.06 } else { 1.03 };
        assert!(most / least < limit, "{case}: {least} to {most}");
    });
}

#[test]
fn the_lattice_does_not_repeat() {
    for kind in every_kind() {
        let noise = seeded(&kind);
        let points = Points::around(&noise, 20_000, 0.0);
        let here = points.values(&noise);
        for axis in 0..noise.dimensions() {
            for cells in [4.0, 5.0, 256.0, 289.0, 65_536.0, 1_048_576.0] {
                let mut shift = [0.0; 4];
                shift[axis] = cells;
                // Whole cells keep the place within a cell, which alone sets some of the value.
                let likeness = correlation(&here, &points.shifted(&shift).values(&noise));
                assert!(likeness.abs() < 0.1, "{}: {likeness} at {shift:?}", name(&kind));
            }
        }
    }
}

#[test]
fn neighbouring_blocks_differ_a_billion_blocks_out() {
    for kind in every_kind().into_iter().filter(|kind| kind.measure != Measure::CellValue) {
        let noise = seeded(&NoiseSettings { wavelength: 2048.0, ..kind.clone() });
        let values = along_a_line(&noise, 1e9, 1.0, 10_000);
        let repeats = values.windows(2).filter(|pair| pair[0] == pair[1]).count();
        assert!(repeats < 50, "{}: {repeats} repeats", name(&kind));
    }
}

#[test]
fn the_origin_is_like_any_other_place() {
    for kind in every_kind() {
        let settings = NoiseSettings { octaves: 3, ..kind };
        let size_at =
            |point: [f64; 4]| {
                let point = &point[..settings.dimensions as usize];
                mean((0..2000).map(|seed: u32| {
                    Noise::new(&settings, Stream::new(seed.into())).at(point).abs()
                }))
            };
        let ratio = size_at([0.0; 4]) / size_at([0.37, 11.21, -5.63, 2.19]);
        assert!((0.9..1.1).contains(&ratio), "{}: {ratio}", name(&settings));
    }
}

#[test]
fn other_seeds_give_unrelated_values() {
    for kind in every_kind() {
        let [a, b] = [1, 2].map(|seed| Noise::new(&kind, Stream::new(seed)));
        let points = Points::around(&a, 20_000, 0.0);
        let likeness = correlation(&points.values(&a), &points.values(&b));
        assert!(likeness.abs() < 0.1, "{}: {likeness}", name(&kind));
    }
}
