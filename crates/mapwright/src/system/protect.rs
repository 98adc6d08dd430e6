//! The files that an output must never replace.

use std::fs;
use std::path::{Path, PathBuf};

use mapwright_recipe::Diagnostic;

use crate::{Error, ErrorKind};

/// Refuses a path that leads to one of `inputs`, to a save or to a save's side file.
pub fn require_replaceable(path: &Path, inputs: &[PathBuf]) -> Result<(), Error> {
    let cause = if let Some(input) = inputs.iter().find(|input| is_same_file(path, input)) {
        format!("that would replace `{}`, which this map is made from", input.display())
    } else if let Some(cause) = part_of_a_save(&destination(path)) {
        cause
    } else {
        return Ok(());
    };
    let message = format!("cannot write `{}`: {cause}", path.display());
    Err(Error::new(ErrorKind::Output, Diagnostic::new(message).help("choose another name")))
}

/// Where a path leads, without links and dots. The file need not exist.
pub(super) fn destination(path: &Path) -> PathBuf {
    let in_folder = || Some(parent(path).canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_folder).unwrap_or_else(|| path.to_owned())
}

pub(super) fn parent(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// A terminal or a pipe is no file: it may be both read and written.
fn is_same_file(one: &Path, other: &Path) -> bool {
    let identity = |path: &Path| {
        let file = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        #[cfg(unix)]
        let identity = {
            use std::os::unix::fs::MetadataExt;
            (file.dev(), file.ino())
        };
        #[cfg(not(unix))]
        let identity = (file.len(), path.canonicalize().ok()?);
        Some(identity)
    };
    identity(one).is_some_and(|one| Some(one) == identity(other))
}

#[cfg(feature = "saves")]
fn part_of_a_save(path: &Path) -> Option<String> {
    use mapwright_store::{SIDE_FILE_SUFFIXES, is_save};

    if is_save(path) {
        return Some("it is a saved world, which is never replaced".to_owned());
    }
    let name = path.file_name()?.to_str()?;
    let save = SIDE_FILE_SUFFIXES.iter().find_map(|suffix| name.strip_suffix(suffix))?;
    is_save(&path.with_file_name(save)).then(|| format!("it belongs to the saved world `{save}`"))
}

#[cfg(not(feature = "saves"))]
fn part_of_a_save(_: &Path) -> Option<String> {
    None
}
