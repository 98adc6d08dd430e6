//! Finds where a condition holds in a tall stack of layers, while sampling as little as it can.
//!
//! The stack is cut into *slabs*, and each step is bounded in all of them at once. Interpolated
//! fields are then sampled at their corners, the cheapest first, for the slabs that are still open.
//! A step whose bounds are one value, in the stack or in a slab, is not worked out there, and nor is
//! what only it reads. That may change the sign of a zero, which no operation turns into another value.

use smallvec::SmallVec;

use super::batch::pack;
use super::memory::Span;
use super::slabs::{SLAB, Slabs};
use super::tape::{Output, Task};
use crate::graph::{Op, Y};
use crate::{Columns, Field, Interval};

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
        let mut changed = vec![false; self.program.steps.len()];
        self.mark_needed(&output.tall.tasks, &mut changed, |step| self.varies(step));
        let tasks = Vec::from_iter(output.tall.tasks.iter().filter(|it| changed[it.step]).copied());
        let mut slabs = self.take_slabs(output, &tasks, bottom);
        let mut lattices = SmallVec::<[_; 4]>::from_iter(tasks.iter().filter_map(|task| {
            Some((self.sampler.lattice(task.step)?.corners_in_a_slab(), task.step))
        }));
        lattices.sort_unstable();
        let mut lattices = lattices.into_iter();
        loop {
            self.bound_slabs(&tasks, &mut slabs, &mut changed);
            slabs.close(output.step, |slab| words[of_slab(slab)].fill(0));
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
            pack(level, self.sample_slab(output, &tasks, &slabs, slab, &mut changed), &mut held);
            words[of_slab(slab)].iter_mut().zip(&held).for_each(|(word, held)| *word &= held);
        }
        self.slabs = slabs;
    }

    /// Gives each step a row. One that is not bounded slab by slab keeps the bounds that it has.
    fn take_slabs(&mut self, output: &Output, tasks: &[Task], bottom: i32) -> Slabs {
        let (steps, mut slabs) = (&self.program.steps, std::mem::take(&mut self.slabs));
        slabs.begin(bottom, steps.len());
        for task in tasks {
            let (step, bounds) = (&steps[task.step], self.known_bounds(task.step));
            let varies = self.varies(task.step);
            for &input in step.inputs.iter().filter(|_| varies) {
                slabs.add(input, || Some(self.known_bounds(input)));
            }
            slabs.add(task.step, || (!varies || !step.op.is_arithmetic()).then_some(bounds));
        }
        slabs.add(output.step, || Some(self.known_bounds(output.step)));
        slabs
    }

    /// Bounds each step anew that reads one which has changed, and marks it as changed too.
    fn bound_slabs(&self, tasks: &[Task], slabs: &mut Slabs, changed: &mut [bool]) {
        for task in tasks.iter().filter(|task| self.varies(task.step)) {
            let step = &self.program.steps[task.step];
            changed[task.step] |= step.inputs.iter().any(|&input| changed[input]);
            match &step.op {
                _ if !changed[task.step] => {}
                Op::Coordinate(_) => slabs.set(task.step, Slabs::heights),
                op if op.is_arithmetic() => {
                    slabs.work_out(self.level(), task.step, op, &step.inputs)
                }
                _ => {}
            }
        }
    }

    /// Whether the latest bounds of a step hold more than one value.
    fn varies(&self, step: usize) -> bool {
        self.bounds[step].and_then(Interval::value).is_none()
    }

    /// Marks the last task, and what each marked task reads if it `varies`.
    fn mark_needed(&self, tasks: &[Task], needed: &mut [bool], varies: impl Fn(usize) -> bool) {
        needed.fill(false);
        tasks.last().into_iter().for_each(|task| needed[task.step] = true);
        for task in tasks.iter().rev() {
            if needed[task.step] && varies(task.step) {
                self.program.steps[task.step].inputs.iter().for_each(|&input| needed[input] = true);
            }
        }
    }

    /// The values of a slab. `needed` is room for a flag for each step.
    fn sample_slab(
        &mut self,
        output: &Output,
        tasks: &[Task],
        slabs: &Slabs,
        slab: usize,
        needed: &mut [bool],
    ) -> &[f64] {
        let (steps, columns) = (&self.program.steps, self.count());
        let known = |step: usize| slabs.get(step, slab).value();
        self.mark_needed(tasks, needed, |step| known(step).is_none());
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
