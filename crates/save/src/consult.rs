//! The stored chunks that differ from what the save's recipe would make.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use mapwright_store::Origin;
use mapwright_world::query::Stored;

use crate::pregenerate::chunks_between;
use crate::{Error, SavedWorld, lock};

impl SavedWorld<'_> {
    /// Shows a question those within a radius of a column. If one cannot be read, its answer is void.
    pub fn consult(
        &self,
        near: [i64; 2],
        radius: u32,
        question: &mut dyn FnMut(&Stored),
    ) -> Result<(), Error> {
        let reach = i64::from(radius);
        let differing = self.differing(near.map(|it| chunks_between(it - reach, it + reach)))?;
        let positions = differing.into_keys().collect();
        let failure = OnceCell::new();
        let blended = |position| self.dimension.era.blends(position);
let load = |position| {
let stored = self.load(position).map_err(|error| failure.set(error)).ok()?;
stored.or_else(|| Some(self.dimension.generate(position)))
};
question(&Stored { positions, blended: Some(&blended), source: Some((self.legends(), &load)) });
        failure.into_inner().map_or(Ok(()), Err)
    }

    /// The origins of the chunks in a rectangle, with the edits that are not yet in the file.
    pub(crate) fn origins(
        &self,
        within @ [xs, zs]: &[RangeInclusive<i32>; 2],
    ) -> Result<BTreeMap<[i32; 2], Option<Origin>>, Error> {
        let (name, waiting) = (&self.dimension.name, lock(&self.save.file.waiting));
        let inside = waiting.chunks.iter().filter(|((own, [x, z]), _)| own == name && xs.contains(x) && zs.contains(z));
        let changed = Vec::from_iter(inside.map(|(key, it)| (key.1, it.chunk.as_ref().map(|it| it.origin))));
        drop(waiting);
        let mut origins = self.save.with_store(|store| store.origins(name, within))?;
        for (position, origin) in changed {
            origins.remove(&position);
            origins.extend(origin.map(|origin| (position, Some(origin))));
        }
        Ok(origins)
    }

    /// The edited ones and those of earlier recipes, which do; and those of an earlier revision,
    /// which may.
    pub(crate) fn differing(
        &self,
        within: [RangeInclusive<i32>; 2],
    ) -> Result<BTreeMap<[i32; 2], bool>, Error> {
        let (save, dimension) = (self.save, self.dimension);
        let mut origins = self.origins(&within)?;
        let as_generated = Some(Origin { recipe: save.current.version, edited: false });
        origins.retain(|&at, origin| {
            *origin != as_generated || !save.generators().repeats(&dimension.world, at)
        });
        Ok(origins.into_iter().map(|(at, origin)| (at, origin != as_generated)).collect())
    }
}
