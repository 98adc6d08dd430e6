//! `mapwright studio`

use clap::Args;

use crate::arguments::Overrides;
use crate::failure::{Failure, Outcome};

#[derive(Args)]
#[cfg_attr(not(feature = "studio"), allow(dead_code, reason = "the flags are still accepted"))]
pub struct Studio {
    /// A preset's name, or a recipe file to edit [default: the gallery]
    recipe: Option<String>,

    /// The seed to begin with
    #[arg(long, allow_negative_numbers = true, requires = "recipe")]
    seed: Option<String>,

    #[command(flatten)]
    overrides: Overrides,

    /// Threads to work on [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,

    /// The port on 127.0.0.1 [default: 7470, or else any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// Print the address, and open no browser
    #[arg(long)]
    no_open: bool,
}

#[cfg(not(feature = "studio"))]
impl Studio {
    pub fn run(self) -> Outcome {
        let help = "build again with the feature `studio`";
        Err(Failure::usage("this build has no studio", help))
    }
}

#[cfg(feature = "studio")]
mod serve {
    use std::io;
    use std::path::{Path, PathBuf};

    use mapwright::{Preset, Recipe, Save};
    use mapwright_studio::Page;

    use super::{Failure, Outcome, Studio};
    use crate::terminal;

    const USUAL_PORT: u16 = 7470;

    impl Studio {
        pub fn run(self) -> Outcome {
            let page = std::env::var_os("MAPWRIGHT_STUDIO_PAGE")
                .map_or_else(Page::embedded, Page::in_folder);
            let preset = self.recipe.as_deref().filter(|name| Preset::named(name).is_ok());
            let (folder, file) = place(self.recipe.as_deref().filter(|_| preset.is_none()))?;
            let studio = self.bind(&folder, file.as_deref())?;
            let work = self.work(preset);
            let address = studio.address(&work).map_err(stopped)?;
            terminal::print(format!("{address}\n"))?;
            terminal::note(&format!("the studio works in {}; Ctrl-C ends it", folder.display()));
            if !self.no_open {
                match studio.redirect(&work).and_then(open::that_detached) {
                    Ok(()) => terminal::note("if the browser does not show it, open that address"),
                    Err(_) => terminal::warning("cannot start a browser; open that address in one"),
                }
            }
            studio.serve(page).map_err(stopped)
        }

        fn bind(&self, folder: &Path, file: Option<&str>) -> Outcome<mapwright_studio::Studio> {
            let bind = |port| {
                mapwright_studio::Studio::bind(port, folder, file, self.threads.unwrap_or(0))
            };
            let Some(port) = self.port else {
                return bind(USUAL_PORT).or_else(|_| bind(0)).map_err(stopped);
            };
            let refused = |error| {
                Failure::usage(
                    format!("cannot use port {port}: {error}"),
                    "name another, or leave `--port` out",
                )
            };
            bind(port).map_err(refused)
        }

        /// What the page begins with, as its address holds it.
        fn work(&self, preset: Option<&str>) -> String {
            let mut work = form_urlencoded::Serializer::new(String::new());
            work.extend_pairs(preset.map(|name| ("preset", name)));
            work.extend_pairs(self.seed.iter().map(|seed| ("seed", seed)));
            work.extend_pairs(self.overrides.set.iter().map(|assignment| ("set", assignment)));
            work.finish()
        }
    }

    /// The studio's folder, and the file's path in it: the working folder, unless the file lies elsewhere.
    fn place(file: Option<&str>) -> Outcome<(PathBuf, Option<String>)> {
        let working = Path::new(".").canonicalize().map_err(stopped)?;
        let Some(name) = file else { return Ok((working, None)) };
        if Save::is_at(name) {
            let help = format!(
                "write its recipe with `mapwright world recipe {name} > recipe.json`, and open that"
            );
            return Err(Failure::usage(
                format!("`{name}` is a save, and the studio edits recipes"),
                help,
            ));
        }
        // A recipe with a mistake opens, to be mended there. For one that is absent the loader has the words.
        let path = match Path::new(name).canonicalize() {
            Ok(path) if path.is_file() => path,
            Ok(_) => {
                return Err(Failure::usage(
                    format!("`{name}` is not a plain file"),
                    "name a recipe file or a preset",
                ));
            }
            Err(error) => {
                return Err(Recipe::open(name).map_or_else(Failure::from, |_| stopped(error)));
            }
        };
        let folder = path.parent().filter(|_| !path.starts_with(&working)).unwrap_or(&working);
        let inside =
            path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().replace('\\', "/");
        Ok((folder.to_owned(), Some(inside)))
    }

    fn stopped(error: io::Error) -> Failure {
        Failure::usage(format!("the studio cannot run: {error}"), "try another folder or port")
    }
}
