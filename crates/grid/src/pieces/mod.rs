//! Set pieces: rooms that a designer drew, stamped into a floor.
//!
//! A stamped piece is sealed, and only the *approach* outside each entrance is floor. A generator
//! digs its passages and then unseals the piece. So every entrance gets its own way, and no passage
//! breaks a wall. [`scatter`] finds places by chance; [`PlacedPiece::new`] takes a given one.

mod drawing;
mod placed;
mod plan;
mod scatter;
mod settings;

pub use drawing::DrawnCell;
pub use placed::PlacedPiece;
pub use plan::{PiecePlan, read};
pub use scatter::scatter;
pub use settings::{Piece, PieceMarker, Symbol, validate};
