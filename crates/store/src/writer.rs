//! Changing a save all at once or not at all, and leaving it as one whole file.
//!
//! A change goes to the log first, and from there into the file. One that must last is copied at
//! once, so the file alone never lacks more than chunks that can be generated again.

use std::time::Duration;

use rusqlite::{Connection, Transaction, TransactionBehavior};

use crate::locks::{self, PATIENCE};
use crate::side_files::{self, CLOSED};
use crate::{Store, StoreError};

/// The changes that may wait in the log. Each is a chunk or so.
const MOST_WAITING: u32 = 256;

/// What a change must survive. Either way it is stored whole or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// The end of the program: enough for what can be generated again.
    Crash,
    /// A loss of power too, and the loss of the log, which takes a wait for the disk.
    PowerCut,
}

/// The state of a writer's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Logging {
    /// There is none, and the file is closed.
    Off,
    /// All is in the file that readers let in. The log may begin anew, so it needs a stamp.
    Empty,
    /// So many changes are in the log alone.
    Waiting(u32),
    /// The log must be copied into the file before it takes another change.
    Due,
}

impl Store {
    /// Makes all of `change` or none of it.
    pub fn atomically<T>(
        &self,
        durability: Durability,
        change: impl FnOnce(&Self) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let waiting = self.prepare_log()?;
        let result = self.transaction(durability, change)?;
        self.logging.set(Logging::Waiting(waiting + 1));
        if durability == Durability::PowerCut || waiting >= MOST_WAITING {
            // The change is made, and safe in the log. If the copy fails, so will the next change.
            let _ = self.empty_log();
        }
        Ok(result)
    }

    /// Leaves one whole file. Dropping a store does so too, but tells of no failure.
    pub fn close(self) -> Result<(), StoreError> {
        self.finish()
    }

    /// Runs a change that brings the save its first stamp.
    pub(crate) fn unstamped(
        &self,
        change: impl FnOnce(&Self) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        self.start_log()?;
        self.transaction(Durability::PowerCut, change)?;
        self.empty_log()
    }

    /// Leaves the file closed but for its header, which tells the next connection to use a log.
    pub(crate) fn hand_over(self) -> Result<(), StoreError> {
        self.finish()?;
        self.connection.pragma_update(None, "journal_mode", "OFF")?;
        Ok(self.connection.pragma_update(None, "journal_mode", "WAL")?)
    }

    /// A log with changes must name a stamp that no closed copy of the file has.
    pub(crate) fn open_log(&self) -> Result<(), StoreError> {
        self.start_log()?;
        self.stamp_log()?;
        self.empty_log()
    }

    /// Makes the log ready for a change, and says how many it holds.
    fn prepare_log(&self) -> Result<u32, StoreError> {
        match self.logging.get() {
            Logging::Waiting(changes) => return Ok(changes),
            Logging::Off => {
                self.open_log()?;
            }
            Logging::Due => self.empty_log()?,
            Logging::Empty => {}
        }
        self.stamp_log().map(|()| 0)
    }

    fn stamp_log(&self) -> Result<(), StoreError> {
        self.transaction(Durability::Crash, |store| side_files::stamp_anew(&store.connection))?;
        self.logging.set(Logging::Waiting(0));
        Ok(())
    }

    fn transaction<T>(
        &self,
        durability: Durability,
        change: impl FnOnce(&Self) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let synchronous = if durability == Durability::PowerCut { "FULL" } else { "NORMAL" };
        self.connection.pragma_update(None, "synchronous", synchronous)?;
        let transaction =
            Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        let result = change(self)?;
        transaction.commit()?;
        Ok(result)
    }

    fn start_log(&self) -> Result<(), StoreError> {
        self.connection.pragma_update(None, "journal_mode", "WAL")?;
        self.logging.set(Logging::Empty);
        Ok(())
    }

    fn empty_log(&self) -> Result<(), StoreError> {
        let was_held_up = self.is_held_up.get();
        self.logging.set(Logging::Due);
        // A long read, such as a backup, is waited for only once.
        self.connection.busy_timeout(if was_held_up { Duration::ZERO } else { PATIENCE })?;
        let copied = copy_log(&self.connection);
        self.connection.busy_timeout(PATIENCE)?;
        self.is_held_up.set(!copied?);
        self.logging.set(Logging::Empty);
        Ok(())
    }

    fn finish(&self) -> Result<(), StoreError> {
        match self.logging.replace(Logging::Off) {
            Logging::Off => Ok(()),
            _ if locks::exclude_others(&self.connection).is_ok() => seal(&self.connection),
            // A reader will not let go. The log stays, for the next program to take in.
            _ => copy_log(&self.connection).map(drop),
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        // What cannot be copied stays in the log, for the next program to take in.
        let _ = self.finish();
    }
}

/// Copies any log into the file, marks the file as closed, and removes the log.
pub(crate) fn seal(connection: &Connection) -> Result<(), StoreError> {
    if side_files::stamp(connection).is_some_and(|stamp| stamp != CLOSED) {
        // The mark must be alone in its log, which no file will then own.
        copy_log(connection)?;
        connection.execute("UPDATE log SET previous = ?1, stamp = ?1", [CLOSED])?;
    }
    // Only the header is ever written without a log. It is sound whether or not that reaches the
    // disk, so it needs no journal, which could stray as a log can.
    Ok(connection.pragma_update(None, "journal_mode", "OFF")?)
}

/// Says whether it could copy all. A reader of an earlier state holds the rest up.
fn copy_log(connection: &Connection) -> Result<bool, StoreError> {
    let is_done = |row: &rusqlite::Row| row.get(0).map(|is_busy: bool| !is_busy);
    Ok(connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], is_done)?)
}
