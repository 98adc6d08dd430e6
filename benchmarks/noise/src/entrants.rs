//! The same job, put to each library through its fastest interface.

use std::hint::black_box;

use fastnoise2::SafeNode;
use fastnoise2::generator::cellular::{CellularDistanceReturnType, cellular_distance};
use fastnoise2::generator::perlin::perlin;
use fastnoise2::generator::simplex::{opensimplex2, opensimplex2s, simplex};
use fastnoise2::generator::{DistanceFunction, Generator};
use harness::Entrant;
use mapwright_core::Stream;
use mapwright_noise::{Algorithm, Axis, Level, Noise, NoiseSettings};
use quick_noise::simd::SimdSliceIterExt;
use quick_noise::{BatchNoise, Cellular, Fbm, Grid, Perlin, Simplex};

/// Every entrant's buffers start on a cache line, which has this many bytes.
const LINE: usize = 64;

/// How the points are given.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Grid,
    Points,
}

/// A noise and the places to sample it.
pub struct Job {
    pub settings: NoiseSettings,
    pub size: Vec<usize>,
    pub layout: Layout,
}

impl Job {
    fn count(&self) -> usize {
        self.size.iter().product()
    }

    fn frequency(&self) -> f32 {
        self.settings.wavelength.recip() as f32
    }

    /// Random points, with one list for each axis. The lists last until the program ends.
    fn points<T>(&self, convert: impl Fn(f64) -> T) -> Vec<&'static [T]> {
        let mut rng = Stream::new(1).rng();
        let mut axis = || {
            let list =
                Vec::from_iter((0..self.count() + LINE).map(|_| convert(rng.between(-1e3, 1e3))))
                    .leak();
            &list[list.as_ptr().align_offset(LINE)..][..self.count()]
        };
        self.size.iter().map(|_| axis()).collect()
    }

    fn entrant(&self, name: &str, mut fill: impl FnMut(&mut [f32]) + 'static) -> Entrant<'static> {
        let count = self.count();
        let mut buffer = vec![0.0; count + LINE];
        let start = buffer.as_ptr().align_offset(LINE);
        Entrant::new(name, count as f64 / 1e6, move || {
            fill(black_box(&mut buffer[start..][..count]))
        })
    }
}

pub fn mapwright(name: &str, level: Level, job: &Job) -> Entrant<'static> {
    let noise = Noise::new(&job.settings, Stream::new(7));
    if job.layout == Layout::Grid {
        let axes = Vec::from_iter(job.size.iter().map(|&count| Axis::new(0, count)));
        return job.entrant(name, move |out| noise.fill_grid(level, &axes, out));
    }
    let points = job.points(|along| along);
    job.entrant(name, move |out| noise.fill_points(level, &points, out))
}

fn fastnoise2_node(settings: &NoiseSettings) -> Option<SafeNode> {
    let nearest = CellularDistanceReturnType::Index0;
    let octave = match (settings.algorithm, settings.dimensions) {
        (Algorithm::Perlin, _) => perlin().build(),
        (Algorithm::Simplex, _) => simplex().build(),
        (Algorithm::OpenSimplex, 4) => return None,
        (Algorithm::OpenSimplex, _) => opensimplex2().build(),
        (Algorithm::SuperSimplex, _) => opensimplex2s().build(),
        (Algorithm::Cellular, _) => {
            cellular_distance(1.0, DistanceFunction::Euclidean, 0, 1, nearest).build()
        }
    };
    Some(match settings.octaves {
        1 => octave.0,
        octaves => octave.fbm(0.5, 0.0, octaves as i32, 2.0).build().0,
    })
}

pub fn fastnoise2(job: &Job) -> Option<Entrant<'static>> {
    let (node, frequency, layout) = (fastnoise2_node(&job.settings)?, job.frequency(), job.layout);
    assert_eq!(node.get_simd_level(), crate::avx2::FASTNOISE2_LEVEL);
    let size = Vec::from_iter(job.size.iter().map(|&count| count as i32));
    let points = job.points(|along| along as f32 * frequency);
    Some(job.entrant("FastNoise2", move |out| {
        match (layout, &size[..], &points[..]) {
            (Layout::Grid, &[x, y], _) => node.gen_uniform_grid_2d(out, 0, 0, x, y, frequency, 7),
            (Layout::Grid, &[x, y, z], _) => {
                node.gen_uniform_grid_3d(out, 0, 0, 0, x, y, z, frequency, 7)
            }
            (Layout::Grid, &[x, y, z, w], _) => {
                node.gen_uniform_grid_4d(out, 0, 0, 0, 0, x, y, z, w, frequency, 7)
            }
            (_, _, [x, y]) => node.gen_position_array_2d(out, x, y, 0.0, 0.0, 7),
            (_, _, [x, y, z]) => node.gen_position_array_3d(out, x, y, z, 0.0, 0.0, 0.0, 7),
            (_, _, [x, y, z, w]) => {
                node.gen_position_array_4d(out, x, y, z, w, 0.0, 0.0, 0.0, 0.0, 7)
            }
            _ => unreachable!("jobs have 2 to 4 dimensions"),
        };
    }))
}

pub fn quick_noise(job: &Job) -> Option<Entrant<'static>> {
    let (frequency, octaves) = (job.frequency(), job.settings.octaves as usize);
    let points = job.points(|along| along as f32);
    // Each builder is a type of its own, so only a macro can share these lines.
    macro_rules! timed {
        ($builder:expr) => {
            job.entrant("`quick-noise`", move |out| {
                $builder.octaves(octaves).frequency(frequency).fill(out)
            })
        };
    }
    macro_rules! batch {
        ($noise:ty) => {
            match (job.layout, &job.size[..]) {
                (Layout::Grid, &[x, y]) => {
                    let grid = Grid::<2>::new(x, y);
                    timed!(BatchNoise::<2, Fbm, $noise>::builder(grid.x_iter(), grid.y_iter()))
                }
                (Layout::Grid, &[x, y, z]) => {
                    let grid = Grid::<3>::new(x, y, z);
                    timed!(BatchNoise::<3, Fbm, $noise>::builder(
                        grid.x_iter(),
                        grid.y_iter(),
                        grid.z_iter()
                    ))
                }
                (Layout::Points, [_, _]) => timed!(BatchNoise::<2, Fbm, $noise>::builder(
                    points[0].simd_iter_static(),
                    points[1].simd_iter_static()
                )),
                (Layout::Points, [_, _, _]) => timed!(BatchNoise::<3, Fbm, $noise>::builder(
                    points[0].simd_iter_static(),
                    points[1].simd_iter_static(),
                    points[2].simd_iter_static()
                )),
                _ => return None,
            }
        };
    }
    Some(match (job.settings.algorithm, job.layout, &job.size[..]) {
        (Algorithm::Perlin, Layout::Grid, &[x, y]) => {
            timed!(Grid::<2>::new(x, y).builder::<Fbm, Perlin>())
        }
        (Algorithm::Perlin, Layout::Grid, &[x, y, z]) => {
            timed!(Grid::<3>::new(x, y, z).builder::<Fbm, Perlin>())
        }
        (Algorithm::Cellular, Layout::Grid, &[x, y]) => {
            timed!(Grid::<2>::new(x, y).builder::<Fbm, Cellular>())
        }
        (Algorithm::Perlin, ..) => batch!(Perlin),
        (Algorithm::Simplex, ..) => batch!(Simplex),
        (Algorithm::Cellular, ..) => batch!(Cellular),
        _ => return None,
    })
}
