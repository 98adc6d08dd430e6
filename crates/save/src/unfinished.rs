//! The structures and gateways that stored chunks have begun.

use std::collections::BTreeSet;

use mapwright_store::EVERYWHERE;
use mapwright_world::Crossing;

use crate::{Error, Save};

/// Finishing one structure can begin another. Where they stand so close that this never ends,
/// it is given up after this many chunks more than the save has.
const MOST_CHUNKS: usize = 1 << 16;

/// A chunk, after the index of its dimension.
type ChunkKey = (usize, [i32; 2]);

impl Save {
    /// For each dimension, the chunks that the save lacks and that what was begun reaches into.
    pub(crate) fn unfinished(&self) -> Result<Vec<Vec<[i32; 2]>>, Error> {
        let (dimensions, mut stored) = (&self.current.dimensions, BTreeSet::new());
        for (index, dimension) in dimensions.iter().enumerate() {
            let own = self.with_store(|store| store.origins(&dimension.name, EVERYWHERE))?;
            stored.extend(own.into_keys().map(|chunk| (index, chunk)));
        }
        let (mut open, mut missing) = (Vec::from_iter(stored.iter().copied()), BTreeSet::new());
        while let Some(place) = open.pop() {
            let reached = self.reached_from(place).into_iter();
            open.extend(reached.filter(|other| !stored.contains(other) && missing.insert(*other)));
            if missing.len() > stored.len() + MOST_CHUNKS {
                let message =
                    "the save's structures stand so close that finishing one always begins another";
                return Err(Error::advice(message, "keep this recipe for this save"));
            }
        }
        let mut by_dimension = vec![Vec::new(); dimensions.len()];
        missing.into_iter().for_each(|(index, chunk)| by_dimension[index].push(chunk));
        Ok(by_dimension)
    }

    /// Every chunk of the structures in one chunk, and of both ends of its gateways.
    fn reached_from(&self, (index, chunk): ChunkKey) -> Vec<ChunkKey> {
        let dimensions = &self.current.dimensions;
        let (world, mut reached) = (&dimensions[index].world, Vec::new());
        let mut add =
            |index, chunks: Vec<_>| reached.extend(chunks.into_iter().map(|at| (index, at)));
        add(index, world.chunks_of_structures_in(chunk));
        for Crossing { partner, chunks: [here, there], .. } in world.crossings_in(chunk) {
            let partner = dimensions.iter().position(|dimension| dimension.name == partner);
            add(index, here);
            add(partner.expect("a gateway joins two dimensions of its recipe"), there);
        }
        reached
    }
}
