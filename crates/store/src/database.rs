//! The file: making it, opening it, and changing it all at once or not at all.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::StoreError;

/// The version of the save format.
pub const VERSION: u32 = 1;

/// "MAPW", in the header field by which SQLite files tell what they are for.
const APPLICATION_ID: u32 = 0x4d41_5057;

const TABLES: &str = "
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

/// Long enough for a reader or a killed writer to let go, and short enough to feel immediate.
const PATIENCE: Duration = Duration::from_millis(500);

/// What a program may do with a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Read, beside any number of other readers.
    Read,
    /// Read and write, alone.
    Write,
}

/// What a change must survive. Either way it is stored whole or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// The end of the program: enough for what can be generated again.
    Crash,
    /// A loss of power too, which takes a wait for the disk.
    PowerCut,
}

/// An open save.
pub struct Store {
    pub(crate) connection: Connection,
}

/// Whether a file begins as every SQLite file does.
pub fn is_sqlite(path: &Path) -> bool {
    let mut start = [0; 16];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && &start == b"SQLite format 3\0"
}

impl Store {
    /// Makes a save beside `path`, has `fill` complete it, and only then gives it its name.
    pub fn create(
        path: &Path,
        seed: &str,
        fill: impl FnOnce(&Self) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let failed = |error: io::Error| match error.kind() {
            io::ErrorKind::AlreadyExists => StoreError::Exists,
            io::ErrorKind::NotFound => {
                StoreError::Unreadable("its folder does not exist".to_owned())
            }
            kind => StoreError::Unwritable(kind.to_string()),
        };
        let folder =
            path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        let draft = tempfile::Builder::new()
            .prefix(".mapwright-")
            .make_in(folder, |path| File::create_new(path));
        let draft = draft.map_err(failed)?.into_temp_path();
        let store = Self { connection: Connection::open(&draft)? };
        store.connection.execute_batch(&format!(
            "BEGIN; PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}; {TABLES}"
        ))?;
        store.connection.execute("INSERT INTO world VALUES (?)", [seed])?;
        fill(&store)?;
        store.connection.execute_batch("COMMIT")?;
        drop(store);
        draft.persist_noclobber(path).map_err(|refused| failed(refused.error))
    }

    /// Opens a save. A file that is none, or is too new, is left untouched.
    pub fn open(path: &Path, access: Access) -> Result<Self, StoreError> {
        match path.metadata() {
            Ok(file) if file.is_file() => {}
            Ok(_) => return Err(StoreError::NotASave),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Err(StoreError::Unreadable("it does not exist".into()));
            }
            Err(error) => return Err(StoreError::Unreadable(error.kind().to_string())),
        }
        // A reader too may have to finish what a killed writer left in the log.
        let connection = Connection::open_with_flags(
            path,
            OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
        )?;
        connection.busy_timeout(PATIENCE)?;
        connection.execute_batch(match access {
            Access::Read => "PRAGMA query_only = ON; BEGIN",
            Access::Write => "PRAGMA locking_mode = EXCLUSIVE",
        })?;
        let header = |field| connection.pragma_query_value(None, field, |row| row.get::<_, i64>(0));
        if header("application_id")? != i64::from(APPLICATION_ID) {
            return Err(StoreError::NotASave);
        }
        if let version = header("user_version")? as u32
            && version > VERSION
        {
            return Err(StoreError::Newer(version));
        }
        if access == Access::Write {
            connection.pragma_update(None, "journal_mode", "WAL")?;
            connection.execute_batch("BEGIN EXCLUSIVE; COMMIT")?;
        }
        Ok(Self { connection })
    }

    /// Makes all of `change` or none of it.
    pub fn atomically<T>(
        &self,
        durability: Durability,
        change: impl FnOnce(&Self) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let synchronous = if durability == Durability::PowerCut { "FULL" } else { "NORMAL" };
        self.connection.pragma_update(None, "synchronous", synchronous)?;
        let transaction =
            rusqlite::Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        let result = change(self)?;
        transaction.commit()?;
        Ok(result)
    }

    /// The world's seed.
    pub fn seed(&self) -> Result<String, StoreError> {
        Ok(self.connection.query_row("SELECT seed FROM world", [], |row| row.get(0))?)
    }

    /// The version of the recipe that makes new chunks. The first is 1.
    pub fn recipe_version(&self) -> Result<u32, StoreError> {
        Ok(self.connection.query_row("SELECT max(version) FROM recipes", [], |row| row.get(0))?)
    }

    /// One version of the resolved recipe.
    pub fn recipe(&self, version: u32) -> Result<String, StoreError> {
        Ok(self.connection.query_row(
            "SELECT json FROM recipes WHERE version = ?",
            [version],
            |row| row.get(0),
        )?)
    }

    /// Makes a resolved recipe the one for new chunks.
    pub fn add_recipe(&self, json: &str) -> Result<(), StoreError> {
        Ok(self.connection.execute("INSERT INTO recipes (json) VALUES (?)", [json]).map(drop)?)
    }

    /// Has SQLite read the whole file, and passes it if its pages and indices agree.
    pub fn check_structure(&self) -> Result<(), StoreError> {
        let verdict: String =
            self.connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged(verdict.replace('\n', " "))) }
    }
}
