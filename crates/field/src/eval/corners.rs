//! The values of an interpolated field at the corners of its cells.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use mapwright_core::math;
use smallvec::SmallVec;

use super::room::Room;
use super::tape::Inner;
use crate::op::Real;
use crate::{Columns, Field, Interval, Level};

/// The corners along one axis. Those of a chunk or of a slab need no allocation.
pub(super) type Line = SmallVec<[f64; 8]>;

/// A memo works out squares with so many corners along each side, for the cost of a single cell.
const SQUARE: usize = 3;
/// It begins anew when it holds so many.
const MOST_SQUARES: usize = 256;

/// The corners around the cells that grids have lately lain in, for a field that ignores y.
#[derive(Debug)]
pub(super) struct Memo {
    /// The size of a cell along x and z.
    cell: [u32; 2],
    squares: Mutex<BTreeMap<[Real; 2], Vec<f64>>>,
}

impl Memo {
    pub fn new(cell: [u32; 2]) -> Self {
        Self { cell, squares: Mutex::default() }
    }

    /// The values at some corners, if they lie in one cell. The grids beside it then share them.
    fn get(
        &self,
        places: &[Line; 2],
        sample: impl FnOnce(&[f64], &[f64]) -> Vec<f64>,
    ) -> Option<Line> {
        let sides = [0, 1].map(|axis| {
            let cell = f64::from(self.cell[axis]);
            let span = cell * (SQUARE - 1) as f64;
            let first = math::floor(places[axis][0] / span) * span;
            std::array::from_fn::<_, SQUARE, _>(|corner| first + cell * corner as f64)
        });
        let [xs, zs] = [0, 1].map(|axis| {
            let index = |&at: &f64| sides[axis].iter().position(|&it| Real(it) == Real(at));
            let found = places[axis].iter().map(index).collect::<Option<SmallVec<[_; 2]>>>();
            found.filter(|found| found.len() <= 2)
        });
        let (xs, zs, key) = (xs?, zs?, sides.map(|side| Real(side[0])));
        let pick = |square: &[f64]| {
            zs.iter().flat_map(|z| xs.iter().map(move |x| square[z * SQUARE + x])).collect()
        };
        let squares = || self.squares.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(square) = squares().get(&key) {
            return Some(pick(square));
        }
        let (square, mut squares) = (sample(&sides[0], &sides[1]), squares());
        if squares.len() == MOST_SQUARES {
            squares.clear();
        }
        Some(pick(squares.entry(key).or_insert(square)))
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
    /// Layers for each unit of y.
    per_height: f64,
    values: Room,
}

impl<'a> Corners<'a> {
    pub fn new(
        field: Field,
        inner: &'a Inner,
        level: Level,
        places: [Line; 2],
        height: u32,
    ) -> Self {
        let (columns, known, values) = Default::default();
        Self {
            field,
            inner,
            level,
            places,
            columns,
            known,
            per_height: 1.0 / f64::from(height),
            values,
        }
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

    /// The y and the bounds of the sampled layers, from the one at `y` up.
    #[inline]
    pub fn bounds_from(&self, y: f64) -> impl Iterator<Item = (f64, Interval)> {
        let first = self.find(y).expect("the layer has been sampled");
        self.known[first..].iter().map(|&(Real(y), _, bounds)| (y, bounds))
    }

    /// Samples those of the layers that are new. No height comes twice.
    pub fn complete(&mut self, ys: &[f64]) {
        let missing =
            SmallVec::<[f64; 64]>::from_iter(ys.iter().copied().filter(|&y| self.find(y).is_err()));
        if missing.is_empty() {
            return;
        }
        let (size, first) = (self.count(), self.values.len());
        let Self { field, inner, level, .. } = *self;
        let sample =
            |xs: &_, zs: &_| inner.program.columns(level, xs, zs).sample(field, &[0.0]).into();
        match inner.memo.as_ref().and_then(|memo| memo.get(&self.places, sample)) {
            Some(layer) => missing.iter().for_each(|_| self.values.extend(&layer)),
            None => {
                let mut values = std::mem::take(&mut self.values);
                values.extend(self.columns().sample(field, &missing));
                self.values = values;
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
        let (_, start, _) = self.known[self.find(y).expect("the layer has been sampled")];
        &self.values[start..][..self.count()]
    }

    fn columns(&mut self) -> &mut Columns<'a> {
        let [xs, zs] = &self.places;
        self.columns.get_or_insert_with(|| self.inner.program.columns(self.level, xs, zs).into())
    }

    #[inline]
    fn find(&self, y: f64) -> Result<usize, usize> {
        // Layers mostly lie evenly, and new ones mostly come on top.
        if let [(Real(first), ..), .., (last, ..)] = self.known[..] {
            let guess = ((y - first) * self.per_height) as u32 as usize;
            if self.known.get(guess).is_some_and(|it| it.0.0.to_bits() == y.to_bits()) {
                return Ok(guess);
            } else if y > last.0 {
                return Err(self.known.len());
            }
        }
        self.known.binary_search_by_key(&Real(y), |&(y, ..)| y)
    }
}
