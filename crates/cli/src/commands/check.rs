//! `mapwright check`

use std::ops::Range;

use clap::Args;
use mapwright::{Recipe, Report, Save, check_file, check_seeds};

use crate::arguments::{Generation, Overrides, seed_range};
use crate::failure::{Failure, Outcome};
use crate::{progress, saves, terminal};

#[derive(Args)]
#[command(group = clap::ArgGroup::new("of_recipe").args(["set", "dimension", "area", "scale", "blocks", "parameter"]).multiple(true).requires("seeds"))]
pub struct Check {
    /// A map file, a save, a Freeciv scenario or a Tiled map; or with --seeds, a preset's name or a recipe file
    #[arg(value_name = "MAP|RECIPE")]
    subject: String,

    /// Generate and check the seeds from A up to, and without, B
    #[arg(long, value_name = "A..B", value_parser = seed_range, allow_hyphen_values = true)]
    seeds: Option<Range<i128>>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    overrides: Overrides,

    #[command(flatten)]
    generation: Generation,
}

impl Check {
    pub fn run(self) -> Outcome {
        let (passed, text) = if let Some(seeds) = self.seeds {
            let recipe = self.overrides.load(&self.subject)?;
            let survey = check_seeds(&recipe, seeds, &self.generation.options("checking"))?;
            (survey.passed(), if self.json { survey.to_json() } else { survey.to_string() })
        } else if Save::is_at(&self.subject) {
            let found =
                saves::to_read(&self.subject)?.verify(&self.generation.options("verifying"))?;
            (found.passed(), if self.json { found.to_json() } else { found.to_string() })
        } else {
            let report = progress::during("checking", || check_map(&self.subject))?;
            (report.passed(), if self.json { report.to_json() } else { report.to_string() })
        };
        terminal::print(text)?;
        if passed { Ok(()) } else { Err(Failure::CheckFailed) }
    }
}

fn check_map(name: &str) -> Outcome<Report> {
    check_file(name).map_err(|error| match Recipe::open(name) {
        Ok(_) => Failure::usage(format!("`{name}` is a recipe, not a map"), "add `--seeds 0..100`"),
        Err(_) => error.into(),
    })
}
