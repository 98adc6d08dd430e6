//! The ways of connecting to a save's file.
//!
//! Only SQLite opens that file. On Unix, closing any other handle to it would release every lock
//! that this process has on it, and let a second writer in.

use std::ffi::c_int;
use std::fmt::Write;
use std::path::Path;
use std::time::Duration;
use std::{ptr, thread};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, ffi};

use crate::StoreError;
use crate::layout::APPLICATION_ID;

/// Long enough for a reader or a killed writer to let go, and short enough to feel immediate.
const PATIENCE: Duration = Duration::from_millis(500);
const TRIES: u32 = 50;

/// Keeps writers out for as long as it lives. It needs no right to write, and touches no file.
pub(crate) struct ReadLock {
    _connection: Connection,
}

impl ReadLock {
    pub fn on(path: &Path) -> Result<Self, StoreError> {
        let connection = without_log(path)?;
        for _ in 0..TRIES {
            // Where the file system has no locks, no writer can open the save at all.
            if lock_shared(&connection) != ffi::SQLITE_BUSY {
                return Ok(Self { _connection: connection });
            }
            thread::sleep(PATIENCE / TRIES);
        }
        Err(StoreError::InUse)
    }
}

/// Takes SQLite's shared lock until the connection closes, and gives SQLite's result code.
#[expect(unsafe_code, reason = "any statement that takes this lock also opens or creates the log")]
fn lock_shared(connection: &Connection) -> c_int {
    let mut file: *mut ffi::sqlite3_file = ptr::null_mut();
    // SAFETY: SQLite opened the main file with the connection, which no other thread uses. This
    // request stores a pointer to that file, whose methods stay valid until it is closed.
    unsafe {
        let (request, answer) = (ffi::SQLITE_FCNTL_FILE_POINTER, (&raw mut file).cast());
        ffi::sqlite3_file_control(connection.handle(), c"main".as_ptr(), request, answer);
        let lock = file.as_ref().and_then(|file| file.pMethods.as_ref()?.xLock);
        lock.map_or(ffi::SQLITE_ERROR, |lock| lock(file, ffi::SQLITE_LOCK_SHARED))
    }
}

/// Reads the file alone, whatever lies beside it. It takes no lock.
pub(crate) fn without_log(path: &Path) -> Result<Connection, StoreError> {
    open(path, "mode=ro&immutable=1")
}

/// The same, even where a writer was killed before the file had the length that its header states.
pub(crate) fn to_first_pages(path: &Path) -> Result<Connection, StoreError> {
    let connection = without_log(path)?;
    connection.pragma_update(None, "writable_schema", true)?;
    Ok(connection)
}

/// Reads the file as its log would make it, and changes neither. It takes no lock.
pub(crate) fn through_log(path: &Path) -> Result<Connection, StoreError> {
    let query = if cfg!(windows) { "mode=ro&vfs=win32-none" } else { "mode=ro&vfs=unix-none" };
    let connection = open(path, query)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    // So the log's index is kept in memory, and not in a further file.
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    Ok(connection)
}

/// Reads and writes, and keeps all others out. It takes in any log that lies beside the file.
pub(crate) fn to_write(path: &Path) -> Result<Connection, StoreError> {
    let connection = open(path, "mode=rw")?;
    // Without the two kinds of `fullfsync`, macOS leaves what was synced in the drive's cache.
    connection.execute_batch(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;
         PRAGMA wal_autocheckpoint = 0",
    )?;
    Ok(connection)
}

/// Whether the system lets this program write to the file.
pub(crate) fn is_writable(path: &Path) -> Result<bool, StoreError> {
    Ok(!open(path, "mode=rw")?.is_readonly("main")?)
}

/// A number in the file's header.
pub(crate) fn header(connection: &Connection, field: &str) -> Result<i64, StoreError> {
    Ok(connection.pragma_query_value(None, field, |row| row.get(0))?)
}

/// Whether a file is an SQLite database, whole or damaged.
pub fn is_sqlite(path: &Path) -> bool {
    matches!(application_id(path), Ok(_) | Err(StoreError::Damaged(_)))
}

/// Whether a file's header says that it is a save.
pub fn is_save(path: &Path) -> bool {
    application_id(path) == Ok(APPLICATION_ID)
}

fn application_id(path: &Path) -> Result<i64, StoreError> {
    // SQLite takes a file of no bytes, or of one, for a new database.
    if !path.metadata().is_ok_and(|file| file.is_file() && file.len() > 1) {
        return Err(StoreError::NotASave);
    }
    header(&to_first_pages(path)?, "application_id")
}

fn open(path: &Path, query: &str) -> Result<Connection, StoreError> {
    let mut uri = String::from("file:");
    for byte in path.as_os_str().as_encoded_bytes() {
        let _ = write!(uri, "%{byte:02x}");
    }
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE
        | OpenFlags::SQLITE_OPEN_URI
        | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(format!("{uri}?{query}"), flags)
        .map_err(|_| StoreError::Unreadable("this user may not read it".to_owned()))?;
    connection.busy_timeout(PATIENCE)?;
    Ok(connection)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_writer_waits_for_the_drive_itself() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let connection = to_write(file.path()).unwrap();
        for pragma in ["fullfsync", "checkpoint_fullfsync"] {
            assert_eq!(header(&connection, pragma), Ok(1), "{pragma}");
        }
    }
}
