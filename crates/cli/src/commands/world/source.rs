//! The world that a command looks into.

use clap::Args;
use mapwright::{Error, Explorer, Save, World};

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

    /// The most threads to work on; this command needs only one
    #[arg(long = "threads", value_name = "N")]
    _threads: Option<usize>,
}

impl Source {
    /// Of a save, the answer is that of its stored chunks wherever it has them.
    pub fn explore<T>(&self, ask: impl FnOnce(Explorer) -> Result<T, Error>) -> Outcome<T> {
        let dimension = self.dimension.name.as_deref();
        if Save::is_at(&self.recipe) {
            let save = self.save()?;
            return Ok(ask(dimension
                .map_or(Ok(save.world()), |name| save.dimension(name))?
                .explorer())?);
        }
        let recipe = self.overrides.load(&self.recipe)?;
        let main = World::new(&recipe, choose_seed(self.seed.clone(), &recipe)?)?;
        Ok(ask(Explorer::from(&main.dimension(dimension.unwrap_or(main.dimension_name()))?))?)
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
