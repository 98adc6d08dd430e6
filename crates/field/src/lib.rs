//! Fields: numbers that vary over space, written as expressions.
//!
//! [`Fields::compile`] lowers named expressions into one *graph*, in which constants are folded
//! and equal parts are one node. [`Fields::program`] orders the nodes behind some fields into a
//! *tape*. A node is *flat* when it ignores y, and *tall* when it does not. There are three
//! evaluators:
//!
//! - [`Fields::at`], the reference: one point, straight from the graph.
//! - [`Columns::sample`] and [`Program::points`]: batches on the CPU's vector unit. [`Columns`]
//!   works out the flat nodes once, however many layers are sampled.
//! - [`Columns::bounds`]: an [`Interval`] that holds every value in a slab, so that a caller can
//!   skip the slab. [`Columns::sift`] does so for a condition.
//!
//! The first two give the same bits, and the third never excludes them. Values are `f64`, so
//! block coordinates stay exact.
//!
//! ```
//! use mapwright_core::key;
//! use mapwright_field::{Access, Fields, Level, Sources};
//!
//! let mut sources = Sources::default();
//! sources.define("density", &"x / 2 - y".into(), key!["density"], Access::Derived)?;
//! let fields = Fields::compile(sources)?;
//! let density = fields.get("density").unwrap();
//! assert_eq!(fields.at(density, [10.0, 1.0, 0.0]), 4.0);
//!
//! let program = fields.program([density]);
//! let mut columns = program.columns(Level::best(), &[0.0, 10.0], &[0.0]);
//! assert_eq!(columns.sample(density, &[1.0, 2.0]), [-1.0, 4.0, -2.0, 3.0]);
//! assert!(columns.bounds(density, 6.0, 300.0).high < 0.0);
//! # Ok::<(), mapwright_core::Problem>(())
//! ```

mod compile;
mod eval;
mod graph;
mod image;
mod interval;
mod op;
mod overlay;
mod spline;

pub use compile::{Access, Fields, Sources};
pub use eval::{Columns, Program, SLAB};
pub use graph::Field;
pub use image::{Image, Outside, Sampling};
pub use interval::Interval;
pub use mapwright_noise::Level;
pub use overlay::Overlay;
