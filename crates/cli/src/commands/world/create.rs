//! `mapwright world create`

use std::path::PathBuf;

use clap::Args;
use mapwright::Save;

use crate::arguments::{Overrides, choose_seed};
use crate::failure::Outcome;
use crate::{saves, terminal};

#[derive(Args)]
pub struct Create {
    /// A preset's name, or a recipe file
    recipe: String,

    /// The file to create
    save: PathBuf,

    /// Any text or whole number [default: the recipe's, or else a random one]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,

    #[command(flatten)]
    overrides: Overrides,
}

impl Create {
    pub fn run(self) -> Outcome {
        let recipe = self.overrides.load(&self.recipe)?;
        let seed = choose_seed(self.seed, &recipe)?;
        saves::change(|| Save::create(&self.save, &recipe, seed), |_| Ok(()))?;
        terminal::note(&format!("wrote {}", self.save.display()));
        Ok(())
    }
}
