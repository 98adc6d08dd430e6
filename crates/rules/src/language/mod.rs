//! The expressions of rules: read once, compiled to closures, and run on a [`Scene`].
//!
//! Every value is a number; a condition is 1 or 0. Only a walk's settings yield a coordinate.

mod builtins;
mod compile;
mod course;
pub mod dialect;
mod operators;
mod scene;
mod term;

pub use compile::{Compiler, Uses};
pub use course::Course;
pub use scene::{Body, Scene, Waves};
pub use term::Rule;
