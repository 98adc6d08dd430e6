//! `mapwright world info`

use clap::Args;

use super::source::Source;
use crate::arguments::numbers;
use crate::failure::{Failure, Outcome};
use crate::terminal;

#[derive(Args)]
pub struct Info {
    #[command(flatten)]
    source: Source,

    /// Describe this block: its parameters, biome and terrain, and the rules that chose them
    #[arg(long, value_name = "X,Y,Z", value_parser = numbers::<i32, 3>, allow_hyphen_values = true)]
    at: Option<[i32; 3]>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Info {
    pub fn run(self) -> Outcome {
        if let Some([x, y, z]) = self.at {
            let found = self.source.explore(|world| world.describe(x, y, z))?;
            return terminal::print(if self.json { found.to_json() } else { found.to_string() });
        }
        if self.source.is_recipe() {
            return Err(Failure::usage(
                "this is a recipe, not a save",
                "name a block with `--at X,Y,Z`",
            ));
        }
        if self.source.dimension.name.is_some() {
            let help = "name a block with `--at X,Y,Z`, or leave `--dimension` out";
            return Err(Failure::usage("a save's summary covers all of its dimensions", help));
        }
        let summary = self.source.save()?.summary()?;
        terminal::print(if self.json { summary.to_json() } else { summary.to_string() })
    }
}
