//! Turns a well-typed tree into nodes.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem};
use mapwright_expr::{self as syntax, Expr, Node};

use super::Access;
use super::wrap::Wrap;
use crate::Field;
use crate::graph::{Graph, Op};
use crate::op::{Binary, Unary};

/// The most nodes in a graph. Each `warp` copies its field, so a short recipe could ask for more.
const MAX_NODES: usize = 50_000;

/// Whole powers up to this are products, which are exact where they can be, and fast.
const MAX_PRODUCT: f64 = 8.0;

pub(super) struct Lowering<'a> {
    pub graph: &'a mut Graph,
    pub names: &'a BTreeMap<String, Field>,
    pub readers: &'a BTreeMap<String, Op>,
    pub wrap: &'a Wrap,
    pub key: &'a KeyPath,
    pub access: Access,
}

impl Lowering<'_> {
    pub fn lower(&mut self, expr: &Expr) -> Result<Field, Problem> {
        let field = self.lower_node(expr)?;
        if self.graph.len() > MAX_NODES {
            let message = format!("the fields have more than {MAX_NODES} distinct operations");
            let help = "each `warp` and `at_y` copies the field that it moves: nest fewer";
            return Err(expr.problem(self.key, message).help(help));
        }
        if self.graph.value(field).is_some_and(|value| !value.is_finite()) {
            return Err(expr.problem(self.key, "this number is too large").help("keep it finite"));
        }
        Ok(field)
    }

    pub fn lower_all(&mut self, exprs: &[Expr]) -> Result<Vec<Field>, Problem> {
        exprs.iter().map(|expr| self.lower(expr)).collect()
    }

    /// The value of a part that must be the same everywhere; `what` names it for the error.
    pub fn constant(&mut self, expr: &Expr, what: &str) -> Result<f64, Problem> {
        let field = self.lower(expr)?;
        self.graph.value(field).ok_or_else(|| {
            expr.problem(self.key, format!("{what} must be the same everywhere"))
                .help("use a number, or a name that depends on no coordinate")
        })
    }

    fn lower_node(&mut self, expr: &Expr) -> Result<Field, Problem> {
        Ok(match &expr.node {
            Node::Number(value) => self.graph.constant(*value),
            Node::Truth(holds) => self.graph.constant(f64::from(*holds)),
            Node::Name(name) => self.names[name],
            Node::Text(_) | Node::List(_) => {
                let problem = expr.problem(self.key, "a field is a number or a condition");
                return Err(problem.help("write a name without quotes or square brackets"));
            }
            Node::Call(call) => match self.readers.get(&call.name) {
                Some(reader) => self.read(reader.clone(), call, expr)?,
                None => self.call(call, expr)?,
            },
            Node::Unary(operator, operand) => {
                let operand = self.lower(operand)?;
                match operator {
                    syntax::Unary::Negate => self.graph.unary(Unary::Negate, operand),
                    syntax::Unary::Not => self.not(operand),
                }
            }
            Node::Binary(syntax::Binary::In, sought, list) => {
                let (sought, mut found) = (self.lower(sought)?, self.graph.constant(0.0));
                for item in list.children() {
                    let item = self.lower(item)?;
                    let equal = self.graph.binary(Binary::Equal, sought, item);
                    found = self.graph.binary(Binary::Max, found, equal);
                }
                found
            }
            Node::Binary(operator, left, right) => {
                let (left, right) = (self.lower(left)?, self.lower(right)?);
                self.operate(*operator, left, right)
            }
            Node::If(condition, then, otherwise) => {
                let inputs = [self.lower(condition)?, self.lower(then)?, self.lower(otherwise)?];
                self.graph.add(Op::Select, &inputs)
            }
        })
    }

    fn operate(&mut self, operator: syntax::Binary, a: Field, b: Field) -> Field {
        use syntax::Binary as Written;
        let (op, a, b) = match operator {
            Written::Add => (Binary::Add, a, b),
            Written::Subtract => (Binary::Subtract, a, b),
            Written::Multiply => (Binary::Multiply, a, b),
            Written::Divide => (Binary::Divide, a, b),
            Written::Remainder => (Binary::Remainder, a, b),
            Written::Power => return self.power(a, b),
            Written::Less => (Binary::Less, a, b),
            Written::LessOrEqual => (Binary::LessOrEqual, a, b),
            Written::Greater => (Binary::Less, b, a),
            Written::GreaterOrEqual => (Binary::LessOrEqual, b, a),
            Written::Equal | Written::In => (Binary::Equal, a, b),
            Written::NotEqual => {
                let equal = self.graph.binary(Binary::Equal, a, b);
                return self.not(equal);
            }
            Written::And => (Binary::Min, a, b),
            Written::Or => (Binary::Max, a, b),
        };
        self.graph.binary(op, a, b)
    }

    fn not(&mut self, condition: Field) -> Field {
        self.graph.with(Binary::Equal, condition, 0.0)
    }

    fn power(&mut self, base: Field, exponent: Field) -> Field {
        match self.graph.value(exponent) {
            Some(whole) if whole == whole.floor() && (1.0..=MAX_PRODUCT).contains(&whole) => {
                self.product(base, whole as u32)
            }
            _ => self.graph.binary(Binary::Power, base, exponent),
        }
    }

    /// `base` to a whole power of 1 or more, by squaring.
    pub fn product(&mut self, base: Field, times: u32) -> Field {
        if times == 1 {
            return base;
        }
        let half = self.product(base, times / 2);
        let square = self.graph.unary(Unary::Square, half);
        if times.is_multiple_of(2) {
            square
        } else {
            self.graph.binary(Binary::Multiply, square, base)
        }
    }
}
