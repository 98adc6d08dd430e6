//! The recipe file that the studio was started with.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use mapwright::{DiskFiles, Files, OutputFile, write_files};
use mapwright_recipe::decode_text;
use mapwright_studio_engine::Refusal;
use serde::Serialize;

pub(crate) struct RecipeFile {
    folder: PathBuf,
    name: String,
    /// Of two pages that save at once, the second must find what the first wrote.
    writing: Mutex<()>,
}

/// The file as it is now.
#[derive(Serialize)]
pub(crate) struct Reading {
    name: String,
    /// Tells it from the file of a studio that has the same port later.
    path: String,
    /// None when it is gone, or has a fault.
    text: Option<String>,
    /// Why it cannot be read, though it is there.
    fault: Option<String>,
}

impl RecipeFile {
    pub fn new(folder: &Path, name: &str) -> Self {
        Self { folder: folder.to_owned(), name: name.to_owned(), writing: Mutex::default() }
    }

    pub fn read(&self) -> Reading {
        let (text, fault) = match self.contents() {
            Ok(contents) => (contents.map(|(_, text)| text), None),
            Err(fault) => (None, Some(fault)),
        };
        let path = self.path().to_string_lossy().into_owned();
        Reading { name: self.name.clone(), path, text, fault }
    }

    /// Writes the text, if the file is still as the page last saw it: with that text, or gone.
    pub fn replace(&self, path: &str, before: Option<&str>, text: &str) -> Result<(), Refusal> {
        let _writing = self.writing.lock().unwrap_or_else(PoisonError::into_inner);
        let name = &self.name;
        if self.path().to_string_lossy() != path {
            let message = format!("the studio now has `{name}` open, and not `{path}`");
            return Err(Refusal::new(message, "start it again with that file"));
        }
        match (self.contents().map_err(Refusal::of)?, before) {
            (Some((bytes, now)), Some(before)) if now == before => {
                Ok(write_files(&[OutputFile::new(self.path(), laid_out_like(&bytes, text))])?)
            }
            (None, None) => self
                .create(text)
                .map_err(|error| Refusal::of(format!("cannot write `{name}`: {error}"))),
            _ => Err(Refusal::new(
                format!("`{name}` has just changed on disk"),
                "look at it, then save again",
            )),
        }
    }

    fn path(&self) -> PathBuf {
        self.folder.join(&self.name)
    }

    fn contents(&self) -> Result<Option<(Vec<u8>, String)>, String> {
        let bytes = match DiskFiles::confined_to(&self.folder).read(&self.name) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(format!("cannot read `{}`: {error}", self.name)),
        };
        let text = decode_text(&bytes, &self.name).map_err(|error| error.message().to_owned())?;
        Ok(Some((bytes, text)))
    }

    /// Replaces nothing, and follows no link out of the folder.
    fn create(&self, text: &str) -> io::Result<()> {
        let path = self.path();
        let parent = path.parent().unwrap_or(&self.folder).canonicalize()?;
        if !parent.starts_with(self.folder.canonicalize()?) {
            return Err(io::Error::other("it lies outside the studio's folder"));
        }
        let mut file = File::create_new(path)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()
    }
}

/// The text as UTF-8, with the mark and the line endings that Windows editors gave the old file.
fn laid_out_like(old: &[u8], text: &str) -> String {
    let mark = if old.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" };
    let ending = if old.contains(&b'\r') { "\r\n" } else { "\n" };
    mark.to_owned() + &text.replace("\r\n", "\n").replace('\n', ending)
}
