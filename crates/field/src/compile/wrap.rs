//! Fields that repeat along x or z.
//!
//! The names `x` and `z` then run from minus half a period to plus half, again and again. A noise
//! is read at that place and one period earlier, and fades from the one to the other as the end nears.

use std::collections::BTreeMap;

use super::lower::Lowering;
use crate::Field;
use crate::graph::{Graph, X, Z};
use crate::op::Binary::{Add, Remainder, Subtract};

/// No noise fades over fewer blocks.
const NARROWEST: f64 = 32.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Wrap {
    /// Along x and z. One of 0 is none.
    pub periods: [u32; 2],
    /// For each reader of a noise, the blocks over which it fades.
    pub bands: BTreeMap<String, f64>,
}

impl Wrap {
    fn axes(&self) -> impl Iterator<Item = (usize, f64)> {
        [X, Z].into_iter().zip(self.periods.map(f64::from)).filter(|&(_, period)| period > 0.0)
    }

    /// What the names `x`, `y` and `z` stand for.
    pub fn position(&self, graph: &mut Graph) -> [Field; 3] {
        let mut position = graph.position();
        for (axis, period) in self.axes() {
            let moved = graph.with(Add, position[axis], period / 2.0);
            let within = graph.with(Remainder, moved, period);
            position[axis] = graph.with(Subtract, within, period / 2.0);
        }
        position
    }

    /// A field with the plain position in place of that.
    pub fn undone(&self, graph: &mut Graph, field: Field) -> Field {
        let pairs = self.position(graph).into_iter().zip(graph.position());
        if self.periods == [0; 2] { field } else { graph.replaced(field, &pairs.collect()) }
    }
}

impl Lowering<'_> {
    /// What a reader gives at the plain position, made to repeat.
    pub(super) fn repeated(&mut self, reader: &str, mut field: Field) -> Field {
        let (wrap, wrapped) = (self.wrap, self.wrap.position(self.graph));
        for (axis, period) in wrap.axes() {
            let mut position = self.graph.position();
            position[axis] = wrapped[axis];
            let own = self.graph.moved(field, position);
            let band = wrap.bands.get(reader).filter(|_| self.graph[field].varies[axis]);
            field = band.map_or(own, |band| {
                position[axis] = self.graph.with(Subtract, wrapped[axis], period);
                let earlier = self.graph.moved(field, position);
                let ends = [period / 2.0 - band.max(NARROWEST).min(period / 2.0), period / 2.0];
                let [from, to] = ends.map(|end| self.graph.constant(end));
                let share = self.smoothstep(wrapped[axis], from, to);
                self.lerp(own, earlier, share)
            });
        }
        field
    }
}
