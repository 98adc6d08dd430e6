//! Reading a save that a writer may change meanwhile.

use std::path::{Path, PathBuf};

use crate::{Store, StoreError, connect};

/// What a reader must know to connect again.
pub(crate) struct Following {
    path: PathBuf,
    /// What [`Store::identity`] was at first.
    identity: Vec<Vec<u8>>,
}

impl Store {
    /// A reader that keeps no writer out, but for the moments in which it reads.
    pub(crate) fn following(path: &Path) -> Result<Self, StoreError> {
        let mut store = Self::beside_writer(path)?;
        store.following = Some(Following { path: path.to_owned(), identity: store.identity()? });
        Ok(store)
    }

    /// A reader for the writer's own program, which never waits for the disk as the writer does.
    /// It must be dropped before the writer.
    pub fn beside_writer(path: &Path) -> Result<Self, StoreError> {
        Self::new(connect::beside_writer(path)?, None)
    }

    /// Reads one state of the save.
    pub fn read<T>(
        &mut self,
        work: impl FnOnce(&Self) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let read = || {
            let _transaction = self.connection.unchecked_transaction()?;
            match &self.following {
                Some(following) if following.identity != self.identity()? => {
                    Err(StoreError::Upgraded)
                }
                _ => work(self),
            }
        };
        let result = read();
        self.let_go()?;
        result
    }

    /// A connection that has met a log holds its lock until it closes.
    pub(crate) fn let_go(&mut self) -> Result<(), StoreError> {
        if let Some(Following { path, .. }) = &self.following
            && connect::has_log(&self.connection).unwrap_or(true)
        {
            self.connection = connect::beside_writer(path)?;
        }
        Ok(())
    }

    /// The checksums of its seed and its recipes.
    fn identity(&self) -> Result<Vec<Vec<u8>>, StoreError> {
        let query =
            "SELECT checksum FROM table_checksums WHERE name IN ('world', 'recipes') ORDER BY name";
        let mut query = self.connection.prepare_cached(query)?;
        Ok(query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
    }
}
