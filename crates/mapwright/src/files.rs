//! Where a recipe's files come from.

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use mapwright_recipe::Files as _;

/// A tree of files, such as a game's archive. Paths have `/` between their parts.
pub trait Files: Send + Sync {
    /// The bytes of a file.
    fn read(&self, path: &str) -> io::Result<Vec<u8>>;

    /// Every file in and under a folder, relative to it, in any order.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Where a file lies on disk, if it does. No map of a recipe that read it is then written there.
    fn location(&self, _path: &str) -> Option<PathBuf> {
        None
    }
}

/// Files held in memory.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles(mapwright_recipe::MemoryFiles);

impl MemoryFiles {
    /// No files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file, or replaces the one at this path.
    #[must_use]
    pub fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.0.insert(path, bytes);
        self
    }
}

impl Files for MemoryFiles {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.0.read(path)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.0.list(folder)
    }
}

/// The files of one loading, as the internal trait has them, which is free to change.
pub(crate) struct Reading {
    files: Arc<dyn Files>,
    inputs: Mutex<BTreeSet<PathBuf>>,
}

impl Reading {
    pub fn of(files: &Arc<dyn Files>) -> Arc<Self> {
        Arc::new(Self { files: files.clone(), inputs: Mutex::default() })
    }

    /// The files on disk that were read so far.
    pub fn inputs(&self) -> Vec<PathBuf> {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }
}

impl mapwright_recipe::Files for Reading {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let bytes = self.files.read(path)?;
        self.inputs
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .extend(self.files.location(path));
        Ok(bytes)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.files.list(folder)
    }
}
