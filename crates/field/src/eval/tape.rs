//! The tape: the nodes behind some fields, in the order of work.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use smallvec::SmallVec;

use super::corners::Memo;
use crate::compile::Inputs;
use crate::graph::{Graph, Op, X, Y, Z};
use crate::{Columns, Field, Level};

/// Nearly all lie in the step itself, which spares a wait for memory.
pub(super) type StepInputs = SmallVec<[usize; 3]>;

/// A node whose inputs are positions on the tape.
#[derive(Debug)]
pub(super) struct Step {
    pub op: Op,
    pub inputs: StepInputs,
    pub varies: [bool; 3],
    pub inner: Option<Box<Inner>>,
    /// Whether the inputs of an interpolation are the plain coordinates, not warped ones.
    pub aligned: bool,
}

/// The field that a step interpolates.
#[derive(Debug)]
pub(super) struct Inner {
    pub program: Program,
    /// `None` if the field changes with y.
    pub memo: Option<Memo>,
}

impl Step {
    /// Whether it differs from column to column.
    pub fn is_wide(&self) -> bool {
        self.varies[X] || self.varies[Z]
    }
}

/// Steps in the order of work, each with the *slot* of memory that takes its values.
#[derive(Debug)]
pub(super) struct Schedule {
    pub tasks: Vec<Task>,
    pub slots: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Task {
    pub step: usize,
    pub slot: usize,
}

#[derive(Debug)]
pub(super) struct Output {
    pub step: usize,
    /// The tall steps behind the output.
    pub tall: Schedule,
}

/// Evaluates a set of fields in batches. Threads can share it.
///
/// Its methods panic when they are asked for a field outside that set.
#[derive(Debug)]
pub struct Program {
    pub(super) steps: Vec<Step>,
    /// The steps that need no work: constants with their values, and those that the caller gives.
    pub(super) constants: Vec<(usize, f64)>,
    pub(super) given: Vec<usize>,
    /// The steps that are aligned interpolations.
    pub(super) aligned: Vec<usize>,
    pub(super) flat: Schedule,
    pub(super) outputs: BTreeMap<Field, Output>,
    pub(super) sources: Arc<Inputs>,
    /// The most memory that a batch of a usual size has grown to. Later ones begin with that.
    pub(super) usual_room: AtomicUsize,
}

impl Program {
    /// `given` are flat fields behind `fields`.
    pub(crate) fn new(
        graph: &Graph,
        sources: &Arc<Inputs>,
        fields: &[Field],
        given: &[Field],
    ) -> Self {
        let nodes = graph.behind_until(fields, |field| given.contains(&field));
        let place = |field: &Field| nodes.partition_point(|node| node < field);
        let step = |&field: &Field| {
            let node = &graph[field];
            let (inner, aligned) = match node.op {
                Op::Interpolate { inner, cell } if !given.contains(&field) => {
                    let plain = |axis: usize| graph[node.inputs[axis]].op == Op::Coordinate(axis);
                    let aligned = [X, Y, Z].map(|axis| plain(axis) || !graph[inner].varies[axis]);
                    let program = Self::new(graph, sources, &[inner], &[]);
                    let memo = (!graph[inner].varies[Y]).then(|| Memo::new([cell[X], cell[Z]]));
                    (Some(Box::new(Inner { program, memo })), aligned == [true; 3])
                }
                _ => (None, false),
            };
            let inputs = node.inputs.iter().filter(|_| !given.contains(&field)).map(place);
            Step {
                op: node.op.clone(),
                inputs: inputs.collect(),
                varies: node.varies,
                inner,
                aligned,
            }
        };
        let steps: Vec<_> = nodes.iter().map(step).collect();
        let constant = |field: &Field| Some((place(field), graph.value(*field)?));

        let worked = nodes.iter().filter(|it| graph.value(**it).is_none() && !given.contains(it));
        let (tall, flat): (Vec<_>, Vec<_>) = worked.map(place).partition(|&at| steps[at].varies[Y]);
        let read_later = tall.iter().flat_map(|&at| steps[at].inputs.iter().copied());
        let flat = schedule(&steps, &flat, read_later.chain(fields.iter().map(place)));
        let output = |field: &Field| {
            let is_tall = |field: Field| graph[field].varies[Y];
            let behind = graph.behind_until(&[*field], |part| !is_tall(part));
            let tall = Vec::from_iter(behind.iter().filter(|&&part| is_tall(part)).map(place));
            (
                *field,
                Output { step: place(field), tall: schedule(&steps, &tall, std::iter::empty()) },
            )
        };
        Self {
            constants: nodes.iter().filter_map(constant).collect(),
            given: given.iter().map(place).collect(),
            aligned: (0..steps.len()).filter(|&at| steps[at].aligned).collect(),
            outputs: fields.iter().map(output).collect(),
            sources: Arc::clone(sources),
            usual_room: AtomicUsize::new(0),
            steps,
            flat,
        }
    }

    /// Works out all that ignores y for the columns at each of `xs` and `zs`, x running fastest.
    pub fn columns(&self, level: Level, xs: &[f64], zs: &[f64]) -> Columns<'_> {
        self.columns_given(level, xs, zs, &[])
    }

    /// The same for a [`Fields::program_given`](crate::Fields::program_given). `values` has the
    /// first given field in every column, then the second, and so on.
    pub fn columns_given(
        &self,
        level: Level,
        xs: &[f64],
        zs: &[f64],
        values: &[f64],
    ) -> Columns<'_> {
        Columns::grid(self, level, [xs, zs], values)
    }

    /// The values of a field at scattered `[x, y, z]` points. The flat work of all the program's
    /// fields is done, so give a field that is sampled this way a program of its own.
    pub fn points(&self, level: Level, field: Field, points: &[[f64; 3]]) -> Vec<f64> {
        let [values] = self.points_of(level, [field], points);
        values
    }

    /// The same for several fields, which then share their flat work.
    pub fn points_of<const N: usize>(
        &self,
        level: Level,
        fields: [Field; N],
        points: &[[f64; 3]],
    ) -> [Vec<f64>; N] {
        if points.is_empty() {
            return fields.map(|_| Vec::new());
        }
        let mut columns = Columns::scattered(self, level, points);
        fields.map(|field| columns.finish(field, 1).to_vec())
    }
}

/// Uses each slot again after the last use of its value, so that a batch's memory stays in the
/// CPU's cache. The values of the steps in `kept` outlast the schedule.
fn schedule(steps: &[Step], order: &[usize], kept: impl Iterator<Item = usize>) -> Schedule {
    const NEVER: usize = usize::MAX;
    let mut last_uses = vec![NEVER; steps.len()];
    for &step in order {
        steps[step].inputs.iter().for_each(|&input| last_uses[input] = step);
    }
    kept.for_each(|step| last_uses[step] = NEVER);
    let (mut tasks, mut free, mut slots) = (Vec::<Task>::with_capacity(order.len()), Vec::new(), 0);
    for &step in order {
        let slot = free.pop().unwrap_or(slots);
        slots = slots.max(slot + 1);
        for &input in &steps[step].inputs {
            if last_uses[input] == step {
                last_uses[input] = NEVER;
                free.extend(order.binary_search(&input).map(|earlier| tasks[earlier].slot));
            }
        }
        tasks.push(Task { step, slot });
    }
    Schedule { tasks, slots }
}
