//! The graph: each distinct operation once, after its inputs.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;

use crate::op::{Binary, Real, Unary};
use crate::spline::Spline;

/// The axes, as indices of a position.
pub(crate) const X: usize = 0;
pub(crate) const Y: usize = 1;
pub(crate) const Z: usize = 2;

/// A compiled expression. It has meaning only with the [`Fields`](crate::Fields) that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Field(usize);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Op {
    Constant(Real),
    Coordinate(usize),
    Unary(Unary),
    Binary(Binary),
    /// Of a condition and two values.
    Select,
    /// Of the input, then a value for each knot.
    Spline(Spline),
    /// Of one index for each dimension.
    Noise(usize),
    /// Of a column and a row.
    Image(usize),
    /// One channel of the overlay, of an x, a z and the base.
    Overlay(usize),
    /// Of a position. `inner` is no input: it is evaluated elsewhere, at the corners of a cell.
    Interpolate {
        inner: Field,
        cell: [u32; 3],
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub op: Op,
    pub inputs: Vec<Field>,
    /// Whether the value depends on each axis.
    pub varies: [bool; 3],
    /// The operations that this node alone costs at one point.
    cost: u64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Graph {
    nodes: Vec<Node>,
    known: BTreeMap<(Op, Vec<Field>), Field>,
    /// The cost of all nodes together, which no field can exceed.
    total_cost: u64,
}

impl Index<Field> for Graph {
    type Output = Node;

    fn index(&self, field: Field) -> &Node {
        &self.nodes[field.0]
    }
}

impl Op {
    /// Whether it needs nothing but the values of its inputs.
    #[inline(always)]
    pub fn is_arithmetic(&self) -> bool {
        matches!(self, Self::Unary(_) | Self::Binary(_) | Self::Select | Self::Spline(_))
    }
}

impl Graph {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The node of an operation: a constant if it folds, an earlier node if there is one.
    pub fn add(&mut self, op: Op, inputs: &[Field]) -> Field {
        if let Some(folded) = self.fold(&op, inputs) {
            return folded;
        }
        let key = (op, inputs.to_vec());
        if let Some(&earlier) = self.known.get(&key) {
            return earlier;
        }
        let varies = [X, Y, Z].map(|axis| {
            key.0 == Op::Coordinate(axis) || inputs.iter().any(|&input| self[input].varies[axis])
        });
        let cost = match key.0 {
            Op::Interpolate { inner, .. } => self.cost(inner).saturating_mul(8),
            _ => 1,
        };
        self.total_cost = self.total_cost.saturating_add(cost);
        let field = Field(self.nodes.len());
        self.nodes.push(Node { op: key.0.clone(), inputs: key.1.clone(), varies, cost });
        self.known.insert(key, field);
        field
    }

    fn fold(&mut self, op: &Op, inputs: &[Field]) -> Option<Field> {
        let input = |index: usize| self.value(inputs[index]);
        let value = match op {
            Op::Unary(op) => op.apply(input(0)?),
            Op::Binary(op) => op.apply(input(0)?, input(1)?),
            Op::Select => return Some(if input(0)? != 0.0 { inputs[1] } else { inputs[2] }),
            Op::Spline(spline) => {
                let values: Vec<_> = (0..inputs.len()).map(input).collect::<Option<_>>()?;
                spline.at(values[0], |knot| values[knot + 1])
            }
            Op::Interpolate { inner, .. } => self.value(*inner)?,
            _ => return None,
        };
        Some(self.constant(value))
    }

    pub fn constant(&mut self, value: f64) -> Field {
        self.add(Op::Constant(Real(value)), &[])
    }

    pub fn position(&mut self) -> [Field; 3] {
        [X, Y, Z].map(|axis| self.add(Op::Coordinate(axis), &[]))
    }

    pub fn unary(&mut self, op: Unary, a: Field) -> Field {
        self.add(Op::Unary(op), &[a])
    }

    pub fn binary(&mut self, op: Binary, a: Field, b: Field) -> Field {
        self.add(Op::Binary(op), &[a, b])
    }

    /// An operation whose second operand is a number.
    pub fn with(&mut self, op: Binary, a: Field, b: f64) -> Field {
        let b = self.constant(b);
        self.binary(op, a, b)
    }

    /// The value of a field that is the same everywhere.
    pub fn value(&self, field: Field) -> Option<f64> {
        match self[field].op {
            Op::Constant(Real(value)) => Some(value),
            _ => None,
        }
    }

    /// The fields and all their inputs, each after its inputs.
    pub fn behind(&self, fields: &[Field]) -> Vec<Field> {
        self.behind_until(fields, |_| false)
    }

    /// The same, without going past any field that `is_last`.
    pub fn behind_until(&self, fields: &[Field], is_last: impl Fn(Field) -> bool) -> Vec<Field> {
        let mut is_found = vec![false; fields.iter().max().map_or(0, |last| last.0 + 1)];
        let (mut found, mut pending) = (Vec::new(), fields.to_vec());
        while let Some(field) = pending.pop() {
            if !std::mem::replace(&mut is_found[field.0], true) {
                found.push(field);
                pending.extend(self[field].inputs.iter().filter(|_| !is_last(field)));
            }
        }
        found.sort_unstable();
        found
    }

    /// Whether a field takes more than `limit` operations at one point.
    pub fn costs_more_than(&self, field: Field, limit: u64) -> bool {
        self.total_cost > limit && self.cost(field) > limit
    }

    fn cost(&self, field: Field) -> u64 {
        self.behind(&[field]).into_iter().map(|part| self[part].cost).fold(0, u64::saturating_add)
    }

    /// The channels of the overlay that a field reads.
    pub fn channels(&self, field: Field) -> BTreeSet<usize> {
        let own = |part: Field| match self[part].op {
            Op::Overlay(channel) => BTreeSet::from([channel]),
            Op::Interpolate { inner, .. } => self.channels(inner),
            _ => BTreeSet::new(),
        };
        self.behind(&[field]).into_iter().flat_map(own).collect()
    }

    /// The fields, with what `replace` makes of each channel and its inputs in that channel's place.
    pub fn with_channels(
        &mut self,
        fields: &[Field],
        replace: &dyn Fn(&mut Self, usize, &[Field]) -> Field,
    ) -> Vec<Field> {
        let mut copies = BTreeMap::new();
        for original in self.behind(fields) {
            let Node { op, inputs, .. } = self[original].clone();
            let inputs = Vec::from_iter(inputs.iter().map(|input| copies[input]));
            let copy = match op {
                Op::Overlay(channel) => replace(self, channel, &inputs),
                Op::Interpolate { inner, cell } => {
                    let inner = self.with_channels(&[inner], replace)[0];
                    self.add(Op::Interpolate { inner, cell }, &inputs)
                }
                _ => self.add(op, &inputs),
            };
            copies.insert(original, copy);
        }
        fields.iter().map(|field| copies[field]).collect()
    }

    /// The field as it is at another position.
    pub fn moved(&mut self, field: Field, position: [Field; 3]) -> Field {
        let pairs = self.position().into_iter().zip(position).collect();
        self.replaced(field, &pairs)
    }

    /// The field with some of its parts replaced by others.
    pub fn replaced(&mut self, field: Field, by: &BTreeMap<Field, Field>) -> Field {
        let mut copies = BTreeMap::new();
        for original in self.behind_until(&[field], |part| by.contains_key(&part)) {
            let Node { op, inputs, .. } = self[original].clone();
            let copy = match by.get(&original) {
                Some(&other) => other,
                None => self.add(op, &Vec::from_iter(inputs.iter().map(|input| copies[input]))),
            };
            copies.insert(original, copy);
        }
        copies[&field]
    }
}
