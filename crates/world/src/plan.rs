//! A recipe, checked and compiled once for any number of seeds.

use std::collections::BTreeMap;
use std::sync::Arc;

use mapwright_core::{Problem, Seeds, key};
use mapwright_field::{Field, Fields, Level};
use mapwright_noise::{Noise, NoiseSettings};

use crate::shape::Base;
use crate::{Blocks, Recipe, World, Zones, parameters};

/// All of a world that does not depend on its seed.
#[derive(Debug)]
pub struct Plan {
    pub(crate) blocks: Blocks,
    pub(crate) base: Base,
    pub(crate) biomes: Zones,
    pub(crate) terrains: Zones,
    noises: BTreeMap<String, NoiseSettings>,
    /// Its noises are placeholders until a world is made.
    fields: Fields,
}

impl Plan {
    /// Checks and compiles a recipe.
    pub fn new(recipe: &Recipe) -> Result<Arc<Self>, Problem> {
        recipe.validate()?;
        let blocks = Blocks::new(&recipe.blocks)?;
        let fields = parameters::compile(recipe)?;
        let base = Base::new(recipe, &blocks, &fields)?;
        let biomes = Zones::new("biome", &recipe.biomes, &key!["biomes"], recipe, &fields)?;
        let terrains = Zones::new("terrain", &recipe.terrains, &key!["terrains"], recipe, &fields)?;
        terrains.require_flat()?;
        Ok(Arc::new(Self { blocks, base, biomes, terrains, noises: recipe.noises.clone(), fields }))
    }

    /// The world of a seed. A noise's seed follows from that and its key, whatever `[seeds]` says.
    pub fn world(self: &Arc<Self>, seeds: &Seeds) -> World {
        let stream = seeds.main().root().named("noises");
        let fields =
            self.fields.with_noises(|key| Noise::new(&self.noises[key], stream.named(key)));
        let program = fields.program(self.fields_read());
        World { plan: Arc::clone(self), fields, program, level: Level::best() }
    }

    /// The fields that stages read through a tile's columns.
    fn fields_read(&self) -> impl Iterator<Item = Field> {
        self.biomes.fields().chain(self.terrains.fields()).chain([self.base.density])
    }
}
