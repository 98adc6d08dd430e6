//! `mapwright invent`

use std::path::PathBuf;
use std::time::Duration;
use std::{env, io};

use clap::{Args, ValueEnum, value_parser};
use mapwright::{DiskFiles, Files, Invention, Inventor, Loader, OutputFile, Recipe, Seed};

use crate::failure::{Failure, Outcome};
use crate::interrupt::write_files;
use crate::model::Model;
use crate::output::check_folder;
use crate::terminal;

const USUAL_KEY_VARIABLE: &str = "MAPWRIGHT_API_KEY";

const NEW_POOL: &str =
    "# Biomes and tiles for caves. A recipe takes them in through `extends` or `packs`.\n";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Subject {
    /// A region: a name and a tint
    Biome,
    /// A floor tile: a name and a base color
    Tile,
}

#[derive(Args)]
pub struct Invent {
    /// What to invent
    subject: Subject,

    /// The TOML file to append to
    #[arg(long, value_name = "FILE", default_value = "pool.toml")]
    pool: PathBuf,

    /// The cave recipe that the pool adds to
    #[arg(long, default_value = "caves")]
    recipe: String,

    /// How many to invent
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=100))]
    count: u32,

    /// The biome that tiles join [default: the one nearest in color]
    #[arg(long, value_name = "ID")]
    biome: Option<String>,

    /// The seed of the built-in inventor, which works when there is no endpoint [default: a random one]
    #[arg(long, allow_negative_numbers = true, conflicts_with = "endpoint")]
    seed: Option<String>,

    #[command(flatten)]
    model: ModelChoice,
}

#[derive(Args)]
#[command(next_help_heading = "Language model")]
struct ModelChoice {
    /// The base address of an OpenAI-compatible API, such as `http://127.0.0.1:8080/v1`
    #[arg(long, value_name = "URL")]
    endpoint: Option<String>,

    /// The model's name, where the server has several
    #[arg(long, value_name = "NAME", requires = "endpoint")]
    model: Option<String>,

    /// What the ideas should be about
    #[arg(long, value_name = "TEXT", requires = "endpoint")]
    theme: Option<String>,

    /// The environment variable that holds the key [default: MAPWRIGHT_API_KEY, if it is set]
    #[arg(long, value_name = "NAME", requires = "endpoint")]
    key_variable: Option<String>,

    /// Seconds to wait for one answer
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = value_parser!(u64).range(1..=3600))]
    timeout: u64,
}

impl Invent {
    pub fn run(self) -> Outcome {
        let mut inventor = self.model.theme.iter().fold(self.inventor()?, Inventor::theme);
        if let Some(endpoint) = &self.model.endpoint {
            let timeout = Duration::from_secs(self.model.timeout);
            let model = Model::new(endpoint, self.model.model.clone(), self.model.key()?, timeout)?;
            terminal::note(&format!("asking the language model at {}", model.host()));
            return self
                .fill("a language model", || inventor.with_model(|question| model.ask(question)));
        }
        let seed = self.seed.as_ref().map_or_else(Seed::random, |seed| Ok(seed.into()))?;
        terminal::note(&format!(
            "no --endpoint, so the built-in word-and-palette inventor is used, with seed {seed}"
        ));
        self.fill("the built-in word-and-palette inventor", || Ok(inventor.with_words(&seed)?))
    }

    fn inventor(&self) -> Outcome<Inventor> {
        check_folder(&self.pool)?;
        if !self.pool.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            return Err(Failure::usage(
                format!("the pool `{}` is not a .toml file", self.pool.display()),
                "name one, such as pool.toml",
            ));
        }
        let recipe = self.recipe_with(&self.read_pool()?)?;
        match (self.subject, &self.biome) {
            (Subject::Tile, biome) => Ok(Inventor::of_tiles(&recipe, biome.as_deref())?),
            (Subject::Biome, None) => Ok(Inventor::of_biomes(&recipe)?),
            (Subject::Biome, Some(_)) => {
                Err(Failure::usage("`--biome` is for tiles", "leave it out"))
            }
        }
    }

    /// Appends each invention as it comes, so that a later failure loses none.
    fn fill(&self, author: &str, mut invent: impl FnMut() -> Outcome<Invention>) -> Outcome {
        for _ in 0..self.count {
            let invention = invent()?;
            let old = self.read_pool()?;
            let mut entry = format!("\n# Invented by {author}.\n{}", invention.to_toml());
            if !old.is_empty() && !old.ends_with('\n') {
                entry.insert(0, '\n');
            }
            let new = if old.contains("\r\n") {
                old + &entry.replace('\n', "\r\n")
            } else {
                old + &entry
            };
            self.recipe_with(&new)?;
            write_files(&[OutputFile::new(&self.pool, new)])?;
            let [red, green, blue] = invention.color();
            let (id, name, concept) = (invention.id(), invention.name(), invention.concept());
            terminal::print(format!("{id}\t{name}\t#{red:02x}{green:02x}{blue:02x}\t{concept}\n"))?;
        }
        let extends = serde_json::json!([self.recipe, self.pool.to_string_lossy()]);
        terminal::note(&format!(
            "wrote {}; a recipe uses it with: extends = {extends}",
            self.pool.display()
        ));
        Ok(())
    }

    fn read_pool(&self) -> Outcome<String> {
        let name = self.pool.to_string_lossy();
        match DiskFiles::new().read(&name) {
            Ok(bytes) => Ok(mapwright::internal::text(&bytes, &name)?),
            Err(_) if !self.pool.exists() => Ok(NEW_POOL.to_owned()),
            Err(error) => Err(Failure::usage(
                format!("cannot read `{name}`: {error}"),
                "a pool is a TOML file",
            )),
        }
    }

    /// The recipe with this text in place of the pool file. A pool that would not load is never written.
    fn recipe_with(&self, pool: &str) -> Outcome<Recipe> {
        let path = self.pool.to_string_lossy().replace('\\', "/");
        let extends = serde_json::json!({"extends": [self.recipe, path]}).to_string();
        let files =
            Draft { disk: DiskFiles::new(), name: self.pool.clone(), text: pool.to_owned() };
        Ok(Loader::new(files).load_text("invent", &extends)?)
    }
}

impl ModelChoice {
    fn key(&self) -> Outcome<Option<String>> {
        let value = env::var(self.key_variable.as_deref().unwrap_or(USUAL_KEY_VARIABLE));
        let key = value.ok().map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
        if key.is_none() && self.key_variable.is_some() {
            // What was typed is not repeated: it may be the key itself.
            return Err(Failure::usage(
                "the variable that `--key-variable` names is not set",
                "give the name of an environment variable, not the key",
            ));
        }
        Ok(key)
    }
}

/// The disk, with one file as it is about to be written.
struct Draft {
    disk: DiskFiles,
    name: PathBuf,
    text: String,
}

impl Draft {
    /// A file's folder without links and dots, and its name. The file need not exist.
    fn identity(path: &std::path::Path) -> Option<PathBuf> {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    }
}

impl Files for Draft {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        if Self::identity(path.as_ref())
            .is_some_and(|file| Some(file) == Self::identity(&self.name))
        {
            return Ok(self.text.clone().into_bytes());
        }
        self.disk.read(path)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.disk.list(folder)
    }
}
