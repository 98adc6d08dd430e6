//! SQLite's own locks on a save's file, taken without a statement, which would also open the log.
//!
//! | Lock | Held by |
//! |---|---|
//! | Shared | Whoever looks at the file. It keeps a writer from opening the save, and from closing it. |
//! | Reserved | The one writer, and whoever moves side files. With a log SQLite has no use for it. |
//! | Exclusive | A writer, while it opens the save and while it closes it. |

use std::ffi::c_int;
use std::path::Path;
use std::time::Duration;
use std::{ptr, thread};

use rusqlite::{Connection, ffi};

use crate::{StoreError, connect};

/// Long enough for a killed writer to let go, and short enough to feel immediate.
pub(crate) const PATIENCE: Duration = Duration::from_millis(500);
/// How long a writer waits for readers, when it opens a save and when it closes it.
pub(crate) const LONG_PATIENCE: Duration = Duration::from_secs(3);
const PAUSE: Duration = Duration::from_millis(2);

/// The shared lock. It needs no right to write, and touches no file.
pub(crate) struct ReadLock(Connection);

impl ReadLock {
    pub fn on(path: &Path) -> Result<Self, StoreError> {
        let connection = connect::without_log(path)?;
        take(&connection, ffi::SQLITE_LOCK_SHARED, 2 * LONG_PATIENCE).map(|()| Self(connection))
    }

    /// Whether some program has the save open for writing.
    pub fn meets_writer(&self) -> bool {
        let mut is_reserved = 0;
        ask(&self.0, Request::IsReserved(&mut is_reserved)) == ffi::SQLITE_OK && is_reserved != 0
    }
}

pub(crate) fn reserve(connection: &Connection) -> Result<(), StoreError> {
    take(connection, ffi::SQLITE_LOCK_SHARED, PATIENCE)?;
    take(connection, ffi::SQLITE_LOCK_RESERVED, Duration::ZERO)
}

/// While it waits for readers, no further one comes in.
pub(crate) fn exclude_others(connection: &Connection) -> Result<(), StoreError> {
    take(connection, ffi::SQLITE_LOCK_EXCLUSIVE, LONG_PATIENCE)
}

/// Where the file system has no locks, no writer can open the save at all, so only "busy" counts.
fn take(connection: &Connection, lock: c_int, mut patience: Duration) -> Result<(), StoreError> {
    while ask(connection, Request::Take(lock)) == ffi::SQLITE_BUSY {
        patience = patience.checked_sub(PAUSE).ok_or(StoreError::InUse)?;
        thread::sleep(PAUSE);
    }
    Ok(())
}

enum Request<'a> {
    Take(c_int),
    IsReserved(&'a mut c_int),
}

/// Gives SQLite's result code.
#[expect(unsafe_code, reason = "any statement that takes a lock also opens or creates the log")]
fn ask(connection: &Connection, request: Request) -> c_int {
    let mut file: *mut ffi::sqlite3_file = ptr::null_mut();
    // SAFETY: SQLite opened the main file with the connection, which no other thread uses. This
    // request stores a pointer to that file, whose methods stay valid until it is closed.
    unsafe {
        let (pointer, answer) = (ffi::SQLITE_FCNTL_FILE_POINTER, (&raw mut file).cast());
        ffi::sqlite3_file_control(connection.handle(), c"main".as_ptr(), pointer, answer);
        let methods = file.as_ref().and_then(|file| file.pMethods.as_ref());
        let code = methods.and_then(|methods| match request {
            Request::Take(lock) => Some(methods.xLock?(file, lock)),
            Request::IsReserved(answer) => Some(methods.xCheckReservedLock?(file, answer)),
        });
        code.unwrap_or(ffi::SQLITE_ERROR)
    }
}
