//! `mapwright search`

use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::PathBuf;

use clap::Args;
use mapwright::{Export, Format, OutputFile, Query, internal, search, sheet};

use crate::arguments::{Generation, Overrides, seed_range};
use crate::failure::{Failure, Outcome};
use crate::interrupt::write_files;
use crate::output::check_folder;
use crate::terminal;

/// The matches that a sheet shows when no limit is given.
const USUAL_SHEET: usize = 12;

#[derive(Args)]
pub struct Search {
    /// A preset's name, or a recipe file
    recipe: String,

    /// Try the seeds from A up to, and without, B
    #[arg(long, value_name = "A..B", value_parser = seed_range, allow_hyphen_values = true)]
    seeds: Range<i128>,

    /// A condition on the metrics that `check` shows
    #[arg(long = "where", value_name = "EXPR", allow_hyphen_values = true)]
    condition: Option<String>,

    /// A number to rank by, the greatest first
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    best: Option<String>,

    /// Give at most this many seeds
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroUsize>,

    /// Draw the first 12 matches, or as many as --limit, side by side
    #[arg(long, value_name = "FILE.png")]
    sheet: Option<PathBuf>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    overrides: Overrides,

    #[command(flatten)]
    generation: Generation,
}

impl Search {
    pub fn run(self) -> Outcome {
        let recipe = self.overrides.load(&self.recipe)?;
        if let Some(path) = &self.sheet {
            if Format::of_path(path).ok() != Some(Format::Png) {
                return Err(Failure::usage("a sheet is a PNG picture", "end its name in .png"));
            }
            check_folder(path)?;
            internal::require_replaceable(path, internal::inputs(&recipe))?;
        }
        let limit = self.limit.map(NonZeroUsize::get);
        let query = self.condition.iter().fold(Query::new(), Query::condition);
        let query = limit.into_iter().fold(self.best.iter().fold(query, Query::best), Query::limit);
        let found = search(&recipe, self.seeds, &query, &self.generation.options("searching"))?;
        terminal::print(if self.json { found.to_json() } else { found.to_string() })?;

        if found.matches().is_empty() {
            return Err(Failure::CheckFailed);
        }
        let Some(path) = self.sheet else { return Ok(()) };
        let seeds =
            found.matches().iter().take(limit.unwrap_or(USUAL_SHEET)).map(|found| &found.seed);
        let picture = sheet(&recipe, seeds, &self.generation.options("drawing"), &Export::new())?;
        write_files(&[OutputFile::new(&path, picture.png)])?;
        terminal::note(&format!("wrote {}", path.display()));
        Ok(())
    }
}
