//! `mapwright world export`

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use mapwright::{Area, Save, World, WorldExport};

use crate::arguments::{Overrides, Threads, area, choose_seed};
use crate::failure::{Failure, Outcome};
use crate::{saves, terminal};

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Minecraft Java Edition 1.21.1 and later
    Anvil,
    /// Luanti 5
    Luanti,
}

#[derive(Clone, Copy, ValueEnum)]
enum Beyond {
    /// A flat ocean
    Ocean,
    /// Nothing
    Void,
    /// Minecraft's own land
    Minecraft,
}

#[derive(Args)]
pub struct Export {
    /// A preset's name, a recipe file or a save
    recipe: String,

    /// The world's folder, which is made
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,

    /// The blocks to write, widened to whole chunks
    #[arg(long, value_name = "X,Z,WIDTH,DEPTH", value_parser = area, allow_hyphen_values = true)]
    area: Area,

    /// The game that it is for
    #[arg(long, value_enum, default_value = "anvil")]
    format: Format,

    /// What lies around the area
    #[arg(long, value_enum, default_value = "ocean")]
    beyond: Beyond,

    /// Write only this dimension, as the one in which players begin [default: all]
    #[arg(long, value_name = "NAME")]
    dimension: Option<String>,

    /// Take the game's names for blocks and biomes from this preset or recipe [default: the world's own]
    #[arg(long, value_name = "RECIPE")]
    names: Option<String>,

    /// Replace the area's chunks in a folder that holds a world
    #[arg(long)]
    overwrite: bool,

    /// Any text or whole number [default: the recipe's, or else a random one]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,

    #[command(flatten)]
    overrides: Overrides,

    #[command(flatten)]
    threads: Threads,
}

impl Export {
    pub fn run(self) -> Outcome {
        let export = match self.format {
            Format::Anvil => WorldExport::minecraft(self.area),
            Format::Luanti => WorldExport::luanti(self.area),
        };
        let export = export.overwrite(self.overwrite).beyond(match self.beyond {
            Beyond::Ocean => mapwright::Beyond::Ocean,
            Beyond::Void => mapwright::Beyond::Void,
            Beyond::Minecraft => mapwright::Beyond::Minecraft,
        });
        let options = || {
            self.dimension
                .iter()
                .fold(self.threads.options("exporting"), |it, name| it.dimension(name))
        };
        let named = |own: &str| {
            Ok::<_, Failure>(
                export.clone().names(&self.overrides.load(self.names.as_deref().unwrap_or(own))?),
            )
        };
        let done = if Save::is_at(&self.recipe) {
            if self.seed.is_some() || self.overrides.set.iter().any(|it| !it.starts_with("export."))
            {
                let help = "leave `--seed` out, and `--set` only the keys under `export`";
                return Err(Failure::usage("a save has its own seed and recipe", help));
            }
            let export = named(&self.recipe)?;
            saves::to_read(&self.recipe)?.export(&self.output, &export, &options())?
        } else {
            let recipe = self.overrides.load(&self.recipe)?;
            let export = if self.names.is_some() { named(&self.recipe)? } else { export.clone() };
            World::new(&recipe, choose_seed(self.seed.clone(), &recipe)?)?.export(
                &self.output,
                &export,
                &options(),
            )?
        };
        let kept = if done.kept > 0 {
            format!(", beside {} from before", done.kept)
        } else {
            String::new()
        };
        let (count, dimensions, [x, y, z]) = (done.written, done.dimensions.join(", "), done.spawn);
        terminal::note(&format!(
            "wrote {}: {count} chunks of {dimensions}{kept}; players begin at {x}, {y}, {z}",
            self.output.display()
        ));
        Ok(())
    }
}
