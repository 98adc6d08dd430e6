//! Rows of the table of chunks.
//!
//! A chunk's data has a checksum of its own. The rest of its row has one in another table, so that
//! a row which has gone missing is seen to be damaged, and is not taken for land yet to be made.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use mapwright_core::Digester;
use rusqlite::{OptionalExtension, Row, params};

use crate::{Store, StoreError};

/// A dimension's name, and a chunk's x and z.
pub type ChunkKey<'a> = (&'a str, [i32; 2]);

/// The x and the z of some chunks.
type Rectangle = [RangeInclusive<i32>; 2];

/// All chunks.
pub const EVERYWHERE: &Rectangle = &[i32::MIN..=i32::MAX, i32::MIN..=i32::MAX];

const WITHIN: &str = "dimension = ? AND x BETWEEN ? AND ? AND z BETWEEN ? AND ?";
/// The same where the two ends of x are equal.
const ONE_X: &str = "dimension = ?1 AND x = ?2 AND z BETWEEN ?4 AND ?5";

/// What [`described`] reads.
const DESCRIPTION: &str = "x, z, recipe, edited, length(data)";

/// How a stored chunk came to be as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The version of the recipe that generated it.
    pub recipe: u32,
    /// Whether a game has changed it since.
    pub edited: bool,
}

/// A chunk as the file holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    /// Its recipe, and whether it was edited.
    pub origin: Origin,
    /// What [`encode`](crate::encode) made of it.
    pub data: Vec<u8>,
}

/// The stored chunks of one dimension that one version of the recipe generated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The dimension.
    pub dimension: String,
    /// The recipe's version.
    pub recipe: u32,
    /// How many there are.
    pub chunks: u64,
    /// How many of them were edited.
    pub edited: u64,
}

/// The origin of the chunk in a row and the checksum that is right for that row, if it has the
/// form of one.
fn described(dimension: &str, row: &Row) -> Option<(Origin, [u8; 16])> {
    let mut digester = Digester::new();
    digester.text(dimension);
    for column in 0..5 {
        digester.integer(row.get(column).ok()?);
    }
    let origin = Origin { recipe: row.get(2).ok()?, edited: row.get(3).ok()? };
    Some((origin, digester.finish().to_le_bytes()))
}

fn position(row: &Row) -> rusqlite::Result<[i32; 2]> {
    Ok([row.get(0)?, row.get(1)?])
}

impl Store {
    /// One chunk, if it is stored.
    pub fn chunk(&self, (dimension, [x, z]): ChunkKey) -> Result<Option<Stored>, StoreError> {
        let Some(origin) = self.origins(dimension, &[x..=x, z..=z])?.remove(&[x, z]) else {
            return Ok(None);
        };
        let damaged = || StoreError::DamagedChunk(dimension.to_owned(), [x, z]);
        let origin = origin.ok_or_else(damaged)?;
        let mut query = self
            .connection
            .prepare_cached("SELECT data FROM chunks WHERE dimension = ? AND x = ? AND z = ?")?;
        let data = query.query_row(params![dimension, x, z], |row| Ok(row.get(0).ok()))?;
        Ok(Some(Stored { origin, data: data.ok_or_else(damaged)? }))
    }

    /// Stores a chunk, unless one is there.
    pub fn add_chunk(
        &self,
        (dimension, [x, z]): ChunkKey,
        Stored { origin, data }: &Stored,
    ) -> Result<(), StoreError> {
        let mut put = self.connection.prepare_cached(&format!(
            "INSERT OR IGNORE INTO chunks VALUES (?, ?, ?, ?, ?, ?) RETURNING {DESCRIPTION}"
        ))?;
        let values = params![dimension, x, z, origin.recipe, origin.edited, data];
        put.query_row(values, |row| self.sum_chunk(dimension, row)).optional()?;
        Ok(())
    }

    /// Stores a chunk or none in place of any that is there, with the record of its edits.
    pub fn replace_chunk(
        &self,
        key @ (dimension, [x, z]): ChunkKey,
        chunk: Option<&Stored>,
        edits: Option<&str>,
    ) -> Result<(), StoreError> {
        for table in ["chunks", "chunk_checksums", "edits"] {
            let delete = format!("DELETE FROM {table} WHERE dimension = ? AND x = ? AND z = ?");
            self.connection.prepare_cached(&delete)?.execute(params![dimension, x, z])?;
        }
        if let Some(edits) = edits {
            let mut put =
                self.connection.prepare_cached("INSERT INTO edits VALUES (?, ?, ?, ?)")?;
            put.execute(params![dimension, x, z, edits])?;
        }
        chunk.map_or(Ok(()), |chunk| self.add_chunk(key, chunk))
    }

    /// The record of a chunk's edits. It lies apart from the chunk, to outlast damage to that.
    pub fn edits(&self, (dimension, [x, z]): ChunkKey) -> Result<Option<String>, StoreError> {
        if self.version < 3 {
            return Ok(None);
        }
        let query = "SELECT json FROM edits WHERE dimension = ? AND x = ? AND z = ?";
        let mut query = self.connection.prepare_cached(query)?;
        Ok(query.query_row(params![dimension, x, z], |row| row.get(0)).optional()?)
    }

    /// Records the checksum of every chunk's row as it is now.
    pub(crate) fn sum_all_chunks(&self) -> Result<(), StoreError> {
        let mut query =
            self.connection.prepare(&format!("SELECT {DESCRIPTION}, dimension FROM chunks"))?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            self.sum_chunk(&row.get::<_, String>("dimension")?, row)?;
        }
        Ok(())
    }

    /// A row that is damaged already gets no checksum, and so stays known as damaged.
    fn sum_chunk(&self, dimension: &str, row: &Row) -> rusqlite::Result<()> {
        let Some((_, checksum)) = described(dimension, row) else { return Ok(()) };
        let mut put = self
            .connection
            .prepare_cached("INSERT OR REPLACE INTO chunk_checksums VALUES (?, ?, ?, ?)")?;
        let [x, z] = position(row)?;
        put.execute(params![dimension, x, z, checksum]).map(drop)
    }

    /// How many chunks are stored in a rectangle.
    pub fn count(&self, dimension: &str, [xs, zs]: &Rectangle) -> Result<u64, StoreError> {
        let bounds = params![dimension, xs.start(), xs.end(), zs.start(), zs.end()];
        let query = format!("SELECT count(*) FROM chunks WHERE {WITHIN}");
        Ok(self.connection.query_row(&query, bounds, |row| row.get(0).map(i64::unsigned_abs))?)
    }

    /// The origin of each stored chunk in a rectangle, or `None` for one whose row is damaged.
    pub fn origins(
        &self,
        dimension: &str,
        [xs, zs]: &Rectangle,
    ) -> Result<BTreeMap<[i32; 2], Option<Origin>>, StoreError> {
        let bounds = params![dimension, xs.start(), xs.end(), zs.start(), zs.end()];
        // Of a range of x, SQLite would read every z.
        let within = if xs.start() == xs.end() { ONE_X } else { WITHIN };
        let select = |columns, table| {
            self.connection.prepare_cached(&format!("SELECT {columns} FROM {table} WHERE {within}"))
        };
        let mut recorded: BTreeMap<[i32; 2], Option<[u8; 16]>> = BTreeMap::new();
        if self.has_checksums() {
            recorded = select("x, z, checksum", "chunk_checksums")?
                .query_map(bounds, |row| Ok((position(row)?, row.get(2).ok())))?
                .collect::<Result<_, _>>()?;
        }
        let origin = |row: &Row| {
            let recorded = recorded.remove(&position(row)?).flatten();
            let sound = described(dimension, row)
                .filter(|(_, checksum)| !self.has_checksums() || recorded == Some(*checksum));
            Ok((position(row)?, sound.map(|(origin, _)| origin)))
        };
        let mut origins: BTreeMap<_, _> =
            select(DESCRIPTION, "chunks")?.query_map(bounds, origin)?.collect::<Result<_, _>>()?;
        origins.extend(recorded.into_keys().map(|missing| (missing, None)));
        Ok(origins)
    }

    /// How many chunks are stored, by dimension and recipe version.
    pub fn tallies(&self) -> Result<Vec<Tally>, StoreError> {
        let mut query = self.connection.prepare(
            "SELECT dimension, recipe, count(*), sum(edited) FROM chunks GROUP BY 1, 2 ORDER BY 1, 2",
        )?;
        let tally = |row: &Row| {
            let count = |column| row.get(column).map(i64::unsigned_abs);
            Ok(Tally {
                dimension: row.get(0)?,
                recipe: row.get(1)?,
                chunks: count(2)?,
                edited: count(3)?,
            })
        };
        Ok(query.query_map([], tally)?.collect::<Result<_, _>>()?)
    }
}
