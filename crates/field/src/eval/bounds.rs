//! The interval evaluator. Flat nodes are bounded by their real values, so the bounds are tight.

use crate::graph::{Op, Y};
use crate::{Columns, Field, Interval};

impl Columns<'_> {
    /// Holds a field's value in every column at every height from `low` to `high`.
    pub fn bounds(&mut self, field: Field, low: f64, high: f64) -> Interval {
        let ys = Interval::around(&[low, high]);
        let output = &self.program.outputs[&field];
        self.bounds.resize(self.program.steps.len(), None);
        for task in &output.tall.tasks {
            self.bounds[task.step] = Some(self.bound_step(task.step, ys));
        }
        self.known_bounds(output.step)
    }

    #[inline]
    pub(super) fn known_bounds(&mut self, step: usize) -> Interval {
        let (level, memory) = (self.sampler.level, &self.memory);
        *self.bounds[step]
            .get_or_insert_with(|| Interval::around_many(level, memory.get(step).values))
    }

    fn bound_step(&mut self, index: usize, ys: Interval) -> Interval {
        let step = &self.program.steps[index];
        let mut input = |input: usize| self.known_bounds(step.inputs[input]);
        match &step.op {
            Op::Constant(value) => Interval::around(&[value.0]),
            Op::Coordinate(_) => ys,
            Op::Noise(noise) => {
                let (low, high) = self.program.sources.noises[*noise].bounds().into_inner();
                Interval { low: low.into(), high: high.into() }
            }
            Op::Image(_) => Interval { low: 0.0, high: 1.0 },
            Op::Overlay(_) => Interval::ANY,
            Op::Interpolate { .. } => {
                let ys = input(Y);
                self.sampler.lattice(index).map_or(Interval::ANY, |it| it.bounds(ys))
            }
            op => bound_of(op, step.inputs.len(), input),
        }
    }
}

/// The bounds of an arithmetic operation, from those of its `count` inputs.
#[inline(always)]
pub(super) fn bound_of(
    op: &Op,
    count: usize,
    mut input: impl FnMut(usize) -> Interval,
) -> Interval {
    match op {
        Op::Unary(op) => input(0).unary(*op),
        Op::Binary(op) => input(0).binary(*op, input(1)),
        Op::Select => input(0).select(input(1), input(2)),
        Op::Spline(spline) => spline.bounds(input(0), &Vec::from_iter((1..count).map(input))),
        _ => unreachable!("the caller bounds operations that have sources"),
    }
}
