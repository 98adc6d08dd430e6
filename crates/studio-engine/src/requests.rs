//! What the page sends, and the most that it may ask for at once.

use mapwright::{Area, CancelToken, Export, Map, Options};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::refusal::Refusal;

/// More than any screen shows, and little enough to answer in seconds.
const MOST_WORLD_CELLS: u64 = 1 << 22;
const MOST_CHUNKS: u64 = 1 << 10;
const MOST_PIXELS: u64 = 1 << 26;

/// The page reads the whole of any other map, and must not stall on it.
const MOST_CELLS: u64 = 1 << 20;

/// A call's JSON in its own type.
pub fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body)
        .map_err(|error| Refusal::of(format!("the request is malformed: {error}")))
}

/// A recipe's text, and the settings that lie over it.
#[derive(Clone, PartialEq, Eq, Hash, Deserialize)]
pub struct Source {
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) sets: Vec<String>,
}

#[derive(Clone, PartialEq, Eq, Hash, Deserialize)]
pub(super) struct Region {
    area: (i32, i32, u32, u32),
    scale: u32,
    #[serde(default)]
    blocks: bool,
    parameter: Option<String>,
}

/// One map, or a part of a world.
#[derive(Deserialize)]
pub struct Job {
    /// Its recipe.
    pub source: Source,
    /// Its seed.
    pub seed: String,
    pub(crate) dimension: Option<String>,
    pub(crate) region: Option<Region>,
}

#[derive(Deserialize)]
pub(super) struct Look {
    view: Option<String>,
    layer: Option<String>,
    pub step: Option<usize>,
    pixels: Option<u32>,
    window: Option<[u32; 4]>,
}

#[derive(Deserialize)]
pub(super) struct Kind {
    pub kind: String,
}

#[derive(Deserialize)]
pub(super) struct Viewing {
    pub job: Job,
    pub look: Look,
}

#[derive(Deserialize)]
pub(super) struct Sight {
    pub job: Job,
    pub cell: usize,
}

#[derive(Deserialize)]
pub(super) struct Download {
    pub job: Job,
    pub look: Look,
    pub name: String,
}

#[derive(Deserialize)]
pub(super) struct Numbers {
    pub job: Job,
    pub layer: String,
}

#[derive(Deserialize)]
pub(super) struct Column {
    pub job: Job,
    pub at: [i32; 2],
    pub y: Option<i32>,
}

#[derive(Deserialize)]
pub(super) struct Locating {
    pub job: Job,
    pub sought: Sought,
    pub from: [i32; 2],
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Sought {
    Spawn,
    Biome(String),
    Structure(String),
    Gateway(String),
}

#[derive(Deserialize)]
pub(super) struct Square {
    pub job: Job,
    pub name: String,
    pub from: [i32; 2],
    pub side: u32,
}

impl Region {
    pub fn applied_to(&self, options: Options) -> Result<Options, Refusal> {
        let (x, z, width, depth) = self.area;
        let count = |side: u32| u64::from(width.div_ceil(side)) * u64::from(depth.div_ceil(side));
        limit(count(self.scale.max(1)), MOST_WORLD_CELLS, "cells")?;
        if self.blocks {
            limit(count(16), MOST_CHUNKS, "chunks")?;
        }
        let options = self.parameter.iter().fold(options, Options::parameter);
        Ok(options.area(Area::new(x, z, width, depth)).scale(self.scale).blocks(self.blocks))
    }
}

impl Look {
    pub fn export(&self, map: &Map, cancel: &CancelToken) -> Result<Export, Refusal> {
        let cells = self.window.map_or(map.cell_count() as u64, |[.., width, height]| {
            u64::from(width) * u64::from(height)
        });
        limit(
            cells.saturating_mul(u64::from(self.pixels.unwrap_or(1)).pow(2)),
            MOST_PIXELS,
            "pixels",
        )?;
        let export = self
            .layer
            .iter()
            .fold(self.view.iter().fold(Export::new().cancel(cancel), Export::view), Export::layer);
        let export = self.pixels.into_iter().fold(export, Export::pixels);
        Ok(self
            .window
            .into_iter()
            .fold(export, |export, [x, y, width, height]| export.window(x, y, width, height)))
    }
}

pub(super) fn limit_cells(cells: u64) -> Result<(), Refusal> {
    limit(cells, MOST_CELLS, "cells")
}

fn limit(asked: u64, most: u64, what: &str) -> Result<(), Refusal> {
    if asked <= most {
        return Ok(());
    }
    let message = format!("that is {asked} {what}, and the studio makes at most {most} at once");
    Err(Refusal::new(message, "ask for less, or use the command line"))
}
