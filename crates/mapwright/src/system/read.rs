//! Recipe files on disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::Files;

/// The largest recipe or image.
const MOST_BYTES: u64 = 256 << 20;

/// The most entries in and under a pack's folder. It also ends a loop of symbolic links.
const MOST_ENTRIES: usize = 20_000;

/// The files on disk.
#[derive(Clone, Debug, Default)]
pub struct DiskFiles {
    confined_to: Option<PathBuf>,
}

impl DiskFiles {
    /// Every file, with paths relative to the working directory.
    pub fn new() -> Self {
        Self::default()
    }

    /// Only the files under one folder, with paths relative to it: for recipes from strangers.
    /// Neither `..` nor a symbolic link leads out.
    pub fn confined_to(folder: impl Into<PathBuf>) -> Self {
        Self { confined_to: Some(folder.into()) }
    }

    fn resolve(&self, path: &str) -> io::Result<PathBuf> {
        let Some(folder) = &self.confined_to else {
            return Ok(if path.is_empty() { "." } else { path }.into());
        };
        let outside = || io::Error::other(format!("it lies outside `{}`", folder.display()));
        // Refused unseen, so that the answer does not tell whether the file exists.
        if Path::new(path).has_root() || path.split('/').any(|part| part == "..") {
            return Err(outside());
        }
        let real = folder.join(path).canonicalize()?;
        if real.starts_with(folder.canonicalize()?) { Ok(real) } else { Err(outside()) }
    }
}

impl Files for DiskFiles {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        read_at_most(&self.resolve(path)?, MOST_BYTES)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let base = if folder.is_empty() { "." } else { folder };
        let (mut names, mut open, mut seen) = (Vec::new(), vec![String::new()], 0);
        while let Some(prefix) = open.pop() {
            for entry in fs::read_dir(self.resolve(&format!("{base}/{prefix}"))?)? {
                let entry = entry?;
                let name = entry.file_name().to_string_lossy().into_owned();
                seen += 1;
                if seen > MOST_ENTRIES {
                    return Err(io::Error::other(format!(
                        "it holds more than {MOST_ENTRIES} files"
                    )));
                } else if !entry.path().is_dir() {
                    names.push(format!("{prefix}{name}"));
                } else if !name.starts_with('.') {
                    open.push(format!("{prefix}{name}/"));
                }
            }
        }
        Ok(names)
    }

    fn location(&self, path: &str) -> Option<PathBuf> {
        std::path::absolute(self.resolve(path).ok()?).ok()
    }
}

/// Reads a file, or a device without an end, up to a limit.
pub(super) fn read_at_most(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    if file.metadata()?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit
    {
        return Err(io::Error::other(format!("it is larger than {} MiB", limit >> 20)));
    }
    Ok(bytes)
}
