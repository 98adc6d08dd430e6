//! The infix expressions that recipes and seed searches share.
//!
//! [`parse`] turns text into an [`Expr`], and [`Scope::check`] holds that tree to a caller's names
//! and functions. This crate knows no name and no function, and evaluates nothing: each user has
//! its own evaluator. The tree is public so that a dialect can lower into it.
//!
//! ```
//! use mapwright_core::key;
//! use mapwright_expr::{Scope, Signature, Type, parse};
//!
//! let mut scope = Scope::new();
//! scope.name("rivers", Type::Number).function("abs", Signature::numbers(1));
//! let at = key!["where"];
//! scope.expect(&parse("abs(rivers - 10) < 3", &at)?, &Type::Truth, &at)?;
//!
//! let problem = scope.check(&parse("2 * river", &at)?, &at).unwrap_err();
//! assert_eq!(problem.span, Some(4..9));
//! assert_eq!(problem.help.as_deref(), Some("did you mean `rivers`?"));
//! # Ok::<(), mapwright_core::Problem>(())
//! ```

mod formula;
mod parser;
mod scope;
mod token;
mod tree;

pub use formula::Formula;
pub use parser::{MAX_DEPTH, MAX_LENGTH, parse};
pub use scope::{Scope, Signature, Type};
pub use token::is_name;
pub use tree::{Binary, Call, Expr, Node, Span, Unary};
