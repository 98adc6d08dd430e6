//! Evenly spaced coordinates.

use crate::lanes::MOST_LANES;

/// One axis of a grid: `count` whole numbers from `start`, `step` apart, each times `scale`.
///
/// A coordinate depends only on its whole number, so grids that overlap agree to the bit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    /// The first whole number.
    pub start: i64,
    /// The distance between neighbors.
    pub step: i64,
    /// How many there are.
    pub count: usize,
    /// The factor that turns a whole number into a coordinate.
    pub scale: f64,
}

impl Axis {
    /// The coordinates `start`, `start + 1` and so on.
    pub const fn new(start: i64, count: usize) -> Self {
        Self { start, step: 1, count, scale: 1.0 }
    }

    /// The same axis with another step.
    #[must_use]
    pub const fn step(self, step: i64) -> Self {
        Self { step, ..self }
    }

    /// The same axis with another scale.
    #[must_use]
    pub const fn scale(self, scale: f64) -> Self {
        Self { scale, ..self }
    }

    /// The coordinate at an index.
    #[inline(always)]
    pub fn coordinate(&self, index: usize) -> f64 {
        self.whole_number(index) as f64 * self.scale
    }

    /// At least the size of every coordinate, with a vector's worth of further ones.
    pub(crate) fn farthest(&self) -> f64 {
        let span = (self.count + MOST_LANES) as f64 * (self.step as f64).abs();
        ((self.start as f64).abs() + span) * self.scale.abs()
    }

    /// The same axis from index `first` on.
    pub(crate) fn skip(self, first: usize) -> Self {
        Self { start: self.whole_number(first), count: self.count - first, ..self }
    }

    #[inline(always)]
    fn whole_number(&self, index: usize) -> i64 {
        self.start.wrapping_add(self.step.wrapping_mul(index as i64))
    }

    /// Writes the coordinates from index `first` on.
    #[inline(always)]
    pub(crate) fn write(&self, first: usize, out: &mut [f64]) {
        // Whole numbers of 32 bits become coordinates a vector at a time.
        let (start, last) = (self.whole_number(first), self.whole_number(first + out.len()));
        if let (Ok(start), Ok(_), Ok(step), Ok(_)) = (
            i32::try_from(start),
            i32::try_from(last),
            i32::try_from(self.step),
            i32::try_from(out.len()),
        ) {
            for (index, coordinate) in out.iter_mut().enumerate() {
                *coordinate =
                    f64::from(start.wrapping_add(step.wrapping_mul(index as i32))) * self.scale;
            }
            return;
        }
        for (index, coordinate) in out.iter_mut().enumerate() {
            *coordinate = self.coordinate(first + index);
        }
    }
}
