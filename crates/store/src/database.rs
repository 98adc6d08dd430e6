//! A save's file, its seed and its recipes.

use std::cell::Cell;
use std::fs::File;
use std::io;
use std::path::Path;

use rusqlite::{Connection, OptionalExtension};

use crate::connect::{self, ReadLock};
use crate::writer::Logging;
use crate::{Names, StoreError, Warning, layout};

/// An open save.
pub struct Store {
    pub(crate) connection: Connection,
    pub(crate) version: u32,
    pub(crate) logging: Cell<Logging>,
    pub(crate) warnings: Vec<Warning>,
    /// A reader's. A writer's connection has a lock of its own.
    _lock: Option<ReadLock>,
}

impl Store {
    pub(crate) fn new(connection: Connection, lock: Option<ReadLock>) -> Result<Self, StoreError> {
        let (version, logging) = (layout::version(&connection)?, Cell::new(Logging::Off));
        Ok(Self { connection, version, logging, warnings: Vec::new(), _lock: lock })
    }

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
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                StoreError::ReadOnly("its folder is read-only".to_owned())
            }
            kind => StoreError::Unwritable(kind.to_string()),
        };
        let folder =
            path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        let draft = tempfile::Builder::new()
            .prefix(".mapwright-")
            .make_in(folder, |path| File::create_new(path));
        let draft = draft.map_err(failed)?.into_temp_path();
        let connection = connect::to_write(&draft)?;
        connection.execute_batch("PRAGMA journal_mode = OFF; BEGIN")?;
        layout::create(&connection)?;
        connection.execute("INSERT INTO world VALUES (?)", [seed])?;
        let store = Self::new(connection, None)?;
        fill(&store)?;
        store.connection.execute_batch("COMMIT")?;
        drop(store);
        draft.persist_noclobber(path).map_err(|refused| failed(refused.error))
    }

    /// What opening it brought to light.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The world's seed.
    pub fn seed(&self) -> Result<String, StoreError> {
        Ok(self.connection.query_row("SELECT seed FROM world", [], |row| row.get(0))?)
    }

    /// The resolved recipe that makes new chunks, after its version. The first is 1.
    pub fn recipe(&self) -> Result<(u32, String), StoreError> {
        let last = "SELECT version, json FROM recipes ORDER BY version DESC LIMIT 1";
        Ok(self.connection.query_row(last, [], |row| Ok((row.get(0)?, row.get(1)?)))?)
    }

    /// The resolved recipe with this version.
    pub fn recipe_at(&self, version: u32) -> Result<String, StoreError> {
        let query = "SELECT json FROM recipes WHERE version = ?";
        Ok(self.connection.query_row(query, [version], |row| row.get(0))?)
    }

    /// The ids of the options that the player chose for a version of the recipe. Format 1 did not
    /// record them.
    pub fn choices(&self, recipe: u32) -> Result<Option<Vec<String>>, StoreError> {
        if self.version == 1 {
            return Ok(None);
        }
        let query = "SELECT options FROM choices WHERE recipe = ?";
        let ids: Option<String> =
            self.connection.query_row(query, [recipe], |row| row.get(0)).optional()?;
        Ok(ids.map(|ids| ids.split_whitespace().map(str::to_owned).collect()))
    }

    /// Makes a resolved recipe the one for new chunks. `names` grew from the save's own.
    pub fn add_recipe(
        &self,
        json: &str,
        choices: &[String],
        names: &Names,
    ) -> Result<(), StoreError> {
        self.connection.execute("INSERT INTO recipes (json) VALUES (?)", [json])?;
        let add_choices = "INSERT INTO choices VALUES (last_insert_rowid(), ?)";
        self.connection.execute(add_choices, [choices.join(" ")])?;
        self.put_names(names)?;
        self.sum_tables()
    }

    /// Has SQLite read the whole file, and passes it if its pages and indices agree.
    pub fn check_structure(&self) -> Result<(), StoreError> {
        let verdict: String =
            self.connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged(verdict.replace('\n', " "))) }
    }
}
