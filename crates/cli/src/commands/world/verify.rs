//! `mapwright world verify`

use std::path::PathBuf;

use clap::Args;

use crate::arguments::Threads;
use crate::failure::{Failure, Outcome};
use crate::{saves, terminal};

#[derive(Args)]
pub struct Verify {
    /// The save
    save: PathBuf,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    threads: Threads,
}

impl Verify {
    pub fn run(self) -> Outcome {
        let found = saves::to_read(&self.save)?.verify(&self.threads.options("verifying"))?;
        terminal::print(if self.json { found.to_json() } else { found.to_string() })?;
        if found.passed() { Ok(()) } else { Err(Failure::CheckFailed) }
    }
}
