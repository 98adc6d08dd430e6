//! `mapwright convert`

use std::path::PathBuf;

use clap::Args;
use mapwright::Map;

use crate::failure::Outcome;
use crate::output::Output;

#[derive(Args)]
pub struct Convert {
    /// A map file
    map: PathBuf,

    #[command(flatten)]
    output: Output,
}

impl Convert {
    pub fn run(self) -> Outcome {
        self.output.check()?;
        self.output.deliver(&Map::open(&self.map)?)
    }
}
