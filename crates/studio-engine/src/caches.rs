//! Recipes, worlds and maps, made once for the calls that share them.

use std::hash::Hash;
use std::sync::Arc;

use mapwright::internal::steps;
use mapwright::{CancelToken, Fog, Loader, Map, Options, Picture, Recipe, World, generate_with};
use mapwright_core::Digest;
use quick_cache::sync::Cache;
use serde_json::Value as Json;

use super::requests::{Job, Region, Source, limit_cells};
use crate::refusal::Refusal;

pub(super) struct Loaded {
    pub recipe: Recipe,
    /// The resolved recipe, without its embedded files.
    pub settings: Json,
    /// Whether a required option is not set, which the command line would refuse.
    pub takes_defaults: bool,
    /// Of the resolved recipe, so that a map outlives a change to a comment.
    pub digest: Digest,
}

/// A resolved recipe and a seed.
type Seeded = (Digest, String);

/// The last few results. A refusal is one too, since it may have taken as long as a map.
type Recent<K, V> = Cache<K, Result<Arc<V>, Refusal>>;

pub(super) struct Caches {
    loader: Loader,
    options: Options,
    recipes: Recent<Source, Loaded>,
    worlds: Recent<Seeded, World>,
    maps: Recent<(Seeded, Option<String>, Option<Region>), Map>,
    fogs: Recent<Seeded, Fog>,
    steps: Recent<Seeded, Vec<(String, Picture)>>,
}

impl Caches {
    pub fn new(loader: Loader, threads: usize) -> Self {
        Self {
            loader,
            options: Options::new().threads(threads),
            recipes: Cache::new(8),
            worlds: Cache::new(3),
            maps: Cache::new(16),
            fogs: Cache::new(1),
            steps: Cache::new(1),
        }
    }

    /// Reads the recipe's files again. Later calls with the same source reuse the result.
    pub fn load_afresh(&self, source: &Source) -> Result<Arc<Loaded>, Refusal> {
        self.recipes.remove(source);
        self.load(source)
    }

    pub fn map(&self, job: &Job, cancel: &CancelToken) -> Result<Arc<Map>, Refusal> {
        let (recipe, key) = self.prepare(job)?;
        let options = self.options.clone().cancel(cancel);
        cached(&self.maps, &(key, job.dimension.clone(), job.region.clone()), || {
            match &job.region {
                None => Ok(generate_with(&recipe, &job.seed, &options)?),
                Some(region) => {
                    let options = region.applied_to(options)?;
                    Ok(self.world(job)?.map(&options)?)
                }
            }
        })
    }

    pub fn world(&self, job: &Job) -> Result<World, Refusal> {
        let (recipe, key) = self.prepare(job)?;
        let world = cached(&self.worlds, &key, || Ok(World::new(&recipe, &job.seed)?))?;
        Ok(world.dimension(job.dimension.as_deref().unwrap_or(world.dimension_name()))?)
    }

    pub fn fog(&self, job: &Job, cancel: &CancelToken) -> Result<Arc<Fog>, Refusal> {
        cached(&self.fogs, &self.prepare(job)?.1, || Ok(Fog::new(&*self.map(job, cancel)?)?))
    }

    pub fn steps(
        &self,
        job: &Job,
        cancel: &CancelToken,
    ) -> Result<Arc<Vec<(String, Picture)>>, Refusal> {
        let (recipe, key) = self.prepare(job)?;
        cached(&self.steps, &key, || {
            Ok(steps(&recipe, &job.seed, &self.options.clone().cancel(cancel))?)
        })
    }

    fn prepare(&self, job: &Job) -> Result<(Recipe, Seeded), Refusal> {
        let loaded = self.load(&job.source)?;
        let side = |key| loaded.settings[key].as_u64().unwrap_or(1);
        limit_cells(side("width").saturating_mul(side("height")))?;
        Ok((loaded.recipe.clone(), (loaded.digest, job.seed.clone())))
    }

    pub fn load(&self, source: &Source) -> Result<Arc<Loaded>, Refusal> {
        cached(&self.recipes, source, || {
            let loader = source.sets.iter().fold(self.loader.clone(), Loader::set);
            let load = |loader: Loader| loader.load_text(&source.name, &source.text);
            let strict = load(loader.clone());
            let takes_defaults = strict.is_err();
            let recipe = strict.or_else(|_| load(loader.accept_defaults()))?;
            let resolved = recipe.to_json();
            let mut settings: Json = serde_json::from_str(&resolved).map_err(Refusal::of)?;
            settings["files"].take();
            Ok(Loaded {
                recipe,
                settings,
                takes_defaults,
                digest: Digest::of_bytes(resolved.as_bytes()),
            })
        })
    }
}

/// The value of a key. Calls that ask for it at the same time wait for one `make`; if that is
/// canceled, the next of them begins its own.
fn cached<K: Clone + Eq + Hash, V>(
    cache: &Recent<K, V>,
    key: &K,
    make: impl FnOnce() -> Result<V, Refusal>,
) -> Result<Arc<V>, Refusal> {
    cache.get_or_insert_with(key, || match make() {
        Err(refusal) if refusal.is_canceled => Err(refusal),
        outcome => Ok(outcome.map(Arc::new)),
    })?
}
