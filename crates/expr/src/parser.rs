//! Builds the tree by precedence climbing.

use mapwright_core::{KeyPath, Problem, slips};

use crate::token::{Token, tokens};
use crate::{Binary, Call, Expr, Node, Span, Unary};

/// The most bytes in one expression.
pub const MAX_LENGTH: usize = 65_536;

/// The most levels in one tree, so that evaluators may recurse. A sum of n terms has n levels.
pub const MAX_DEPTH: usize = 128;

/// How tightly an operator holds its operands, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Loosest,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Sign,
    Power,
}

/// Reads the expression that stands at `key` in a recipe.
pub fn parse(text: &str, key: &KeyPath) -> Result<Expr, Problem> {
    if text.len() > MAX_LENGTH {
        let message = format!("the expression has {} bytes; the limit is {MAX_LENGTH}", text.len());
        return Err(Problem::new(key.clone(), message).help("split it into named parts"));
    }
    let mut parser = Parser { text, key, tokens: tokens(text, key)?, next: 0, open: 0 };
    if parser.peek() == Token::End {
        return Err(Problem::new(key.clone(), "the expression is empty").help("write a value"));
    }
    let (expr, _) = parser.expression(Binding::Loosest)?;
    match parser.peek() {
        Token::End => Ok(expr),
        _ => Err(parser.expected("an operator or the end")),
    }
}

/// A tree and its number of levels.
type Parsed = Result<(Expr, usize), Problem>;

struct Parser<'a> {
    text: &'a str,
    key: &'a KeyPath,
    tokens: Vec<(Token<'a>, Span)>,
    next: usize,
    /// Calls of `expression` under way. Parentheses add to these but not to a tree's levels.
    open: usize,
}

impl<'a> Parser<'a> {
    /// Reads as far as operators bind tighter than `floor`.
    fn expression(&mut self, floor: Binding) -> Parsed {
        self.open += 1;
        self.limit_depth(self.open)?;
        let (mut left, mut depth) = self.operand()?;
        let mut last = Binding::Loosest;
        while let Some((operator, binding)) = infix(self.peek()).filter(|found| found.1 > floor) {
            if binding == Binding::Comparison && last == binding {
                return Err(self
                    .problem("comparisons do not chain")
                    .help("write `a < b and b < c`"));
            }
            self.next += 1;
            let right_floor = if binding == Binding::Power { Binding::Sign } else { binding };
            let (right, right_depth) = self.expression(right_floor)?;
            depth = depth.max(right_depth) + 1;
            self.limit_depth(depth)?;
            (left, last) = (Expr::binary(operator, left, right), binding);
        }
        self.open -= 1;
        Ok((left, depth))
    }

    fn operand(&mut self) -> Parsed {
        let (token, span) = self.tokens[self.next].clone();
        self.next += 1;
        let (node, below) = match token {
            Token::Number(value) => (Node::Number(value), 0),
            Token::Text(text) => (Node::Text(text.to_owned()), 0),
            Token::Symbol(word @ ("true" | "false")) => (Node::Truth(word == "true"), 0),
            Token::Name(name) if self.take("(") => {
                let (arguments, depth) = self.items(")")?;
                let call = Call { name: name.to_owned(), name_span: span.clone(), arguments };
                (Node::Call(call), depth)
            }
            Token::Name(name) => (Node::Name(name.to_owned()), 0),
            Token::Symbol("[") => {
                self.items("]").map(|(items, depth)| (Node::List(items), depth))?
            }
            Token::Symbol("(") => {
                let (inside, depth) = self.expression(Binding::Loosest)?;
                self.require(")")?;
                (inside.node, depth - 1)
            }
            Token::Symbol("-") => self.unary(Unary::Negate, Binding::Sign)?,
            Token::Symbol("not") => self.unary(Unary::Not, Binding::Not)?,
            Token::Symbol("if") => self.conditional()?,
            Token::Symbol(_) | Token::End => {
                self.next -= 1;
                return Err(self.expected("a value"));
            }
        };
        self.limit_depth(below + 1)?;
        Ok((Expr::new(node, span.start..self.tokens[self.next - 1].1.end), below + 1))
    }

    fn unary(&mut self, operator: Unary, binding: Binding) -> Result<(Node, usize), Problem> {
        let (operand, depth) = self.expression(binding)?;
        Ok((Node::Unary(operator, Box::new(operand)), depth))
    }

    fn conditional(&mut self) -> Result<(Node, usize), Problem> {
        let (condition, first) = self.expression(Binding::Loosest)?;
        self.require("then")?;
        let (then, second) = self.expression(Binding::Loosest)?;
        self.require("else")?;
        let (otherwise, third) = self.expression(Binding::Loosest)?;
        let node = Node::If(Box::new(condition), Box::new(then), Box::new(otherwise));
        Ok((node, first.max(second).max(third)))
    }

    /// Expressions between commas, up to `close`. A comma may follow the last.
    fn items(&mut self, close: &str) -> Result<(Vec<Expr>, usize), Problem> {
        let (mut items, mut commas, mut deepest) = (Vec::new(), Vec::new(), 0);
        while !self.take(close) {
            let (item, depth) = self.expression(Binding::Loosest)?;
            items.push(item);
            deepest = deepest.max(depth);
            commas.push(self.tokens[self.next].1.start);
            if !self.take(",") && self.peek() != Token::Symbol(close) {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
        }
        match slips::decimal_comma_among(self.text, commas) {
            Some(at) => Err(self.decimal_comma(at)),
            None => Ok((items, deepest)),
        }
    }

    fn peek(&self) -> Token<'a> {
        self.tokens[self.next].0
    }

    fn take(&mut self, symbol: &str) -> bool {
        let found = self.peek() == Token::Symbol(symbol);
        self.next += usize::from(found);
        found
    }

    fn require(&mut self, symbol: &str) -> Result<(), Problem> {
        if self.take(symbol) { Ok(()) } else { Err(self.expected(&format!("`{symbol}`"))) }
    }

    fn limit_depth(&self, depth: usize) -> Result<(), Problem> {
        if depth <= MAX_DEPTH {
            return Ok(());
        }
        let message = format!("the expression is nested more than {MAX_DEPTH} deep");
        Err(self.problem(message).help("split it into named parts"))
    }

    fn expected(&self, what: &str) -> Problem {
        let (token, span) = &self.tokens[self.next];
        let written = &self.text[span.clone()];
        match token {
            Token::End => self
                .problem(format!("expected {what} after `{written}`"))
                .help("the expression ends too early"),
            _ if slips::is_comma_in_number(self.text, span.start) => self.decimal_comma(span.start),
            _ => self
                .problem(format!("expected {what}, found `{written}`"))
                .help("look for a missing operator, comma or bracket before this"),
        }
    }

    fn decimal_comma(&self, at: usize) -> Problem {
        self.problem("this may be a decimal comma").span(at..at + 1).help(slips::DECIMAL_COMMA)
    }

    fn problem(&self, message: impl Into<String>) -> Problem {
        Problem::new(self.key.clone(), message).span(self.tokens[self.next].1.clone())
    }
}

fn infix(token: Token) -> Option<(Binary, Binding)> {
    let Token::Symbol(symbol) = token else { return None };
    Some(match symbol {
        "or" => (Binary::Or, Binding::Or),
        "and" => (Binary::And, Binding::And),
        "<" => (Binary::Less, Binding::Comparison),
        "<=" => (Binary::LessOrEqual, Binding::Comparison),
        ">" => (Binary::Greater, Binding::Comparison),
        ">=" => (Binary::GreaterOrEqual, Binding::Comparison),
        "==" => (Binary::Equal, Binding::Comparison),
        "!=" => (Binary::NotEqual, Binding::Comparison),
        "in" => (Binary::In, Binding::Comparison),
        "+" => (Binary::Add, Binding::Sum),
        "-" => (Binary::Subtract, Binding::Sum),
        "*" => (Binary::Multiply, Binding::Product),
        "/" => (Binary::Divide, Binding::Product),
        "%" => (Binary::Remainder, Binding::Product),
        "^" => (Binary::Power, Binding::Power),
        _ => return None,
    })
}
