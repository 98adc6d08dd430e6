//! Opening a save, in whatever state it was left.

use std::io;
use std::path::{Path, PathBuf};

use crate::connect::{self, ReadLock, header};
use crate::layout::{self, VERSION};
use crate::side_files::{self, CLOSED, Log};
use crate::{Store, StoreError, writer};

/// What a program may do with a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Read, beside any number of other readers. The file and its folder may be read-only.
    Read,
    /// Read and write, alone.
    Write,
}

/// What the user should know of a save that opens. It continues a sentence that begins with its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    /// Where a stray side file now lies.
    #[error(
        "had a side file of another save, or of another copy of this one; \
         it was not applied, and is kept as `{}`", .0.display()
    )]
    Stray(PathBuf),
    /// The file is a copy of one that was being written, or whose writer was killed.
    #[error(
        "was not closed, and its `-wal` file is not here; it has every finished edit, \
         and any chunks that it lacks will be generated again"
    )]
    LogMissing,
}

/// A save as it was found. Nothing has been changed yet, and no writer can come in.
struct Found {
    lock: ReadLock,
    log: Log,
    was_left_open: bool,
}

impl Store {
    /// Opens a save. A file that is none, or is too new, is left untouched.
    ///
    /// A log of format 1 has no stamp. It is applied only if `continues` finds that the save with
    /// it, the first argument, is a later state of the save without it, the second.
    pub fn open(
        path: &Path,
        access: Access,
        continues: impl Fn(&Self, &Self) -> bool,
    ) -> Result<Self, StoreError> {
        // SQLite too looks for side files where a symbolic link leads.
        let path = &path.canonicalize().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => StoreError::Unreadable("it does not exist".to_owned()),
            kind => StoreError::Unreadable(kind.to_string()),
        })?;
        if !connect::is_save(path) {
            // This tells a file that may not be read, or is damaged, from one that is no save.
            if path.is_file() {
                header(&connect::to_first_pages(path)?, "application_id")?;
            }
            return Err(StoreError::NotASave);
        }
        let (mut found, mut warnings) = (Found::at(path, &continues)?, Vec::new());
        if found.was_left_open && matches!(found.log, Log::Absent | Log::Stray) {
            // It may have been copied at the very moment when it was written to.
            let whole = Self::new(connect::without_log(path)?, None);
            whole.and_then(|store| store.check_structure()).map_err(|_| StoreError::Torn)?;
            warnings.push(Warning::LogMissing);
        }
        let mut store = match access {
            Access::Write => found.take_over(path, &mut warnings)?,
            Access::Read => {
                if !found.is_one_closed_file(path) && require_writable(path).is_ok() {
                    // If another reader is in the way, or the disk is full, it is read as it is.
                    let _ = found.take_over(path, &mut warnings);
                    found = Found::at(path, &continues)?;
                }
                found.read(path)?
            }
        };
        store.check_tables()?;
        if access == Access::Write && store.version < VERSION {
            store.unstamped(layout::migrate)?;
            store.version = VERSION;
        }
        store.warnings = warnings;
        Ok(store)
    }
}

impl Found {
    fn at(path: &Path, continues: impl Fn(&Store, &Store) -> bool) -> Result<Self, StoreError> {
        let mut lock = ReadLock::on(path)?;
        let first_pages = connect::to_first_pages(path)?;
        layout::version(&first_pages)?;
        let stamp = side_files::stamp(&first_pages);
        let mut log = Log::beside(path, stamp.as_deref())?;
        if log == Log::Unstamped {
            let without = Store::new(first_pages, None)?;
            let is_own = |with: Store| {
                with.check_tables().and_then(|()| with.check_structure()).is_ok()
                    && continues(&with, &without)
            };
            let with = Store::new(connect::through_log(path)?, None);
            log = if with.is_ok_and(is_own) { Log::Own } else { Log::Stray };
            // Closing a connection that takes no lock has released this one.
            drop(lock);
            lock = ReadLock::on(path)?;
        }
        Ok(Self { lock, log, was_left_open: stamp.is_some_and(|stamp| stamp != CLOSED) })
    }

    fn is_one_closed_file(&self, path: &Path) -> bool {
        self.log == Log::Absent
            && !self.was_left_open
            && side_files::strays(path, self.log).is_empty()
    }

    fn read(self, path: &Path) -> Result<Store, StoreError> {
        let connect =
            if self.log == Log::Own { connect::through_log } else { connect::without_log };
        Store::new(connect(path)?, Some(self.lock))
    }

    /// Makes it one closed file, and its only user.
    fn take_over(self, path: &Path, warnings: &mut Vec<Warning>) -> Result<Store, StoreError> {
        require_writable(path)?;
        let refused = |error: io::Error| {
            StoreError::ReadOnly(format!("a side file cannot be moved away: {}", error.kind()))
        };
        for stray in side_files::strays(path, self.log) {
            warnings.push(Warning::Stray(side_files::set_aside(&stray).map_err(refused)?));
        }
        side_files::clear(path, self.log).map_err(refused)?;
        drop(self.lock);
        let connection = connect::to_write(path)?;
        writer::seal(&connection)?;
        connection.execute_batch("BEGIN EXCLUSIVE; COMMIT")?;
        Store::new(connection, None)
    }
}

/// A writer needs the folder too, for its log.
fn require_writable(path: &Path) -> Result<(), StoreError> {
    if !connect::is_writable(path)? {
        return Err(StoreError::ReadOnly("it is read-only".to_owned()));
    }
    match tempfile::tempfile_in(path.parent().unwrap_or(path)).map_err(|error| error.kind()) {
        Err(io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem) => {
            Err(StoreError::ReadOnly("its folder is read-only".to_owned()))
        }
        _ => Ok(()),
    }
}
