//! `mapwright world info`

use std::path::PathBuf;

use clap::Args;
use mapwright::Save;

use crate::failure::Outcome;
use crate::terminal;

#[derive(Args)]
pub struct Info {
    /// The save
    save: PathBuf,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Info {
    pub fn run(self) -> Outcome {
        let summary = Save::open_read_only(&self.save)?.summary()?;
        terminal::print(if self.json { summary.to_json() } else { summary.to_string() })
    }
}
