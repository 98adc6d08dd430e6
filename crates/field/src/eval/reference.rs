//! The plain evaluator, which defines what the fast ones must give.

use std::collections::BTreeMap;

use crate::Field;
use crate::compile::Inputs;
use crate::graph::{Graph, Op, X, Y, Z};
use crate::op::{blend, choose, split};

pub(crate) fn reference(graph: &Graph, sources: &Inputs, field: Field, position: [f64; 3]) -> f64 {
    let mut values = BTreeMap::new();
    for part in graph.behind(&[field]) {
        let inputs: Vec<f64> = graph[part].inputs.iter().map(|input| values[input]).collect();
        let value = match &graph[part].op {
            Op::Constant(value) => value.0,
            Op::Coordinate(axis) => position[*axis],
            Op::Unary(op) => op.apply(inputs[0]),
            Op::Binary(op) => op.apply(inputs[0], inputs[1]),
            Op::Select => choose(inputs[0] != 0.0, inputs[1], inputs[2]),
            Op::Spline(spline) => spline.at(inputs[0], |knot| inputs[knot + 1]),
            Op::Noise(noise) => sources.noises[*noise].at(&inputs).into(),
            Op::Image(image) => sources.images[*image].at(inputs[0], inputs[1]),
            Op::Overlay(channel) => {
                sources.overlay().channels(&inputs[..1], &inputs[1..2], &inputs[2..])[*channel]
            }
            Op::Interpolate { inner, cell } => {
                let place = [inputs[X], inputs[Y], inputs[Z]];
                trilinear(place, *cell, |corner| reference(graph, sources, *inner, corner))
            }
        };
        values.insert(part, value);
    }
    values[&field]
}

/// Blends the corners of the cell around a place along x, then z, then y. It asks for all eight.
pub(super) fn trilinear(
    place: [f64; 3],
    cell: [u32; 3],
    mut at: impl FnMut([f64; 3]) -> f64,
) -> f64 {
    let along = |axis: usize, value: &mut dyn FnMut(f64) -> f64| {
        let (corner, share) = split(place[axis], cell[axis]);
        blend(value(corner), value(corner + f64::from(cell[axis])), share)
    };
    along(Y, &mut |y| along(Z, &mut |z| along(X, &mut |x| at([x, y, z]))))
}
