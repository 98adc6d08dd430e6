//! All that is known of one block, and why.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem, key};

use super::Stored;
use crate::compile::ZoneSettings;
use crate::model::{chunk_of, within_world};
use crate::recipe::Recipe;
use crate::world::World;

/// One block of a world. What is undefined above and below the world is `None` there.
#[derive(Clone, Debug)]
pub struct Description {
    /// The block's name, with its states.
    pub block: Option<String>,
    /// The y of its column's ground.
    pub ground: i32,
    /// The y of the top water block above that, or the ground's.
    pub water: i32,
    /// Its biome.
    pub biome: Option<ZoneChoice>,
    /// Its column's terrain.
    pub terrain: ZoneChoice,
    /// Every parameter, by name.
    pub parameters: Vec<ParameterReading>,
}

/// A biome or a terrain, and the rule that chose it.
#[derive(Clone, Debug)]
pub struct ZoneChoice {
    /// Its id.
    pub name: String,
    /// The rule's key, unless none of the recipe's gives this zone here.
    pub rule: Option<KeyPath>,
    /// For each parameter that the rule tests, the category that passed.
    pub because: BTreeMap<String, String>,
}

/// The value of a parameter.
#[derive(Clone, Debug)]
pub struct ParameterReading {
    /// The parameter.
    pub name: String,
    /// Its value.
    pub value: f64,
    /// Every category that holds the value.
    pub categories: Vec<String>,
}

/// Describes a block. `recipe` is the world's own.
pub fn describe(
    world: &World,
    stored: &Stored,
    recipe: &Recipe,
    x: i64,
    y: i32,
    z: i64,
) -> Result<Description, Problem> {
    within_world([x, z])?;
    let ((position, column), at) = (chunk_of(x, z), [x, y.into(), z]);
    let named = stored.chunk(world, position);
    let chunk = &named.chunk;
    let holds = |parameter: &str, category: &str| {
        world.value(&format!("{parameter}.{category}"), at).is_some_and(|holds| holds != 0.0)
    };
    let reading = |name: &String| {
        let categories = recipe.categories.get(name).into_iter().flat_map(BTreeMap::keys);
        let categories = categories.filter(|category| holds(name, category)).cloned().collect();
        Some(ParameterReading { name: name.clone(), value: world.value(name, at)?, categories })
    };
    let biome = chunk.biomes.get(column, y).map(|id| &named.biomes()[usize::from(id.0)]);
    let terrain = &named.terrains()[usize::from(chunk.terrains[column].0)];
    let biome = biome.map(|biome| match recipe.only_biome {
        Some(_) if holds("biome", &biome.name) => {
            let (name, because) = (biome.name.clone(), BTreeMap::new());
            ZoneChoice { name, rule: Some(key!["only_biome", "id"]), because }
        }
        _ => choice("biomes", &recipe.biomes, &biome.name, holds),
    });
    Ok(Description {
        block: named.block(column, y).map(|block| block.name.clone()),
        ground: chunk.ground[column],
        water: chunk.water[column],
        biome,
        terrain: choice("terrains", &recipe.terrains, &terrain.name, holds),
        parameters: recipe.parameters.keys().filter_map(reading).collect(),
    })
}

fn choice(
    table: &str,
    zones: &BTreeMap<String, ZoneSettings>,
    name: &str,
    holds: impl Fn(&str, &str) -> bool,
) -> ZoneChoice {
    let passed = |(parameter, categories): (&String, &Vec<String>)| {
        let category = categories.iter().find(|category| holds(parameter, category))?;
        Some((parameter.clone(), category.clone()))
    };
    let mut rules = zones.get(name).into_iter().flat_map(|zone| &zone.when).enumerate();
    let met = rules.find_map(|(index, rule)| {
        Some((key![table, name, "when", index], rule.iter().map(passed).collect::<Option<_>>()?))
    });
    let (rule, because) = met.unzip();
    ZoneChoice { name: name.to_owned(), rule, because: because.unwrap_or_default() }
}
