//! Recipes, worlds and maps, made once for the calls that share them.

use std::sync::Arc;

use mapwright::internal::steps;
use mapwright::{Fog, Loader, Map, Options, Picture, Recipe, World, generate_with};
use mapwright_core::Digest;
use serde_json::Value as Json;

use super::recent::Recent;
use super::requests::{Job, Region, Source, limit_cells};
use crate::folder::Folder;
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

pub(super) struct Works {
    folder: Folder,
    options: Options,
    recipes: Recent<Source, Loaded>,
    worlds: Recent<Seeded, World>,
    maps: Recent<(Seeded, Option<String>, Option<Region>), Map>,
    fogs: Recent<Seeded, Fog>,
    steps: Recent<Seeded, Vec<(String, Picture)>>,
}

impl Works {
    pub fn new(folder: Folder, threads: usize) -> Self {
        Self {
            folder,
            options: Options::new().threads(threads),
            recipes: Recent::new(8),
            worlds: Recent::new(3),
            maps: Recent::new(16),
            fogs: Recent::new(1),
            steps: Recent::new(1),
        }
    }

    /// Reads the recipe's files again. Later calls with the same source reuse the result.
    pub fn load_afresh(&self, source: &Source) -> Result<Arc<Loaded>, Refusal> {
        self.recipes.forget(source);
        self.load(source)
    }

    pub fn map(&self, job: &Job) -> Result<Arc<Map>, Refusal> {
        let (recipe, key) = self.prepare(job)?;
        self.maps.get((key, job.dimension.clone(), job.region.clone()), || match &job.region {
            None => Ok(generate_with(&recipe, &job.seed, &self.options)?),
            Some(region) => {
                let options = region.applied_to(self.options.clone())?;
                Ok(self.world(job)?.map(&options)?)
            }
        })
    }

    pub fn world(&self, job: &Job) -> Result<World, Refusal> {
        let (recipe, key) = self.prepare(job)?;
        let world = self.worlds.get(key, || Ok(World::new(&recipe, &job.seed)?))?;
        Ok(world.dimension(job.dimension.as_deref().unwrap_or(world.dimension_name()))?)
    }

    pub fn fog(&self, job: &Job) -> Result<Arc<Fog>, Refusal> {
        self.fogs.get(self.prepare(job)?.1, || Ok(Fog::new(&*self.map(job)?)?))
    }

    pub fn steps(&self, job: &Job) -> Result<Arc<Vec<(String, Picture)>>, Refusal> {
        let (recipe, key) = self.prepare(job)?;
        self.steps.get(key, || Ok(steps(&recipe, &job.seed, &self.options)?))
    }

    fn prepare(&self, job: &Job) -> Result<(Recipe, Seeded), Refusal> {
        let loaded = self.load(&job.source)?;
        let side = |key| loaded.settings[key].as_u64().unwrap_or(1);
        limit_cells(side("width").saturating_mul(side("height")))?;
        Ok((loaded.recipe.clone(), (loaded.digest, job.seed.clone())))
    }

    pub fn load(&self, source: &Source) -> Result<Arc<Loaded>, Refusal> {
        self.recipes.get(source.clone(), || {
            let loader = source.sets.iter().fold(Loader::new(self.folder.clone()), Loader::set);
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
