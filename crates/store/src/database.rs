//! A save's file, its seed and its recipes.

use std::cell::Cell;
use std::path::Path;

use rusqlite::{Connection, OptionalExtension};

use crate::connect;
use crate::locks::{PATIENCE, ReadLock};
use crate::reader::Following;
use crate::writer::Logging;
use crate::{Names, StoreError, Warning, layout};

/// An open save.
pub struct Store {
    pub(crate) connection: Connection,
    pub(crate) version: u32,
    pub(crate) logging: Cell<Logging>,
    /// Whether a reader kept the log from being copied last time.
    pub(crate) is_held_up: Cell<bool>,
    pub(crate) following: Option<Following>,
    pub(crate) warnings: Vec<Warning>,
    /// A reader's. A writer's connection has a lock of its own.
    _lock: Option<ReadLock>,
}

impl Store {
    pub(crate) fn new(connection: Connection, lock: Option<ReadLock>) -> Result<Self, StoreError> {
        let (version, logging) = (layout::version(&connection)?, Cell::new(Logging::Off));
        let (is_held_up, following, warnings) = Default::default();
        Ok(Self { connection, version, logging, is_held_up, following, warnings, _lock: lock })
    }

    /// Makes a save beside `path`, has `fill` complete it, and only then gives it its name.
    pub fn create(
        path: &Path,
        seed: &str,
        fill: impl FnOnce(&Self) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        crate::copies::write_anew(path, |draft| {
            let connection = connect::to_write(draft, PATIENCE)?;
            connection.execute_batch("PRAGMA journal_mode = OFF; BEGIN")?;
            layout::create(&connection)?;
            connection.execute("INSERT INTO world VALUES (?)", [seed])?;
            let store = Self::new(connection, None)?;
            fill(&store)?;
            Ok(store.connection.execute_batch("COMMIT")?)
        })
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

    /// The version of that recipe.
    pub fn recipe_count(&self) -> Result<u32, StoreError> {
        Ok(self.connection.query_row("SELECT max(version) FROM recipes", [], |row| row.get(0))?)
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

    /// What is recorded of how a version of the recipe meets the land that was stored before.
    pub fn era(&self, recipe: u32) -> Result<Option<String>, StoreError> {
        if self.version < 3 {
            return Ok(None);
        }
        let query = "SELECT json FROM eras WHERE recipe = ?";
        Ok(self.connection.query_row(query, [recipe], |row| row.get(0)).optional()?)
    }

    /// Records that.
    pub fn add_era(&self, recipe: u32, json: &str) -> Result<(), StoreError> {
        self.connection
            .execute("INSERT INTO eras VALUES (?, ?)", rusqlite::params![recipe, json])?;
        self.sum_tables()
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
