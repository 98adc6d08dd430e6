//! The batch evaluator.

use std::sync::atomic::Ordering::Relaxed;

use super::batch::{compute, pack};
use super::lattice::{self, Lattice};
use super::memory::{Memory, Operands, Slots, Span};
use super::room::{MOST_SPARE, Room};
use super::slabs::Slabs;
use super::tape::{Schedule, Step, StepInputs};
use crate::graph::{Op, X, Y, Z};
use crate::{Field, Interval, Level, Program};

/// A grid of columns whose flat values are known, ready to be sampled at any heights.
#[derive(Debug)]
pub struct Columns<'a> {
    pub(super) program: &'a Program,
    /// The number of columns.
    width: usize,
    pub(super) memory: Memory,
    /// Where the flat values end, and the tall ones may begin.
    pub(super) flat_end: usize,
    pub(super) sampler: Sampler<'a>,
    /// The latest bounds of each step. Those of a flat step are worked out once, when first used.
    pub(super) bounds: Vec<Option<Interval>>,
    /// Room to repeat a field that has fewer values than there are places.
    pub(super) repeated: Room,
    /// Room to sift.
    pub(super) slabs: Slabs,
}

/// What steps read beside each other's values.
#[derive(Debug)]
pub(super) struct Sampler<'a> {
    program: &'a Program,
    pub(super) level: Level,
    coordinates: [Room; 3],
    /// Scattered points have a y of their own, and no lattice in common.
    scattered: bool,
    /// The lattice of each aligned interpolation, by step.
    lattices: Vec<(usize, Lattice<'a>)>,
    /// The overlay's latest channels, and the steps that they were worked out from.
    overlaid: (StepInputs, Vec<f64>),
    /// Room to repeat each operand of a source, and for a noise's values.
    operands: [Room; 4],
    narrow: Vec<f32>,
}

impl<'a> Columns<'a> {
    pub(super) fn grid(
        program: &'a Program,
        level: Level,
        [xs, zs]: [&[f64]; 2],
        given: &[f64],
    ) -> Self {
        assert!(!xs.is_empty() && !zs.is_empty(), "a grid has at least one column");
        let mut coordinates: [Room; 3] = Default::default();
        let [each_x, _, each_z] = &mut coordinates;
        let rows = [each_x, each_z].map(|it| it.resize(xs.len() * zs.len()).chunks_mut(xs.len()));
        let [each_x, each_z] = rows;
        for ((each_x, each_z), &z) in each_x.zip(each_z).zip(zs) {
            each_x.copy_from_slice(xs);
            each_z.fill(z);
        }
        let mut sampler = Sampler::new(program, level, coordinates);
        sampler.lattices.reserve_exact(program.aligned.len());
        for &at in &program.aligned {
            let others = sampler.lattices.iter().map(|(_, other)| other);
            let lattice = Lattice::new(&program.steps[at], level, [xs, zs], others);
            sampler.lattices.extend(lattice.map(|lattice| (at, lattice)));
        }
        Self::new(sampler, given)
    }

    pub(super) fn scattered(program: &'a Program, level: Level, points: &[[f64; 3]]) -> Self {
        let coordinates = [X, Y, Z].map(|axis| {
            let mut along = Room::default();
            let room = along.resize(points.len()).iter_mut();
            room.zip(points).for_each(|(along, point)| *along = point[axis]);
            along
        });
        let sampler = Sampler { scattered: true, ..Sampler::new(program, level, coordinates) };
        Self::new(sampler, &[])
    }

    /// Does the flat work.
    fn new(sampler: Sampler<'a>, given: &[f64]) -> Self {
        let (program, width) = (sampler.program, sampler.coordinates[X].len());
        assert_eq!(given.len(), program.given.len() * width, "a value for each given field");
        let count = program.flat.slots + program.given.len();
        let (from, room) = (program.constants.len(), Memory::room(count, width));
        let size = program.usual_room.load(Relaxed).max(from + room);
        let mut memory = Memory::new(program.steps.len(), &program.constants, size);
        let slots = memory.slots(from, count, width);
        for (index, (&step, values)) in program.given.iter().zip(given.chunks(width)).enumerate() {
            let span = Span::new(slots.start(program.flat.slots + index), width, width);
            memory.write(step, span, &[]).0.copy_from_slice(values);
        }
        let (bounds, repeated, slabs) = Default::default();
        let mut columns = Self {
            program,
            width,
            memory,
            flat_end: from + room,
            sampler,
            bounds,
            repeated,
            slabs,
        };
        columns.run(&program.flat, slots, 1);
        columns
    }

    /// The vector instructions that it uses.
    pub fn level(&self) -> Level {
        self.sampler.level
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
        self.sampler.move_to(ys, false);
        self.finish(field, ys.len())
    }

    /// Like [`Columns::sample`] for a condition: one bit a place, from each word's lowest up.
    pub fn sample_truth(&mut self, field: Field, ys: &[f64], words: &mut [u64]) {
        let level = self.sampler.level;
        pack(level, self.sample(field, ys), words);
    }

    /// A field's value in each column, at that column's own height.
    pub fn sample_each(&mut self, field: Field, ys: &[f64]) -> &[f64] {
        assert_eq!(ys.len(), self.width, "one height for each column");
        self.sampler.move_to(ys, true);
        self.finish(field, 1)
    }

    pub(super) fn finish(&mut self, field: Field, layers: usize) -> &[f64] {
        let (output, count) = (&self.program.outputs[&field], layers * self.width);
        let slots = self.memory.slots(self.flat_end, output.tall.slots, count);
        self.run(&output.tall, slots, layers);
        self.memory.get(output.step).whole(self.width, count, &mut self.repeated)
    }

    fn run(&mut self, schedule: &Schedule, slots: Slots, layers: usize) {
        for task in &schedule.tasks {
            let step = &self.program.steps[task.step];
            let wide = step.is_wide() || step.varies[Y] && self.sampler.scattered;
            let width = if wide { self.width } else { 1 };
            let span = Span::new(slots.start(task.slot), width * layers, width);
            let (out, inputs) = self.memory.write(task.step, span, &step.inputs);
            self.sampler.evaluate(task.step, step, &inputs, width, out);
        }
    }
}

impl Drop for Columns<'_> {
    fn drop(&mut self) {
        let (usual, size) = (&self.program.usual_room, self.memory.size());
        if usual.load(Relaxed) < size && size <= MOST_SPARE {
            usual.store(size, Relaxed);
        }
    }
}

impl<'a> Sampler<'a> {
    fn new(program: &'a Program, level: Level, coordinates: [Room; 3]) -> Self {
        let (scattered, lattices, overlaid, operands, narrow) = Default::default();
        Self { program, level, coordinates, scattered, lattices, overlaid, operands, narrow }
    }

    pub(super) fn move_to(&mut self, ys: &[f64], scattered: bool) {
        self.scattered = scattered;
        self.coordinates[Y].resize(ys.len()).copy_from_slice(ys);
    }

    /// The lattice of a step that is an aligned interpolation.
    pub(super) fn lattice(&mut self, step: usize) -> Option<&mut Lattice<'a>> {
        self.lattices.iter_mut().find(|(at, _)| *at == step).map(|(_, lattice)| lattice)
    }

    /// Fills `out`, which has rows of `width`.
    #[inline]
    pub(super) fn evaluate(
        &mut self,
        index: usize,
        step: &Step,
        inputs: &Operands,
        width: usize,
        out: &mut [f64],
    ) {
        let (count, sources) = (out.len(), &self.program.sources);
        match &step.op {
            Op::Coordinate(axis) => out.copy_from_slice(&self.coordinates[*axis]),
            Op::Noise(noise) => {
                let indices = whole(inputs, width, count, &mut self.operands);
                self.narrow.resize(count, 0.0);
                let (noise, indices) = (&sources.noises[*noise], &indices[..inputs.count()]);
                noise.fill_points(self.level, indices, &mut self.narrow);
                self.level.run(
                    #[inline(always)]
                    || {
                        for (out, &value) in out.iter_mut().zip(&self.narrow) {
                            *out = value.into();
                        }
                    },
                );
            }
            Op::Image(image) => {
                let [us, vs, ..] = whole(inputs, width, count, &mut self.operands);
                let pixels = us.iter().zip(vs).map(|(&u, &v)| sources.images[*image].at(u, v));
                out.iter_mut().zip(pixels).for_each(|(out, pixel)| *out = pixel);
            }
            Op::Overlay(channel) => {
                if step.varies[Y] || self.overlaid.0 != step.inputs {
                    let [xs, zs, bases, _] = whole(inputs, width, count, &mut self.operands);
                    self.overlaid =
                        (step.inputs.clone(), sources.overlay().channels(xs, zs, bases));
                }
                out.copy_from_slice(&self.overlaid.1[channel * count..][..count]);
            }
            Op::Interpolate { .. } => match self.lattices.iter_mut().find(|(at, _)| *at == index) {
                Some((_, lattice)) if !self.scattered || !step.varies[Y] => {
                    lattice.sample(inputs.get(Y).values, width, out)
                }
                Some((_, lattice)) => lattice.sample_each(inputs.get(Y).values, out),
                None => {
                    let [xs, ys, zs, _] = whole(inputs, width, count, &mut self.operands);
                    lattice::scattered(step, self.level, [xs, ys, zs], out);
                }
            },
            op => compute(self.level, op, inputs, width, out),
        }
    }
}

/// Up to four operands, each with a value for every one of `count` places.
fn whole<'a>(
    inputs: &Operands<'a>,
    width: usize,
    count: usize,
    room: &'a mut [Room; 4],
) -> [&'a [f64]; 4] {
    let mut operands: [&[f64]; 4] = [&[]; 4];
    for (input, room) in room.iter_mut().enumerate().take(inputs.count()) {
        operands[input] = inputs.get(input).whole(width, count, room);
    }
    operands
}
