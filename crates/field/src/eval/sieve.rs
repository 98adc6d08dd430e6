//! Finds where a condition holds in a tall stack of layers, while sampling as little as it can.
//!
//! The stack is cut into *slabs*, and each step is bounded in all of them at once. Interpolated
//! fields are then sampled at their corners, the cheapest first, for the slabs that are still open.
//! In those that remain, a step whose bounds are one value is not worked out, and nor is what only
//! it reads. That may change the sign of a zero, which no operation turns into another value.

use smallvec::SmallVec;

use super::batch::{each_op, pack};
use super::bounds::bound_of;
use super::memory::Span;
use super::tape::Output;
use crate::graph::{Op, Y};
use crate::op::Binary;
use crate::{Columns, Field, Interval};

/// The layers of a slab.
pub const SLAB: usize = 4;

/// The slabs that are still open.
#[derive(Debug, Default)]
pub(super) struct Slabs {
    /// Their indices, from the lowest up.
    open: Vec<usize>,
    bottom: i32,
    count: usize,
    /// For each step a row of `count`: its bounds in each slab.
    bounds: Vec<Interval>,
    /// By step, where its row begins.
    rows: Vec<usize>,
}

impl Slabs {
    #[inline(always)]
    fn heights(&self, slab: usize) -> Interval {
        let low = f64::from(self.bottom) + (slab * SLAB) as f64;
        Interval { low, high: low + (SLAB - 1) as f64 }
    }

    #[inline(always)]
    fn get(&self, step: usize, slab: usize) -> Interval {
        self.bounds[self.rows[step] + slab]
    }

    /// Sets the bounds of a step in each open slab.
    #[inline(always)]
    fn set(&mut self, step: usize, bounds: impl Fn(&Self, usize) -> Interval) {
        for index in 0..self.open.len() {
            let slab = self.open[index];
            self.bounds[self.rows[step] + slab] = bounds(self, slab);
        }
    }

    /// The same for the commonest steps, with a loop for each operation.
    fn set_binary(&mut self, step: usize, op: Binary, inputs: &[usize]) {
        let (earlier, out) = self.bounds.split_at_mut(self.rows[step]);
        let row = |input: usize| &earlier[self.rows[inputs[input]]..][..self.count];
        let (a, b, out) = (row(0), row(1), &mut out[..self.count]);
        each_op!(op, Binary: Add Subtract Multiply Divide Remainder Power Min Max Less LessOrEqual Equal, OP => {
            self.open.iter().for_each(|&slab| out[slab] = a[slab].binary(OP, b[slab]));
        });
    }

    /// Gives a step its row, with the same bounds in every slab.
    fn add(&mut self, step: usize, bounds: Interval) {
        self.rows[step] = self.bounds.len();
        self.bounds.resize(self.bounds.len() + self.count, bounds);
    }
}

impl Columns<'_> {
    /// Clears the bit of each place at which a condition is 0. `words` has slabs of [`SLAB`] layers
    /// from `bottom` up. Each begins a word, and has its bits as [`Columns::sample_truth`] does.
    pub fn sift(&mut self, field: Field, bottom: i32, words: &mut [u64]) {
        let (output, size) = (&self.program.outputs[&field], (SLAB * self.count()).div_ceil(64));
        let of_slab = |slab: usize| slab * size..(slab + 1) * size;
        let is_wanted = |&slab: &usize| words[of_slab(slab)].iter().any(|&word| word != 0);
        let open = &mut self.slabs.open;
        open.clear();
        open.extend((0..words.len() / size).filter(is_wanted));
        let (Some(&first), Some(&last)) = (open.first(), open.last()) else { return };
        let height = |layer: usize| f64::from(bottom) + layer as f64;
        let whole = self.bounds(field, height(first * SLAB), height((last + 1) * SLAB - 1));
        if whole.value() == Some(0.0) {
            return words.fill(0);
        } else if !whole.contains(0.0) {
            return;
        }
        let mut slabs = self.take_slabs(output, bottom);
        let mut lattices =
            SmallVec::<[_; 4]>::from_iter(output.tall.tasks.iter().filter_map(|task| {
                Some((self.sampler.lattice(task.step)?.corners_in_a_slab(), task.step))
            }));
        lattices.sort_unstable();
        let (mut changed, mut lattices) = (vec![true; slabs.rows.len()], lattices.into_iter());
        loop {
            self.bound_slabs(output, &mut slabs, &mut changed);
            let row = &slabs.bounds[slabs.rows[output.step]..];
            slabs.open.retain(|&slab| {
                if row[slab].value() == Some(0.0) {
                    words[of_slab(slab)].fill(0);
                    return false;
                }
                row[slab].contains(0.0)
            });
            let Some((_, step)) = lattices.next().filter(|_| !slabs.open.is_empty()) else { break };
            let lattice = self.sampler.lattice(step).expect("it was found above");
            lattice.sample_corners(slabs.open.iter().map(|&slab| slabs.heights(slab)));
            slabs.set(step, |slabs, slab| lattice.close_bounds(slabs.heights(slab)));
            changed.fill(false);
            changed[step] = true;
        }
        let mut held = SmallVec::<[u64; 16]>::from_elem(0, size);
        for &slab in &slabs.open {
            let level = self.sampler.level;
            pack(level, self.sample_slab(output, &slabs, slab, &mut changed), &mut held);
            words[of_slab(slab)].iter_mut().zip(&held).for_each(|(word, held)| *word &= held);
        }
        self.slabs = slabs;
    }

    /// Gives each step, in every slab, the bounds that it was last given.
    fn take_slabs(&mut self, output: &Output, bottom: i32) -> Slabs {
        let (program, tasks) = (self.program, &output.tall.tasks);
        let mut slabs = std::mem::take(&mut self.slabs);
        (slabs.bottom, slabs.count) = (bottom, slabs.open[slabs.open.len() - 1] + 1);
        slabs.bounds.clear();
        slabs.bounds.reserve(2 * tasks.len() * slabs.count);
        slabs.rows.clear();
        slabs.rows.resize(program.steps.len(), usize::MAX);
        for &step in tasks.iter().flat_map(|task| &program.steps[task.step].inputs) {
            if slabs.rows[step] == usize::MAX && !program.steps[step].varies[Y] {
                slabs.add(step, self.known_bounds(step));
            }
        }
        // A step's row lies after those of its inputs.
        tasks.iter().for_each(|task| slabs.add(task.step, self.known_bounds(task.step)));
        if tasks.is_empty() {
            slabs.add(output.step, self.known_bounds(output.step));
        }
        slabs
    }

    /// Bounds each step anew that reads one which has changed, and marks it as changed too.
    fn bound_slabs(&self, output: &Output, slabs: &mut Slabs, changed: &mut [bool]) {
        for task in &output.tall.tasks {
            let step = &self.program.steps[task.step];
            changed[task.step] |= step.inputs.iter().any(|&input| changed[input]);
            match &step.op {
                _ if !changed[task.step] => {}
                Op::Coordinate(_) => slabs.set(task.step, Slabs::heights),
                Op::Binary(op) => slabs.set_binary(task.step, *op, &step.inputs),
                op if op.is_arithmetic() => slabs.set(task.step, |slabs, slab| {
                    bound_of(op, step.inputs.len(), |input| slabs.get(step.inputs[input], slab))
                }),
                _ => {}
            }
        }
    }

    /// The values of a slab. `needed` is room for a flag for each step.
    fn sample_slab(
        &mut self,
        output: &Output,
        slabs: &Slabs,
        slab: usize,
        needed: &mut [bool],
    ) -> &[f64] {
        let (steps, tasks, columns) = (&self.program.steps, &output.tall.tasks, self.count());
        let known = |step: usize| slabs.get(step, slab).value();
        needed.fill(false);
        needed[output.step] = true;
        for task in tasks.iter().rev() {
            if needed[task.step] && known(task.step).is_none() {
                steps[task.step].inputs.iter().for_each(|&input| needed[input] = true);
            }
        }
        let low = slabs.heights(slab).low;
        self.sampler.move_to(&std::array::from_fn::<_, SLAB, _>(|y| low + y as f64), false);
        let slots = self.memory.slots(self.flat_end, output.tall.slots, SLAB * columns);
        for task in tasks.iter().filter(|task| needed[task.step]) {
            let (step, start) = (&steps[task.step], slots.start(task.slot));
            if let Some(value) = known(task.step) {
                self.memory.write(task.step, Span::new(start, 1, 1), &[]).0[0] = value;
                continue;
            }
            // Arithmetic on what is the same in every column, or in every layer, is done once.
            let inputs = || step.inputs.iter().map(|&input| self.memory.get(input));
            let (is_wide, is_tall) = match step.op.is_arithmetic() {
                true => {
                    (inputs().any(|it| it.width > 1), inputs().any(|it| it.values.len() > it.width))
                }
                false => (step.is_wide(), step.varies[Y]),
            };
            let width = if is_wide { columns } else { 1 };
            let span = Span::new(start, width * if is_tall { SLAB } else { 1 }, width);
            let (out, inputs) = self.memory.write(task.step, span, &step.inputs);
            self.sampler.evaluate(task.step, step, &inputs, width, out);
        }
        self.memory.get(output.step).whole(columns, SLAB * columns, &mut self.repeated)
    }
}
