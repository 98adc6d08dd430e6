//! All that needs an operating system: the disk, and its randomness.

#[cfg(feature = "formats")]
mod drawn;
mod in_place;
mod protect;
mod read;
mod write;

use std::path::Path;

#[cfg(feature = "formats")]
pub use drawn::check_file;
pub use in_place::export_in_place;
use mapwright_recipe::{Diagnostic, decode_text};
pub use protect::require_replaceable;
pub use read::DiskFiles;
#[cfg(feature = "world-export")]
pub(crate) use write::unwritable;
pub use write::write_files;

use crate::map::MadeFrom;
use crate::{Error, Export, Loader, Map, Recipe, Seed};

const ONLY_JSON: &str =
    "an export does not hold the whole map: generate it again as `.json`, and use that";

/// Room for the largest map that can be generated.
const MOST_MAP_BYTES: u64 = 2 << 30;

impl Recipe {
    /// Loads a recipe file, or the preset with this name.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Loader::new(DiskFiles::new()).load(&path.as_ref().to_string_lossy())
    }
}

impl Map {
    /// Reads a map document from a file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let (name, text) = (path.as_ref().display().to_string(), read_document(path.as_ref())?);
        let map = mapwright_map::Map::from_json(&text).map_err(|mut error| {
            error.message = format!("{name}: {}", error.message);
            if path.as_ref().extension().is_some_and(|it| !it.eq_ignore_ascii_case("json")) {
                error.help.get_or_insert_with(|| ONLY_JSON.to_owned());
            }
            Error::of_map(error)
        })?;
        Ok(Self(map, MadeFrom { inputs: Vec::new(), document: std::path::absolute(path).ok() }))
    }

    /// Writes the map in the format of the file's extension, whole or not at all.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        write_files(&export_in_place(self, path.as_ref(), &Export::new(), &[])?.0)
    }
}

#[cfg(feature = "cave")]
impl crate::Fog {
    /// Restores a saved fog from a file.
    pub fn open(map: &Map, path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::from_json(map, &read_document(path.as_ref())?)
    }
}

fn read_document(path: &Path) -> Result<String, Error> {
    let name = path.display().to_string();
    let bytes = read::read_at_most(path, MOST_MAP_BYTES)
        .map_err(|error| Error::input(Diagnostic::new(format!("cannot read `{name}`: {error}"))))?;
    if bytes.starts_with(b"SQLite format 3\0") {
        return Err(Error::advice(
            format!("`{name}` is a save, and not a document"),
            "open it as a save",
        ));
    }
    decode_text(&bytes, &name).map_err(Error::input)
}

impl Seed {
    /// A number drawn by the operating system, short enough to read out.
    pub fn random() -> Result<Self, Error> {
        let no_seed = |error| Error::advice(format!("cannot draw a seed: {error}"), "give one");
        getrandom::u32().map(Self::from).map_err(no_seed)
    }
}
