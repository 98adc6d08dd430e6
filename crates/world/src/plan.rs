//! A recipe, checked and compiled once for any number of seeds.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use mapwright_core::{Problem, Seeds, key};
use mapwright_field::{Field, Fields, Level};
use mapwright_noise::{Noise, NoiseSettings};

use crate::border::Border;
use crate::creatures::SpawnTables;
use crate::explore::Spawn;
use crate::features::Features;
use crate::gateways::{End, GatewaySettings};
use crate::layers::Layers;
use crate::processors::Processors;
use crate::rivers::Rivers;
use crate::shape::Base;
use crate::structures::{Structures, Yard};
use crate::zones::only;
use crate::{Blocks, Cache, Context, MAIN_DIMENSION, Recipe, World, Zones, parameters, promises};

/// The landscapes that a world keeps unless told otherwise: about 100 MB of the overworld's.
pub(crate) const USUAL_CACHE_SIZE: usize = 1024;

/// All of one dimension that does not depend on its seed.
#[derive(Debug)]
pub struct Plan {
    pub(crate) name: String,
    pub(crate) weather: Vec<String>,
    pub(crate) blocks: Blocks,
    pub(crate) base: Base,
    pub(crate) rivers: Option<Rivers>,
    pub(crate) border: Option<Border>,
    pub(crate) biomes: Zones,
    pub(crate) terrains: Zones,
    pub(crate) processors: Processors,
    pub(crate) spawn: Spawn,
    pub(crate) features: Features,
    pub(crate) spawn_tables: SpawnTables,
    pub(crate) structures: Structures,
    pub(crate) ends: Vec<End>,
    /// The expressions that conditions test.
    pub(crate) tests: Vec<Field>,
    noises: BTreeMap<String, NoiseSettings>,
    /// Its noises are placeholders until a world is made.
    fields: Fields,
}

impl Plan {
    /// Checks and compiles the top of a recipe, without its other dimensions and its gateways.
    pub fn new(recipe: &Recipe) -> Result<Arc<Self>, Problem> {
        Self::of_dimension(MAIN_DIMENSION, recipe, &BTreeMap::new())
    }

    pub(crate) fn of_dimension(
        name: &str,
        recipe: &Recipe,
        gateways: &BTreeMap<String, GatewaySettings>,
    ) -> Result<Arc<Self>, Problem> {
        recipe.validate()?;
        let blocks = Blocks::new(&recipe.blocks)?;
        let layers = Layers::new(recipe, &blocks)?;
        let mut fields = parameters::compile(recipe, layers.as_ref())?;
        let base = Base::new(recipe, &blocks, &fields, layers)?;
        let border = Border::new(recipe, &blocks, &mut fields)?;
        let rivers = Rivers::new(recipe, &blocks, &mut fields)?;
        let biomes = Zones::of_biomes(recipe, &fields)?;
        let terrains = Zones::new("terrain", &recipe.terrains, &key!["terrains"], recipe, &fields)?;
        terrains.require_flat()?;
        promises::limits(recipe)?;

        let mut context = Context {
            recipe,
            blocks: &blocks,
            biomes: &biomes,
            terrains: &terrains,
            fields: &mut fields,
            tests: Vec::new(),
        };
        context.validate_levels()?;
        let enabled = recipe.enabled.unwrap_or_default();
        let processors = Processors::new(&mut context)?.only_if(enabled.processors);
        let spawn = Spawn::new(&mut context)?;
        let features = Features::new(&mut context)?.only_if(enabled.features);
        let spawn_tables = SpawnTables::new(&mut context)?.only_if(enabled.creatures);
        let structures = Structures::new(&mut context)?.only_if(enabled.structures);
        let mut ends = End::all_in(name, gateways, &structures, &mut context)?;
        // The other dimension still asks for its partners, and must find none.
        ends.iter_mut().filter(|_| !enabled.structures).for_each(|end| end.chance = 0.0);

        let (tests, mut noises) = (context.tests, recipe.noises.clone());
        noises.insert(only::NOISE.to_owned(), only::noise());
        Ok(Arc::new(Self {
            name: name.to_owned(),
            weather: recipe.weather.clone(),
            blocks,
            base,
            rivers,
            border,
            biomes,
            terrains,
            processors,
            spawn,
            features,
            spawn_tables,
            structures,
            ends,
            tests,
            noises,
            fields,
        }))
    }

    /// The world of a seed. A noise's seed follows from that and its key, whatever `[seeds]` says.
    pub fn world(self: &Arc<Self>, seeds: &Seeds) -> World {
        let stream = seeds.main().root().named("noises");
        let fields =
            self.fields.with_noises(|key| Noise::new(&self.noises[key], stream.named(key)));
        let (fields, rivers) = Rivers::seeded(self.rivers.as_ref(), fields, seeds);
        let read = Vec::from_iter(self.fields_read());
        let processor_programs = self.processors.programs(&fields, &self.tests, &read);
        let program = fields.program(read.iter().chain(&processor_programs.given).copied());
        World {
            plan: Arc::clone(self),
            seeds: seeds.clone(),
            processor_programs,
            fields,
            program,
            test_programs: self.tests.iter().map(|_| OnceLock::new()).collect(),
            rivers,
            coarse_program: OnceLock::new(),
            level: Level::best(),
            cache_size: USUAL_CACHE_SIZE,
            surveys: Cache::default(),
            bare_chunks: Cache::default(),
            landscapes: Cache::default(),
            nursery: self.features.nursery(seeds),
            yard: Yard::default(),
            passages: None,
        }
    }

    /// The fields that stages read through a tile's columns.
    pub(crate) fn fields_read(&self) -> impl Iterator<Item = Field> {
        let zones = self.biomes.fields().chain(self.terrains.fields());
        let flat_tests = self.tests.iter().copied().filter(|&test| self.fields.is_flat(test));
        let zones = zones.chain(self.rivers.iter().flat_map(Rivers::fields));
        let zones = zones.chain(self.border.iter().map(|border| border.floor));
        zones.chain([self.base.density]).chain(flat_tests)
    }
}
