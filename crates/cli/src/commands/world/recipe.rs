//! `mapwright world recipe`

use std::path::PathBuf;

use clap::Args;

use crate::failure::Outcome;
use crate::{saves, terminal};

#[derive(Args)]
pub struct PrintRecipe {
    /// The save
    save: PathBuf,
}

impl PrintRecipe {
    pub fn run(self) -> Outcome {
        terminal::print(saves::to_read(&self.save)?.recipe().to_json())
    }
}
