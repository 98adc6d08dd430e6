//! Noise beside `fastnoise2` and `quick-noise`. An argument keeps only the rows that contain it.

mod avx2;
mod entrants;

use harness::{Table, beside_fastest};
use mapwright_noise::{Algorithm, Level, NoiseSettings};

use entrants::{Job, Layout, fastnoise2, mapwright, quick_noise};

/// A frequency of 0.02.
const WAVELENGTH: f64 = 50.0;

const NOISES: [(&str, Algorithm, &[u32]); 5] = [
    ("Perlin", Algorithm::Perlin, &[2, 3]),
    ("Simplex", Algorithm::Simplex, &[2, 3, 4]),
    ("OpenSimplex", Algorithm::OpenSimplex, &[2, 3, 4]),
    ("SuperSimplex", Algorithm::SuperSimplex, &[2, 3]),
    ("Cellular", Algorithm::Cellular, &[2, 3]),
];

fn main() {
    let filter = std::env::args().nth(1).unwrap_or_default();
    let avx2 = Level::available().into_iter().find(|level| level.to_string() == "avx2");
    let avx2 = avx2.expect("the processor has AVX2");
    for (title, place, mut jobs) in [
        ("On a grid", Some("on a grid"), every_noise(Layout::Grid)),
        ("At scattered points", Some("scattered"), every_noise(Layout::Points)),
        ("Sums of octaves, and small or fine grids", None, harder_jobs()),
    ] {
        jobs.retain(|(label, _)| label.contains(&filter));
        let mut table = Table::new(title, "million points a second").rounds(80);
        for (label, job) in jobs {
            let entrants =
                [Some(mapwright("Mapwright", avx2, &job)), fastnoise2(&job), quick_noise(&job)];
            let rates = table.row(&label, entrants.into_iter().flatten().collect());
            if let Some(place) = place.filter(|_| rates.len() > 1) {
                beside_fastest(format!("{label} noise, {place}"), "million a second", rates)
                    .aim(aim(&job))
                    .add();
            }
        }
        println!("{table}");
    }
}

/// The ratio to the fastest peer that the project aims at.
fn aim(job: &Job) -> f64 {
    let is_simplex = !matches!(job.settings.algorithm, Algorithm::Perlin | Algorithm::Cellular);
    if is_simplex && job.layout == Layout::Grid { 1.3 } else { 1.0 }
}

fn job(algorithm: Algorithm, size: &[usize], layout: Layout) -> Job {
    let dimensions = size.len() as u32;
    let settings =
        NoiseSettings { algorithm, dimensions, wavelength: WAVELENGTH, ..Default::default() };
    Job { settings, size: size.to_vec(), layout }
}

fn every_noise(layout: Layout) -> Vec<(String, Job)> {
    let sizes: [&[usize]; 3] = [&[128, 128], &[32, 32, 32], &[16, 16, 8, 8]];
    let mut jobs = Vec::new();
    for (name, algorithm, all_dimensions) in NOISES {
        for dimensions in all_dimensions {
            let size = sizes[*dimensions as usize - 2];
            jobs.push((format!("{name} {dimensions}D"), job(algorithm, size, layout)));
        }
    }
    jobs
}

fn harder_jobs() -> Vec<(String, Job)> {
    let cases: [(&str, Algorithm, &[usize], f64, u32); 9] = [
        ("Perlin", Algorithm::Perlin, &[128, 128], 256.0, 5),
        ("Perlin", Algorithm::Perlin, &[32, 32, 32], 256.0, 5),
        ("Perlin", Algorithm::Perlin, &[128, 128], 4.0, 1),
        ("Perlin", Algorithm::Perlin, &[32, 32, 32], 4.0, 1),
        ("Perlin", Algorithm::Perlin, &[16, 16], 64.0, 3),
        ("Perlin", Algorithm::Perlin, &[5, 49, 5], 16.0, 3),
        ("Simplex", Algorithm::Simplex, &[128, 128], 256.0, 5),
        ("Simplex", Algorithm::Simplex, &[5, 5], 64.0, 3),
        ("Simplex", Algorithm::Simplex, &[5, 49, 5], 16.0, 3),
    ];
    let labelled = |(name, algorithm, size, wavelength, octaves): (_, _, &[usize], _, _)| {
        let mut job = job(algorithm, size, Layout::Grid);
        (job.settings.wavelength, job.settings.octaves) = (wavelength, octaves);
        let size = Vec::from_iter(size.iter().map(usize::to_string)).join("×");
        (format!("{name} {size}, wavelength {wavelength}, octaves {octaves}"), job)
    };
    cases.map(labelled).into()
}
