//! What the bindings to other languages share. They are built from the same checkout, and it
//! changes with them.
//!
//! Settings come in as JSON and [`records`] go out as JSON, so that every language has the same keys.

mod cancel;
#[cfg(feature = "saves")]
mod edit;
mod loading;
pub mod records;
mod settings;
#[cfg(feature = "saves")]
mod shared;
#[cfg(test)]
mod tests;
#[cfg(feature = "world")]
mod world;

pub use cancel::{set_thread_token, usual_options};
#[cfg(feature = "saves")]
pub use edit::edit;
pub use loading::loader;
#[cfg(feature = "saves")]
pub use mapwright::internal::{Batches, RemoteGenerator};
pub use mapwright::internal::{Search, input_error, search_part, whole_numbers};
#[cfg(feature = "world")]
pub use mapwright::internal::{buffer, coordinates, volume};
use mapwright::{Error, Recipe, Seed};
pub use settings::{export, options};
#[cfg(feature = "saves")]
pub use shared::{AnyWorld, SharedSave};
#[cfg(feature = "world")]
pub use world::{streaming, world};

/// A number that must be one of a map's `count` cells.
pub fn cell(cell: i64, count: usize) -> Result<usize, Error> {
    usize::try_from(cell).ok().filter(|&cell| cell < count).ok_or_else(|| {
        let help = format!("its {count} cells count from 0");
        input_error(format!("the map has no cell {cell}"), help)
    })
}

/// The seed that was given, or else the recipe's, or else one that is drawn.
pub fn seed(given: Option<&str>, recipe: &Recipe) -> Result<Seed, Error> {
    match given.map(Seed::from).or_else(|| recipe.seed()) {
        Some(seed) => Ok(seed),
        #[cfg(feature = "system")]
        None => Seed::random(),
        #[cfg(not(feature = "system"))]
        None => Err(input_error("the recipe states no seed", "give one")),
    }
}
