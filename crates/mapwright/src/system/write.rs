//! Writing files whole or not at all.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mapwright_recipe::Diagnostic;
use tempfile::{TempDir, TempPath};

use super::protect::{destination, parent, require_replaceable};
use crate::{Error, ErrorKind, OutputFile};

/// Writes every file beside its place, and only then moves them in. When one cannot be written,
/// all that was there stays as it was.
///
/// It replaces no save, and no file that a map is made from. The files of a format that is a
/// folder come into being together, and never replace anything.
pub fn write_files(files: &[OutputFile]) -> Result<(), Error> {
    let (files, mut staged) = (each_once(files)?, Vec::new());
    files.iter().try_for_each(|file| require_replaceable(&file.path, &file.inputs))?;
    for group in
        files.chunk_by(|one, next| one.new_folder.is_some() && one.new_folder == next.new_folder)
    {
        let file = group[0];
        let path = file.new_folder.as_ref().unwrap_or(&file.path);
        let ready =
            if file.new_folder.is_some() { Staged::folder(path, group) } else { Staged::new(file) };
        staged.push((ready.map_err(|error| unwritable(path, &error))?, path, &file.bytes));
    }
    staged.into_iter().try_for_each(|(staged, path, bytes)| {
        staged.commit(bytes).map_err(|error| unwritable(path, &error))
    })
}

/// Two outputs may share a file, as heightmaps do their masks, but not quarrel over one.
fn each_once(files: &[OutputFile]) -> Result<Vec<&OutputFile>, Error> {
    let (mut seen, mut once) = (BTreeMap::new(), Vec::new());
    for file in files {
        match seen.insert(destination(&file.path), &file.bytes) {
            None => once.push(file),
            Some(earlier) if *earlier == file.bytes => {}
            Some(_) => {
                let message = format!("two outputs would both write `{}`", file.path.display());
                let quarrel = Diagnostic::new(message).help("give one of them another name");
                return Err(Error::new(ErrorKind::Output, quarrel));
            }
        }
    }
    Ok(once)
}

enum Staged {
    /// A complete copy, and the path that it will replace.
    Copy(TempPath, PathBuf),
    /// A pipe or a device, which must be written to and not replaced.
    Stream(fs::File),
    /// A complete folder, and the path that it will have.
    Folder(TempDir, PathBuf),
}

impl Staged {
    fn new(file: &OutputFile) -> io::Result<Self> {
        let existing = fs::metadata(&file.path).ok();
        match &existing {
            Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Some(old) if old.permissions().readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            Some(old) if !old.is_file() => {
                return fs::File::options().write(true).open(&file.path).map(Self::Stream);
            }
            _ => {}
        }
        // Through a symbolic link, the file that it leads to is replaced.
        let target = destination(&file.path);
        let mut copy = tempfile::Builder::new()
            .prefix(".mapwright-")
            .make_in(parent(&target), |path| fs::File::create_new(path))?;
        copy.write_all(&file.bytes)?;
        if let Some(old) = existing {
            copy.as_file().set_permissions(old.permissions())?;
        }
        copy.as_file().sync_all()?;
        Ok(Self::Copy(copy.into_temp_path(), target))
    }

    fn folder(target: &Path, files: &[&OutputFile]) -> io::Result<Self> {
        if target.symlink_metadata().is_ok() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        let copy = tempfile::Builder::new().prefix(".mapwright-").tempdir_in(parent(target))?;
        for file in files {
            let path = copy.path().join(file.path.strip_prefix(target).map_err(io::Error::other)?);
            fs::create_dir_all(parent(&path))?;
            let mut written = fs::File::create_new(path)?;
            written.write_all(&file.bytes)?;
            written.sync_all()?;
        }
        Ok(Self::Folder(copy, target.to_owned()))
    }

    fn commit(self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Copy(copy, target) => Ok(copy.persist(target)?),
            // A reader that has left, as `head` does, is no failure.
            Self::Stream(mut stream) => match stream.write_all(bytes) {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
                ended => ended,
            },
            Self::Folder(copy, target) => fs::rename(copy.path(), target),
        }
    }
}

pub fn unwritable(path: &Path, error: &io::Error) -> Error {
    let (cause, help) = match error.kind() {
        io::ErrorKind::NotFound => {
            ("its folder does not exist".to_owned(), "create the folder first")
        }
        io::ErrorKind::IsADirectory => ("it is a folder".to_owned(), "name a file inside it"),
        io::ErrorKind::AlreadyExists => {
            ("it exists already, and a world is never replaced".to_owned(), "choose another name")
        }
        io::ErrorKind::StorageFull => {
            ("the disk is full".to_owned(), "make room, or write elsewhere")
        }
        io::ErrorKind::Other => (error.to_string(), "write to another place"),
        kind => (kind.to_string(), "write to another place"),
    };
    let message = format!("cannot write `{}`: {cause}", path.display());
    Error::new(ErrorKind::Output, Diagnostic::new(message).help(help))
}
