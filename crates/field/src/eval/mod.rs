//! The evaluators.

mod batch;
mod between;
mod bounds;
mod columns;
mod corners;
mod lattice;
mod memory;
mod reference;
mod room;
mod sieve;
mod slabs;
mod tape;

pub use columns::Columns;
pub(crate) use reference::reference;
pub use slabs::SLAB;
pub use tape::Program;
