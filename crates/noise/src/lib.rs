//! Gradient and cellular noise that has the same bits on every CPU.

mod axis;
mod level;
mod noise;
mod settings;

pub use axis::Axis;
pub use level::Level;
pub use noise::Noise;
pub use settings::{Algorithm, Fractal, Measure, NoiseSettings};
