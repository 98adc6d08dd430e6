//! `mapwright generate`

use clap::Args;
use mapwright::{Seed, generate_with};

use crate::arguments::{Generation, Overrides};
use crate::failure::Outcome;
use crate::output::Output;
use crate::terminal;

#[derive(Args)]
pub struct Generate {
    /// A preset's name, or a recipe file
    recipe: String,

    /// Any text or whole number [default: the recipe's, or else a random one]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,

    #[command(flatten)]
    overrides: Overrides,

    #[command(flatten)]
    generation: Generation,

    #[command(flatten)]
    output: Output,
}

impl Generate {
    pub fn run(self) -> Outcome {
        let recipe = self.overrides.load(&self.recipe)?;
        self.output.check()?;
        let seed = match self.seed.map(Seed::from).or_else(|| recipe.seed()) {
            Some(seed) => seed,
            None => Seed::random().inspect(|seed| terminal::note(&format!("seed {seed}")))?,
        };
        let mut options = self.generation.options();
        if recipe.kind() == "world" && self.output.needs_blocks() {
            options = options.blocks(true);
        }
        let map = generate_with(&recipe, seed, &options)?;
        map.warnings().for_each(terminal::warning);
        self.output.deliver(&map)
    }
}
