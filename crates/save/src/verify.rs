//! Reading a whole save, to find damage and seams.

use std::fmt;

use mapwright_core::{Digest, Digester, Run};
use mapwright_store::{EVERYWHERE, Origin, Store, StoreError, Stored};
use mapwright_world::Chunk;
use serde_json::{Value as Json, json};

use crate::{Error, Save, SavedWorld};

/// Chunks that are read and checked together.
const PAGE: usize = 256;

/// One in this many unedited chunks is generated again and compared, from the first of each dimension.
const SAMPLE: usize = 64;

const DAMAGED: &str = "is damaged";

/// Faults that the text lists; the JSON lists all.
const MOST_SHOWN: usize = 20;

/// What reading a whole save found. It displays as the command line shows it.
#[derive(Clone, Debug, Default)]
pub struct Verification {
    chunks: u64,
    compared: u64,
    digest: String,
    faults: Vec<ChunkFault>,
}

/// Something that is wrong with a stored chunk.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChunkFault {
    /// The chunk's dimension.
    pub dimension: String,
    /// Its x and z, in chunks.
    pub chunk: [i32; 2],
    /// What is wrong, such as `is damaged`.
    pub fault: &'static str,
}

impl Save {
    /// Reads every chunk, and confirms on a sample that the recipe still generates what it did.
    pub fn verify(&self, run: &Run) -> Result<Verification, Error> {
        self.with_store(Store::check_structure)?;
        let tallies = self.with_store(Store::tallies)?;
        let is_known = |name| self.worlds().any(|world| world.dimension.name == name);
        if let Some(stray) = tallies.iter().find(|tally| !is_known(tally.dimension.as_str())) {
            let fault = format!("it has chunks of `{}`, which its recipe lacks", stray.dimension);
            return Err(self.failure(&StoreError::Damaged(fault)));
        }
        let (workers, total) = (run.workers(), self.summary()?.chunks());
        let (mut found, mut digester) = (Verification::default(), Digester::new());
        digester.text(self.generators().seed.as_str());
        digester.text(&self.generators().text());
        for world in self.worlds() {
            let name = &world.dimension.name;
            let origins = self.with_store(|store| store.origins(name, EVERYWHERE))?;
            let as_generated = Some(Origin { recipe: self.current.version, edited: false });
            let listed = origins.into_iter().enumerate().map(|(index, (position, origin))| {
                (position, index.is_multiple_of(SAMPLE) && origin == as_generated)
            });
            for page in Vec::from_iter(listed).chunks(PAGE) {
                run.cancel().check().map_err(Error::Canceled)?;
                let examined = workers.map(page.len(), |index| {
                    let (position, compare) = page[index];
                    let stored = self.with_store(|store| store.chunk((name, position)));
                    let Ok(Some(stored)) = stored else { return (Some(DAMAGED), String::new()) };
                    let (recipe, data) = (stored.origin.recipe, Digest::of_bytes(&stored.data));
                    (world.fault(position, &stored, compare), format!("{name} {recipe} {data}"))
                });
                for (&(chunk, compared), (fault, fingerprint)) in page.iter().zip(examined) {
                    found.chunks += 1;
                    found.compared += u64::from(compared);
                    let placed = |fault| ChunkFault { dimension: name.clone(), chunk, fault };
                    found.faults.extend(fault.map(placed));
                    digester.text(&fingerprint);
                }
                run.observer().progress(found.chunks, total.max(found.chunks));
            }
        }
        Ok(Verification { digest: digester.finish().to_string(), ..found })
    }
}

impl SavedWorld<'_> {
    fn fault(&self, position: [i32; 2], stored: &Stored, compare: bool) -> Option<&'static str> {
        let Ok(chunk) = self.unpacked(stored, position) else { return Some(DAMAGED) };
        let differs = compare && !is_same(&chunk, &self.dimension.generate(position));
        differs.then_some("is not what its recipe generates now")
    }
}

/// Compares what a save stores.
fn is_same(a: &Chunk, b: &Chunk) -> bool {
    (&a.blocks, &a.biomes, &a.terrains, &a.ground, &a.water, &a.markers)
        == (&b.blocks, &b.biomes, &b.terrains, &b.ground, &b.water, &b.markers)
}

impl Verification {
    /// Whether nothing is wrong.
    pub fn passed(&self) -> bool {
        self.faults.is_empty()
    }

    /// What is wrong.
    pub fn faults(&self) -> &[ChunkFault] {
        &self.faults
    }

    /// The fingerprint of the seed, the recipe and every stored chunk.
    pub fn digest(&self) -> &str {
        &self.digest
    }

    /// `passed`, `chunks`, `compared`, `digest` and `faults`, as JSON.
    pub fn to_json(&self) -> String {
        let fault = |ChunkFault { dimension, chunk, fault }: &ChunkFault| json!({"dimension": dimension, "chunk": chunk, "fault": fault});
        let faults: Json = self.faults.iter().map(fault).collect();
        let Self { chunks, compared, digest, .. } = self;
        let all = json!({"passed": self.passed(), "chunks": chunks, "compared": compared, "digest": digest, "faults": faults});
        format!("{all:#}\n")
    }
}

impl fmt::Display for Verification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ChunkFault { dimension, chunk: [x, z], fault } in self.faults.iter().take(MOST_SHOWN) {
            writeln!(f, "the chunk {x}, {z} of {dimension} {fault}")?;
        }
        let Self { chunks, compared, digest, faults } = self;
        writeln!(
            f,
            "{chunks} chunks read, {compared} generated again, {} faulty; digest {digest}",
            faults.len()
        )
    }
}
