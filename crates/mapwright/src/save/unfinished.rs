//! The structures that stored chunks have begun.

use std::collections::BTreeSet;

use super::SavedWorld;
use crate::Error;

/// Finishing one structure can begin another. Where they stand so close that this never ends,
/// it is given up after this many chunks more than the save has.
const MOST_CHUNKS: usize = 1 << 16;

impl SavedWorld<'_> {
    /// The chunks that the save lacks and that begun structures reach into.
    pub(super) fn unfinished(&self) -> Result<Vec<[i32; 2]>, Error> {
        let everywhere = [i32::MIN..=i32::MAX, i32::MIN..=i32::MAX];
        let stored =
            self.save.with_store(|store| store.positions(&self.dimension.name, &everywhere))?;
        let (mut open, mut missing) = (Vec::from_iter(stored.iter().copied()), BTreeSet::new());
        while let Some(chunk) = open.pop() {
            let reached = self.dimension.world.inner().chunks_of_structures_in(chunk);
            open.extend(
                reached
                    .into_iter()
                    .filter(|other| !stored.contains(other) && missing.insert(*other)),
            );
            if missing.len() > stored.len() + MOST_CHUNKS {
                let message =
                    "the save's structures stand so close that finishing one always begins another";
                return Err(Error::advice(message, "keep this recipe for this save"));
            }
        }
        Ok(missing.into_iter().collect())
    }
}
