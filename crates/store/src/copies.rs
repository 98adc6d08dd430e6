//! New files: a backup, and the save that takes the place of a damaged one.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::types::Value;
use rusqlite::{params, params_from_iter};

use crate::locks::PATIENCE;
use crate::{ChunkKey, Origin, Store, StoreError, Stored, connect, side_files, writer};

/// Has a file written beside `path`, and only then gives it that name.
pub(crate) fn write_anew(
    path: &Path,
    write: impl FnOnce(&Path) -> Result<(), StoreError>,
) -> Result<(), StoreError> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let draft = tempfile::Builder::new()
        .prefix(".mapwright-")
        .make_in(folder, |path| File::create_new(path));
    let draft = draft.map_err(failed)?.into_temp_path();
    write(&draft)?;
    File::options().write(true).open(&draft).and_then(|file| file.sync_all()).map_err(failed)?;
    draft.persist_noclobber(path).map_err(|refused| failed(refused.error))
}

fn failed(error: io::Error) -> StoreError {
    match error.kind() {
        io::ErrorKind::AlreadyExists => StoreError::Exists,
        io::ErrorKind::NotFound => StoreError::Unreadable("its folder does not exist".to_owned()),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            StoreError::ReadOnly("its folder is read-only".to_owned())
        }
        kind => StoreError::Unwritable(kind.to_string()),
    }
}

impl Store {
    /// Writes one state of the save as a closed save. It never replaces a file.
    pub fn back_up(&mut self, path: &Path) -> Result<(), StoreError> {
        if path.symlink_metadata().is_ok() {
            return Err(StoreError::Exists);
        }
        let written = write_anew(path, |draft| {
            self.connection.execute("VACUUM INTO ?", [connect::uri(draft)])?;
            let copy = connect::to_write(draft, PATIENCE)?;
            copy.pragma_update(None, "journal_mode", "OFF")?;
            writer::seal(&copy)
        });
        self.let_go().and(written)
    }

    /// Every chunk of a dimension that either of the two tables tells of. One of them must be whole.
    pub fn positions(&self, dimension: &str) -> Result<BTreeSet<[i32; 2]>, StoreError> {
        let mut found = BTreeSet::new();
        let mut read = |table: &str| {
            let mut query = self
                .connection
                .prepare(&format!("SELECT x, z FROM {table} WHERE dimension = ?"))?;
            let rows = query.query_map([dimension], |row| Ok([row.get(0)?, row.get(1)?]))?;
            rows.into_iter().try_for_each(|row| row.map(|position| found.extend([position])))
        };
        read("chunks").or(read("chunk_checksums"))?;
        Ok(found)
    }

    /// Whatever can be read of a chunk's row, without its checksum.
    pub fn remains(&self, (dimension, [x, z]): ChunkKey) -> (Option<Origin>, Option<Vec<u8>>) {
        let query = |columns| {
            format!("SELECT {columns} FROM chunks WHERE dimension = ? AND x = ? AND z = ?")
        };
        let key = params![dimension, x, z];
        let origin = |row: &rusqlite::Row| Ok(Origin { recipe: row.get(0)?, edited: row.get(1)? });
        (
            self.connection.query_row(&query("recipe, edited"), key, origin).ok(),
            self.connection.query_row(&query("data"), key, |row| row.get(0)).ok(),
        )
    }

    /// Puts a new file at `path`, with this one's recipes and names and the chunks that `fill`
    /// hands over. Returns the name under which this one is kept.
    pub fn rebuild(
        self,
        path: &Path,
        fill: impl FnOnce(
            &Self,
            &dyn Fn(ChunkKey, &Stored, Option<&str>) -> Result<(), StoreError>,
        ) -> Result<(), StoreError>,
    ) -> Result<PathBuf, StoreError> {
        let path = &path.canonicalize().map_err(failed)?;
        let fresh = side_files::free_name(path, "repaired");
        Self::create(&fresh, &self.seed()?, |new| {
            for [table, ..] in self.summed_tables().iter().skip(1) {
                self.copy_table(table, new)?;
            }
            if !self.has_checksums() {
                ["recipes", "names"]
                    .into_iter()
                    .try_for_each(|table| self.copy_table(table, new))?;
            }
            new.sum_tables()?;
            fill(&self, &|key, chunk, edits| new.replace_chunk(key, Some(chunk), edits))
        })?;
        self.close()?;
        let kept = side_files::free_name(path, "damaged");
        fs::set_permissions(&fresh, fs::metadata(path).map_err(failed)?.permissions())
            .map_err(failed)?;
        fs::rename(path, &kept).and_then(|()| fs::rename(&fresh, path)).map_err(failed)?;
        Ok(kept)
    }

    fn copy_table(&self, table: &str, into: &Self) -> Result<(), StoreError> {
        let mut query = self.connection.prepare(&format!("SELECT * FROM {table}"))?;
        let columns = query.column_count();
        let put = format!("INSERT INTO {table} VALUES ({})", vec!["?"; columns].join(", "));
        for row in query.query_map([], |row| (0..columns).map(|at| row.get(at)).collect())? {
            let values: Vec<Value> = row?;
            into.connection.execute(&put, params_from_iter(values))?;
        }
        Ok(())
    }
}
