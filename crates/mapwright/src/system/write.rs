//! Writing files whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mapwright_recipe::Diagnostic;
use tempfile::TempPath;

use crate::{Error, ErrorKind, OutputFile};

/// Writes every file beside its place, and only then moves them in. When one cannot be written,
/// all that was there stays as it was.
pub fn write_files(files: &[OutputFile]) -> Result<(), Error> {
    let stage = |file| Staged::new(file).map_err(|error| unwritable(&file.path, &error));
    let staged: Vec<_> = files.iter().map(stage).collect::<Result<_, _>>()?;
    staged.into_iter().zip(files).try_for_each(|(staged, file)| {
        staged.commit(&file.bytes).map_err(|error| unwritable(&file.path, &error))
    })
}

enum Staged {
    /// A complete copy, and the path that it will replace.
    Copy(TempPath, PathBuf),
    /// A pipe or a device, which must be written to and not replaced.
    Stream(fs::File),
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
        let target = file.path.canonicalize().unwrap_or_else(|_| file.path.clone());
        let folder =
            target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        let mut copy = tempfile::Builder::new()
            .prefix(".mapwright-")
            .make_in(folder, |path| fs::File::create_new(path))?;
        copy.write_all(&file.bytes)?;
        if let Some(old) = existing {
            copy.as_file().set_permissions(old.permissions())?;
        }
        copy.as_file().sync_all()?;
        Ok(Self::Copy(copy.into_temp_path(), target))
    }

    fn commit(self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Copy(copy, target) => Ok(copy.persist(target)?),
            Self::Stream(mut stream) => stream.write_all(bytes),
        }
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    let (cause, help) = match error.kind() {
        io::ErrorKind::NotFound => {
            ("its folder does not exist".to_owned(), "create the folder first")
        }
        io::ErrorKind::IsADirectory => ("it is a folder".to_owned(), "name a file inside it"),
        io::ErrorKind::StorageFull => {
            ("the disk is full".to_owned(), "make room, or write elsewhere")
        }
        kind => (kind.to_string(), "write to another place"),
    };
    let message = format!("cannot write `{}`: {cause}", path.display());
    Error::new(ErrorKind::Output, Diagnostic::new(message).help(help))
}
