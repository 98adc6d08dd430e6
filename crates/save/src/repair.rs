//! Mending a damaged save: all that can be read goes into a new file, and the rest is made again.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use mapwright_core::Run;
use mapwright_store::{Origin, Store, Stored, encode};
use serde_json::{Value as Json, json};

use crate::edit::Edits;
use crate::{Error, Save, SavedWorld};

/// What a repair did. It displays as the command line shows it.
#[derive(Clone, Debug, Default)]
pub struct Repair {
    kept: Option<PathBuf>,
    chunks: Vec<RepairedChunk>,
}

/// A damaged chunk that was made again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RepairedChunk {
    /// Its dimension.
    pub dimension: String,
    /// Its x and z, in chunks.
    pub chunk: [i32; 2],
    /// Whether it had edits, which are lost. `None` where the damage hides that.
    pub edited: Option<bool>,
    /// How many changes of blocks are recorded among those.
    pub blocks: u64,
    /// The same for biomes, markers and data.
    pub others: u64,
    /// The least and the greatest x, y and z of the recorded ones.
    pub within: Option<[[i32; 3]; 2]>,
}

impl Save {
    /// Repairs a save that this program has alone. A sound one stays as it is.
    pub fn repair(self, run: &Run) -> Result<Repair, Error> {
        let (mut chunks, mut mended, mut eras) = (Vec::new(), BTreeMap::new(), BTreeMap::new());
        let mut all = Vec::new();
        for world in self.worlds() {
            let name = &world.dimension.name;
            let positions = self.with_store(|store| store.positions(name))?;
            for &position in &positions {
                run.cancel().check().map_err(Error::Canceled)?;
                if world.load(position).is_ok_and(|chunk| chunk.is_some()) {
                    continue;
                }
                let (origin, data) =
                    self.with_store(|store| Ok(store.remains((name, position))))?;
                let recipe = world.maker_of(position, origin);
                // Where only its row is damaged, nothing is lost.
                let whole =
                    data.map(|data| Stored { origin: Origin { recipe, edited: true }, data });
                let whole = whole.filter(|stored| world.unpacked(stored, position).is_ok());
                if whole.is_none() && !eras.contains_key(&recipe) {
                    eras.insert(recipe, self.eras_at(recipe)?);
                }
                let stored = whole.unwrap_or_else(|| {
                    chunks.push(world.loss(position, origin));
                    let era = eras[&recipe].get(name).unwrap_or(&world.dimension.era);
                    Stored {
                        origin: Origin { recipe, edited: false },
                        data: encode(&era.chunk(position)),
                    }
                });
                mended.insert((name.as_str(), position), stored);
            }
            all.extend(positions.into_iter().map(|position| (name.as_str(), position)));
        }
        if mended.is_empty() && self.with_store(Store::check_structure).is_ok() {
            return Ok(Repair::default());
        }
        let store = self.file.take_reader().expect("it is open");
        let kept = store.rebuild(self.path(), |old, put| {
            all.iter().try_for_each(|&key| {
                let chunk =
                    mended.remove(&key).map_or_else(|| old.chunk(key), |it| Ok(Some(it)))?;
                let edits = old.edits(key).ok().flatten();
                chunk.map_or(Ok(()), |it| {
                    put(key, &it, edits.as_deref().filter(|_| it.origin.edited))
                })
            })
        });
        Ok(Repair { kept: Some(kept.map_err(|error| self.failure(&error))?), chunks })
    }
}

impl SavedWorld<'_> {
    /// The version of the recipe that made a damaged chunk: its row's, or else a neighbor's.
    fn maker_of(&self, [x, z]: [i32; 2], origin: Option<Origin>) -> u32 {
        let around = self.origins(&[x - 1..=x + 1, z - 1..=z + 1]).unwrap_or_default();
        let mut known =
            origin.into_iter().chain(around.into_values().flatten()).map(|it| it.recipe);
        let version = self.save.current.version;
        known.find(|recipe| (1..=version).contains(recipe)).unwrap_or(version)
    }

    fn loss(&self, chunk: [i32; 2], origin: Option<Origin>) -> RepairedChunk {
        let dimension = self.dimension.name.clone();
        let json = self.save.with_store(|store| store.edits((&dimension, chunk))).ok().flatten();
        let edits: Option<Edits> = json.and_then(|json| serde_json::from_str(&json).ok());
        let (edited, Edits { blocks, others, within }) =
            (edits.map(|_| true).or(origin.map(|origin| origin.edited)), edits.unwrap_or_default());
        RepairedChunk { dimension, chunk, edited, blocks, others, within }
    }
}

impl Repair {
    /// The file in which the damaged save is kept, byte for byte. A sound save has none.
    pub fn kept(&self) -> Option<&Path> {
        self.kept.as_deref()
    }

    /// The chunks that were made again.
    pub fn chunks(&self) -> &[RepairedChunk] {
        &self.chunks
    }

    /// `kept` and `chunks`, as JSON.
    pub fn to_json(&self) -> String {
        let chunk = |it: &RepairedChunk| {
            let RepairedChunk { dimension, chunk, edited, blocks, others, within } = it;
            let [low, high] = [0, 1].map(|end| within.map(|corners| corners[end]));
            json!({"dimension": dimension, "chunk": chunk, "edited": edited, "blocks": blocks, "others": others, "low": low, "high": high})
        };
        let kept = self.kept().map(Path::to_string_lossy);
        format!(
            "{:#}\n",
            json!({"kept": kept, "chunks": self.chunks.iter().map(chunk).collect::<Json>()})
        )
    }
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(kept) = &self.kept else { return writeln!(f, "the save is not damaged") };
        for RepairedChunk { dimension, chunk: [x, z], edited, blocks, others, within } in
            &self.chunks
        {
            write!(f, "the chunk {x}, {z} of {dimension} was made again; ")?;
            match (edited, within.map(|it| it.map(|[x, y, z]| format!("{x},{y},{z}")))) {
                (_, Some([low, high])) => writeln!(
                    f,
                    "its edits are lost: {blocks} of blocks and {others} of biomes, markers and data, from {low} to {high}"
                ),
                (Some(true), None) => writeln!(f, "its edits are lost"),
                (Some(false), None) => writeln!(f, "it had no edits"),
                (None, None) => writeln!(f, "whether it had edits is not known"),
            }?;
        }
        writeln!(f, "the damaged file is kept as {}", kept.display())
    }
}
