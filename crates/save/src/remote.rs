//! Generating a save's chunks in another process, which never sees the file.
//!
//! A spec goes out once. Each list of positions comes back as a batch: the digest of the rest, the
//! digest of the spec, and for each chunk its x, its z, its length and its stored bytes.

use std::sync::Arc;

use mapwright_core::{Digest, Workers};
use mapwright_store::{Durability, Origin, Stored, encode};
use mapwright_world::era::Era;
use serde::{Deserialize, Serialize};

use crate::lineage::Lineage;
use crate::{Error, Load, SavedWorld};

const RELEASE: &str = env!("CARGO_PKG_VERSION");

type Placed = ([i32; 2], Stored);

#[derive(Serialize, Deserialize)]
struct Spec {
    release: String,
    seed: String,
    dimension: String,
    lineage: Lineage,
}

/// Makes the chunks of one dimension of one save, as that save stores them.
pub struct RemoteGenerator {
    era: Arc<Era>,
    stamp: [u8; 16],
}

impl RemoteGenerator {
    /// The generator for a [`SavedWorld::generator_spec`].
    pub fn new(spec: &str, load: Load) -> Result<Self, Error> {
        let help = "install the same release of Mapwright on every machine";
        let unreadable =
            || Error::advice("the description of the save's generator cannot be read", help);
        let Spec { release, seed, dimension, lineage } =
            serde_json::from_str(spec).map_err(|_| unreadable())?;
        if release != RELEASE {
            let message = format!("the save is open in Mapwright {release}, and this is {RELEASE}");
            return Err(Error::advice(message, help));
        }
        let era = lineage.eras(load, &seed)?.and_then(|mut eras| eras.remove(&dimension));
        Ok(Self { era: era.ok_or_else(unreadable)?, stamp: digest(spec) })
    }

    /// The batch of these chunks.
    pub fn generate(&self, positions: &[[i32; 2]], workers: &Workers) -> Vec<u8> {
        let chunks =
            workers.map(positions.len(), |index| encode(&self.era.chunk(positions[index])));
        let mut body = self.stamp.to_vec();
        for (&[x, z], data) in positions.iter().zip(chunks) {
            body.extend([x, z, data.len() as i32].into_iter().flat_map(i32::to_le_bytes));
            body.extend(data);
        }
        [&digest(&body)[..], &body].concat()
    }
}

impl SavedWorld<'_> {
    /// All that a [`RemoteGenerator`] needs.
    pub fn generator_spec(&self) -> String {
        let spec = Spec {
            release: RELEASE.to_owned(),
            seed: self.save.generators().seed.to_string(),
            dimension: self.dimension.name.clone(),
            lineage: self.save.current.lineage.clone(),
        };
        serde_json::json!(spec).to_string()
    }

    /// Stores all of a batch's chunks or none, and says how many it held. None replaces a stored
    /// chunk, so a batch may come twice.
    pub fn store_batch(&self, batch: &[u8]) -> Result<u64, Error> {
        self.save.require_writable()?;
        let refuse = |why| Error::advice(format!("a batch of chunks {why}"), "generate it again");
        let (stamp, chunks) = self.read_batch(batch).ok_or_else(|| refuse("is damaged"))?;
        if stamp != digest(self.generator_spec()) {
            return Err(refuse("belongs to another world"));
        }
        self.store(&chunks, Durability::PowerCut)?;
        Ok(chunks.len() as u64)
    }

    fn read_batch(&self, batch: &[u8]) -> Option<([u8; 16], Vec<Placed>)> {
        let (_, body) = batch.split_first_chunk().filter(|(sum, body)| **sum == digest(body))?;
        let (stamp, mut rest) = body.split_first_chunk()?;
        let (mut chunks, recipe) = (Vec::new(), self.save.current.version);
        while !rest.is_empty() {
            let mut number = || Some(i32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?));
            let (position, length) = ([number()?, number()?], number()?);
            let data = rest.split_off(..length as usize)?.to_vec();
            chunks.push((position, Stored { origin: Origin { recipe, edited: false }, data }));
        }
        Some((*stamp, chunks))
    }
}

fn digest(bytes: impl AsRef<[u8]>) -> [u8; 16] {
    Digest::of_bytes(bytes.as_ref()).to_le_bytes()
}
