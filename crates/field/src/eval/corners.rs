//! The values of an interpolated field at the corners of its cells.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use smallvec::SmallVec;

use super::room::Room;
use super::tape::Inner;
use crate::op::Real;
use crate::{Columns, Field, Interval, Level};

/// The corners along one axis. Those of a chunk or of a slab need no allocation.
pub(super) type Line = SmallVec<[f64; 8]>;

/// A grid with no more corners than this lies in one cell, which the grids beside it share.
const FEW: usize = 4;
/// A memo begins anew when it holds so many cells.
const MOST_CELLS: usize = 512;

/// The corners of the cells that grids have lately lain in, for a field that ignores y.
#[derive(Debug, Default)]
pub(super) struct Memo(Mutex<BTreeMap<Vec<u64>, Vec<f64>>>);

impl Memo {
    fn get(&self, [xs, zs]: &[Line; 2], sample: impl FnOnce() -> Vec<f64>) -> Vec<f64> {
        let cells = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut key = Vec::from_iter(xs.iter().chain(zs).map(|along| along.to_bits()));
        key.push(xs.len() as u64);
        if let Some(values) = cells().get(&key) {
            return values.clone();
        }
        let (values, mut cells) = (sample(), cells());
        if cells.len() == MOST_CELLS {
            cells.clear();
        }
        cells.insert(key, values.clone());
        values
    }
}

/// The layers of corners. Slabs share them, and so do bounds and samples, so each is kept.
#[derive(Debug)]
pub(super) struct Corners<'a> {
    field: Field,
    inner: &'a Inner,
    level: Level,
    /// Along x and z.
    places: [Line; 2],
    /// Their flat work is done when it is first needed.
    columns: Option<Box<Columns<'a>>>,
    /// In the order of their y, where each layer begins in `values`, and its bounds.
    known: Vec<(Real, usize, Interval)>,
    values: Room,
}

impl<'a> Corners<'a> {
    pub fn new(field: Field, inner: &'a Inner, level: Level, places: [Line; 2]) -> Self {
        let (columns, known, values) = Default::default();
        Self { field, inner, level, places, columns, known, values }
    }

    /// The corners in a layer.
    pub fn count(&self) -> usize {
        self.places[0].len() * self.places[1].len()
    }

    /// Holds the field at every corner from one height to another.
    pub fn bounds(&mut self, low: f64, high: f64) -> Interval {
        let field = self.field;
        self.columns().bounds(field, low, high)
    }

    /// The start and the bounds of a layer that has been sampled.
    #[inline]
    pub fn layer(&self, y: f64) -> (usize, Interval) {
        let (_, start, bounds) = self.known[self.find(y).expect("the layer has been sampled")];
        (start, bounds)
    }

    /// Samples those of the layers that are new. No height comes twice.
    pub fn complete(&mut self, ys: &[f64]) {
        let missing =
            SmallVec::<[f64; 64]>::from_iter(ys.iter().copied().filter(|&y| self.find(y).is_err()));
        if missing.is_empty() {
            return;
        }
        let (size, first, [xs, zs]) = (self.count(), self.values.len(), &self.places);
        let columns = || self.inner.program.columns(self.level, xs, zs);
        match self.inner.memo.as_ref().filter(|_| size <= FEW) {
            Some(memo) => {
                let layer = memo.get(&self.places, || columns().sample(self.field, &[0.0]).into());
                missing.iter().for_each(|_| self.values.extend(&layer));
            }
            None => {
                let columns = self.columns.get_or_insert_with(|| Box::new(columns()));
                self.values.extend(columns.sample(self.field, &missing));
            }
        }
        self.known.reserve(missing.len().max(32));
        for (&y, start) in missing.iter().zip((first..).step_by(size)) {
            let bounds = Interval::around_many(self.level, &self.values[start..][..size]);
            self.known.insert(self.find(y).unwrap_or_else(|place| place), (Real(y), start, bounds));
        }
    }

    /// A layer that has been sampled.
    #[inline]
    pub fn values(&self, y: f64) -> &[f64] {
        &self.values[self.layer(y).0..][..self.count()]
    }

    fn columns(&mut self) -> &mut Columns<'a> {
        let [xs, zs] = &self.places;
        self.columns.get_or_insert_with(|| self.inner.program.columns(self.level, xs, zs).into())
    }

    #[inline]
    fn find(&self, y: f64) -> Result<usize, usize> {
        self.known.binary_search_by_key(&Real(y), |&(y, ..)| y)
    }
}
