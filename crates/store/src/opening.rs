//! Opening a save, in whatever state it was left.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::connect::{self, header};
use crate::layout::{self, VERSION};
use crate::locks::{LONG_PATIENCE, PATIENCE, ReadLock};
use crate::side_files::{self, CLOSED, Log};
use crate::{Durability, Store, StoreError, writer};

/// What a program may do with a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Read, beside other readers and a writer. The file and its folder may be read-only.
    Read,
    /// Read and write, beside any number of readers.
    Write,
    /// Read, with no other program beside it, and without bringing its format up to date.
    Alone,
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
    has_stamp: bool,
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
        let (found, mut warnings) = (Found::at(path, &continues)?, Vec::new());
        if found
            .as_ref()
            .is_some_and(|it| it.was_left_open && matches!(it.log, Log::Absent | Log::Stray))
        {
            // It may have been copied at the very moment when it was written to.
            let whole = Self::new(connect::without_log(path)?, None);
            whole.and_then(|store| store.check_structure()).map_err(|_| StoreError::Torn)?;
            warnings.push(Warning::LogMissing);
        }
        let mut store = match (access, found) {
            (Access::Read, Some(found))
                if !found.is_one_closed_file(path) && require_writable(path).is_ok() =>
            {
                // If another reader is in the way, or the disk is full, it is read as it is.
                let _ = found.take_over(path, PATIENCE, &mut warnings);
                Found::read(Found::at(path, &continues)?, path)?
            }
            (Access::Read, found) => Found::read(found, path)?,
            (_, found) => {
                found.ok_or(StoreError::InUse)?.take_over(path, LONG_PATIENCE, &mut warnings)?
            }
        };
        store.read(Self::check_tables)?;
        if access == Access::Write {
            store = store.into_writer(path)?;
        }
        store.warnings = warnings;
        Ok(store)
    }

    /// Brings its format up to date, and lets readers in.
    fn into_writer(mut self, path: &Path) -> Result<Self, StoreError> {
        if self.version == 1 {
            self.version = 2;
            self.unstamped(layout::migrate_from_format_1)?;
        }
        if self.version < VERSION {
            self.version = VERSION;
            self.atomically(Durability::PowerCut, layout::migrate_from_format_2)?;
        }
        self.hand_over()?;
        let writer = Self::new(connect::to_write_shared(path)?, None)?;
        writer.open_log().map(|()| writer)
    }
}

impl Found {
    /// `None` while a writer has it.
    fn at(
        path: &Path,
        continues: impl Fn(&Store, &Store) -> bool,
    ) -> Result<Option<Self>, StoreError> {
        let mut lock = ReadLock::on(path)?;
        if lock.meets_writer() {
            return Ok(None);
        }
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
        let (has_stamp, was_left_open) = (stamp.is_some(), stamp.is_some_and(|it| it != CLOSED));
        // A writer that was almost in already needs no further lock to begin.
        Ok((!lock.meets_writer()).then_some(Self { lock, log, has_stamp, was_left_open }))
    }

    fn is_one_closed_file(&self, path: &Path) -> bool {
        self.log == Log::Absent
            && !self.was_left_open
            && side_files::strays(path, self.log).is_empty()
    }

    /// Only a save that a writer could share as it is lets one in. Any other keeps its lock.
    fn read(found: Option<Self>, path: &Path) -> Result<Store, StoreError> {
        let Some(found) = found.filter(|it| !(it.has_stamp && it.is_one_closed_file(path))) else {
            return Store::following(path);
        };
        let connect =
            if found.log == Log::Own { connect::through_log } else { connect::without_log };
        Store::new(connect(path)?, Some(found.lock))
    }

    /// Makes it one closed file, and its only user.
    fn take_over(
        self,
        path: &Path,
        patience: Duration,
        warnings: &mut Vec<Warning>,
    ) -> Result<Store, StoreError> {
        require_writable(path)?;
        let reserved = connect::reserved(path)?;
        let refused = |error: io::Error| {
            StoreError::ReadOnly(format!("a side file cannot be moved away: {}", error.kind()))
        };
        for stray in side_files::strays(path, self.log) {
            warnings.push(Warning::Stray(side_files::set_aside(&stray).map_err(refused)?));
        }
        side_files::clear(path, self.log).map_err(refused)?;
        drop((self.lock, reserved));
        let connection = connect::to_write(path, patience)?;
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
