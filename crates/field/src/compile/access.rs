//! The rules for reading noise, which keep the part of it that a chunk needs predictable.

use std::collections::BTreeMap;

use mapwright_core::Problem;
use mapwright_expr::{Call, Expr};

use super::Access;
use super::lower::Lowering;
use crate::Field;
use crate::graph::{Graph, Op, X, Y, Z};
use crate::op::{Binary, Unary};

/// A direction that keeps less than this share of its length beside the others is not its own.
const INDEPENDENT: f64 = 1e-9;

/// How much an index grows with each of x, y and z.
type Rates = [f64; 3];

impl Lowering<'_> {
    /// Lowers a call of a noise or an image.
    pub(super) fn read(&mut self, reader: Op, call: &Call, expr: &Expr) -> Result<Field, Problem> {
        if self.access != Access::Parameter {
            let message = format!("`{}` may be read only in a parameter", call.name);
            let help = "read it under `[parameters]`, and use that parameter's name here";
            return Err(expr.problem(self.key, message).help(help));
        }
        let indices = self.lower_all(&call.arguments)?.into_iter();
        let indices = Vec::from_iter(indices.map(|index| self.wrap.undone(self.graph, index)));
        let mut rates = Vec::new();
        for (&index, written) in indices.iter().zip(&call.arguments) {
            rates.push(linear(self.graph, index).ok_or_else(|| {
                let message = "an index must be coordinates changed by + - * / with fixed numbers";
                let help = "write it like `x / 2 + 100`; to bend a field, use `warp`";
                written.problem(self.key, message).help(help)
            })?);
        }
        let field = self.graph.add(reader, &indices);
        if !is_injective(&rates, self.graph[field].varies) {
            let message = format!("different places would read `{}` at one index", call.name);
            let help = "give each coordinate an index of its own, and multiply none by 0";
            return Err(expr.problem(self.key, message).help(help));
        }
        Ok(self.repeated(&call.name, field))
    }
}

/// The rates of a field that is a linear function of the position.
fn linear(graph: &Graph, field: Field) -> Option<Rates> {
    let mut found: BTreeMap<Field, Rates> = BTreeMap::new();
    for part in graph.behind(&[field]) {
        let inputs = &graph[part].inputs;
        let rate = |input: usize, axis: usize| found[&inputs[input]][axis];
        let fixed = |input: usize| graph.value(inputs[input]);
        let along = |axis| match graph[part].op {
            Op::Constant(_) => Some(0.0),
            Op::Coordinate(own) => Some(f64::from(own == axis)),
            Op::Unary(Unary::Negate) => Some(-rate(0, axis)),
            Op::Binary(op @ (Binary::Add | Binary::Subtract)) => {
                Some(op.apply(rate(0, axis), rate(1, axis)))
            }
            Op::Binary(Binary::Multiply) if fixed(0).is_some() => Some(fixed(0)? * rate(1, axis)),
            Op::Binary(op @ (Binary::Multiply | Binary::Divide)) => {
                Some(op.apply(rate(0, axis), fixed(1)?))
            }
            _ => None,
        };
        let rates = [along(X)?, along(Y)?, along(Z)?];
        found.insert(part, rates);
    }
    Some(found[&field])
}

/// Whether the used axes move the indices in independent directions, by Gram-Schmidt.
fn is_injective(rates: &[Rates], used: [bool; 3]) -> bool {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let mut basis: Vec<Vec<f64>> = Vec::new();
    [X, Y, Z].into_iter().filter(|&axis| used[axis]).all(|axis| {
        let mut direction = Vec::from_iter(rates.iter().map(|index| index[axis]));
        let whole = dot(&direction, &direction).sqrt();
        for unit in &basis {
            let shared = dot(&direction, unit);
            direction.iter_mut().zip(unit).for_each(|(part, unit)| *part -= shared * unit);
        }
        let own = dot(&direction, &direction).sqrt();
        basis.push(direction.iter().map(|part| part / own).collect());
        own > whole * INDEPENDENT
    })
}
