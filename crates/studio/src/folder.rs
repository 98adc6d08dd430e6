//! The folder that the studio was started for.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::{fs, io};

use mapwright::{DiskFiles, Files};
use mapwright_core::Digest;
use mapwright_studio_engine::Refusal;

/// Files under one folder. It remembers what recipes have read, to tell when any of that changes.
#[derive(Clone)]
pub(crate) struct Folder {
    path: PathBuf,
    files: DiskFiles,
    watched: Arc<Mutex<BTreeSet<String>>>,
}

impl Folder {
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), files: DiskFiles::confined_to(path), watched: Arc::default() }
    }

    /// Changes when any file does that a recipe has read.
    pub fn stamp(&self) -> String {
        let watched = self.watched.lock().unwrap_or_else(PoisonError::into_inner);
        let state = |path: &String| {
            fs::metadata(self.path.join(path)).ok().map(|file| (file.len(), file.modified().ok()))
        };
        let states: Vec<_> = watched.iter().map(state).collect();
        Digest::of_bytes(format!("{states:?}").as_bytes()).to_string()
    }

    /// The path of a new world in the folder itself.
    pub fn place_for(&self, name: &str) -> Result<PathBuf, Refusal> {
        let is_plain = |letter: char| letter.is_alphanumeric() || " -_.'".contains(letter);
        if name.is_empty() || name.starts_with('.') || !name.chars().all(is_plain) {
            let help = "begin with a letter or a digit, and use only those, spaces and - _ . '";
            return Err(Refusal::new(format!("`{name}` cannot be the name of a world"), help));
        }
        Ok(self.path.join(name))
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
