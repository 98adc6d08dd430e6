//! Generating a save's chunks in another process, which never sees the file.
//!
//! A blueprint goes out once. Each list of positions comes back as a parcel: the digest of the rest,
//! the digest of the blueprint, and for each chunk its x, its z, its length and its stored bytes.

use mapwright_core::Digest;
use mapwright_store::{Durability, Origin, Stored, encode};
use serde::{Deserialize, Serialize};

use super::dimension::Ids;
use super::{SavedWorld, worlds};
use crate::{Error, Options, Recipe, Seed, World};

const RELEASE: &str = env!("CARGO_PKG_VERSION");

type Placed = ([i32; 2], Stored);

#[derive(Serialize, Deserialize)]
struct Blueprint {
    release: String,
    recipe: String,
    seed: String,
    dimension: String,
    ids: Ids,
}

/// Makes the chunks of one dimension of one save, as that save stores them.
pub struct Workshop {
    world: World,
    ids: Ids,
    stamp: [u8; 16],
}

impl Workshop {
    /// The workshop for a [`SavedWorld::blueprint`].
    pub fn new(blueprint: &str) -> Result<Self, Error> {
        let help = "install the same release of Mapwright on every machine";
        let unreadable = || Error::advice("the save's blueprint cannot be read", help);
        let Blueprint { release, recipe, seed, dimension, ids } =
            serde_json::from_str(blueprint).map_err(|_| unreadable())?;
        if release != RELEASE {
            let message = format!("the save is open in Mapwright {release}, and this is {RELEASE}");
            return Err(Error::advice(message, help));
        }
        let mut worlds = worlds(&Recipe::parse(&recipe)?, &Seed::from(seed))?.into_iter();
        let found = worlds.find(|(name, world)| *name == dimension && ids.fit(world.legends()));
        Ok(Self { world: found.ok_or_else(unreadable)?.1, ids, stamp: digest(blueprint) })
    }

    /// The parcel of these chunks.
    pub fn parcel(&self, positions: &[[i32; 2]], options: &Options) -> Result<Vec<u8>, Error> {
        let chunks = options.workers()?.map(positions.len(), |index| {
            encode(&self.ids.generate(&self.world, positions[index]))
        });
        let mut body = self.stamp.to_vec();
        for (&[x, z], data) in positions.iter().zip(chunks) {
            body.extend([x, z, data.len() as i32].into_iter().flat_map(i32::to_le_bytes));
            body.extend(data);
        }
        Ok([&digest(&body)[..], &body].concat())
    }
}

#[doc(hidden)]
impl SavedWorld<'_> {
    /// All that a [`Workshop`] needs.
    pub fn blueprint(&self) -> String {
        let blueprint = Blueprint {
            release: RELEASE.to_owned(),
            recipe: self.save.recipe().to_json(),
            seed: self.save.seed.to_string(),
            dimension: self.dimension.name.clone(),
            ids: self.dimension.ids.clone(),
        };
        serde_json::json!(blueprint).to_string()
    }

    /// Stores all of a parcel's chunks or none, and says how many it held. None replaces a stored
    /// chunk, so a parcel may come twice.
    pub fn store_parcel(&self, parcel: &[u8]) -> Result<u64, Error> {
        self.save.require_writable()?;
        let refuse = |why| Error::advice(format!("a parcel of chunks {why}"), "generate it again");
        let (stamp, chunks) = self.unwrap(parcel).ok_or_else(|| refuse("is damaged"))?;
        if stamp != digest(self.blueprint()) {
            return Err(refuse("belongs to another world"));
        }
        self.store(&chunks, Durability::PowerCut)?;
        Ok(chunks.len() as u64)
    }

    fn unwrap(&self, parcel: &[u8]) -> Option<([u8; 16], Vec<Placed>)> {
        let (_, body) = parcel.split_first_chunk().filter(|(sum, body)| **sum == digest(body))?;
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
