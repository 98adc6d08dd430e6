//! The values of one node over many places, and the loops that make them.
//!
//! The loops call the same functions as the reference. They are inlined into a copy for each
//! vector level, where the compiler widens them; it may not reorder or fuse their arithmetic.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f64x8};

use super::memory::Operands;
use super::room::Room;
use crate::graph::Op;
use crate::op::{Binary, Unary, choose};
use crate::spline::Spline;
use crate::{Interval, Level};

/// Rows of values. A node that ignores x and z has one value a row, and a flat node one row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Batch<'a> {
    pub values: &'a [f64],
    pub width: usize,
}

impl<'a> Batch<'a> {
    #[inline(always)]
    fn row(self, layer: usize) -> &'a [f64] {
        match self.values.len() == self.width {
            true => self.values,
            false => &self.values[layer * self.width..][..self.width],
        }
    }

    /// All `count` values, in rows of `width`. If it has fewer, they are repeated into `room`.
    pub fn whole(self, width: usize, count: usize, room: &'a mut Room) -> &'a [f64] {
        if self.values.len() == count {
            return self.values;
        }
        room.resize(0);
        for (layer, out) in room.resize(count).chunks_exact_mut(width).enumerate() {
            copy(self.row(layer), out);
        }
        room
    }
}

/// Runs an operation that needs nothing but its inputs. `out` has rows of `width`.
#[inline]
pub(super) fn compute(level: Level, op: &Op, inputs: &Operands, width: usize, out: &mut [f64]) {
    level.run(
        #[inline(always)]
        || compute_rows(op, inputs, width, out),
    );
}

#[inline(always)]
fn compute_rows(op: &Op, inputs: &Operands, width: usize, out: &mut [f64]) {
    // Rows that need no repeating are worked as one.
    let is_plain = |input| [1, out.len()].contains(&inputs.get(input).values.len());
    let is_one_row = width == out.len() || (0..inputs.count()).all(is_plain);
    let width = if is_one_row { out.len() } else { width };
    let (mut layer, mut rest) = (0, out);
    while let Some((out, later)) = rest.split_at_mut_checked(width) {
        let at = (!is_one_row).then_some(layer);
        match op {
            Op::Unary(op) => unary(*op, row(inputs, 0, at), out),
            Op::Binary(op) => binary(*op, row(inputs, 0, at), row(inputs, 1, at), out),
            Op::Select => select(row(inputs, 0, at), row(inputs, 1, at), row(inputs, 2, at), out),
            Op::Spline(spline) => curve(spline, inputs.count(), &|it| row(inputs, it, at), out),
            _ => unreachable!("the caller runs operations that have sources"),
        }
        (layer, rest) = (layer + 1, later);
    }
}

/// One layer of an input, or all of it.
#[inline(always)]
fn row<'a>(inputs: &'a Operands, input: usize, layer: Option<usize>) -> &'a [f64] {
    match layer {
        Some(layer) => inputs.get(input).row(layer),
        None => inputs.get(input).values,
    }
}

/// `row` gives the spline's input, and then the value of each knot: `count` rows in all.
#[inline(always)]
fn curve<'a>(spline: &Spline, count: usize, row: &impl Fn(usize) -> &'a [f64], out: &mut [f64]) {
    let inputs = row(0);
    if inputs.len() < out.len() || (1..count).any(|knot| row(knot).len() > 1) {
        for (column, out) in out.iter_mut().enumerate() {
            let at = |input: usize| row(input)[column.min(row(input).len() - 1)];
            *out = spline.at(at(0), |knot| at(knot + 1));
        }
        return;
    }
    // Neighboring places lie on few pieces, and a whole row of one piece is vector code.
    let Interval { low, high } = Interval::around(inputs);
    let first = spline.passed(low);
    for passed in first..=spline.passed(high) {
        let piece = spline.piece(passed, |knot| row(knot + 1)[0]);
        for (out, &input) in out.iter_mut().zip(inputs) {
            *out = choose((passed == first) | (input >= piece.start), piece.at(input), *out);
        }
    }
}

/// Sets a bit for each value that is not 0.
pub(super) fn pack(level: Level, values: &[f64], words: &mut [u64]) {
    #[inline(always)]
    fn whole_words<S: Simd>(simd: S, values: &[[f64; 64]], words: &mut [u64]) {
        for (word, values) in words.iter_mut().zip(values) {
            let mut zeros = 0;
            for (index, lanes) in values.chunks_exact(8).enumerate() {
                zeros |= f64x8::from_slice(simd, lanes).simd_eq(0.0).to_bitmask() << (index * 8);
            }
            *word = !zeros;
        }
    }
    let mut done = 0;
    if let Some(vectors) = level.vectors() {
        dispatch!(vectors, simd => whole_words(simd, values.as_chunks().0, words));
        done = values.len() / 64;
    }
    for (word, values) in words.iter_mut().zip(values.chunks(64)).skip(done) {
        *word = values.iter().rev().fold(0, |word, &value| word << 1 | u64::from(value != 0.0));
    }
}

/// Gives each operation a loop of its own, with no choice left inside it.
macro_rules! each_op {
    ($op:expr, Unary, $known:ident => $body:expr) => {
        each_op!($op, Unary: Negate Abs Square Sqrt Floor Ceil Exp Ln Sin Cos Saturate Ease, $known => $body)
    };
    ($op:expr, Binary, $known:ident => $body:expr) => {
        each_op!($op, Binary: Add Subtract Multiply Divide Remainder Power Min Max Less LessOrEqual Equal, $known => $body)
    };
    ($op:expr, $kind:ident: $($variant:ident)*, $known:ident => $body:expr) => {
        match $op { $($kind::$variant => { const $known: $kind = $kind::$variant; $body })* }
    };
}

pub(super) use each_op;

#[inline(always)]
fn unary(op: Unary, a: &[f64], out: &mut [f64]) {
    each_op!(op, Unary, OP => {
        for (out, &a) in out.iter_mut().zip(a) {
            *out = OP.apply(a);
        }
    });
}

#[inline(always)]
fn binary(op: Binary, a: &[f64], b: &[f64], out: &mut [f64]) {
    // The compiler would test a lone divisor again for every vector.
    if let (Binary::Divide, &[divisor], true) = (op, b, a.len() == out.len() && b[0] != 0.0) {
        for (out, &a) in out.iter_mut().zip(a) {
            *out = a / divisor;
        }
        return;
    }
    each_op!(op, Binary, OP => {
        pairs(a, b, out, #[inline(always)] |a, b, _| OP.apply(a, b))
    });
}

#[inline(always)]
fn select(condition: &[f64], then: &[f64], otherwise: &[f64], out: &mut [f64]) {
    copy(otherwise, out);
    pairs(condition, then, out, |condition, then, otherwise| {
        choose(condition != 0.0, then, otherwise)
    });
}

/// Replaces each of `out` by a function of `a`, `b` and itself. A row of one value is repeated.
#[inline(always)]
fn pairs(a: &[f64], b: &[f64], out: &mut [f64], function: impl Fn(f64, f64, f64) -> f64) {
    match (a, b) {
        (&[a], &[b]) => {
            for out in out {
                *out = function(a, b, *out);
            }
        }
        (&[a], _) => {
            for (out, &b) in out.iter_mut().zip(b) {
                *out = function(a, b, *out);
            }
        }
        (_, &[b]) => {
            for (out, &a) in out.iter_mut().zip(a) {
                *out = function(a, b, *out);
            }
        }
        _ => {
            for ((out, &a), &b) in out.iter_mut().zip(a).zip(b) {
                *out = function(a, b, *out);
            }
        }
    }
}

#[inline(always)]
fn copy(row: &[f64], out: &mut [f64]) {
    match *row {
        [value] => out.fill(value),
        _ => out.copy_from_slice(row),
    }
}
