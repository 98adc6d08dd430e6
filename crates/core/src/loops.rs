//! Long loops that a [`CancelToken`] ends early.

use std::io;

use crate::{CancelToken, Canceled, Rng};

/// Items between two looks at the token. One item may take up to about 100 µs.
const STRIDE: u32 = 256;

/// Slices up to this long are sorted in one go.
const SORTED_AT_ONCE: usize = 1 << 16;

/// Bytes that are written between two looks at the token.
const BYTES_AT_ONCE: usize = 1 << 16;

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

/// What `write` writes. It may fail only because its output does, which it does once canceled.
pub fn write_or_cancel<E>(
    cancel: &CancelToken,
    write: impl FnOnce(&mut CancelableBytes) -> Result<(), E>,
) -> Result<Vec<u8>, Canceled> {
    let mut output = CancelableBytes { bytes: Vec::new(), cancel, checked_up_to: 0 };
    let written = write(&mut output);
    cancel.check()?;
    assert!(written.is_ok(), "memory takes any write");
    Ok(output.bytes)
}

/// See [`write_or_cancel`].
pub struct CancelableBytes<'a> {
    bytes: Vec<u8>,
    cancel: &'a CancelToken,
    checked_up_to: usize,
}

impl io::Write for CancelableBytes<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.bytes.len() >= self.checked_up_to {
            self.cancel.check().map_err(io::Error::other)?;
            self.checked_up_to = self.bytes.len() + BYTES_AT_ONCE;
        }
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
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
