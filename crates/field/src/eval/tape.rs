//! The tape: the nodes behind some fields, in the order of work.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::compile::Inputs;
use crate::graph::{Graph, Op, X, Y, Z};
use crate::{Columns, Field, Level};

/// A node whose inputs are positions on the tape.
#[derive(Debug)]
pub(super) struct Step {
    pub op: Op,
    pub inputs: Vec<usize>,
    pub varies: [bool; 3],
    /// The program of an interpolated field.
    pub inner: Option<Program>,
    /// Whether the inputs of an interpolation are the plain coordinates, not warped ones.
    pub aligned: bool,
}

/// A step to run, and the steps whose memory is free after it.
#[derive(Debug)]
pub(super) struct Task {
    pub step: usize,
    pub frees: Vec<usize>,
}

#[derive(Debug)]
pub(super) struct Output {
    pub step: usize,
    /// The tall steps behind the output.
    pub tall: Vec<Task>,
}

/// Evaluates a set of fields in batches. It holds no state, so threads can share it.
///
/// Its methods panic when they are asked for a field outside that set.
#[derive(Debug)]
pub struct Program {
    pub(super) steps: Vec<Step>,
    pub(super) flat: Vec<Task>,
    pub(super) outputs: BTreeMap<Field, Output>,
    pub(super) sources: Arc<Inputs>,
}

impl Program {
    pub(crate) fn new(graph: &Graph, sources: &Arc<Inputs>, fields: &[Field]) -> Self {
        let nodes = graph.behind(fields);
        let place = |field: &Field| nodes.partition_point(|node| node < field);
        let step = |&field: &Field| {
            let node = &graph[field];
            let (inner, aligned) = match node.op {
                Op::Interpolate { inner, .. } => {
                    let plain = |axis: usize| graph[node.inputs[axis]].op == Op::Coordinate(axis);
                    let aligned = [X, Y, Z].map(|axis| plain(axis) || !graph[inner].varies[axis]);
                    (Some(Self::new(graph, sources, &[inner])), aligned == [true; 3])
                }
                _ => (None, false),
            };
            let inputs = node.inputs.iter().map(place).collect();
            Step { op: node.op.clone(), inputs, varies: node.varies, inner, aligned }
        };
        let steps: Vec<_> = nodes.iter().map(step).collect();

        let (tall, flat): (Vec<_>, Vec<_>) = (0..steps.len()).partition(|&at| steps[at].varies[Y]);
        let read_later = tall.iter().flat_map(|&at| steps[at].inputs.iter().copied());
        let flat = schedule(&steps, &flat, read_later.chain(fields.iter().map(place)).collect());
        let output = |field: &Field| {
            let behind = graph.behind(&[*field]);
            let (tall, flat): (Vec<_>, Vec<_>) =
                behind.iter().map(place).partition(|&at| steps[at].varies[Y]);
            (
                *field,
                Output {
                    step: place(field),
                    tall: schedule(&steps, &tall, flat.into_iter().collect()),
                },
            )
        };
        let outputs = fields.iter().map(output).collect();
        Self { steps, flat, outputs, sources: Arc::clone(sources) }
    }

    /// Works out all that ignores y for the columns at each of `xs` and `zs`, x running fastest.
    pub fn columns(&self, level: Level, xs: &[f64], zs: &[f64]) -> Columns<'_> {
        Columns::grid(self, level, xs, zs)
    }

    /// The values of a field at scattered `[x, y, z]` points. The flat work of all the program's
    /// fields is done, so give a field that is sampled this way a program of its own.
    pub fn points(&self, level: Level, field: Field, points: &[[f64; 3]]) -> Vec<f64> {
        match points {
            [] => Vec::new(),
            _ => Columns::scattered(self, level, field, points),
        }
    }
}

/// Frees each value after its last use, so that a batch's memory stays in the CPU's cache.
fn schedule(steps: &[Step], order: &[usize], mut needed: BTreeSet<usize>) -> Vec<Task> {
    let task = |&step: &usize| {
        let last_used = steps[step].inputs.iter().copied().filter(|&input| needed.insert(input));
        Task { step, frees: last_used.collect() }
    };
    let mut tasks: Vec<_> = order.iter().rev().map(task).collect();
    tasks.reverse();
    tasks
}
