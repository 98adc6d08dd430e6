//! Buffers that a thread uses again. One that was just given back is still in the processor's
//! cache, and needs no clearing.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

/// Buffers hold a power of two of values, from 2^6. Those past 2^16 are not kept.
const LEAST: usize = 1 << 6;
const SIZES: usize = 11;
/// A thread keeps buffers with so many values in all of each size, which is under 6 MB together.
pub(super) const MOST_SPARE: usize = 1 << 16;

thread_local! {
    static SPARE: RefCell<[Vec<Box<[f64]>>; SIZES]> = const { RefCell::new([const { Vec::new() }; SIZES]) };
}

/// A list of numbers whose new ones have any value, until they are written.
#[derive(Debug, Default)]
pub(super) struct Room {
    values: Box<[f64]>,
    length: usize,
}

/// The list that keeps buffers of a length.
fn size_of(length: usize) -> usize {
    (length / LEAST).ilog2() as usize
}

impl Room {
    /// Changes its length, and keeps the values that it had within that.
    #[inline]
    pub fn resize(&mut self, length: usize) -> &mut [f64] {
        if length > self.values.len() {
            self.grow(length);
        }
        self.length = length;
        self
    }

    /// The same, unless it is longer.
    #[inline]
    pub fn at_least(&mut self, length: usize) -> &mut [f64] {
        self.resize(length.max(self.length))
    }

    pub fn extend(&mut self, values: &[f64]) {
        let start = self.length;
        self.resize(start + values.len())[start..].copy_from_slice(values);
    }

    fn grow(&mut self, length: usize) {
        let room = length.next_power_of_two().max(LEAST);
        let spare = SPARE.with_borrow_mut(|spare| spare.get_mut(size_of(room))?.pop());
        let mut values = spare.unwrap_or_else(|| vec![0.0; room].into());
        values[..self.length].copy_from_slice(self);
        *self = Self { values, length };
    }
}

impl Deref for Room {
    type Target = [f64];

    #[inline]
    fn deref(&self) -> &[f64] {
        &self.values[..self.length]
    }
}

impl DerefMut for Room {
    #[inline]
    fn deref_mut(&mut self) -> &mut [f64] {
        &mut self.values[..self.length]
    }
}

impl Drop for Room {
    #[inline]
    fn drop(&mut self) {
        if !self.values.is_empty() {
            give_back(std::mem::take(&mut self.values));
        }
    }
}

fn give_back(values: Box<[f64]>) {
    // A thread that is ending has no use for it.
    let _ = SPARE.try_with(|spare| {
        if let Some(spare) = spare.borrow_mut().get_mut(size_of(values.len()))
            && spare.len() * values.len() < MOST_SPARE
        {
            spare.push(values);
        }
    });
}
