//! The tables of a save, and how those of an older format become today's.
//!
//! The SQLite header has the `application_id` 0x4D415057, and the format version as `user_version`.
//!
//! - `world`: the `seed`, in one row.
//! - `recipes`: each `version` from 1, and its resolved recipe as `json`. The last makes new
//!   chunks.
//! - `names`: a `kind` (`block`, `biome` or `terrain`), an `id` from 0, the legend's `entry` as
//!   JSON, and `renamed_to`: the id that this one now stands for, or null. No id is dropped or
//!   reused.
//! - `chunks`: `dimension`, `x`, `z`, the `recipe` version, `edited` (0 or 1), and the `data` that
//!   `codec.rs` describes.
//! - `choices`: for a `recipe` version, the ids of the `options` that the player chose, with spaces
//!   between.
//! - `eras`: for a `recipe` version, the outline of the land that was stored before it, which it
//!   blends into.
//! - `edits`: how many edits a chunk has had and where, for a repair.
//! - `table_checksums`: for each of `world`, `recipes`, `choices`, `eras` and `names`, the checksum
//!   of all its values, in the order of its key.
//! - `chunk_checksums`: the checksum of a chunk's `dimension`, `x`, `z`, `recipe`, `edited` and the
//!   length of its `data`.
//! - `log`: the `stamp` that ties a log to this file, and the `previous` one. A closed save's is
//!   all zeros.
//!
//! A checksum is the 128-bit XXH3 hash of values: a number as `i64`, null as -1, and a text after
//! its length.
//!
//! An older format is read as it is, and becomes the present one when it is opened for writing.
//! Format 1 has checksums only in `data`, its log has no stamp, and its readers keep a writer out.
//! Each of its options that is not at its default counts as the player's choice.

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
