//! What every writer takes and gives.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use mapwright_core::CancelToken;
use mapwright_map::{Map, MapError, Volume};
use mapwright_render::Looks;

use crate::Settings;

/// Why a write that goes to a `Vec` or a `String` is not checked.
pub(crate) const IN_MEMORY: &str = "memory takes any write";

/// A map to write, and how.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    /// The map.
    pub map: &'a Map,
    /// Its recipe's `export` table.
    pub settings: &'a Settings,
    /// How its kind appears.
    pub looks: &'a Looks,
    /// The file's name, without its folder. Files beside it are named after it.
    pub name: &'a str,
    /// The one layer that the user wants, if any.
    pub layer: Option<&'a str>,
    /// Pixels across a tile, if the user says.
    pub pixels: Option<u32>,
    /// For each of the user's tilesets that lies on disk, by id, its path from the file's folder.
    pub originals: &'a BTreeMap<String, String>,
    /// Ends the writing early. Whoever asked for the file then drops it.
    pub cancel: &'a CancelToken,
}

/// A file, and those that belong beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// The file.
    pub bytes: Vec<u8>,
    /// The name and the contents of each other one.
    pub beside: Vec<(String, Vec<u8>)>,
}

impl Written {
    /// A file that needs no other.
    pub fn alone(bytes: impl Into<Vec<u8>>) -> Self {
        Self { bytes: bytes.into(), beside: Vec::new() }
    }
}

impl<'a> Job<'a> {
    /// The name of the layer for a format that holds one.
    pub(crate) fn layer_name(&self) -> &'a str {
        self.layer.unwrap_or(self.looks.layer)
    }

    /// The file's name without its extension.
    pub(crate) fn stem(&self) -> &'a str {
        self.name.rsplit_once('.').map_or(self.name, |(stem, _)| stem)
    }

    pub(crate) fn volume(&self) -> Result<&'a Volume, MapError> {
        let help = "generate it again with `--blocks`";
        self.map.volume.as_ref().ok_or_else(|| MapError::new("the map has no blocks").help(help))
    }
}

/// Makes names fit for files, scripts and editors, and keeps them apart.
#[derive(Default)]
pub(crate) struct Identifiers(BTreeSet<String>);

impl Identifiers {
    /// Keeps a file's name within what every disk allows.
    const LONGEST: usize = 64;

    /// The name in ASCII letters, digits and `_`, unlike every earlier one in any case. A letter of
    /// another script is spelled by its number, as in `u5B9D`.
    pub fn of(&mut self, name: &str) -> String {
        let plain = |letter: char| match letter {
            _ if letter.is_ascii_alphanumeric() => letter.to_string(),
            _ if letter.is_alphanumeric() => format!("u{:04X}", u32::from(letter)),
            _ => "_".to_owned(),
        };
        let mut stem: String = name.chars().take(Self::LONGEST).map(plain).collect();
        stem.truncate(Self::LONGEST);
        if stem.chars().next().is_none_or(|first| first.is_ascii_digit()) {
            stem.insert(0, '_');
        }
        let mut identifier = stem.clone();
        while !self.0.insert(identifier.to_lowercase()) {
            identifier = format!("{identifier}_{}", self.0.len());
        }
        identifier
    }
}

/// What `write` writes, compressed.
pub(crate) fn gzip(write: impl FnOnce(&mut dyn Write) -> std::io::Result<()>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(3));
    write(&mut encoder).and_then(|()| encoder.finish()).expect(IN_MEMORY)
}

/// The error for a map that is more than a format holds.
pub(crate) fn too_large(what: String, limit: impl std::fmt::Display) -> MapError {
    MapError::new(format!("{what}; the limit is {limit}")).help("export a smaller map or area")
}
