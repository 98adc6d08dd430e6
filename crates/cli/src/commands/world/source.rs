//! The world that a command looks into.

use clap::Args;
use mapwright::{Save, World};

use crate::arguments::{Dimension, Overrides, choose_seed};
use crate::failure::{Failure, Outcome};
use crate::saves;

#[derive(Args)]
pub struct Source {
    /// A preset's name, a recipe file or a save
    recipe: String,

    /// Any text or whole number [default: the recipe's, or else a random one]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,

    #[command(flatten)]
    overrides: Overrides,

    #[command(flatten)]
    pub dimension: Dimension,
}

impl Source {
    /// Of a save, this is what its present recipe generates, whatever chunks it holds.
    pub fn world(&self) -> Outcome<World> {
        let main = self.main_world()?;
        Ok(main.dimension(self.dimension.name.as_deref().unwrap_or(main.dimension_name()))?)
    }

    fn main_world(&self) -> Outcome<World> {
        if Save::is_at(&self.recipe) {
            return Ok(self.save()?.world().generator().clone());
        }
        let recipe = self.overrides.load(&self.recipe)?;
        Ok(World::new(&recipe, choose_seed(self.seed.clone(), &recipe)?)?)
    }

    pub fn save(&self) -> Outcome<Save> {
        if self.seed.is_some() || !self.overrides.set.is_empty() {
            let help = "leave `--seed` and `--set` out";
            return Err(Failure::usage("a save has its own seed and recipe", help));
        }
        saves::to_read(&self.recipe)
    }

    /// Whether it names a preset or a recipe file that loads.
    pub fn is_recipe(&self) -> bool {
        !Save::is_at(&self.recipe) && self.overrides.load(&self.recipe).is_ok()
    }
}
