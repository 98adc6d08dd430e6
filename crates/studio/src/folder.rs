//! The folder that the studio was started for, and the recipe file in it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::{fs, io};

use mapwright::{DiskFiles, Files, OutputFile, Recipe, Save, write_files};
use mapwright_core::Digest;
use mapwright_recipe::decode_text;
use serde::Serialize;

use crate::refusal::Refusal;

/// Files under one folder. It remembers what recipes have read, to tell when any of that changes.
#[derive(Clone)]
pub(crate) struct Folder {
    path: PathBuf,
    file: Option<String>,
    files: DiskFiles,
    watched: Arc<Mutex<BTreeSet<String>>>,
}

#[derive(Serialize)]
pub(crate) struct Opened {
    name: String,
    text: String,
    stamp: String,
}

impl Folder {
    pub fn new(path: &Path, file: Option<&str>) -> Self {
        let (files, watched) = (DiskFiles::confined_to(path), Arc::default());
        Self { path: path.to_owned(), file: file.map(str::to_owned), files, watched }
    }

    /// The recipe file, if there is one.
    pub fn open(&self) -> Result<Option<Opened>, Refusal> {
        let Some(name) = self.file.clone() else { return Ok(None) };
        let text = decode_text(&self.bytes(&name)?, &name).map_err(Refusal::of)?;
        let watched = self.watched.lock().unwrap_or_else(PoisonError::into_inner);
        let state = |path: &String| {
            fs::metadata(self.path.join(path)).ok().map(|file| (file.len(), file.modified().ok()))
        };
        let states: Vec<_> = watched.iter().map(state).collect();
        let stamp = Digest::of_bytes(format!("{states:?}{text}").as_bytes()).to_string();
        Ok(Some(Opened { name, text, stamp }))
    }

    /// Replaces the recipe file, if it still holds the text that the page last saw.
    pub fn replace(&self, before: &str, text: &str) -> Result<Option<Opened>, Refusal> {
        let Some(Opened { name, text: now, .. }) = self.open()? else {
            return Err(Refusal::new("no file is open", "start the studio with the file's name"));
        };
        if now != before {
            return Err(Refusal::new(
                format!("`{name}` has just changed on disk"),
                "look at it, then save again",
            ));
        }
        let text = if self.bytes(&name)?.contains(&b'\r') {
            text.replace('\n', "\r\n")
        } else {
            text.to_owned()
        };
        write_files(&[OutputFile::new(self.path.join(&name), text)])?;
        self.open()
    }

    /// Makes a world's save in the folder itself. It never replaces a file.
    pub fn create_save(&self, name: &str, recipe: &Recipe, seed: &str) -> Result<PathBuf, Refusal> {
        let is_plain = |letter: char| letter.is_alphanumeric() || " -_.'".contains(letter);
        if name.is_empty() || name.starts_with('.') || !name.chars().all(is_plain) {
            let help = "begin with a letter or a digit, and use only those, spaces and - _ . '";
            return Err(Refusal::new(format!("`{name}` cannot be the name of a save"), help));
        }
        let path = self.path.join(format!("{name}.save"));
        Save::create(&path, recipe, seed)?;
        Ok(path)
    }

    fn bytes(&self, name: &str) -> Result<Vec<u8>, Refusal> {
        self.files.read(name).map_err(|error| Refusal::of(format!("cannot read `{name}`: {error}")))
    }

    /// Watches only what could be reached, so that a stamp tells nothing of files elsewhere.
    fn watch<T>(&self, path: &str, read: io::Result<T>) -> io::Result<T> {
        if read.is_ok() {
            self.watched.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned());
        }
        read
    }
}

impl Files for Folder {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.watch(path, self.files.read(path))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.watch(folder, self.files.list(folder))
    }
}
