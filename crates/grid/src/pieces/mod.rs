//! Set pieces: rooms that a designer drew, stamped into a floor.
//!
//! A stamped piece is sealed, and only the *approach* outside each entrance is floor. A generator
//! digs its passages and then unseals the piece. So every entrance gets its own way, and no passage
//! breaks a wall. [`fit`] finds places whose doors face the floor, and [`scatter`] any places;
//! [`PlacedPiece::new`] takes a given one.

mod drawing;
mod fit;
mod placed;
mod plan;
mod scatter;
mod settings;
mod steps;

pub use drawing::DrawnCell;
pub use fit::fit;
pub use placed::PlacedPiece;
pub use plan::{PiecePlan, read};
pub use scatter::scatter;
pub use settings::{Piece, PieceMarker, Symbol, validate};
pub use steps::keep_steps;
