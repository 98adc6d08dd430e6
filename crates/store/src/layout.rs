//! The tables of a save, and how those of an older format become today's.

use rusqlite::Connection;

use crate::connect::header;
use crate::side_files::{self, CLOSED};
use crate::{Store, StoreError};

/// The version of the save format.
pub const VERSION: u32 = 3;

/// "MAPW", in the header field by which SQLite files tell what they are for.
pub(crate) const APPLICATION_ID: i64 = 0x4d41_5057;

const FORMAT_1: &str = "
    CREATE TABLE world (seed TEXT NOT NULL) STRICT;
    CREATE TABLE recipes (version INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
    CREATE TABLE names (
        kind TEXT NOT NULL, id INTEGER NOT NULL, entry TEXT NOT NULL, renamed_to INTEGER,
        PRIMARY KEY (kind, id)
    ) STRICT;
    CREATE TABLE chunks (
        dimension TEXT NOT NULL, x INTEGER NOT NULL, z INTEGER NOT NULL,
        recipe INTEGER NOT NULL, edited INTEGER NOT NULL, data BLOB NOT NULL,
        PRIMARY KEY (dimension, x, z)
    ) STRICT;
";

const ADDED_IN_FORMAT_2: &str = "
    CREATE TABLE choices (recipe INTEGER PRIMARY KEY, options TEXT NOT NULL) STRICT;
    CREATE TABLE table_checksums (name TEXT PRIMARY KEY, checksum BLOB NOT NULL) STRICT, WITHOUT ROWID;
    CREATE TABLE chunk_checksums (
        dimension TEXT NOT NULL, x INTEGER NOT NULL, z INTEGER NOT NULL, checksum BLOB NOT NULL,
        PRIMARY KEY (dimension, x, z)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE log (previous TEXT NOT NULL, stamp TEXT NOT NULL) STRICT;
    PRAGMA user_version = 2;
";

const ADDED_IN_FORMAT_3: &str = "
    CREATE TABLE eras (recipe INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
    CREATE TABLE edits (
        dimension TEXT NOT NULL, x INTEGER NOT NULL, z INTEGER NOT NULL, json TEXT NOT NULL,
        PRIMARY KEY (dimension, x, z)
    ) STRICT, WITHOUT ROWID;
    PRAGMA user_version = 3;
";

/// Gives an empty database the tables of a save.
pub(crate) fn create(connection: &Connection) -> Result<(), StoreError> {
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    connection.execute_batch(FORMAT_1)?;
    extend_to_format_2(connection)?;
    Ok(connection.execute_batch(ADDED_IN_FORMAT_3)?)
}

/// The format of a save that this release can read.
pub(crate) fn version(connection: &Connection) -> Result<u32, StoreError> {
    match u32::try_from(header(connection, "user_version")?) {
        Ok(version @ 1..=VERSION) => Ok(version),
        Ok(0) | Err(_) => Err(StoreError::Damaged("it states no format".to_owned())),
        Ok(newer) => Err(StoreError::Newer(newer)),
    }
}

/// Gives a save of format 1 the next format. No chunk is rewritten.
pub(crate) fn migrate_from_format_1(store: &Store) -> Result<(), StoreError> {
    extend_to_format_2(&store.connection)?;
    side_files::stamp_anew(&store.connection)?;
    store.sum_tables()?;
    store.sum_all_chunks()
}

/// The same for format 2.
pub(crate) fn migrate_from_format_2(store: &Store) -> Result<(), StoreError> {
    store.connection.execute_batch(ADDED_IN_FORMAT_3)?;
    store.sum_tables()
}

fn extend_to_format_2(connection: &Connection) -> Result<(), StoreError> {
    connection.execute_batch(ADDED_IN_FORMAT_2)?;
    Ok(connection.execute("INSERT INTO log VALUES (?1, ?1)", [CLOSED]).map(drop)?)
}
