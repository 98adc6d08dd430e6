//! Whether a log of save format 1, which does not say whose it is, belongs to the save beside it.

use std::path::Path;

use mapwright_store::{EVERYWHERE, Store, decode};
use mapwright_world::Chunk;

use crate::{Current, Load};

/// How many of a dimension's new chunks may be generated again, to find one that is of this world.
const SAMPLE: usize = 8;

/// Whether the save with the log is a later state of the save without it. That one may be half
/// written, so what cannot be read of it does not count.
pub(crate) fn continues(with: &Store, without: &Store, load: Load) -> bool {
    let Ok(current) = Current::stored_in(with, Path::new(""), load) else { return false };
    if without.seed().is_ok_and(|earlier| earlier != current.generators.seed.as_str()) {
        return false;
    }
    current.dimensions.iter().all(|dimension| {
        let name = dimension.name.as_str();
        let Ok(now) = with.origins(name, EVERYWHERE) else { return false };
        let earlier = without.origins(name, EVERYWHERE).unwrap_or_default();
        let mut new = Vec::new();
        for &position in now.keys() {
            let [now, earlier] =
                [with, without].map(|it| it.chunk((name, position)).ok().flatten());
            let Some(stored) = now.filter(|now| Some(now) != earlier.as_ref()) else { continue };
            let Some(chunk) = decode(&stored.data, position, &current.names) else { return false };
            if stored.origin.recipe == current.version && new.len() < SAMPLE {
                new.push(chunk);
            }
        }
        // In that format an edit leaves the ground and the terrains as they were generated.
        let is_of_this_world = |chunk: &Chunk| {
            let generated = dimension.generate(chunk.position);
            (&chunk.ground, &chunk.terrains) == (&generated.ground, &generated.terrains)
        };
        earlier.keys().all(|position| now.contains_key(position))
            && (new.is_empty() || new.iter().any(is_of_this_world))
    })
}
