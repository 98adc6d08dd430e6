//! A world of any size, as the folder that Minecraft or Luanti opens.
//!
//! The area is cut into *tiles* of 32 x 32 chunks. Each is generated a few rows at a time, lit,
//! written and noted in the folder's journal, so memory is flat and a stopped export goes on.
//! The file by which the game knows a world is written last.

pub mod anvil;
mod folder;
mod land;
pub mod luanti;
mod tile;

use std::io;
use std::path::{Path, PathBuf};

pub use land::Land;
use mapwright_core::{Canceled, Digest, Run};
use mapwright_formats::Settings;
use mapwright_map::MapError;
use mapwright_stream::Fault;
pub use tile::Chunks;

/// Blocks of water over the floor of the ocean around an area.
const OCEAN_DEPTH: i32 = 24;

/// What lies around the area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Beyond {
    /// Nothing.
    Void,
    /// A flat ocean at the world's sea level.
    #[default]
    Ocean,
    /// Minecraft's own land.
    Minecraft,
}

/// What to write, and where.
pub struct Job<'a> {
    /// The world's folder. Its name is the world's.
    pub folder: &'a Path,
    /// The dimensions. Players begin in the first.
    pub lands: Vec<Land>,
    /// What is written of each.
    pub chunks: Chunks,
    /// What lies around that.
    pub beyond: Beyond,
    /// Where the first dimension has its spawn point, if it has one.
    pub spawn: Option<[i32; 3]>,
    /// What things are called in the game.
    pub settings: &'a Settings,
    /// The fingerprint of the recipe and the seed.
    pub world: Digest,
    /// Whether the folder may hold a world already.
    pub overwrites: bool,
    /// The threads, the progress and the token that stops it.
    pub run: &'a Run<'a>,
}

/// What an export has done.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exported {
    /// The chunks that it wrote, in all dimensions.
    pub written: u64,
    /// Those that an earlier run of it had written.
    pub kept: u64,
    /// The dimensions that the folder has.
    pub dimensions: Vec<String>,
    /// Where a new player stands, in the world's own coordinates.
    pub spawn: [i32; 3],
}

/// Why an export has ended early.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The world does not suit the game.
    #[error(transparent)]
    Unsuited(#[from] MapError),
    /// The folder is not one to write into.
    #[error(transparent)]
    Occupied(MapError),
    /// A file could not be written.
    #[error("{1}")]
    Disk(PathBuf, io::Error),
    /// A chunk could not be had.
    #[error(transparent)]
    Source(#[from] Fault),
    /// It was stopped.
    #[error(transparent)]
    Canceled(#[from] Canceled),
}

impl Job<'_> {
    fn name(&self) -> String {
        let whole = std::path::absolute(self.folder).unwrap_or_default();
        whole.file_name().map_or("World".into(), |name| name.to_string_lossy().into_owned())
    }

    /// Writes each tile of some lands that the journal lacks. Gives the chunks written and kept.
    fn each_tile(
        &self,
        lands: &[&Land],
        folder: &mut folder::Folder,
        mut write: impl FnMut(usize, &Chunks, &folder::Folder, &dyn Fn(u64)) -> Result<(), Error>,
    ) -> Result<(u64, u64), Error> {
        let (total, mut written, mut kept) = (self.chunks.count() * lands.len() as u64, 0, 0);
        for (index, land) in lands.iter().enumerate() {
            for tile in self.chunks.tiles() {
                let step = format!("{:?} {:?}", land.name, tile.region());
                if folder.has(&step) {
                    kept += tile.count();
                    continue;
                }
                let progress = |done| self.run.observer().progress(written + done, total - kept);
                write(index, &tile, folder, &progress)?;
                folder.note(&step)?;
                written += tile.count();
            }
        }
        Ok((written, kept))
    }
}
