//! `mapwright world pregen`

use std::path::PathBuf;

use clap::Args;
use mapwright::{Area, Save};

use crate::arguments::{Dimension, Threads, area};
use crate::failure::Outcome;
use crate::interrupt::cancelable;
use crate::{saves, terminal};

#[derive(Args)]
pub struct Pregen {
    /// The save
    save: PathBuf,

    /// The blocks to fill with chunks
    #[arg(long, value_name = "X,Z,WIDTH,DEPTH", value_parser = area, allow_hyphen_values = true)]
    area: Area,

    #[command(flatten)]
    dimension: Dimension,

    #[command(flatten)]
    threads: Threads,
}

impl Pregen {
    pub fn run(self) -> Outcome {
        let made = saves::change(
            || Save::open(&self.save),
            |save| {
                let options = cancelable(self.dimension.choose(self.threads.options("generating")));
                Ok(save.world().pregenerate(self.area, &options)?)
            },
        )?;
        terminal::note(&format!("stored {made} new chunks in {}", self.save.display()));
        Ok(())
    }
}
