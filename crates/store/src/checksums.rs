//! The checksums of the tables that say what world a save is of.

use mapwright_core::Digester;
use rusqlite::params;
use rusqlite::types::ValueRef;

use crate::{Store, StoreError};

/// Each table, its key, and what a message calls it.
const TABLES: [[&str; 3]; 5] = [
    ["world", "rowid", "seed"],
    ["recipes", "version", "recipe"],
    ["choices", "recipe", "list of chosen options"],
    ["names", "kind, id", "table of names"],
    ["eras", "recipe", "record of upgrades"],
];

impl Store {
    /// Whether its format has checksums.
    pub(crate) fn has_checksums(&self) -> bool {
        self.version > 1
    }

    /// The tables that have checksums in its format.
    pub(crate) fn summed_tables(&self) -> &'static [[&'static str; 3]] {
        &TABLES[..[0, 4, 5][self.version as usize - 1]]
    }

    /// Records the checksums of the tables as they are now.
    pub(crate) fn sum_tables(&self) -> Result<(), StoreError> {
        let mut put =
            self.connection.prepare("INSERT OR REPLACE INTO table_checksums VALUES (?, ?)")?;
        for [table, key, _] in self.summed_tables() {
            put.execute(params![table, self.checksum_of(table, key)?])?;
        }
        Ok(())
    }

    /// Passes the tables if they are as they were written.
    pub(crate) fn check_tables(&self) -> Result<(), StoreError> {
        if !self.has_checksums() {
            return Ok(());
        }
        let mut recorded = self
            .connection
            .prepare("SELECT 1 FROM table_checksums WHERE name = ? AND checksum = ?")?;
        for [table, key, what] in self.summed_tables() {
            if !recorded.exists(params![table, self.checksum_of(table, key)?])? {
                return Err(StoreError::Damaged(format!("its {what} does not match its checksum")));
            }
        }
        Ok(())
    }

    fn checksum_of(&self, table: &str, key: &str) -> Result<[u8; 16], StoreError> {
        let mut query =
            self.connection.prepare(&format!("SELECT * FROM {table} ORDER BY {key}"))?;
        let (columns, mut digester) = (query.column_count(), Digester::new());
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            for column in 0..columns {
                match row.get_ref(column)? {
                    ValueRef::Integer(number) => digester.integer(number),
                    ValueRef::Text(text) => {
                        digester.integer(text.len() as i64);
                        digester.bytes(text);
                    }
                    _ => digester.integer(-1),
                }
            }
        }
        Ok(digester.finish().to_le_bytes())
    }
}
