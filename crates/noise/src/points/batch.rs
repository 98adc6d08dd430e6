//! One batch of points, and one octave's values at them.
//!
//! What octaves can share is done first: the points are turned to the lattice's axes, and each
//! lane's ends are found. Where those lie in one cell, that cell's slopes are found only once.

use arrayvec::ArrayVec;

use crate::frame::Frame;
use crate::kernels::{Kernel, sample_all};
use crate::lanes::{Lanes, total};
use crate::lattice::{Extent, Octave, Place, moves};

/// The most vectors in a batch.
pub(super) const BATCH: usize = 32;

/// A vector of points, on the lattice's own axes.
type Point<L, const D: usize> = [<L as Lanes>::Wide; D];

pub(super) struct Batch<'a, L: Lanes, const D: usize> {
    given: Given<'a, L, D>,
    /// The sum of the distances along each axis from its first point to its last.
    span: f64,
    /// Its points, unless a lone octave reads them only once.
    kept: ArrayVec<Point<L, D>, BATCH>,
    /// Each lane's least and greatest coordinates, if they may lie in one cell.
    ends: Option<[Point<L, D>; 2]>,
}

/// The coordinates of all batches, and the index at which the present one begins.
#[derive(Clone, Copy)]
struct Given<'a, L, const D: usize> {
    lanes: L,
    coordinates: [&'a [f64]; D],
    first: usize,
}

impl<L: Lanes, const D: usize> Given<'_, L, D> {
    /// Where a vector starts. The very last one overlaps the one before, so that it is whole.
    #[inline(always)]
    fn start(&self, vector: usize) -> usize {
        (self.first + vector * L::COUNT).min(self.coordinates[0].len() - L::COUNT)
    }

    #[inline(always)]
    fn load<F: Frame<D>>(&self, vector: usize) -> Point<L, D> {
        let (start, count) = (self.start(vector), self.coordinates[0].len());
        F::orient::<L>(per_axis!(D, |axis| {
            self.lanes.load_wide(&self.coordinates[axis][..count][start..start + L::COUNT])
        }))
    }

    /// `point` gives each vector. The octave is a copy, which stays in registers: the compiler
    /// cannot tell that `places` lies elsewhere.
    #[inline(always)]
    fn locate(
        &self,
        octave: Octave,
        places: &mut [[Place<L>; D]],
        point: impl Fn(usize) -> Point<L, D>,
    ) {
        // The first point tells whether the others are likely to be near.
        if octave.is_near(total(per_axis!(D, |axis| self.coordinates[axis][self.first].abs()))) {
            let mut extent = Extent::new(self.lanes);
            for (vector, place) in places.iter_mut().enumerate() {
                *place = octave.near_places(self.lanes, point(vector), &mut extent);
            }
            if !extent.is_far() {
                return;
            }
        }
        for (vector, place) in places.iter_mut().enumerate() {
            *place = octave.places(self.lanes, point(vector));
        }
    }
}

impl<'a, L: Lanes, const D: usize> Batch<'a, L, D> {
    /// Room for the batches of at least one vector of points.
    #[inline(always)]
    pub fn new(lanes: L, coordinates: [&'a [f64]; D]) -> Self {
        let given = Given { lanes, coordinates, first: 0 };
        Self { given, span: 0.0, kept: ArrayVec::new(), ends: None }
    }

    /// Moves to so many vectors from an index on.
    #[inline(always)]
    pub fn begin<F: Frame<D>>(&mut self, first: usize, vectors: usize, octaves: &[Octave]) {
        self.given.first = first;
        let (given, last) = (self.given, self.start(vectors - 1) + L::COUNT - 1);
        self.span = total(given.coordinates.map(|along| (along[last] - along[first]).abs()));
        let is_small = self.is_small(&octaves[0]);
        self.kept.clear();
        for vector in 0..if is_small || octaves.len() > 1 { vectors } else { 0 } {
            self.kept.push(given.load::<F>(vector));
        }
        self.ends = if is_small { Some(self.find_ends()) } else { None };
    }

    /// The index of a vector's first point.
    #[inline(always)]
    pub fn start(&self, vector: usize) -> usize {
        self.given.start(vector)
    }

    /// Fills `values`. `places` is room for as many.
    #[inline(always)]
    pub fn sample<K: Kernel<D>>(
        &self,
        octave: &Octave,
        places: &mut [[Place<L>; D]],
        values: &mut [L::Float],
    ) {
        if self.is_small(octave) && self.sample_in_cell::<K>(octave, places, values) {
            return;
        }
        match self.kept.is_empty() {
            true => self.locate_given::<K::Frame>(octave, places),
            false => self.locate_kept(octave, places),
        }
        sample_all::<K, L, D>(self.given.lanes, octave, places, values);
    }

    /// Only a flat batch is likely to be smaller than a cell.
    #[inline(always)]
    fn is_small(&self, octave: &Octave) -> bool {
        D == 2 && octave.frequency() * self.span < 1.0
    }

    /// In a lane where any coordinate is not finite, the greatest ones are NaN.
    #[inline(always)]
    fn find_ends(&self) -> [Point<L, D>; 2] {
        let lanes = self.given.lanes;
        let (mut low, mut high, mut all) = (self.kept[0], self.kept[0], lanes.wide(0.0));
        for &point in &self.kept {
            low = per_axis!(D, |axis| lanes.min_wide(low[axis], point[axis]));
            high = per_axis!(D, |axis| lanes.max_wide(high[axis], point[axis]));
            all = all + total(point);
        }
        [low, per_axis!(D, |axis| high[axis] + all * 0.0)]
    }

    /// Samples it, and says so, if each lane's ends lie in one cell near the origin. Rounding
    /// never reverses an order, so all of the lane then does.
    #[inline(never)]
    fn sample_in_cell<K: Kernel<D>>(
        &self,
        octave: &Octave,
        places: &mut [[Place<L>; D]],
        values: &mut [L::Float],
    ) -> bool {
        let (Some(ends), lanes) = (&self.ends, self.given.lanes) else { return false };
        lanes.enter(
            #[inline(always)]
            || {
                let (octave, mut extent) = (*octave, Extent::new(lanes));
                let [low, high] =
                    per_axis!(2, |at| octave.near_places(lanes, ends[at], &mut extent));
                if extent.is_far() || lanes.any_bits(moves(low, high), u32::MAX) {
                    return false;
                }
                for (own, &point) in places.iter_mut().zip(&self.kept) {
                    let place = octave.near_places(lanes, point, &mut extent);
                    own.iter_mut()
                        .zip(place)
                        .for_each(|(own, place)| own.fraction = place.fraction);
                }
                let sample = K::within(lanes, octave, low);
                for (value, &place) in values.iter_mut().zip(&*places) {
                    *value = sample(place);
                }
                true
            },
        )
    }

    #[inline(never)]
    fn locate_given<F: Frame<D>>(&self, octave: &Octave, places: &mut [[Place<L>; D]]) {
        self.given.lanes.enter(
            #[inline(always)]
            || {
                let given = self.given;
                given.locate(
                    *octave,
                    places,
                    #[inline(always)]
                    |vector| given.load::<F>(vector),
                );
            },
        );
    }

    #[inline(never)]
    fn locate_kept(&self, octave: &Octave, places: &mut [[Place<L>; D]]) {
        self.given.lanes.enter(
            #[inline(always)]
            || {
                let points = &self.kept[..places.len()];
                self.given.locate(
                    *octave,
                    places,
                    #[inline(always)]
                    |vector| points[vector],
                );
            },
        );
    }
}
