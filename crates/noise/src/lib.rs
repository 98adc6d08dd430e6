//! Gradient and cellular noise that has the same bits on every CPU.
//!
//! ```
//! use mapwright_core::Stream;
//! use mapwright_noise::{Axis, Level, Noise};
//!
//! let hills = Noise::simplex_2d(Stream::new(7).named("hills"), 96.0, 4);
//! let mut heights = [0.0; 16 * 16];
//! hills.fill_grid(Level::best(), &[Axis::new(32, 16), Axis::new(-16, 16)], &mut heights);
//! assert_eq!(heights[16 + 2], hills.at(&[34.0, -15.0]));
//! ```
//!
//! A [`Noise`] is a sum of *octaves*. An octave scales a point, in `f64`, and splits it into a
//! *cell* of its lattice and a small `f32` *fraction*, so it is as fine far away as at the origin.
//! A *kernel* turns those into a value. Kernels are written once, for any number of *lanes*: one
//! lane is the reference, and each [`Level`] runs the same operations in the same order.
//!
//! Every value is part of released maps, so none of this arithmetic may change.

/// An array with one item for each of `$count` axes.
///
/// `array::from_fn` would do, but its closure may stay a call, and a called function lacks the
/// instructions that were chosen at run time. For that reason kernels are `#[inline(always)]`, too.
macro_rules! per_axis {
    ($count:expr, |$axis:ident| $item:expr) => {{
        let $axis = 0;
        let mut items = [$item; $count];
        #[allow(clippy::needless_range_loop, reason = "the item reads other arrays by index")]
        for $axis in 1..$count {
            items[$axis] = $item;
        }
        items
    }};
}

mod axis;
mod frame;
mod gradients;
mod grids;
mod kernels;
mod lanes;
mod lattice;
mod level;
mod noise;
mod points;
mod settings;
mod sum;

pub use axis::Axis;
pub use level::Level;
pub use noise::Noise;
pub use settings::{Algorithm, Fractal, Measure, NoiseSettings};
