//! `mapwright world recipe`

use std::path::PathBuf;

use clap::Args;
use mapwright::Save;

use crate::failure::Outcome;
use crate::terminal;

#[derive(Args)]
pub struct PrintRecipe {
    /// The save
    save: PathBuf,
}

impl PrintRecipe {
    pub fn run(self) -> Outcome {
        terminal::print(Save::open_read_only(&self.save)?.recipe().to_json())
    }
}
