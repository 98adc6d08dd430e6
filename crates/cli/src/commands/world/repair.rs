//! `mapwright world repair`

use std::path::PathBuf;

use clap::Args;
use mapwright::{Options, Save};

use crate::failure::Outcome;
use crate::interrupt::{cancelable, finishing};
use crate::terminal;

#[derive(Args)]
pub struct Repair {
    /// The save
    save: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Repair {
    pub fn run(self) -> Outcome {
        finishing(|| {
            let done = Save::repair(&self.save, &cancelable(Options::new()))?;
            terminal::print(if self.json { done.to_json() } else { done.to_string() })
        })
    }
}
