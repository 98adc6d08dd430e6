//! From named expressions to a graph.

mod access;
mod functions;
mod lower;
mod sources;
mod wrap;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use mapwright_core::{KeyPath, Problem};
use mapwright_expr::{Expr, Formula, Scope, Signature, Type};
use mapwright_noise::Noise;

use crate::graph::{Graph, Op, Y};
use crate::op::Binary;
use crate::{Field, Image, Overlay, Program, eval};
use lower::Lowering;
pub use sources::{Access, Sources};

/// The most operations that one field may cost at one point.
const MAX_COST: u64 = 100_000;

/// The noises and images that nodes refer to by index.
#[derive(Clone, Debug)]
pub(crate) struct Inputs {
    pub noises: Vec<Noise>,
    pub images: Vec<Image>,
    overlay: Option<Arc<dyn Overlay>>,
}

impl Inputs {
    pub fn overlay(&self) -> &dyn Overlay {
        self.overlay.as_deref().expect("fields with channels get an overlay before they are read")
    }
}

/// Compiled fields that share one graph.
#[derive(Clone, Debug)]
pub struct Fields {
    graph: Graph,
    inputs: Arc<Inputs>,
    scope: Scope,
    names: BTreeMap<String, Field>,
    /// `noise.KEY` and `image.KEY`.
    readers: BTreeMap<String, Op>,
    wrap: wrap::Wrap,
}

impl Fields {
    /// Checks and compiles every definition, used or not.
    pub fn compile(sources: Sources) -> Result<Self, Problem> {
        let mut fields = Self::reading(&sources);
        // Declared ahead, so that the advice for a misspelled name can be any of them.
        for name in sources.names() {
            fields.scope.name(name, Type::Number);
        }
        for (name, definition) in sources.in_order_of_use()? {
            let yields = fields.scope.check(&definition.expr, &definition.key)?;
            let field = fields.lower(&definition.expr, &definition.key, definition.access)?;
            let field = definition.channel.map_or(field, |channel| fields.channel(channel, field));
            fields.define(name, field, yields);
        }
        Ok(fields)
    }

    /// The same fields with other noises, such as those of another seed. `replace` gets each key
    /// and must keep that noise's dimensions.
    #[must_use]
    pub fn with_noises(&self, replace: impl FnMut(&str) -> Noise) -> Self {
        let keys = self.readers.keys().filter_map(|reader| reader.strip_prefix("noise."));
        let inputs = Inputs { noises: keys.map(replace).collect(), ..Inputs::clone(&self.inputs) };
        Self { inputs: Arc::new(inputs), ..self.clone() }
    }

    /// The same fields, with their channels read from this overlay.
    #[must_use]
    pub fn with_overlay(&self, overlay: Arc<dyn Overlay>) -> Self {
        let inputs = Inputs { overlay: Some(overlay), ..Inputs::clone(&self.inputs) };
        Self { inputs: Arc::new(inputs), ..self.clone() }
    }

    /// A channel of the overlay, over a base.
    pub fn channel(&mut self, channel: usize, base: Field) -> Field {
        let [x, _, z] = self.graph.position();
        self.graph.add(Op::Overlay(channel), &[x, z, base])
    }

    /// The condition that a number is above 0.
    pub fn is_positive(&mut self, field: Field) -> Field {
        let zero = self.graph.constant(0.0);
        self.graph.binary(Binary::Less, zero, field)
    }

    /// The channels that a field reads.
    pub fn channels_in(&self, field: Field) -> BTreeSet<usize> {
        self.graph.channels(field)
    }

    /// A field in which each channel is the number at its index, or else its base.
    pub fn without_overlay(&mut self, field: Field, values: &[Option<f64>]) -> Field {
        self.graph.with_channels(&[field], &|graph, channel, inputs| {
            values[channel].map_or(inputs[2], |value| graph.constant(value))
        })[0]
    }

    /// Gives every channel that a name reads another base, which must read none.
    pub fn rebase(&mut self, base: Field) {
        let named = Vec::from_iter(self.names.values().copied());
        let rebased = self.graph.with_channels(&named, &|graph, channel, inputs| {
            let (x, y, z) = (inputs[0], graph.position()[Y], inputs[1]);
            let base = graph.moved(base, [x, y, z]);
            graph.add(Op::Overlay(channel), &[x, z, base])
        });
        self.names.values_mut().zip(rebased).for_each(|(field, rebased)| *field = rebased);
    }

    /// Makes a name stand for another number, in the expressions that are added from now on.
    pub fn rename(&mut self, name: &str, field: Field) {
        self.define(name, field, Type::Number);
    }

    /// Like [`Fields::add`], for a number that uses only these fields, under these names.
    pub fn combine(
        &mut self,
        text: &str,
        parts: &[(&str, Field)],
        key: &KeyPath,
    ) -> Result<Field, Problem> {
        let names = parts.iter().map(|&(name, field)| (name.to_owned(), field)).collect();
        let own = std::mem::replace(&mut self.names, names);
        let expr = Formula::from(text).parse(key);
        let field = expr.and_then(|expr| self.lower(&expr, key, Access::Derived));
        self.names = own;
        field
    }

    /// The value of a field that is the same everywhere.
    pub fn constant(&self, field: Field) -> Option<f64> {
        self.graph.value(field)
    }

    /// The field of a name.
    pub fn get(&self, name: &str) -> Option<Field> {
        self.names.get(name).copied()
    }

    /// Every name.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.keys().map(String::as_str)
    }

    /// Compiles a further expression, which may use the names but not read noise. A
    /// [`Type::Truth`] is 1 where it holds and 0 elsewhere.
    pub fn add(
        &mut self,
        formula: &Formula,
        wanted: &Type,
        key: &KeyPath,
    ) -> Result<Field, Problem> {
        let expr = formula.parse(key)?;
        self.scope.expect(&expr, wanted, key)?;
        self.lower(&expr, key, Access::Derived)
    }

    /// Whether a field is the same all the way up each column.
    pub fn is_flat(&self, field: Field) -> bool {
        !self.graph[field].varies[Y]
    }

    /// The value at `[x, y, z]`, by the plain and slow reference evaluator.
    pub fn at(&self, field: Field, position: [f64; 3]) -> f64 {
        eval::reference(&self.graph, &self.inputs, field, position)
    }

    /// A program for these fields, which does their shared work once.
    pub fn program(&self, fields: impl IntoIterator<Item = Field>) -> Program {
        self.program_given(&Vec::from_iter(fields), &[])
    }

    /// The flat fields at which the work for `later` can take up that for `earlier`.
    pub fn shared(&self, earlier: &[Field], later: &[Field]) -> Vec<Field> {
        let known = self.graph.behind(earlier);
        let is_shared = |field: Field| {
            let is_work = !self.graph[field].inputs.is_empty();
            is_work && self.is_flat(field) && known.binary_search(&field).is_ok()
        };
        let mut shared = self.graph.behind_until(later, is_shared);
        shared.retain(|&field| is_shared(field));
        shared
    }

    /// A program that takes the values of some [`shared`](Self::shared) fields from its caller.
    pub fn program_given(&self, fields: &[Field], given: &[Field]) -> Program {
        Program::new(&self.graph, &self.inputs, fields, given)
    }

    /// All that is built in, before any definition.
    fn reading(sources: &Sources) -> Self {
        let (mut scope, mut readers) = (functions::scope(), BTreeMap::new());
        for (index, (key, noise)) in sources.noises.iter().enumerate() {
            let indices = ["x, z", "x, y, z", "x, y, z, 0"][noise.dimensions() - 2];
            let usage = format!("noise.{key}({indices})");
            scope.function(
                format!("noise.{key}"),
                Signature::numbers(noise.dimensions()).usage(usage),
            );
            readers.insert(format!("noise.{key}"), Op::Noise(index));
        }
        for (index, key) in sources.images.keys().enumerate() {
            let usage = format!("image.{key}(x, z)");
            scope.function(format!("image.{key}"), Signature::numbers(2).usage(usage));
            readers.insert(format!("image.{key}"), Op::Image(index));
        }
        let inputs = Arc::new(Inputs {
            noises: sources.noises.values().cloned().collect(),
            images: sources.images.values().cloned().collect(),
            overlay: None,
        });
        let mut fields = Self {
            graph: Graph::default(),
            inputs,
            scope,
            names: BTreeMap::new(),
            readers,
            wrap: sources.wrap.clone(),
        };
        for (name, field) in
            ["x", "y", "z"].into_iter().zip(sources.wrap.position(&mut fields.graph))
        {
            fields.define(name, field, Type::Number);
        }
        for (name, value) in [("pi", std::f64::consts::PI)].iter().chain(&sources.constants) {
            let field = fields.graph.constant(*value);
            fields.define(name, field, Type::Number);
        }
        fields
    }

    fn define(&mut self, name: &str, field: Field, yields: Type) {
        self.scope.name(name, yields);
        self.names.insert(name.to_owned(), field);
    }

    fn lower(&mut self, expr: &Expr, key: &KeyPath, access: Access) -> Result<Field, Problem> {
        let Self { graph, names, readers, wrap, .. } = self;
        let field = Lowering { graph, names, readers, wrap, key, access }.lower(expr)?;
        if self.graph.costs_more_than(field, MAX_COST) {
            let message = format!("this takes more than {MAX_COST} operations a point");
            return Err(expr.problem(key, message).help("nest fewer calls of `interpolate`"));
        }
        Ok(field)
    }
}
