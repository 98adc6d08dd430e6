//! The syntax tree.

use std::ops::Range;

use mapwright_core::{KeyPath, Problem};

/// Bytes of an expression's text. It is empty where a tree has no text.
pub type Span = Range<usize>;

/// An expression and the bytes that it was read from.
#[derive(Clone, Debug, PartialEq)]
pub struct Expr {
    /// What it says.
    pub node: Node,
    /// Where it stands.
    pub span: Span,
}

/// The forms of an expression.
#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    /// A finite number, such as `1.5` or `2e-3`.
    Number(f64),
    /// `true` or `false`.
    Truth(bool),
    /// `"plains"` or `'plains'`.
    Text(String),
    /// `height`, `temperature.cold` or `pack:height`, as one string.
    Name(String),
    /// `[a, b, c]`.
    List(Vec<Expr>),
    /// `min(a, b)`.
    Call(Call),
    /// `-a` or `not a`.
    Unary(Unary, Box<Expr>),
    /// `a + b` and the like.
    Binary(Binary, Box<Expr>, Box<Expr>),
    /// `if a then b else c`.
    If(Box<Expr>, Box<Expr>, Box<Expr>),
}

/// A function and its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// The function's name, which may hold dots.
    pub name: String,
    /// Where the name stands.
    pub name_span: Span,
    /// The arguments in order.
    pub arguments: Vec<Expr>,
}

/// An operator before its operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    /// `-`
    Negate,
    /// `not`
    Not,
}

/// An operator between its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    /// `+`
    Add,
    /// `-`
    Subtract,
    /// `*`
    Multiply,
    /// `/`
    Divide,
    /// `%`: `a - b * floor(a / b)`, which has the sign of `b`.
    Remainder,
    /// `^`, which groups from the right.
    Power,
    /// `<`
    Less,
    /// `<=`
    LessOrEqual,
    /// `>`
    Greater,
    /// `>=`
    GreaterOrEqual,
    /// `==`
    Equal,
    /// `!=`
    NotEqual,
    /// `in`: the left side equals an item of the list on the right.
    In,
    /// `and`
    And,
    /// `or`
    Or,
}

impl Expr {
    /// An expression read from these bytes.
    pub fn new(node: Node, span: Span) -> Self {
        Self { node, span }
    }

    /// Two expressions joined by an operator, spanning both.
    pub fn binary(operator: Binary, left: Self, right: Self) -> Self {
        let span = left.span.start..right.span.end;
        Self::new(Node::Binary(operator, Box::new(left), Box::new(right)), span)
    }

    /// The expressions directly inside this one, from left to right.
    pub fn children(&self) -> Vec<&Self> {
        match &self.node {
            Node::Number(_) | Node::Truth(_) | Node::Text(_) | Node::Name(_) => Vec::new(),
            Node::List(items) | Node::Call(Call { arguments: items, .. }) => items.iter().collect(),
            Node::Unary(_, operand) => vec![operand],
            Node::Binary(_, left, right) => vec![left, right],
            Node::If(condition, then, otherwise) => vec![condition, then, otherwise],
        }
    }

    /// This expression and all inside it, each before its children.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            pending.extend(next.children().into_iter().rev());
            Some(next)
        })
    }

    /// A problem with this part of the expression at `key`.
    pub fn problem(&self, key: &KeyPath, message: impl Into<String>) -> Problem {
        let span = (!self.span.is_empty()).then(|| self.span.clone());
        Problem { span, ..Problem::new(key.clone(), message) }
    }
}
