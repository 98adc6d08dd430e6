//! Where a recipe's files come from.

use std::io;

use mapwright_recipe::Files as _;

/// A tree of files, such as a game's archive. Paths have `/` between their parts.
pub trait Files: Send + Sync {
    /// The bytes of a file.
    fn read(&self, path: &str) -> io::Result<Vec<u8>>;

    /// Every file in and under a folder, relative to it, in any order.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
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

/// Keeps the internal trait, which is free to change, out of the public one.
pub(crate) struct Adapter<F>(pub F);

impl<F: Files> mapwright_recipe::Files for Adapter<F> {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.0.read(path)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.0.list(folder)
    }
}
