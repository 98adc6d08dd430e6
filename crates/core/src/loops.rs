//! Long loops that a [`CancelToken`] ends early.

use crate::{CancelToken, Canceled, Rng};

/// Items between two looks at the token. One item may take up to about 100 µs.
const STRIDE: u32 = 256;

/// Slices up to this long are sorted in one go.
const SORTED_AT_ONCE: usize = 1 << 16;

/// Ways to go through many items and still stop soon.
pub trait Cancelable: Iterator + Sized {
    /// The same items, which end early once the token is canceled. Check the token before relying
    /// on having seen them all.
    fn until_canceled(self, cancel: &CancelToken) -> UntilCanceled<'_, Self> {
        UntilCanceled { items: self, cancel, unchecked: 0 }
    }

    /// All the items.
    fn collect_or_cancel(self, cancel: &CancelToken) -> Result<Vec<Self::Item>, Canceled> {
        let mut all = Vec::with_capacity(self.size_hint().0);
        all.extend(self.until_canceled(cancel));
        cancel.check().map(|()| all)
    }
}

impl<I: Iterator> Cancelable for I {}

/// See [`Cancelable::until_canceled`].
#[derive(Clone)]
pub struct UntilCanceled<'a, I> {
    items: I,
    cancel: &'a CancelToken,
    /// Items that may still pass before the next look at the token.
    unchecked: u32,
}

impl<I: Iterator> Iterator for UntilCanceled<'_, I> {
    type Item = I::Item;

    #[inline(always)]
    fn next(&mut self) -> Option<I::Item> {
        if self.unchecked == 0 {
            self.cancel.check().ok()?;
            self.unchecked = STRIDE;
        }
        self.unchecked -= 1;
        self.items.next()
    }
}

/// Shuffles as [`Rng::shuffle`] does.
pub fn shuffle_or_cancel<T>(
    items: &mut [T],
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<(), Canceled> {
    for last in (1..items.len()).rev().until_canceled(cancel) {
        items.swap(last, rng.below(last as u32 + 1) as usize);
    }
    cancel.check()
}

/// Sorts as `sort_unstable` does. A long slice is parted around a pivot until its parts are short.
pub fn sort_or_cancel<T: Ord + Copy>(
    items: &mut [T],
    cancel: &CancelToken,
) -> Result<(), Canceled> {
    cancel.check()?;
    if items.len() <= SORTED_AT_ONCE {
        items.sort_unstable();
        return Ok(());
    }
    let mut sample = Vec::from_iter(items.iter().step_by(items.len() / 255).copied());
    sample.sort_unstable();
    let pivot = sample[sample.len() / 2];
    let lower = move_to_front(items, |item| *item < pivot, cancel)?;
    let (lower, rest) = items.split_at_mut(lower);
    // Where the pivot is the least, setting its equals aside is what makes the rest shorter.
    let equal = if lower.is_empty() { move_to_front(rest, |it| *it == pivot, cancel)? } else { 0 };
    sort_or_cancel(lower, cancel)?;
    sort_or_cancel(&mut rest[equal..], cancel)
}

/// Puts the items that pass a test first, and counts them.
fn move_to_front<T: Copy>(
    items: &mut [T],
    test: impl Fn(&T) -> bool,
    cancel: &CancelToken,
) -> Result<usize, Canceled> {
    let mut passed = 0;
    for index in (0..items.len()).until_canceled(cancel) {
        // Swapping every item spares a branch that would often be guessed wrong.
        let item = items[index];
        (items[index], items[passed]) = (items[passed], item);
        passed += usize::from(test(&item));
    }
    cancel.check().map(|()| passed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Stream;

    #[test]
    fn a_loop_ends_within_a_stride_of_its_canceling() {
        let cancel = CancelToken::new();
        let numbers = (0u32..100_000).inspect(|&number| {
            if number == 1000 {
                cancel.cancel();
            }
        });
        assert!(numbers.clone().until_canceled(&cancel).last() < Some(1000 + STRIDE));
        assert_eq!(numbers.collect_or_cancel(&cancel), Err(Canceled));
    }

    #[test]
    fn a_long_slice_is_sorted_however_many_items_are_equal() {
        for kinds in [1, 2, u32::MAX] {
            let mut rng = Stream::new(1).rng();
            let mut items = Vec::from_iter((0..3 * SORTED_AT_ONCE).map(|_| rng.below(kinds)));
            let mut sorted = items.clone();
            sorted.sort_unstable();
            assert_eq!(sort_or_cancel(&mut items, &CancelToken::new()), Ok(()));
            assert!(items == sorted);
        }
    }
}
