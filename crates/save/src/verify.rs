//! Reading a whole save, to find damage and seams.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use mapwright_core::{Digest, Digester, Run};
use mapwright_store::{EVERYWHERE, Origin, Store, StoreError, Stored};
use mapwright_world::era::Era;
use mapwright_world::{Chunk, SIDE};
use serde_json::{Value as Json, json};

use crate::{Error, Save, SavedWorld};

/// Chunks that are read and checked together.
const PAGE: usize = 256;

/// One in this many unedited chunks is generated again and compared, from the first that each
/// recipe made in each dimension.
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
    /// Reads every chunk, and confirms on a sample that each recipe still generates what it did.
    pub fn verify(&self, run: &Run) -> Result<Verification, Error> {
        self.flush()?;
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
        digester.text(&self.with_store(Store::recipe)?.1);
        let versions = BTreeSet::from_iter(tallies.iter().map(|tally| tally.recipe));
        let earlier = versions.into_iter().filter(|&version| version < self.current.version);
        let earlier = earlier.map(|version| {
            let generators = self.ancestry().generators(version)?;
            Ok((version, (self.ancestry().trace(version, &generators, None)?.1, generators)))
        });
        let earlier = earlier.collect::<Result<BTreeMap<_, _>, Error>>()?;
        for world in self.worlds() {
            let name = &world.dimension.name;
            let origins = self.with_store(|store| store.origins(name, EVERYWHERE))?;
            let mut since_last = BTreeMap::new();
            let listed = origins.into_iter().map(|(position, origin)| {
                let maker =
                    origin.filter(|origin| !origin.edited).and_then(|Origin { recipe, .. }| {
                        let (maker, all) = match earlier.get(&recipe) {
                            Some((eras, all)) => (&**eras.get(name)?, all),
                            None => (&*world.dimension.era, self.generators()),
                        };
                        let passed = since_last.entry(recipe).or_insert(SAMPLE);
                        let is_due = *passed >= SAMPLE && all.repeats(&maker.world, position);
                        *passed = if is_due { 1 } else { *passed + 1 };
                        is_due.then_some(maker)
                    });
                (position, maker)
            });
            for page in Vec::from_iter(listed).chunks(PAGE) {
                run.cancel().check().map_err(Error::Canceled)?;
                let examined = workers.map(page.len(), |index| {
                    let (position, compare) = page[index];
                    let stored = self.with_store(|store| store.chunk((name, position)));
                    // A writer may have edited or dropped it since it was listed.
                    let Ok(stored) = stored else { return (Some(DAMAGED), String::new()) };
                    let Some(stored) = stored else { return (None, String::new()) };
                    let compare = compare.filter(|_| !stored.origin.edited);
                    let (recipe, data) = (stored.origin.recipe, Digest::of_bytes(&stored.data));
                    (world.fault(position, &stored, compare), format!("{name} {recipe} {data}"))
                });
                for (&(chunk, compared), (fault, fingerprint)) in page.iter().zip(examined) {
                    found.chunks += 1;
                    found.compared += u64::from(compared.is_some());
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
    /// `maker` is the era that made the chunk, if it is to be compared.
    fn fault(
        &self,
        [x, z]: [i32; 2],
        stored: &Stored,
        maker: Option<&Era>,
    ) -> Option<&'static str> {
        let Ok(chunk) = self.unpacked(stored, [x, z]) else { return Some(DAMAGED) };
        let (maker, is_current) = (maker?, stored.origin.recipe == self.save.current.version);
        let made = maker.chunk([x, z]);
        let has_the_ids = match is_current {
            true => {
                (&made.blocks, &made.biomes, &made.terrains)
                    == (&chunk.blocks, &chunk.biomes, &chunk.terrains)
            }
            false => is_renamed(&made, &chunk),
        };
        let is_same = has_the_ids
            && (&made.ground, &made.water, &made.markers)
                == (&chunk.ground, &chunk.water, &chunk.markers);
        (!is_same).then_some("is not what its recipe generates now")
    }
}

/// Whether each id of a chunk stands for one id all through another. Format 1 does not say when a
/// block was renamed, so which one is not known.
fn is_renamed(made: &Chunk, stored: &Chunk) -> bool {
    fn agree<T: Ord + Copy>(mut pairs: impl Iterator<Item = (T, T)>) -> bool {
        let mut known = BTreeMap::new();
        pairs.all(|(made, stored)| *known.entry(made).or_insert(stored) == stored)
    }
    let places = || made.blocks.heights().flat_map(|y| (0..SIDE * SIDE).map(move |at| (at, y)));
    let biome = |chunk: &Chunk, at, y| chunk.biomes.get(at, y).map(|biome| biome.0);
    agree(places().map(|(at, y)| (made.blocks.get(at, y), stored.blocks.get(at, y))))
        && agree(places().map(|(at, y)| (biome(made, at, y), biome(stored, at, y))))
        && agree(
            made.terrains.iter().zip(&stored.terrains).map(|(made, stored)| (made.0, stored.0)),
        )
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
