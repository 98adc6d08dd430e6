//! The stored chunks that differ from what the save's recipe would make.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use mapwright_store::Origin;
use mapwright_world::query::Stored;

use crate::pregenerate::chunks_between;
use crate::{Error, SavedWorld};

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
        let load = |position| self.load(position).map_err(|error| failure.set(error)).ok()?;
        question(&Stored { positions, source: Some((self.legends(), &load)) });
        failure.into_inner().map_or(Ok(()), Err)
    }

    /// The edited ones and those of earlier recipes, which do; and those of an earlier revision,
    /// which may.
    pub(crate) fn differing(
        &self,
        within: [RangeInclusive<i32>; 2],
    ) -> Result<BTreeMap<[i32; 2], bool>, Error> {
        let (save, dimension) = (self.save, self.dimension);
        let mut origins = save.with_store(|store| store.origins(&dimension.name, &within))?;
        let as_generated = Some(Origin { recipe: save.current.version, edited: false });
        origins.retain(|&at, origin| {
            *origin != as_generated || !save.generators().repeats(&dimension.world, at)
        });
        Ok(origins.into_iter().map(|(at, origin)| (at, origin != as_generated)).collect())
    }
}
