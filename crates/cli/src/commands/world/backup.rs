//! `mapwright world backup`

use std::path::PathBuf;

use clap::Args;

use crate::failure::Outcome;
use crate::interrupt::finishing;
use crate::{saves, terminal};

#[derive(Args)]
pub struct Backup {
    /// The save
    save: PathBuf,
    /// The file to create
    copy: PathBuf,
}

impl Backup {
    pub fn run(self) -> Outcome {
        let save = saves::to_read(&self.save)?;
        finishing(|| save.backup(&self.copy))?;
        terminal::note(&format!("wrote {}", self.copy.display()));
        Ok(())
    }
}
