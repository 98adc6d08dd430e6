//! Freeciv 3 scenarios: written from a hex map, and read to be measured.

mod balance;
mod ledger;
mod openings;
mod read;
mod rules;
mod sections;
mod waters;
mod write;

pub use read::read;
pub use write::write;

/// Each digit of a row of extras holds so many of them, the first in its lowest bit.
const EXTRAS_A_DIGIT: usize = 4;
