//! A recipe's dimensions: worlds of their own, which only gateways join.

use std::borrow::Cow;
use std::sync::Arc;

use mapwright_core::{KeyPath, Problem, Seed, Seeds, Step, key};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

use crate::gateways::{self, Passages};
use crate::recipe::check_id;
use crate::{Plan, Recipe, STAGES, World};

/// The dimension that the top of a recipe describes.
pub const MAIN_DIMENSION: &str = "overworld";

/// The most dimensions under `dimensions`.
const MOST_DIMENSIONS: usize = 64;

/// The keys that speak of all dimensions, and so stand only at the top of a recipe.
const SHARED_KEYS: [&str; 2] = ["dimensions", "gateways"];

/// The settings of one dimension: those of a whole recipe, but for [`SHARED_KEYS`].
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(transparent)]
pub struct DimensionSettings(pub Recipe);

impl JsonSchema for DimensionSettings {
    fn schema_name() -> Cow<'static, str> {
        "Dimension".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = Recipe::json_schema(generator);
        if let Some(keys) = schema.get_mut("properties").and_then(|keys| keys.as_object_mut()) {
            keys.retain(|key, _| !SHARED_KEYS.contains(&key.as_str()));
        }
        schema
    }
}

impl Recipe {
    /// The name of each dimension: the main one, and then the others by name.
    pub fn dimension_names(&self) -> impl Iterator<Item = &str> {
        let others = self.dimensions.keys().map(String::as_str);
        [MAIN_DIMENSION].into_iter().chain(others.filter(|&name| name != MAIN_DIMENSION))
    }

    /// The settings of one of [`Recipe::dimension_names`], and the key that they stand under.
    pub fn dimension(&self, name: &str) -> (&Self, KeyPath) {
        match self.dimensions.get(name) {
            Some(DimensionSettings(own)) => (own, key!["dimensions", name]),
            None => (self, key![]),
        }
    }
}

/// The plan of each dimension, in the order of [`Recipe::dimension_names`].
#[derive(Debug)]
pub struct Dimensions(Vec<Arc<Plan>>);

impl Dimensions {
    /// Checks and compiles all of a recipe.
    pub fn new(recipe: &Recipe) -> Result<Arc<Self>, Problem> {
        validate(recipe)?;
        gateways::validate(recipe)?;
        let plan = |name| {
            let (own, home) = recipe.dimension(name);
            Plan::of_dimension(name, own, &recipe.gateways).map_err(|mut problem| {
                if problem.key.0.first() != Some(&Step::from("gateways")) {
                    problem.key.0.splice(..0, home.0);
                }
                problem
            })
        };
        Ok(Arc::new(Self(recipe.dimension_names().map(plan).collect::<Result<_, _>>()?)))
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

    /// One dimension of the world of a seed, with its ends of the gateways.
    pub fn world(self: &Arc<Self>, index: usize, seeds: &Seeds) -> World {
        let plan = &self.0[index];
        let own = if index == 0 { seeds.clone() } else { seeds_within(&plan.name, seeds) };
        World { passages: Some(Passages::new(self, seeds)), ..plan.world(&own) }
    }
}

/// Seeds of its own for a dimension, so that it repeats nothing of another with the same keys.
fn seeds_within(dimension: &str, seeds: &Seeds) -> Seeds {
    let main = seeds.main().root().named("dimensions").named(dimension);
    let of_stage =
        |&stage: &&str| (stage.to_owned(), Seed::from(seeds.stream(stage).named(dimension).bits()));
    Seeds::new(main.bits().into(), STAGES.iter().map(of_stage).collect())
}

fn validate(recipe: &Recipe) -> Result<(), Problem> {
    if recipe.dimensions.len() > MOST_DIMENSIONS {
        let message = format!("there are more than {MOST_DIMENSIONS} dimensions");
        return Err(Problem::new(key!["dimensions"], message).help("remove some"));
    }
    for (name, DimensionSettings(own)) in &recipe.dimensions {
        check_id(name, &key!["dimensions", name])?;
        let given = [!own.dimensions.is_empty(), !own.gateways.is_empty()];
        if let Some((shared, _)) = SHARED_KEYS.into_iter().zip(given).find(|&(_, given)| given) {
            let message = format!("a dimension has no `{shared}` of its own");
            let problem = Problem::new(key!["dimensions", name, shared], message);
            return Err(problem.help("move this table to the top of the recipe"));
        }
    }
    Ok(())
}
