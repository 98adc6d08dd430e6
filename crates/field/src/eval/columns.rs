//! The batch evaluator.

use super::batch::{Batch, compute, pack};
use super::lattice::{self, Lattice};
use super::tape::{Step, Task};
use crate::graph::{Op, X, Y, Z};
use crate::{Field, Interval, Level, Program};

/// A grid of columns whose flat values are known, ready to be sampled at any heights.
#[derive(Debug)]
pub struct Columns<'a> {
    pub(super) program: &'a Program,
    level: Level,
    /// The number of columns.
    width: usize,
    coordinates: [Batch; 3],
    /// Scattered points have a y of their own, and no lattice in common.
    scattered: bool,
    /// The value of each step, while it is needed.
    pub(super) batches: Vec<Batch>,
    /// The lattice of each aligned interpolation, by step.
    pub(super) lattices: Vec<(usize, Lattice<'a>)>,
    /// The latest bounds of each step. Those of a flat step are worked out once, when first used.
    pub(super) bounds: Vec<Option<Interval>>,
    /// The overlay's latest channels, and the steps that they were worked out from.
    overlaid: (Vec<usize>, Vec<f64>),
    spare: Vec<Vec<f64>>,
    narrow: Vec<f32>,
    sampled: Vec<f64>,
}

impl<'a> Columns<'a> {
    pub(super) fn grid(program: &'a Program, level: Level, xs: &[f64], zs: &[f64]) -> Self {
        assert!(!xs.is_empty() && !zs.is_empty(), "a grid has at least one column");
        let each_z = zs.iter().flat_map(|&z| std::iter::repeat_n(z, xs.len()));
        let mut columns =
            Self::new(program, level, [xs.repeat(zs.len()), vec![0.0], each_z.collect()]);
        for (index, step) in program.steps.iter().enumerate().filter(|(_, step)| step.aligned) {
            columns
                .lattices
                .extend(Lattice::new(step, level, xs, zs).map(|lattice| (index, lattice)));
        }
        columns.run(&program.flat);
        columns
    }

    pub(super) fn scattered(
        program: &'a Program,
        level: Level,
        field: Field,
        points: &[[f64; 3]],
    ) -> Vec<f64> {
        let coordinates = [X, Y, Z].map(|axis| points.iter().map(|point| point[axis]).collect());
        let mut columns = Self { scattered: true, ..Self::new(program, level, coordinates) };
        columns.run(&program.flat);
        columns.finish(field, 1).to_vec()
    }

    fn new(program: &'a Program, level: Level, coordinates: [Vec<f64>; 3]) -> Self {
        Self {
            program,
            level,
            width: coordinates[X].len(),
            coordinates: coordinates.map(|values| Batch { width: values.len(), values }),
            scattered: false,
            batches: vec![Batch::default(); program.steps.len()],
            lattices: Vec::new(),
            bounds: vec![None; program.steps.len()],
            overlaid: Default::default(),
            spare: Vec::new(),
            narrow: Vec::new(),
            sampled: Vec::new(),
        }
    }

    /// The number of columns.
    pub fn count(&self) -> usize {
        self.width
    }

    /// A field's value in every column at each of the heights: x runs fastest, then z, then y.
    pub fn sample(&mut self, field: Field, ys: &[f64]) -> &[f64] {
        if ys.is_empty() {
            return &[];
        }
        self.coordinates[Y].values.clear();
        self.coordinates[Y].values.extend(ys);
        self.finish(field, ys.len())
    }

    /// Like [`Columns::sample`] for a condition: one bit a place, from each word's lowest up.
    pub fn sample_truth(&mut self, field: Field, ys: &[f64], words: &mut [u64]) {
        let level = self.level;
        pack(level, self.sample(field, ys), words);
    }

    /// A field's value in each column, at that column's own height.
    pub fn sample_each(&mut self, field: Field, ys: &[f64]) -> &[f64] {
        assert_eq!(ys.len(), self.width, "one height for each column");
        let own = Batch { values: ys.to_vec(), width: self.width };
        let shared = std::mem::replace(&mut self.coordinates[Y], own);
        self.scattered = true;
        self.finish(field, 1);
        (self.scattered, self.coordinates[Y]) = (false, shared);
        &self.sampled
    }

    fn finish(&mut self, field: Field, layers: usize) -> &[f64] {
        let output = &self.program.outputs[&field];
        self.run(&output.tall);
        self.sampled.resize(layers * self.width, 0.0);
        self.batches[output.step].spread(self.width, &mut self.sampled);
        &self.sampled
    }

    fn run(&mut self, tasks: &[Task]) {
        for task in tasks {
            let step = &self.program.steps[task.step];
            let wide = step.varies[X] || step.varies[Z] || (step.varies[Y] && self.scattered);
            let width = if wide { self.width } else { 1 };
            let tall = step.varies[Y] && !self.scattered;
            let layers = if tall { self.coordinates[Y].values.len() } else { 1 };
            let mut values = self.spare.pop().unwrap_or_default();
            values.resize(width * layers, 0.0);
            self.evaluate(task.step, step, width, &mut values);
            self.free(task.step);
            self.batches[task.step] = Batch { values, width };
            task.frees.iter().for_each(|&step| self.free(step));
        }
    }

    fn free(&mut self, step: usize) {
        let values = std::mem::take(&mut self.batches[step].values);
        if values.capacity() > 1 {
            self.spare.push(values);
        }
    }

    fn evaluate(&mut self, index: usize, step: &Step, width: usize, out: &mut [f64]) {
        let inputs = Vec::from_iter(step.inputs.iter().map(|&input| &self.batches[input]));
        let count = out.len();
        let spread = |input: &&Batch| {
            let mut values = vec![0.0; count];
            input.spread(width, &mut values);
            values
        };
        let whole = |input: &&'_ Batch| input.values.len() == count;
        match &step.op {
            Op::Constant(value) => out.fill(value.0),
            Op::Coordinate(axis) => out.copy_from_slice(&self.coordinates[*axis].values),
            Op::Noise(noise) => {
                let repeated = Vec::from_iter(
                    inputs.iter().map(|input| (!whole(input)).then(|| spread(input))),
                );
                let indices = inputs.iter().zip(&repeated);
                let indices = indices
                    .map(|(input, repeated)| repeated.as_ref().unwrap_or(&input.values).as_slice());
                self.narrow.resize(count, 0.0);
                let noise = &self.program.sources.noises[*noise];
                noise.fill_points(self.level, &Vec::from_iter(indices), &mut self.narrow);
                out.iter_mut().zip(&self.narrow).for_each(|(out, &value)| *out = value.into());
            }
            Op::Image(image) => {
                let image = &self.program.sources.images[*image];
                let pixels = spread(&inputs[0]).into_iter().zip(spread(&inputs[1]));
                out.iter_mut().zip(pixels).for_each(|(out, (u, v))| *out = image.at(u, v));
            }
            Op::Overlay(channel) => {
                if step.varies[Y] || self.overlaid.0 != step.inputs {
                    let [xs, zs, bases] = [0, 1, 2].map(|input| spread(&inputs[input]));
                    let channels = self.program.sources.overlay().channels(&xs, &zs, &bases);
                    self.overlaid = (step.inputs.clone(), channels);
                }
                out.copy_from_slice(&self.overlaid.1[channel * count..][..count]);
            }
            Op::Interpolate { .. } => match self.lattices.iter_mut().find(|(at, _)| *at == index) {
                Some((_, lattice)) if !self.scattered => {
                    lattice.sample(&inputs[Y].values, width, out)
                }
                Some((_, lattice)) => lattice.sample_each(&spread(&inputs[Y]), out),
                None => lattice::scattered(
                    step,
                    self.level,
                    &Vec::from_iter(inputs.iter().map(spread)),
                    out,
                ),
            },
            op => compute(self.level, op, &inputs, width, out),
        }
    }
}
