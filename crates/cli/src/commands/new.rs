//! `mapwright new`

use std::path::{Path, PathBuf};

use clap::Args;
use mapwright::{OutputFile, Preset};

use crate::arguments::Overrides;
use crate::failure::{Failure, Outcome};
use crate::interrupt::write_files;
use crate::terminal;

#[derive(Args)]
pub struct New {
    /// The preset to start from
    preset: String,

    /// The file to create, or `-` for standard output; a .json file gets the resolved recipe
    /// [default: PRESET.toml]
    file: Option<PathBuf>,

    #[command(flatten)]
    overrides: Overrides,
}

impl New {
    pub fn run(self) -> Outcome {
        let preset = Preset::named(&self.preset)?;
        let path = self.file.unwrap_or_else(|| format!("{}.toml", preset.name()).into());
        let text =
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")) {
                self.overrides.load(preset.name())?.to_json()
            } else if self.overrides.set.is_empty() {
                preset.text().to_owned()
            } else {
                return Err(Failure::usage(
                    "`--set` needs a .json file here",
                    "edit the TOML file instead",
                ));
            };
        if path == Path::new("-") {
            return terminal::print(text);
        }
        let name = path.display();
        if path.exists() {
            return Err(Failure::usage(
                format!("`{name}` exists already"),
                "name another file, or delete it",
            ));
        }
        write_files(&[OutputFile::new(&path, text)])?;
        terminal::note(&format!("wrote {name}; edit it, then run: mapwright generate {name}"));
        Ok(())
    }
}
