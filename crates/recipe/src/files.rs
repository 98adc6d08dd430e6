//! Where recipes and the files that they name come from.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::{fmt, io};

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

/// Files held in memory, by path.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles(BTreeMap<String, Vec<u8>>);

impl MemoryFiles {
    /// No files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file, or replaces the one at this path.
    #[must_use]
    pub fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.0.insert(tidy(path), bytes.into());
        self
    }
}

impl Files for MemoryFiles {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.0.get(path).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let inside = self.0.keys().filter_map(|path| path.strip_prefix(&prefix));
        let inside: Vec<_> = inside.map(str::to_owned).collect();
        if inside.is_empty() { Err(io::ErrorKind::NotFound.into()) } else { Ok(inside) }
    }
}

/// Other files, with a log of those that were read from the disk.
pub struct LoggedFiles {
    files: Arc<dyn Files>,
    log: Mutex<BTreeSet<PathBuf>>,
}

impl LoggedFiles {
    /// These files, of which none is read yet.
    pub fn new(files: &Arc<dyn Files>) -> Arc<Self> {
        Arc::new(Self { files: files.clone(), log: Mutex::default() })
    }

    /// The [`location`](Files::location) of each that was read so far.
    pub fn read_from_disk(&self) -> Vec<PathBuf> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }
}

impl Files for LoggedFiles {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let bytes = self.files.read(path)?;
        self.log.lock().unwrap_or_else(PoisonError::into_inner).extend(self.files.location(path));
        Ok(bytes)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.files.list(folder)
    }
}

/// One path in one tree of files.
#[derive(Clone)]
pub struct FilePath {
    files: Arc<dyn Files>,
    path: String,
}

impl FilePath {
    /// The place of `path` among `files`. Nothing need be there.
    pub fn new(files: Arc<dyn Files>, path: &str) -> Self {
        Self { files, path: tidy(path) }
    }

    /// The path, without `.` and `..` where they can be resolved.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Where a path leads when the file here states it.
    #[must_use]
    pub fn beside(&self, path: &str) -> Self {
        let absolute = path.starts_with(['/', '\\']) || path.get(1..2) == Some(":");
        match self.path.rsplit_once('/') {
            Some((folder, _)) if !absolute => self.with_path(&format!("{folder}/{path}")),
            _ => self.with_path(path),
        }
    }

    /// The bytes of the file here.
    pub fn read(&self) -> io::Result<Vec<u8>> {
        self.files.read(&self.path)
    }

    /// The files in and under the folder here, sorted by path, without hidden ones and
    /// editors' locks.
    pub fn list(&self) -> io::Result<Vec<Self>> {
        let mut names = self.files.list(&self.path)?;
        names.retain(|name| {
            !name.split('/').any(|part| part.starts_with('.') || part.starts_with("~$"))
        });
        names.sort();
        let folder = if self.path.is_empty() { "." } else { &self.path };
        Ok(names.iter().map(|name| self.with_path(&format!("{folder}/{name}"))).collect())
    }

    /// The file's extension in lower case, or nothing.
    pub fn extension(&self) -> String {
        let name = self.path.rsplit('/').next().unwrap_or_default();
        name.rsplit_once('.').map_or_else(String::new, |(_, extension)| extension.to_lowercase())
    }

    pub(crate) fn is_among(&self, files: &Arc<dyn Files>) -> bool {
        Arc::ptr_eq(&self.files, files)
    }

    fn with_path(&self, path: &str) -> Self {
        Self::new(self.files.clone(), path)
    }
}

impl PartialEq for FilePath {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path && self.is_among(&other.files)
    }
}

impl fmt::Debug for FilePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.path)
    }
}

/// One spelling for each path, so that a recipe written on Windows works everywhere.
fn tidy(path: &str) -> String {
    let path = path.replace('\\', "/");
    let root = &path[..path.len() - path.trim_start_matches('/').len()];
    let mut parts = Vec::new();
    for part in path.split('/').filter(|part| !["", "."].contains(part)) {
        if part == ".." && parts.last().is_some_and(|last| *last != "..") {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    format!("{root}{}", parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_are_relative_to_the_file_that_states_them() {
        let recipe = FilePath::new(Arc::new(MemoryFiles::default()), "./maps/north/a.toml");
        assert_eq!(recipe.beside("..\\art/h.png").path(), "maps/art/h.png");
        assert_eq!(recipe.beside("../../../h.png").path(), "../h.png");
        assert_eq!(recipe.beside("/art/h.png").path(), "/art/h.png");
    }
}
