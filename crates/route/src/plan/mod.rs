//! Settings, checked and turned into tables once for any number of seeds.

mod act;
mod rule;

pub use act::{Act, Row};
use mapwright_core::Problem;
use mapwright_map::Entry;
pub use rule::{Bound, Extreme, Lane, Measure, Place, Rule, Step};

use crate::encounters::{self, Deck};
use crate::{Settings, assemble};

/// A recipe that is ready to run.
pub struct Plan {
    pub(crate) settings: Settings,
    pub(crate) acts: Vec<Act>,
    /// The legend of the `type` layer; a type's id is its place here.
    pub(crate) types: Vec<Entry>,
    /// The legend of the `encounter` layer.
    pub(crate) encounters: Vec<Entry>,
    pub(crate) decks: Vec<Deck>,
}

impl Plan {
    /// Checks the settings.
    pub fn new(settings: &Settings) -> Result<Self, Problem> {
        settings.validate()?;
        let acts: Vec<_> =
            (0..settings.acts.len().max(1)).map(|index| Act::new(settings, index)).collect();
        let (encounters, decks) = encounters::decks(settings, &acts)?;
        Ok(Self {
            settings: settings.clone(),
            acts,
            types: assemble::type_legend(settings),
            encounters,
            decks,
        })
    }
}
