//! From a point to a cell of an octave's lattice, and from a lattice point to random bits.
//!
//! A lattice point's *spread* on an axis is its whole coordinate times that axis's stride, so a
//! neighbor's is one addition away. Its *key* is the exclusive or of its spreads.

use mapwright_core::Stream;
use mapwright_core::math::ROUNDER;

use crate::lanes::Lanes;

/// Odd numbers, picked from random ones for the flattest autocorrelation of the hashes.
pub(crate) const STRIDES: [u32; 4] = [0x5210_4d17, 0xd955_b13b, 0x3651_e38d, 0xae2a_265b];
/// Odd multipliers, each of which turns a key into another hash.
pub(crate) const SCRAMBLERS: [u32; 4] = [0x58b1_6955, 0x918c_96b3, 0xc189_e1fd, 0x8d2d_6763];

/// 1.5 × 2^20. Adding it leaves a number below 2^19 in fixed point: the whole part in the high word
/// of the `f64`, and the fraction in the low word.
const FIXED_POINT: f64 = (3 << 19) as f64;
/// The bits of that high word which hold the whole part. The others are the sign and exponent.
const WHOLE_BITS: u32 = (1 << 20) - 1;
/// The most cells from the origin that can be split. Any other coordinate, or NaN, counts as 0.
const FARTHEST: f64 = (1u64 << 50) as f64;

/// One layer of a sum.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Octave {
    frequency: f64,
    /// [`FIXED_POINT`] plus a random shift on each axis, so that the origin is like any other place.
    origin: [f64; 4],
    /// A further shift along x, in cells.
    seed: u32,
    /// The factor on the kernel's value.
    pub amplitude: f32,
    /// How far cellular noise's points stray.
    pub jitter: f32,
}

/// Where a point lies on one axis of a lattice.
#[derive(Clone, Copy)]
pub(crate) struct Place<L: Lanes> {
    /// The cell's number, modulo 2^32.
    pub cell: L::Int,
    /// The way from the middle of the cell to the point, from -0.5 to 0.5.
    pub fraction: L::Float,
}

/// Whether any of some points lies too far out for one addition to split it.
#[derive(Clone, Copy)]
pub(crate) struct Extent<L: Lanes> {
    lanes: L,
    /// The bits in which a high word has differed from that of [`FIXED_POINT`].
    changed: L::Int,
}

impl<L: Lanes> Extent<L> {
    #[inline(always)]
    pub fn new(lanes: L) -> Self {
        Self { lanes, changed: lanes.int(0) }
    }

    #[inline(always)]
    fn with<const D: usize>(mut self, words: [[L::Int; 2]; D]) -> Self {
        let exponent = self.lanes.int((FIXED_POINT.to_bits() >> 32) as u32);
        for [_, high] in words {
            self.changed = self.changed | (high ^ exponent);
        }
        self
    }

    #[inline(always)]
    pub fn is_far(self) -> bool {
        self.lanes.any_bits(self.changed, !WHOLE_BITS)
    }
}

impl Octave {
    pub fn new(stream: Stream, wavelength: f64, amplitude: f32, jitter: f32) -> Self {
        let mut rng = stream.rng();
        // Up to 2^16 cells, in steps of 2^-32.
        let origin =
            [(); 4].map(|()| FIXED_POINT + (rng.bits() >> 16) as f64 / (1u64 << 32) as f64);
        Self { frequency: 1.0 / wavelength, origin, seed: rng.bits() as u32, amplitude, jitter }
    }

    /// Cells for each unit of a coordinate.
    pub fn frequency(&self) -> f64 {
        self.frequency
    }

    /// Splits one coordinate.
    #[inline(always)]
    pub fn place<L: Lanes>(&self, lanes: L, axis: usize, coordinate: L::Wide) -> Place<L> {
        let [Place { cell, fraction }] = self.split(lanes, axis, [coordinate]);
        Place { cell: lanes.ordered_int(cell), fraction: lanes.ordered(fraction) }
    }

    /// Splits a point. The lanes are in the order of [`Lanes::words`].
    #[inline(always)]
    pub fn places<L: Lanes, const D: usize>(&self, lanes: L, point: [L::Wide; D]) -> [Place<L>; D] {
        self.split(lanes, 0, point)
    }

    /// The same for a point that is near. It notes in `extent` whether that was so.
    #[inline(always)]
    pub fn near_places<L: Lanes, const D: usize>(
        &self,
        lanes: L,
        point: [L::Wide; D],
        extent: &mut Extent<L>,
    ) -> [Place<L>; D] {
        let words =
            per_axis!(D, |axis| lanes.words(point[axis] * self.frequency + self.origin[axis]));
        *extent = extent.with(words);
        self.of_words(lanes, 0, words)
    }

    /// Whether one addition splits every point whose coordinates' sizes add up to no more than this.
    /// No frame makes a coordinate as much as twice that sum.
    pub fn is_near(&self, size: f64) -> bool {
        2.0 * size * self.frequency < f64::from(WHOLE_BITS / 4)
    }

    /// Splits the coordinates of the axes from `first` on. One addition does it near the origin.
    /// Farther out the whole cells are taken off first, which changes no bit of a near lane.
    #[inline(always)]
    fn split<L: Lanes, const D: usize>(
        &self,
        lanes: L,
        first: usize,
        point: [L::Wide; D],
    ) -> [Place<L>; D] {
        let along = per_axis!(D, |axis| point[axis] * self.frequency);
        let mut words = per_axis!(D, |axis| lanes.words(along[axis] + self.origin[first + axis]));
        if Extent::new(lanes).with(words).is_far() {
            words = per_axis!(D, |axis| far_words(lanes, along[axis], self.origin[first + axis]));
        }
        self.of_words(lanes, first, words)
    }

    #[inline(always)]
    fn of_words<L: Lanes, const D: usize>(
        &self,
        lanes: L,
        first: usize,
        words: [[L::Int; 2]; D],
    ) -> [Place<L>; D] {
        per_axis!(D, |axis| {
            let [low, high] = words[axis];
            Place {
                cell: if first + axis == 0 { high + lanes.int(self.seed) } else { high },
                fraction: lanes.signed(low ^ lanes.int(1 << 31)) * (1.0 / (1u64 << 32) as f32),
            }
        })
    }
}

/// The fixed-point words of `along + origin`, with a whole part of 32 bits.
#[inline(always)]
fn far_words<L: Lanes>(lanes: L, along: L::Wide, origin: f64) -> [L::Int; 2] {
    let along = lanes.zero_unless_below(along, FARTHEST);
    let rounded = along + ROUNDER;
    let [low, high] = lanes.words(along - (rounded - ROUNDER) + origin);
    [low, high + lanes.words(rounded)[0]]
}

/// Bits that are 0 in each lane where two places lie in the same cell.
#[inline(always)]
pub(crate) fn moves<L: Lanes, const D: usize>(from: [Place<L>; D], to: [Place<L>; D]) -> L::Int {
    let mut moves = from[0].cell ^ to[0].cell;
    for axis in 1..D {
        moves = moves | (from[axis].cell ^ to[axis].cell);
    }
    moves
}

/// The key of the lattice point with these spreads.
#[inline(always)]
pub(crate) fn key<L: Lanes, const D: usize>(spreads: [L::Int; D]) -> L::Int {
    let mut key = spreads[0];
    for &spread in &spreads[1..] {
        key = key ^ spread;
    }
    key
}

/// Bits whose top ones depend on the whole key.
#[inline(always)]
pub(crate) fn hash<L: Lanes>(lanes: L, key: L::Int, scrambler: u32) -> L::Int {
    key * lanes.int(scrambler)
}
