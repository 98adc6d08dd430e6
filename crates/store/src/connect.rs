//! The ways of connecting to a save's file.
//!
//! Only SQLite opens that file. On Unix, closing any other handle to it would release every lock
//! that this process has on it, and let a second writer in.

use std::fmt::Write;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use crate::StoreError;
use crate::layout::APPLICATION_ID;
use crate::locks::{self, LONG_PATIENCE, PATIENCE};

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

/// Reads beside a writer, or with one that may come. Between its transactions it holds no lock,
/// unless it has met a log.
pub(crate) fn beside_writer(path: &Path) -> Result<Connection, StoreError> {
    let connection = open(path, "mode=ro")?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.busy_timeout(2 * LONG_PATIENCE)?;
    Ok(connection)
}

/// Reads and writes, and keeps all others out. It takes in any log that lies beside the file.
pub(crate) fn to_write(path: &Path, patience: Duration) -> Result<Connection, StoreError> {
    let connection = open(path, "mode=rw")?;
    connection.busy_timeout(patience)?;
    connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
    prepared_to_write(connection)
}

/// Writes through a log that readers share, and keeps other writers out.
pub(crate) fn to_write_shared(path: &Path) -> Result<Connection, StoreError> {
    let connection = prepared_to_write(reserved(path)?)?;
    // Another program may have closed the file again just before.
    if has_log(&connection)? { Ok(connection) } else { Err(StoreError::InUse) }
}

/// Holds the writer's lock, and has read nothing yet.
pub(crate) fn reserved(path: &Path) -> Result<Connection, StoreError> {
    let connection = open(path, "mode=rw")?;
    locks::reserve(&connection).map(|()| connection)
}

fn prepared_to_write(connection: Connection) -> Result<Connection, StoreError> {
    // Without the two kinds of `fullfsync`, macOS leaves what was synced in the drive's cache.
    connection.execute_batch(
        "PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON; PRAGMA wal_autocheckpoint = 0",
    )?;
    Ok(connection)
}

/// Whether a connection reads through a log.
pub(crate) fn has_log(connection: &Connection) -> Result<bool, StoreError> {
    Ok(connection.pragma_query_value(None, "journal_mode", |row| row.get::<_, String>(0))? == "wal")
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

/// A path of any bytes, as SQLite takes it.
pub(crate) fn uri(path: &Path) -> String {
    let mut uri = String::from("file:");
    for byte in path.as_os_str().as_encoded_bytes() {
        let _ = write!(uri, "%{byte:02x}");
    }
    uri
}

fn open(path: &Path, query: &str) -> Result<Connection, StoreError> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE
        | OpenFlags::SQLITE_OPEN_URI
        | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(format!("{}?{query}", uri(path)), flags)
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
        let connection = to_write(file.path(), PATIENCE).unwrap();
        for pragma in ["fullfsync", "checkpoint_fullfsync"] {
            assert_eq!(header(&connection, pragma), Ok(1), "{pragma}");
        }
    }
}
