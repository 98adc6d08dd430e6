//! The bounds of every step in each slab of a stack, which are worked out a vector of slabs at a time.

use std::ops::Range;

use super::batch::each_op;
use super::bounds::bound_of;
use super::room::Room;
use crate::graph::Op;
use crate::op::{Binary, Unary};
use crate::{Interval, Level};

/// The layers of a slab.
pub const SLAB: usize = 4;
/// Slabs are bounded in whole groups of so many, which leaves the loops no remainder.
const GROUP: usize = 4;

/// One end of the bounds in a group of slabs.
type Ends = [f64; GROUP];

#[derive(Debug, Default)]
pub(super) struct Slabs {
    /// The indices of those that are still open, from the lowest up.
    pub open: Vec<usize>,
    bottom: i32,
    groups: usize,
    /// For each step a row, in which each group has its low ends and then its high ones.
    ends: Room,
    /// By step, where its row begins.
    rows: Vec<Option<u32>>,
}

impl Slabs {
    /// Makes room for the open slabs, and gives no step a row yet.
    pub fn begin(&mut self, bottom: i32, steps: usize) {
        (self.bottom, self.groups) = (bottom, self.open_groups().end);
        self.ends.resize(0);
        self.rows.clear();
        self.rows.resize(steps, None);
    }

    /// Gives a step a row, unless it has one. Its inputs must have theirs already.
    #[inline]
    pub fn add(&mut self, step: usize, bounds: impl FnOnce() -> Option<Interval>) {
        if self.rows[step].is_some() {
            return;
        }
        let start = self.ends.len();
        self.rows[step] = Some(u32::try_from(start).expect("bounds take less than 32 GB"));
        let row = &mut self.ends.resize(start + 2 * GROUP * self.groups)[start..];
        if let Some(Interval { low, high }) = bounds() {
            grouped(row).fill([[low; GROUP], [high; GROUP]]);
        }
    }

    #[inline(always)]
    pub fn heights(&self, slab: usize) -> Interval {
        let low = f64::from(self.bottom) + (slab * SLAB) as f64;
        Interval { low, high: low + (SLAB - 1) as f64 }
    }

    #[inline(always)]
    pub fn get(&self, step: usize, slab: usize) -> Interval {
        let at = self.place(step, slab);
        Interval { low: self.ends[at], high: self.ends[at + GROUP] }
    }

    /// Sets the bounds of a step in each open slab.
    #[inline(always)]
    pub fn set(&mut self, step: usize, bounds: impl Fn(&Self, usize) -> Interval) {
        for index in 0..self.open.len() {
            let slab = self.open[index];
            let (at, Interval { low, high }) = (self.place(step, slab), bounds(self, slab));
            (self.ends[at], self.ends[at + GROUP]) = (low, high);
        }
    }

    /// The same for an arithmetic operation. What it leaves in other slabs has no meaning.
    pub fn work_out(&mut self, level: Level, step: usize, op: &Op, inputs: &[usize]) {
        if !matches!(op, Op::Unary(_) | Op::Binary(_)) {
            return self.set(step, |slabs, slab| {
                bound_of(op, inputs.len(), |input| slabs.get(inputs[input], slab))
            });
        }
        let groups = self.open_groups();
        let [a, b, own] = [inputs[0], inputs[inputs.len() - 1], step]
            .map(|step| self.place(step, groups.start * GROUP));
        let (earlier, out) = self.ends.split_at_mut(own);
        let out = &mut grouped(out)[..groups.len()];
        let [a, b] = [a, b].map(|start| earlier[start..].as_chunks().0.as_chunks().0);
        level.run(
            #[inline(always)]
            || match *op {
                Op::Unary(op) => {
                    each_op!(op, Unary, OP => each(a, b, out, #[inline(always)] |a, _| a.unary(OP)))
                }
                Op::Binary(op) => {
                    each_op!(op, Binary, OP => each(a, b, out, #[inline(always)] |a, b| a.binary(OP, b)))
                }
                _ => {}
            },
        );
    }

    /// Closes the slabs in which a step is never 0, and those where it always is, which it shows.
    pub fn close(&mut self, step: usize, mut show: impl FnMut(usize)) {
        let mut open = std::mem::take(&mut self.open);
        open.retain(|&slab| {
            let bounds = self.get(step, slab);
            if bounds.value() == Some(0.0) {
                show(slab);
                return false;
            }
            bounds.contains(0.0)
        });
        self.open = open;
    }

    fn open_groups(&self) -> Range<usize> {
        self.open[0] / GROUP..self.open[self.open.len() - 1] / GROUP + 1
    }

    /// Where the low end of a step's bounds in a slab lies.
    #[inline(always)]
    fn place(&self, step: usize, slab: usize) -> usize {
        self.rows[step].expect("the step has a row") as usize + slab / GROUP * GROUP + slab
    }
}

fn grouped(ends: &mut [f64]) -> &mut [[Ends; 2]] {
    ends.as_chunks_mut().0.as_chunks_mut().0
}

#[inline(always)]
fn each(
    a: &[[Ends; 2]],
    b: &[[Ends; 2]],
    out: &mut [[Ends; 2]],
    function: impl Fn(Interval, Interval) -> Interval,
) {
    for ((out, &a), &b) in out.iter_mut().zip(a).zip(b) {
        let mut ends = [[0.0; GROUP]; 2];
        for lane in 0..GROUP {
            let of = |[lows, highs]: [Ends; 2]| Interval { low: lows[lane], high: highs[lane] };
            Interval { low: ends[0][lane], high: ends[1][lane] } = function(of(a), of(b));
        }
        *out = ends;
    }
}
