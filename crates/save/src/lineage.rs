//! The recipes that a save's new chunks depend on: the last, and those that it blends into.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use mapwright_map::{Entry, Legends};
use mapwright_store::{Names, Store, StoreError};
use mapwright_world::Frontiers;
use mapwright_world::era::{Era, Ids};
use serde::{Deserialize, Serialize};

use crate::file::File;
use crate::{Error, Generator, Generators, Load};

/// How a version of the recipe meets the land that was stored before it. Saves hold this as JSON.
#[derive(Clone, Default, Deserialize, Serialize)]
pub(crate) struct Meeting {
    /// How many ids of blocks the save had until then. With it, the frontiers blend into the
    /// version before; without it, into their own edges.
    pub blocks_before: Option<usize>,
    pub frontiers: Frontiers,
}

#[derive(Clone, Deserialize, Serialize)]
struct Step {
    recipe: String,
    meeting: Meeting,
    /// By dimension.
    ids: BTreeMap<String, Ids>,
}

/// All that makes chunks in a save's ids, but for the seed.
#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct Lineage {
    /// The latest comes first.
    steps: Vec<Step>,
    blocks: Vec<Entry>,
}

/// Reads lineages from a save.
pub(crate) struct Ancestry<'a> {
    pub file: &'a File,
    pub names: &'a Names,
    pub load: Load,
    pub seed: &'a str,
}

pub(crate) type Eras = BTreeMap<String, Arc<Era>>;

impl Meeting {
    pub fn stored(store: &Store, version: u32) -> Result<Option<Self>, StoreError> {
        let damaged = |_| StoreError::Damaged("its record of upgrades cannot be read".to_owned());
        store.era(version)?.map(|json| serde_json::from_str(&json).map_err(damaged)).transpose()
    }

    pub fn store(&self, store: &Store, version: u32) -> Result<(), StoreError> {
        store.add_era(version, &serde_json::json!(self).to_string())
    }
}

impl Ancestry<'_> {
    fn read<T>(&self, work: impl FnOnce(&Store) -> Result<T, StoreError>) -> Result<T, Error> {
        self.file.read(work).map_err(|error| Error::of_file(&self.file.path, &error))
    }

    /// The generators of an earlier version of the recipe.
    pub fn generators(&self, version: u32) -> Result<Generators, Error> {
        let name = format!("recipe {version} in {}", self.file.path.display());
        (self.load)(&name, &self.read(|store| store.recipe_at(version))?, self.seed)
            .map_err(Error::Input)
    }

    /// The lineage of a version with these generators, and its eras. `meeting` stands in for a
    /// stored one.
    pub fn trace(
        &self,
        mut version: u32,
        latest: &Generators,
        mut meeting: Option<Meeting>,
    ) -> Result<(Lineage, Eras), Error> {
        let (mut steps, mut earlier) = (Vec::new(), Vec::new());
        loop {
            let [own, next] =
                [version, version + 1].map(|it| self.read(|store| Meeting::stored(store, it)));
            let (own, generators) =
                (own?.or(meeting.take()).unwrap_or_default(), earlier.last().unwrap_or(latest));
            let is_last = self.read(Store::recipe_count)? == version;
            let count = if is_last {
                Some(self.names.blocks.entries().len())
            } else {
                next?.and_then(|it| it.blocks_before)
            };
            let ids = |it: &Generator| {
                Ok((
                    it.world.name().to_owned(),
                    ids(&it.legends, self.names, count, &self.file.path)?,
                ))
            };
            let (ids, follows) = (
                generators.dimensions.iter().map(ids).collect::<Result<_, Error>>()?,
                own.blocks_before.is_some(),
            );
            let goes_on = follows && !own.frontiers.is_empty() && version > 1;
            steps.push(Step { recipe: generators.text(), meeting: own, ids });
            if !goes_on {
                break;
            }
            version -= 1;
            earlier.push(self.generators(version)?);
        }
        let lineage = Lineage { steps, blocks: self.names.blocks.entries().to_vec() };
        let eras = lineage.eras_of([latest].into_iter().chain(&earlier).collect());
        Ok((lineage, eras.expect("its ids were made for these generators")))
    }
}

/// The save's ids for a generator under which it had `count` ids of blocks.
fn ids(own: &Legends, names: &Names, count: Option<usize>, path: &Path) -> Result<Ids, Error> {
    let all = |entries: &[Entry], find: &dyn Fn(&str) -> Option<u16>| {
        let missing =
            |name| Error::of_file(path, &StoreError::Damaged(format!("its names lack `{name}`")));
        entries
            .iter()
            .map(|it| find(&it.name).ok_or_else(|| missing(&it.name)))
            .collect::<Result<_, _>>()
    };
    let is_last = count == Some(names.blocks.entries().len());
    let block = |name: &str| {
        is_last
            .then(|| names.blocks.find(name))
            .flatten()
            .or_else(|| names.blocks.find_earlier(name, count))
    };
    Ok(Ids {
        blocks: all(&own.blocks, &block)?,
        biomes: all(&own.biomes, &|name| names.biomes.find(name))?,
        terrains: all(&own.terrains, &|name| names.terrains.find(name))?,
    })
}

impl Lineage {
    /// Its eras in another process, unless it does not fit this release's generators.
    pub fn eras(&self, load: Load, seed: &str) -> Result<Option<Eras>, Error> {
        let all =
            self.steps.iter().map(|step| load("recipe", &step.recipe, seed).map_err(Error::Input));
        Ok(self.eras_of(all.collect::<Result<Vec<_>, _>>()?.iter().collect()))
    }

    fn eras_of(&self, generators: Vec<&Generators>) -> Option<Eras> {
        let mut eras = Eras::new();
        for (Step { meeting, ids, .. }, generators) in self.steps.iter().zip(generators).rev() {
            let era = |Generator { world, legends }: &Generator| {
                let (name, ids) = (world.name().to_owned(), ids.get(world.name())?.clone());
                let counts = [&legends.blocks, &legends.biomes, &legends.terrains].map(Vec::len);
                (counts == [&ids.blocks, &ids.biomes, &ids.terrains].map(Vec::len)).then_some(())?;
                let frontier = meeting.frontiers.get(&name).cloned();
                let earlier = eras.get(&name).filter(|_| frontier.is_some()).cloned();
                let world = match eras.is_empty() {
                    true => world.clone(),
                    false => Arc::new(world.keeping_off(&meeting.frontiers)),
                };
                Some((name, Arc::new(Era::new(world, (ids, &self.blocks), frontier, earlier))))
            };
            eras = generators.dimensions.iter().map(era).collect::<Option<_>>()?;
        }
        Some(eras)
    }
}
