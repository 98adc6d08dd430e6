//! The stored chunks that differ from what the save's recipe would make.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use mapwright_store::Origin;
use mapwright_world::SIDE;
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
        // Every chunk of a world that repeats has a copy within one period.
        let [across, down] = self.dimension.world.wrap().0;
        let reach =
            i64::from(if across.min(down) > 0 { radius.min(across.max(down)) } else { radius });
        let differing = self.differing(near.map(|it| chunks_between(it - reach, it + reach)))?;
        let positions = differing.into_keys().collect();
        let failure = OnceCell::new();
        let blended = |position| self.dimension.era.blends(position);
        let load = |position| {
            let stored = self.load(position).map_err(|error| failure.set(error)).ok()?;
            stored.or_else(|| Some(self.dimension.generate(position)))
        };
        question(&Stored {
            positions,
            blended: Some(&blended),
            source: Some((self.legends(), &load)),
        });
        failure.into_inner().map_or(Ok(()), Err)
    }

    /// The origins of the chunks in a rectangle, with the edits that are not yet in the file.
    pub(crate) fn origins(
        &self,
        within: &[RangeInclusive<i32>; 2],
    ) -> Result<BTreeMap<[i32; 2], Option<Origin>>, Error> {
        let [low, high] = [RangeInclusive::start, RangeInclusive::end]
            .map(|end| within.each_ref().map(|it| i64::from(*end(it)) * SIDE as i64));
        let mut origins = BTreeMap::new();
        for by in self
            .dimension
            .world
            .wrap()
            .copies(low, high)
            .map(|by| by.map(|it| (it / SIDE as i64) as i32))
        {
            let home = self.origins_at_home(
                &[0, 1].map(|axis| within[axis].start() - by[axis]..=within[axis].end() - by[axis]),
            )?;
            origins
                .extend(home.into_iter().map(|([x, z], origin)| ([x + by[0], z + by[1]], origin)));
        }
        Ok(origins)
    }

    fn origins_at_home(
        &self,
        within @ [xs, zs]: &[RangeInclusive<i32>; 2],
    ) -> Result<BTreeMap<[i32; 2], Option<Origin>>, Error> {
        let (name, waiting) = (&self.dimension.name, lock(&self.save.file.waiting));
        let inside = waiting
            .chunks
            .iter()
            .filter(|((own, [x, z]), _)| own == name && xs.contains(x) && zs.contains(z));
        let changed =
            Vec::from_iter(inside.map(|(key, it)| (key.1, it.chunk.as_ref().map(|it| it.origin))));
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
