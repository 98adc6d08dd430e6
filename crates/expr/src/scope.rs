//! Type checking against a caller's names and functions.

use std::collections::BTreeMap;
use std::fmt;

use mapwright_core::{KeyPath, Problem, suggest};

use crate::{Binary, Call, Expr, Node, Unary};

/// What an expression yields. No type converts to another by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// A number.
    Number,
    /// True or false.
    Truth,
    /// A text.
    Text,
    /// One or more items of one type.
    List(Box<Type>),
}

impl Type {
    /// A list of this type.
    #[must_use]
    pub fn list(self) -> Self {
        Self::List(Box::new(self))
    }

    fn plural(&self) -> String {
        match self {
            Self::Number => "numbers".to_owned(),
            Self::Truth => "conditions".to_owned(),
            Self::Text => "texts".to_owned(),
            Self::List(item) => format!("lists of {}", item.plural()),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number => f.write_str("a number"),
            Self::Truth => f.write_str("a condition"),
            Self::Text => f.write_str("a text"),
            Self::List(item) => write!(f, "a list of {}", item.plural()),
        }
    }
}

/// What a function takes and yields.
#[derive(Clone, Debug)]
pub struct Signature {
    parameters: Vec<Type>,
    fewest: usize,
    repeats: bool,
    result: Type,
    usage: Option<String>,
}

impl Signature {
    /// A function of exactly these parameters.
    pub fn new(parameters: impl Into<Vec<Type>>, result: Type) -> Self {
        let parameters = parameters.into();
        Self { fewest: parameters.len(), parameters, repeats: false, result, usage: None }
    }

    /// A function from `count` numbers to a number.
    pub fn numbers(count: usize) -> Self {
        Self::new(vec![Type::Number; count], Type::Number)
    }

    /// Lets calls leave out the last `count` parameters.
    #[must_use]
    pub fn optional(mut self, count: usize) -> Self {
        self.fewest = self.parameters.len().saturating_sub(count);
        self
    }

    /// Lets calls repeat the last parameter.
    #[must_use]
    pub fn or_more(mut self) -> Self {
        self.repeats = !self.parameters.is_empty();
        self
    }

    /// Shows a call such as `clamp(value, low, high)` when the number of arguments is wrong.
    #[must_use]
    pub fn usage(mut self, usage: impl Into<String>) -> Self {
        self.usage = Some(usage.into());
        self
    }

    fn admits(&self, count: usize) -> bool {
        count >= self.fewest && (self.repeats || count <= self.parameters.len())
    }

    fn arity(&self) -> String {
        match (self.fewest, self.parameters.len()) {
            (fewest, _) if self.repeats => format!("{fewest} or more arguments"),
            (1, 1) => "1 argument".to_owned(),
            (fewest, most) if fewest == most => format!("{most} arguments"),
            (fewest, most) => format!("{fewest} to {most} arguments"),
        }
    }
}

/// The names and functions that an expression may use.
///
/// A later definition shadows an earlier one, so add the built-in ones first and the user's last:
/// then a new built-in breaks no recipe. Names and functions never clash with each other.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    names: BTreeMap<String, Type>,
    functions: BTreeMap<String, Signature>,
}

impl Scope {
    /// A scope with no names and no functions.
    pub fn new() -> Self {
        Self::default()
    }

    /// Defines a name.
    pub fn name(&mut self, name: impl Into<String>, yields: Type) -> &mut Self {
        self.names.insert(name.into(), yields);
        self
    }

    /// Defines a function.
    pub fn function(&mut self, name: impl Into<String>, signature: Signature) -> &mut Self {
        self.functions.insert(name.into(), signature);
        self
    }

    /// Passes an expression that is sound and yields the `wanted` type.
    pub fn expect(&self, expr: &Expr, wanted: &Type, key: &KeyPath) -> Result<(), Problem> {
        let found = self.check(expr, key)?;
        let help = match (wanted, &found) {
            _ if found == *wanted => return Ok(()),
            (Type::Truth, Type::Number) => "compare it, as in `value > 0`".to_owned(),
            (Type::Number, Type::Truth) => "write `if condition then 1 else 0`".to_owned(),
            (Type::Number | Type::Truth, Type::Text) => "a name takes no quotes".to_owned(),
            _ => format!("write {wanted} here"),
        };
        Err(expr.problem(key, format!("expected {wanted}, found {found}")).help(help))
    }

    /// The type of an expression, if its names are known and its parts fit together.
    pub fn check(&self, expr: &Expr, key: &KeyPath) -> Result<Type, Problem> {
        match &expr.node {
            Node::Number(_) => Ok(Type::Number),
            Node::Truth(_) => Ok(Type::Truth),
            Node::Text(_) => Ok(Type::Text),
            Node::Name(name) => self.look_up(name, expr, key),
            Node::List(items) => {
                let empty = || expr.problem(key, "this list is empty").help("give it an item");
                let (first, others) = items.split_first().ok_or_else(empty)?;
                let item = self.check(first, key)?;
                others.iter().try_for_each(|other| self.expect(other, &item, key))?;
                Ok(item.list())
            }
            Node::Call(call) => self.check_call(call, expr, key),
            Node::Unary(operator, operand) => {
                let wanted = if *operator == Unary::Not { Type::Truth } else { Type::Number };
                self.expect(operand, &wanted, key).map(|()| wanted)
            }
            Node::Binary(operator, left, right) => self.check_binary(*operator, left, right, key),
            Node::If(condition, then, otherwise) => {
                self.expect(condition, &Type::Truth, key)?;
                let yields = self.check_single(then, key)?;
                self.expect(otherwise, &yields, key).map(|()| yields)
            }
        }
    }

    fn look_up(&self, name: &str, expr: &Expr, key: &KeyPath) -> Result<Type, Problem> {
        self.names.get(name).cloned().ok_or_else(|| {
            let help = match self.functions.contains_key(name) {
                true => format!("it is a function: write `{name}(...)`"),
                // A name with a capital is one that a generator made up for itself.
                false => {
                    suggest(name, self.names.keys().filter(|it| !it.contains(char::is_uppercase)))
                }
            };
            expr.problem(key, format!("unknown name `{name}`")).help(help)
        })
    }

    fn check_call(&self, call: &Call, expr: &Expr, key: &KeyPath) -> Result<Type, Problem> {
        let Call { name, name_span, arguments } = call;
        let Some(signature) = self.functions.get(name) else {
            let problem = Problem::unknown(key.clone(), "function", name, self.functions.keys());
            let problem = problem.span(name_span.clone());
            return Err(match self.names.contains_key(name) {
                true => problem.help(format!("`{name}` is a value: write it without brackets")),
                false => problem,
            });
        };
        if !signature.admits(arguments.len()) {
            let message = format!("`{name}` takes {}, not {}", signature.arity(), arguments.len());
            let help = signature.usage.as_ref().map(|usage| format!("write `{usage}`"));
            return Err(Problem { help, ..expr.problem(key, message) });
        }
        for (position, argument) in arguments.iter().enumerate() {
            let parameter = position.min(signature.parameters.len() - 1);
            self.expect(argument, &signature.parameters[parameter], key)?;
        }
        Ok(signature.result.clone())
    }

    fn check_binary(
        &self,
        operator: Binary,
        left: &Expr,
        right: &Expr,
        key: &KeyPath,
    ) -> Result<Type, Problem> {
        use Binary::*;
        let (operands, yields) = match operator {
            Add | Subtract | Multiply | Divide | Remainder | Power => (Type::Number, Type::Number),
            Less | LessOrEqual | Greater | GreaterOrEqual => (Type::Number, Type::Truth),
            And | Or => (Type::Truth, Type::Truth),
            Equal | NotEqual | In => {
                let sought = self.check_single(left, key)?;
                let wanted = if operator == In { sought.list() } else { sought };
                return self.expect(right, &wanted, key).map(|()| Type::Truth);
            }
        };
        self.expect(left, &operands, key)?;
        self.expect(right, &operands, key)?;
        Ok(yields)
    }

    /// Lists are only searched and passed to functions, which spares evaluators a list value.
    fn check_single(&self, expr: &Expr, key: &KeyPath) -> Result<Type, Problem> {
        match self.check(expr, key)? {
            Type::List(_) => Err(expr
                .problem(key, "expected one value, found a list")
                .help("a list stands only after `in` or as a function's argument")),
            single => Ok(single),
        }
    }
}
