//! Whether a log of save format 1, which does not say whose it is, belongs to the save beside it.

use std::path::Path;

use mapwright_store::{EVERYWHERE, Store, decode};
use mapwright_world::Chunk;

use crate::{Generator, Generators, Load};

/// How many of a dimension's new chunks may be generated again, to find one that is of this world.
const SAMPLE: usize = 8;

/// Whether the save with the log is a later state of the save without it. That one may be half
/// written, so what cannot be read of it does not count.
pub(crate) fn continues(with: &Store, without: &Store, load: Load) -> bool {
    let Ok(generators) = Generators::stored_in(with, Path::new(""), load) else { return false };
    let (Ok(version), Ok(names)) = (with.recipe_count(), with.names()) else { return false };
    if without.seed().is_ok_and(|earlier| earlier != generators.seed.as_str()) {
        return false;
    }
    generators.dimensions.iter().all(|Generator { world, legends }| {
        let name = world.name();
        let Ok(now) = with.origins(name, EVERYWHERE) else { return false };
        let earlier = without.origins(name, EVERYWHERE).unwrap_or_default();
        let mut new = Vec::new();
        for &position in now.keys() {
            let [now, earlier] =
                [with, without].map(|it| it.chunk((name, position)).ok().flatten());
            let Some(stored) = now.filter(|now| Some(now) != earlier.as_ref()) else { continue };
            let Some(chunk) = decode(&stored.data, position, &names) else { return false };
            if stored.origin.recipe == version && new.len() < SAMPLE {
                new.push(chunk);
            }
        }
        // In that format an edit leaves the ground and the terrains as they were generated.
        let is_of_this_world = |chunk: &Chunk| {
            let generated = world.chunk(chunk.position[0], chunk.position[1]);
            let terrains = generated
                .terrains
                .iter()
                .map(|it| names.terrains.find(&legends.terrains[usize::from(it.0)].name));
            chunk.ground == generated.ground
                && terrains.eq(chunk.terrains.iter().map(|it| Some(it.0)))
        };
        earlier.keys().all(|position| now.contains_key(position))
            && (new.is_empty() || new.iter().any(is_of_this_world))
    })
}
