//! `mapwright convert`

use std::path::PathBuf;

use clap::Args;
use mapwright::{DiskFiles, Loader, Map};

use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::progress;

#[derive(Args)]
pub struct Convert {
    /// A map file
    map: PathBuf,

    /// Use the `export` table of this preset or recipe file, in place of the map's own
    #[arg(long, value_name = "RECIPE")]
    recipe: Option<String>,

    /// Change an export setting: export.mesh.height=3
    #[arg(long, value_name = "export.KEY=VALUE")]
    set: Vec<String>,

    #[command(flatten)]
    output: Output,
}

impl Convert {
    pub fn run(mut self) -> Outcome {
        self.output.check(std::slice::from_ref(&self.map))?;
        if let Some(other) = self.set.iter().find(|assignment| !assignment.starts_with("export")) {
            let message = format!("`{other}` would change the map, not its export");
            return Err(Failure::usage(message, "use `generate`, or a key under `export`"));
        }
        let mut map = progress::during("reading", || Map::open(&self.map))?;
        let loader = self.set.iter().fold(Loader::new(DiskFiles::new()), Loader::set);
        if let Some(name) = &self.recipe {
            map.export_like(&loader.load(name)?);
        } else if !self.set.is_empty() {
            map.export_like(&loader.load_text("recipe.json", &map.recipe()?.to_json())?);
        }
        self.output.deliver(&map)
    }
}
