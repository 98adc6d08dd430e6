//! Values that code works out for each column, where no expression could.

use std::fmt::Debug;

/// Several values for each column, its *channels*, from its place and from a flat *base* field.
/// A column's values must not depend on the other columns of the call.
pub trait Overlay: Debug + Send + Sync {
    /// The first channel of every column, then the second of every column, and so on.
    fn channels(&self, xs: &[f64], zs: &[f64], bases: &[f64]) -> Vec<f64>;
}
