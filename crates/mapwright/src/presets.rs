//! The recipes and packs that are built in.

use std::io;
use std::sync::Arc;

use mapwright_core::suggest;
use mapwright_recipe::{Envelope, Files, Stack};

use crate::{Error, kinds};

/// Each file after its path, from `build.rs`.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/presets.rs"));

/// A built-in recipe.
#[derive(Clone, Debug)]
pub struct Preset {
    name: String,
    text: String,
}

/// Every preset, by name.
pub fn presets() -> Vec<Preset> {
    let read = |preset: mapwright_recipe::Preset| {
        let text = String::from_utf8(preset.file_path.read().ok()?).ok()?;
        Some(Preset { name: preset.name, text })
    };
    mapwright_recipe::presets(&built_in()).into_iter().filter_map(read).collect()
}

impl Preset {
    /// The preset with this name.
    pub fn named(name: &str) -> Result<Self, Error> {
        let all = presets();
        all.iter().find(|preset| preset.name == name).cloned().ok_or_else(|| {
            Error::advice(
                format!("unknown preset `{name}`"),
                suggest(name, all.iter().map(Self::name)),
            )
        })
    }

    /// The name that `extends` and the command line take.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The generator that it is for, such as `world`.
    pub fn kind(&self) -> Result<String, Error> {
        let mut stack = Stack::new(built_in(), built_in(), kinds::read_source);
        stack.push_named(&self.name).map_err(Error::input)?;
        Ok(Envelope::read(&stack.into_tree(), &kinds::names()).map_err(Error::input)?.kind)
    }

    /// What it makes, in one line.
    pub fn description(&self) -> &str {
        self.text.lines().next().unwrap_or_default().trim_start_matches(['#', ' '])
    }

    /// The recipe as TOML, with its comments: a start for a recipe of one's own.
    pub fn text(&self) -> &str {
        &self.text
    }
}

pub(crate) fn built_in() -> Arc<dyn Files> {
    Arc::new(BuiltIn)
}

struct BuiltIn;

impl Files for BuiltIn {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        Ok(FILES.iter().find(|(name, _)| *name == path).ok_or(io::ErrorKind::NotFound)?.1.to_vec())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let names = FILES.iter().filter_map(|(name, _)| name.strip_prefix(&prefix));
        let names = Vec::from_iter(names.map(str::to_owned));
        if names.is_empty() { Err(io::ErrorKind::NotFound.into()) } else { Ok(names) }
    }
}
