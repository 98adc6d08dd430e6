//! `mapwright generate`

use clap::Args;
use mapwright::{Options, Recipe, Save, generate_with, internal};

use crate::arguments::{Generation, Overrides, choose_seed};
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::{saves, terminal};

#[derive(Args)]
pub struct Generate {
    /// A preset's name, a recipe file or a save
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
    pub fn run(mut self) -> Outcome {
        if Save::is_at(&self.recipe) {
            self.output.check(&[])?;
            self.output.prefer_layer(self.generation.parameter.first());
            return self.deliver_save();
        }
        let recipe = self.overrides.load(&self.recipe)?;
        self.output.check(internal::inputs(&recipe))?;
        self.output.prefer_layer(self.generation.parameter.first());
        let seed = choose_seed(self.seed.clone(), &recipe)?;
        let map = generate_with(&recipe, seed, &self.options(&recipe))?;
        map.warnings().for_each(terminal::warning);
        self.output.deliver(&map)
    }

    /// What a save holds is written even where it breaks a promise, and the verdict is that of `check`.
    fn deliver_save(&self) -> Outcome {
        if self.seed.is_some() || !self.overrides.set.is_empty() {
            let help =
                "leave `--seed` and `--set` out; `mapwright world upgrade` changes its recipe";
            return Err(Failure::usage("a save has its own seed and recipe", help));
        }
        let save = saves::to_read(&self.recipe)?;
        let map = save.world().map(&self.options(save.recipe()))?;
        self.output.deliver(&map)?;
        let report = map.report();
        for broken in report.promises().filter(|promise| !promise.held) {
            terminal::error(&format!("the promise `{}` is broken: {}", broken.name, broken.detail));
        }
        if report.passed() { Ok(()) } else { Err(Failure::CheckFailed) }
    }

    fn options(&self, recipe: &Recipe) -> Options {
        let options = self.generation.options("generating");
        if recipe.kind() == "world" && self.output.needs_blocks() {
            options.blocks(true)
        } else {
            options
        }
    }
}
