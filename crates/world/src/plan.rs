//! A recipe, checked and compiled once for any number of seeds.

use std::collections::BTreeMap;
use std::sync::Arc;

use mapwright_core::{Problem, Seeds, Step, key};
use mapwright_field::{Field, Fields};
use mapwright_noise::{Noise, NoiseSettings};

use crate::compile::{Context, SpawnPlan, Zones, only, parameters};
use crate::layers::creatures::CreaturePlan;
use crate::layers::features::FeaturePlan;
use crate::layers::gateways::{End, GatewaySettings};
use crate::layers::landscape::LandscapePlan;
use crate::layers::layouts::StructurePlan;
use crate::layers::rivers::{RiverPlan, follow_density};
use crate::layers::roads::RoadPlan;
use crate::layers::terrain::{Base, Border, BorderSettings, Strata, TerrainPlan};
use crate::model::Blocks;
use crate::recipe::Recipe;

/// The plan of each dimension, in the order of [`Recipe::dimension_names`].
#[derive(Debug)]
pub struct Dimensions(pub(crate) Vec<Plan>);

impl Dimensions {
    /// Checks and compiles all of a recipe.
    pub fn new(recipe: &Recipe) -> Result<Arc<Self>, Problem> {
        recipe.validate_dimensions()?;
        let plan = |name| {
            let (own, home) = recipe.dimension(name);
            Plan::new(name, own, &recipe.gateways).map_err(|mut problem| {
                if problem.key.0.first() != Some(&Step::from("gateways")) {
                    problem.key.0.splice(..0, home.0);
                }
                problem
            })
        };
        Ok(Arc::new(Self(recipe.dimension_names().map(plan).collect::<Result<_, _>>()?)))
    }

    /// The settings of its recipe that can have no effect beside the others.
    pub fn idle(&self, recipe: &Recipe) -> Vec<Problem> {
        let of_dimension = |plan: &Plan| {
            let mut idle = plan.idle.clone();
            idle.iter_mut()
                .for_each(|it| drop(it.key.0.splice(..0, recipe.dimension(&plan.name).1.0)));
            idle
        };
        self.0.iter().flat_map(of_dimension).collect()
    }

    /// What the second revision corrects in these worlds.
    pub fn corrections(&self) -> Vec<&'static str> {
        let rivers = || self.0.iter().filter_map(|plan| plan.rivers.as_ref());
        let has_pieces =
            |plan: &Plan| plan.structures.ids().next().is_some() || !plan.ends.is_empty();
        let corrections = [
            (
                self.0.iter().any(has_pieces),
                "pieces keep off the mouths of caves, and turn all their states",
            ),
            (rivers().any(|rivers| rivers.follows_density), "rivers follow the density"),
            (rivers().next().is_some(), "coarse maps have valleys and large rivers"),
        ];
        corrections.into_iter().filter_map(|(applies, what)| applies.then_some(what)).collect()
    }

    /// Their names. A dimension's index is its place among these.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.iter().map(|plan| plan.name.as_str())
    }

    /// The index of the dimension with this name.
    pub fn find(&self, name: &str) -> Result<usize, Problem> {
        let unknown = || Problem::unknown(key![], "dimension", name, self.names());
        self.names().position(|known| known == name).ok_or_else(unknown)
    }
}

/// The plan of each layer of one dimension.
#[derive(Debug)]
pub(crate) struct Plan {
    pub name: String,
    pub weather: Vec<String>,
    pub blend: u32,
    pub rivers: Option<Arc<RiverPlan>>,
    pub terrain: Arc<TerrainPlan>,
    pub landscape: Arc<LandscapePlan>,
    pub structures: Arc<StructurePlan>,
    pub roads: Option<Arc<RoadPlan>>,
    pub features: Arc<FeaturePlan>,
    pub creatures: Arc<CreaturePlan>,
    pub has_creatures: bool,
    pub ends: Arc<[End]>,
    pub spawn: SpawnPlan,
    /// The expressions that conditions test.
    pub tests: Vec<Field>,
    idle: Vec<Problem>,
    noises: BTreeMap<String, NoiseSettings>,
    /// Its noises are placeholders until there is a seed.
    fields: Fields,
}

impl Plan {
    /// Hands each layer its own settings.
    fn new(
        name: &str,
        recipe: &Recipe,
        gateways: &BTreeMap<String, GatewaySettings>,
    ) -> Result<Self, Problem> {
        recipe.validate()?;
        let (common, blocks) = (recipe.common(), Blocks::new(&recipe.blocks)?);
        let inside = recipe.border.as_ref().map(BorderSettings::inside);
        let strata = Strata::new(&common, &blocks)?;
        let mut fields = fields_of(recipe, strata.as_ref())?;
        let found = match recipe.rivers.as_ref().is_some_and(|rivers| rivers.enabled) {
            true => follow_density(&mut fields, inside, &common)?,
            false => None,
        };
        let base = Base::new(&common, &blocks, &fields, strata)?;
        let border =
            recipe.border.as_ref().map(|own| Border::new(own, &common, &blocks, &mut fields));
        let border = border.transpose()?;
        let rivers =
            |own| RiverPlan::new(own, found, inside, &common, &blocks, &mut fields).map(Arc::new);
        let rivers = recipe.rivers.as_ref().map(rivers).transpose()?;
        let (biomes, terrains) =
            (Zones::of_biomes(&common, &fields)?, Zones::of_terrains(&common, &fields)?);
        recipe.limits()?;

        let mut context = Context {
            common,
            blocks: &blocks,
            biomes: &biomes,
            terrains: &terrains,
            fields: &mut fields,
            tests: Vec::new(),
            idle: Vec::new(),
        };
        context.validate_levels()?;
        recipe.border.iter().for_each(|border| border.note_idle(&mut context));
        let landscape = LandscapePlan::new(&recipe.processors, &mut context)?;
        let spawn = SpawnPlan::new(&recipe.spawn, inside, &mut context)?;
        let structures = StructurePlan::new(&recipe.structure_tables(), &mut context)?;
        let roads = RoadPlan::new(&structures, &mut context)?;
        let features =
            FeaturePlan::new(&recipe.features, &recipe.shapes, &structures.table, &mut context)?;
        let creatures = CreaturePlan::new(&recipe.creatures, &recipe.spawn_tables, &mut context)?;
        let mut ends = End::all_in(name, gateways, &structures.table, &mut context)?;

        let enabled = recipe.enabled.unwrap_or_default();
        // The other dimension still asks for its partners, and must find none.
        ends.iter_mut().filter(|_| !enabled.structures).for_each(|end| end.chance = 0.0);
        let (tests, idle, mut noises) = (context.tests, context.idle, recipe.noises.clone());
        noises.insert(only::NOISE.to_owned(), only::noise());
        Ok(Self {
            name: name.to_owned(),
            weather: recipe.weather.clone(),
            blend: recipe.blend(),
            rivers,
            terrain: Arc::new(TerrainPlan {
                blocks,
                biomes,
                terrains,
                is_solid: fields.is_positive(base.density),
                base,
                border,
                wrap: common.wrap,
            }),
            landscape: Arc::new(landscape.only_if(enabled.processors)),
            structures: Arc::new(structures.only_if(enabled.structures)),
            features: Arc::new(features.only_if(enabled.features)),
            creatures: Arc::new(creatures.only_if(enabled.creatures)),
            has_creatures: enabled.creatures,
            roads: roads.filter(|_| enabled.structures).map(Arc::new),
            ends: ends.into(),
            spawn,
            tests,
            idle,
            noises,
            fields,
        })
    }

    /// The fields of a seed. A noise's seed follows from that and its key, whatever `[seeds]` says.
    pub fn fields(&self, seeds: &Seeds) -> Fields {
        let stream = seeds.main().root().named("noises");
        self.fields.with_noises(|key| Noise::new(&self.noises[key], stream.named(key)))
    }
}

/// The recipe's own names, and those that its layers give to expressions.
fn fields_of(recipe: &Recipe, strata: Option<&Strata>) -> Result<Fields, Problem> {
    let common = recipe.common();
    let mut sources = parameters::heights(&common);
    strata.iter().for_each(|strata| strata.declare(&mut sources));
    parameters::declare(&common, &mut sources)?;
    recipe.rivers.iter().try_for_each(|rivers| RiverPlan::declare(rivers, &mut sources))?;
    recipe.border.iter().try_for_each(|border| Border::declare(border, &mut sources))?;
    parameters::compile(&common, sources)
}
