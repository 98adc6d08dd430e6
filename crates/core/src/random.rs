//! Random streams and the generator that draws from them.
//!
//! Every value here is part of released maps, so none of this arithmetic may change.

use std::ops::RangeInclusive;

use xxhash_rust::xxh3::xxh3_64_with_seed;

/// 2^64 divided by the golden ratio: the step of SplitMix64.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// SplitMix64's output function, a bijection in which each input bit reaches each output bit.
#[inline]
const fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[inline]
fn unit(bits: u64) -> f64 {
    (bits >> 11) as f64 / (1u64 << 53) as f64
}

/// A source of randomness that is addressed by name and position, not by the order of draws.
///
/// Derive one from a thing's id or place, never from its index in a list that users can edit:
/// then adding one thing leaves the others as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stream(u64);

impl Stream {
    /// The stream of a number.
    pub const fn new(key: u64) -> Self {
        Self(mix(key.wrapping_add(GOLDEN)))
    }

    /// The child stream with this name.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self(xxh3_64_with_seed(name.as_bytes(), self.0))
    }

    /// The child stream at a coordinate or a count. Chain calls for more axes.
    #[inline]
    #[must_use]
    pub fn at(self, position: impl Into<i64>) -> Self {
        let step = (position.into() as u64).wrapping_add(1).wrapping_mul(GOLDEN);
        Self(mix(self.0.rotate_left(23) ^ step))
    }

    /// The stream as 64 well-mixed bits: a hash of the path to it.
    #[inline]
    pub fn bits(self) -> u64 {
        self.0
    }

    /// The stream as one number in `0.0..1.0`.
    #[inline]
    pub fn unit(self) -> f64 {
        unit(self.0)
    }

    /// A generator at the start of this stream.
    #[inline]
    pub fn rng(self) -> Rng {
        Rng { stream: self, state: self.0 }
    }
}

/// Draws a sequence from a [`Stream`] with SplitMix64.
#[derive(Clone, Debug)]
pub struct Rng {
    stream: Stream,
    state: u64,
}

impl Rng {
    /// The stream that this generator began at, whatever it has drawn since.
    pub fn stream(&self) -> Stream {
        self.stream
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(GOLDEN);
        mix(self.state)
    }

    /// A number in `0..bound`, or 0 when `bound` is 0. The bias is below 2^-32.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.bits()) * u128::from(bound)) >> 64) as u32
    }

    /// A whole number in the range, or its start when it is empty.
    #[inline]
    pub fn range(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (low, high) = (i64::from(*range.start()), i64::from(*range.end()));
        let count = (high - low + 1).max(0) as u128;
        (low + ((u128::from(self.bits()) * count) >> 64) as i64) as i32
    }

    /// A number in `0.0..1.0`.
    #[inline]
    pub fn unit(&mut self) -> f64 {
        unit(self.bits())
    }

    /// A number in `low..high`.
    #[inline]
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// True with this probability.
    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// One of the items, or `None` when there is none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// An index drawn in proportion to its weight, or `None` when no weight is positive.
    pub fn weighted(&mut self, weights: impl Iterator<Item = f64> + Clone) -> Option<usize> {
        let candidates = weights.enumerate().filter(|&(_, weight)| weight > 0.0);
        let total: f64 = candidates.clone().map(|(_, weight)| weight).sum();
        let mut left = self.unit() * total;
        let mut chosen = None;
        for (index, weight) in candidates {
            chosen = Some(index);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        chosen
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_generator_is_splitmix64() {
        let mut rng = Stream(0).rng();
        assert_eq!(rng.bits(), 0xe220_a839_7b1d_cdaf);
        assert_eq!(rng.bits(), 0x6e78_9e6a_a1b9_65f4);
    }

    #[test]
    fn neighbouring_positions_have_unrelated_streams() {
        let root = Stream::new(7);
        let grid = || (-64..64).flat_map(|x| (-64..64).map(move |z| root.at(x).at(z)));
        assert_eq!(grid().map(Stream::bits).collect::<BTreeSet<_>>().len(), 128 * 128);
        let mean = grid().map(Stream::unit).sum::<f64>() / (128.0 * 128.0);
        assert!((mean - 0.5).abs() < 0.01, "{mean}");
    }

    #[test]
    fn a_range_includes_both_ends_and_nothing_else() {
        let mut rng = Stream::new(1).rng();
        let seen: BTreeSet<_> = (0..200).map(|_| rng.range(-2..=2)).collect();
        assert_eq!(Vec::from_iter(seen), [-2, -1, 0, 1, 2]);
    }

    #[test]
    fn weighted_draws_follow_the_weights() {
        let mut rng = Stream::new(2).rng();
        let mut counts = [0; 3];
        for _ in 0..40_000 {
            counts[rng.weighted([1.0, 0.0, 3.0].into_iter()).unwrap()] += 1;
        }
        assert_eq!(counts[1], 0);
        assert!((9_600..10_400).contains(&counts[0]), "{counts:?}");
        assert_eq!(rng.weighted([0.0, -1.0].into_iter()), None);
    }

    #[test]
    fn a_shuffle_reaches_every_order() {
        let mut rng = Stream::new(3).rng();
        let mut shuffled = || {
            let mut items = [0, 1, 2, 3];
            rng.shuffle(&mut items);
            items
        };
        assert_eq!((0..1000).map(|_| shuffled()).collect::<BTreeSet<_>>().len(), 24);
    }
}
