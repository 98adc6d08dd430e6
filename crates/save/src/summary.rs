//! What a save holds, in figures.

use std::fmt;

use mapwright_core::Seed;
use mapwright_map::text::write_table;
use mapwright_store::{Store, Tally};
use serde_json::{Value as Json, json};

use crate::{Error, Save};

/// A save's seed and how many chunks it holds. It displays as the command line shows it.
#[derive(Clone, Debug)]
pub struct Summary {
    seed: Seed,
    recipe_version: u32,
    dimensions: Vec<String>,
    tallies: Vec<Tally>,
    warnings: Vec<String>,
}

impl Save {
    /// Counts what is stored.
    pub fn summary(&self) -> Result<Summary, Error> {
        self.flush()?;
        Ok(Summary {
            seed: self.generators().seed.clone(),
            recipe_version: self.current.version,
            dimensions: self.worlds().map(|world| world.dimension.name.clone()).collect(),
            tallies: self.with_store(Store::tallies)?,
            warnings: self.warnings.clone(),
        })
    }
}

impl Summary {
    /// The stored chunks of all dimensions.
    pub fn chunks(&self) -> u64 {
        self.tallies.iter().map(|tally| tally.chunks).sum()
    }

    /// How many of them a game has changed.
    pub fn edited(&self) -> u64 {
        self.tallies.iter().map(|tally| tally.edited).sum()
    }

    /// How many recipes the save has had: 1 until its first upgrade.
    pub fn recipe_version(&self) -> u32 {
        self.recipe_version
    }

    /// `seed`, `recipe_version`, `dimensions`, `chunks`, `edited`, `warnings`
    /// and, by dimension and recipe, `stored`.
    pub fn to_json(&self) -> String {
        let tally = |Tally { dimension, recipe, chunks, edited }: &Tally| json!({"dimension": dimension, "recipe_version": recipe, "chunks": chunks, "edited": edited});
        let summary = json!({
            "seed": self.seed.as_str(),
            "recipe_version": self.recipe_version,
            "dimensions": self.dimensions,
            "chunks": self.chunks(),
            "edited": self.edited(),
            "warnings": self.warnings,
            "stored": self.tallies.iter().map(tally).collect::<Json>(),
        });
        format!("{summary:#}\n")
    }

    pub(crate) fn has_chunks_in(&self, dimension: &str) -> bool {
        self.tallies.iter().any(|tally| tally.dimension == dimension)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "seed {}, recipe version {}", self.seed, self.recipe_version)?;
        writeln!(f, "dimensions: {}", self.dimensions.join(", "))?;
        writeln!(f, "{} chunks stored, {} of them edited", self.chunks(), self.edited())?;
        let row = |Tally { dimension, recipe, chunks, edited }: &Tally| {
            vec![dimension.clone(), recipe.to_string(), chunks.to_string(), edited.to_string()]
        };
        write_table(f, ["dimension", "recipe", "chunks", "edited"], self.tallies.iter().map(row))
    }
}
