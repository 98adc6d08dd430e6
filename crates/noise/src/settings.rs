//! A noise as a recipe describes it.

use std::ops::RangeInclusive;

use mapwright_core::{KeyPath, Problem};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The wavelengths that an octave may have.
const WAVELENGTHS: RangeInclusive<f64> = 0.001..=1e9;
/// The most octaves that a noise may have.
const MOST_OCTAVES: u32 = 16;

/// A smooth random field with values from -1 to 1. Its seed comes from the map's seed and the
/// noise's key.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NoiseSettings {
    /// How each octave is made.
    pub algorithm: Algorithm,
    /// How many coordinates the noise takes: 2 or 3, or 4 for `simplex` and `open_simplex`.
    #[schemars(range(min = 2, max = 4))]
    pub dimensions: u32,
    /// The spacing of the first octave's lattice, in blocks or cells. Hilltops of `perlin` noise lie
    /// about 1.5 times this apart, and those of the simplex family about this far.
    #[schemars(range(min = 0.001, max = 1e9))]
    pub wavelength: f64,
    /// How many layers are summed, each finer than the last.
    #[schemars(range(min = 1, max = 16))]
    pub octaves: u32,
    /// How many times finer each octave is than the one before.
    #[schemars(range(min = 1, max = 16))]
    pub lacunarity: f64,
    /// Each octave's strength as a share of the one before. Higher is rougher.
    #[schemars(range(min = 0, max = 4))]
    pub gain: f64,
    /// A further factor on each octave's strength, largest octave first; 0 leaves an octave out.
    /// Give one for every octave, or none. The sum is always scaled back to -1 to 1.
    #[schemars(length(max = 16), inner(range(min = 0, max = 1000)))]
    pub amplitudes: Vec<f64>,
    /// How each octave is shaped before the sum.
    pub fractal: Fractal,
    /// What `cellular` noise reports.
    pub measure: Measure,
    /// How far the points of `cellular` noise stray from a square grid, from 0 (not at all) to 1.
    #[schemars(range(min = 0, max = 1))]
    pub jitter: f64,
}

/// A way to make one octave of noise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Algorithm {
    /// Gradients on a square lattice. The fastest, with a faint grain along the axes.
    Perlin,
    /// Gradients on a lattice of triangles or tetrahedra.
    Simplex,
    /// OpenSimplex2: like `simplex`, but more even in level slices of 3D and smoother in 4D.
    OpenSimplex,
    /// OpenSimplex2S: the smoothest, and the best for ridges.
    SuperSimplex,
    /// Distances to scattered points (Worley noise): cells, cracks and plates.
    Cellular,
}

/// The shape of each octave in a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fractal {
    /// The octave as it is: rolling hills.
    Plain,
    /// `1 - 2 * abs(octave)`: sharp crests.
    Ridged,
    /// `2 * abs(octave) - 1`: round tops and sharp creases.
    Billowed,
}

/// What cellular noise reports. A distance of 0 is reported as -1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// The distance to the nearest point: round pits.
    Nearest,
    /// The distance to the second nearest point: facets.
    SecondNearest,
    /// The second distance less the first: -1 along the borders of cells.
    Difference,
    /// One random value for each cell: flat plates.
    CellValue,
}

impl Default for NoiseSettings {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::Simplex,
            dimensions: 2,
            wavelength: 64.0,
            octaves: 1,
            lacunarity: 2.0,
            gain: 0.5,
            amplitudes: Vec::new(),
            fractal: Fractal::Plain,
            measure: Measure::Nearest,
            jitter: 1.0,
        }
    }
}

impl NoiseSettings {
    /// Checks every setting. `key` is where the recipe holds this table.
    pub fn validate(&self, key: &KeyPath) -> Result<(), Problem> {
        Problem::unless_within(key.join("dimensions"), self.dimensions, 2..=4)?;
        Problem::unless_within(key.join("wavelength"), self.wavelength, WAVELENGTHS)?;
        Problem::unless_within(key.join("octaves"), self.octaves, 1..=MOST_OCTAVES)?;
        Problem::unless_within(key.join("lacunarity"), self.lacunarity, 1.0..=16.0)?;
        Problem::unless_within(key.join("gain"), self.gain, 0.0..=4.0)?;
        Problem::unless_within(key.join("jitter"), self.jitter, 0.0..=1.0)?;
        self.validate_algorithm(key)?;
        self.validate_amplitudes(&key.join("amplitudes"))?;
        self.validate_finest_octave(key)
    }

    fn validate_algorithm(&self, key: &KeyPath) -> Result<(), Problem> {
        let has_4d = matches!(self.algorithm, Algorithm::Simplex | Algorithm::OpenSimplex);
        if self.dimensions == 4 && !has_4d {
            return Err(Problem::new(key.join("dimensions"), "this algorithm has no 4D form")
                .help("use 2 or 3 dimensions, or the algorithm `simplex` or `open_simplex`"));
        }
        let usual = Self::default();
        let cellular_only =
            [("measure", self.measure != usual.measure), ("jitter", self.jitter != usual.jitter)];
        match cellular_only.into_iter().find(|&(_, is_set)| is_set) {
            Some((name, _)) if self.algorithm != Algorithm::Cellular => {
                Err(Problem::new(key.join(name), format!("only cellular noise has a `{name}`"))
                    .help(format!("set `algorithm = \"cellular\"`, or remove `{name}`")))
            }
            _ => Ok(()),
        }
    }

    fn validate_amplitudes(&self, key: &KeyPath) -> Result<(), Problem> {
        let (given, octaves) = (self.amplitudes.len(), self.octaves);
        if given != 0 && given != octaves as usize {
            let message = format!("`octaves` is {octaves}, but `amplitudes` has {given}");
            return Err(Problem::new(key.clone(), message)
                .help(format!("give one amplitude for each octave, or set `octaves = {given}`")));
        }
        for (index, &amplitude) in self.amplitudes.iter().enumerate() {
            Problem::unless_within(key.join(index), amplitude, 0.0..=1000.0)?;
        }
        if self.layers().next().is_none() {
            return Err(Problem::new(key.clone(), "every octave has a strength of 0")
                .help("raise an amplitude, or `gain`, above 0"));
        }
        Ok(())
    }

    fn validate_finest_octave(&self, key: &KeyPath) -> Result<(), Problem> {
        let least = *WAVELENGTHS.start();
        match self.layers().find(|layer| layer.wavelength < least) {
            None => Ok(()),
            Some(Layer { index, .. }) => {
                let message = format!("octave {} has a wavelength below {least}", index + 1);
                Err(Problem::new(key.join("octaves"), message)
                    .help(format!("use at most {index}, or a longer `wavelength`")))
            }
        }
    }

    /// The octaves that have any strength, largest first.
    pub(crate) fn layers(&self) -> impl Iterator<Item = Layer> {
        let (mut wavelength, mut falloff) = (self.wavelength, 1.0);
        let layer = move |index: u32| {
            let amplitude = self.amplitudes.get(index as usize).unwrap_or(&1.0);
            let layer = Layer { index, wavelength, strength: falloff * amplitude };
            wavelength /= self.lacunarity;
            falloff *= self.gain;
            layer
        };
        (0..self.octaves.min(MOST_OCTAVES)).map(layer).filter(|layer| layer.strength > 0.0)
    }
}

/// The size and strength of one octave.
pub(crate) struct Layer {
    pub index: u32,
    pub wavelength: f64,
    pub strength: f64,
}
