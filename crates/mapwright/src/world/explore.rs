//! Questions about a world: what is at a place, and where the nearest of something is.

use std::collections::BTreeMap;
use std::fmt;

use mapwright_core::{Failure, KeyPath, Problem};
use mapwright_world::{Crossing, Search, query};
use serde::Serialize;

use super::coordinate;
use crate::{Error, World, kinds};

/// One block of a [`World`], and why it has its biome and terrain.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Description {
    /// Its x, y and z.
    pub at: [i32; 3],
    /// The block's name, or `None` above or below the world.
    pub block: Option<String>,
    /// The y of its column's top terrain block.
    pub ground: i32,
    /// The y of the top water block above that, or the ground's where it is dry.
    pub water: i32,
    /// Its biome, or `None` above or below the world.
    pub biome: Option<ChosenZone>,
    /// Its column's terrain.
    pub terrain: ChosenZone,
    /// Every parameter, by name.
    pub parameters: BTreeMap<String, ParameterValue>,
}

/// A biome or a terrain, and the rule that chose it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ChosenZone {
    /// Its id.
    pub name: String,
    /// The rule's key, such as `biomes.desert.when[1]`, unless the recipe has no rules.
    pub rule: Option<String>,
    /// The file and the line of the rule, as `FILE:LINE`.
    pub written_at: Option<String>,
    /// For each parameter that the rule tests, the category that passed.
    pub because: BTreeMap<String, String>,
}

/// A parameter at one block.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ParameterValue {
    /// Its value.
    pub value: f64,
    /// Every category that holds the value.
    pub categories: Vec<String>,
}

/// Something that was found in a [`World`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Located {
    /// What it is.
    pub name: String,
    /// Its x, y and z.
    pub at: [i32; 3],
    /// The blocks over the ground from where the search began, rounded down.
    pub distance: u64,
    /// Where it leads, if it is a gateway.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Destination>,
}

/// The other end of a gateway.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Destination {
    /// Its dimension.
    pub dimension: String,
    /// The x, y and z of a traveller's feet there.
    pub at: [i32; 3],
}

impl World {
    /// The block, the parameters and their categories at a place, with its biome and its terrain
    /// and the rules that chose them.
    pub fn describe(&self, x: i32, y: i32, z: i32) -> Result<Description, Error> {
        let found = query::describe(&self.inner, self.settings(), x.into(), y, z.into())
            .map_err(|it| self.error(it))?;
        let chosen = |choice: query::ZoneChoice| {
            let rule = choice.rule.map(|key| self.in_recipe(key));
            let place =
                rule.clone().and_then(|key| self.recipe.error(Problem::new(key, "")).location());
            ChosenZone {
                name: choice.name,
                rule: rule.map(|key| key.to_string()),
                written_at: place.map(|place| format!("{}:{}", place.file, place.line)),
                because: choice.because,
            }
        };
        let parameters = found.parameters.into_iter().map(|reading| {
            (reading.name, ParameterValue { value: reading.value, categories: reading.categories })
        });
        Ok(Description {
            at: [x, y, z],
            block: found.block,
            ground: found.ground,
            water: found.water,
            biome: found.biome.map(chosen),
            terrain: chosen(found.terrain),
            parameters: parameters.collect(),
        })
    }

    /// The nearest block of a biome within `radius` blocks of an x and a z, up to 65,536. The
    /// search takes longer steps as it goes, so far away it may pass over a small patch.
    pub fn locate_biome(
        &self,
        name: &str,
        near: [i32; 2],
        radius: u32,
    ) -> Result<Option<Located>, Error> {
        let near = near.map(i64::from);
        let found = self.search(near, radius, |search| {
            query::locate_biome(&self.inner, self.settings(), name, search, &self.cancel)
        })?;
        Ok(found.map(|at| Located::new(name, at, near)))
    }

    /// The reference point of the nearest structure of one kind within `radius` blocks of an x and
    /// a z, up to 65,536.
    pub fn locate_structure(
        &self,
        name: &str,
        near: [i32; 2],
        radius: u32,
    ) -> Result<Option<Located>, Error> {
        let near = near.map(i64::from);
        let found = self.search(near, radius, |search| {
            query::locate_structure(&self.inner, name, search, &self.cancel)
        })?;
        Ok(found.map(|at| Located::new(name, at, near)))
    }

    /// This dimension's nearest end of one gateway within `radius` blocks of an x and a z, up to
    /// 65,536, with the place that it leads to.
    pub fn locate_gateway(
        &self,
        name: &str,
        near: [i32; 2],
        radius: u32,
    ) -> Result<Option<Located>, Error> {
        let near = near.map(i64::from);
        let found = self.search(near, radius, |search| {
            query::locate_gateway(&self.inner, name, search, &self.cancel)
        })?;
        Ok(found.map(|Crossing { at, partner, partner_at, .. }| Located {
            to: Some(Destination { dimension: partner, at: partner_at.map(coordinate) }),
            ..Located::new(name, at, near)
        }))
    }

    /// A safe place for a player's feet: on solid ground that is dry and level on all sides, under
    /// the open sky or the roof, and as near as can be to where the recipe's `spawn` asks.
    ///
    /// ```
    /// # use mapwright::{Recipe, World};
    /// let world = World::new(&Recipe::preset("overworld")?, 7)?;
    /// let [x, y, z] = world.spawn()?.at;
    /// assert_eq!(world.describe(x, y, z)?.block.as_deref(), Some("air"));
    /// # Ok::<(), mapwright::Error>(())
    /// ```
    pub fn spawn(&self) -> Result<Located, Error> {
        let at = query::spawn(&self.inner, &self.cancel).map_err(|failure| self.error(failure))?;
        Ok(Located::new("spawn", at, self.settings().spawn.near))
    }

    fn search<T>(
        &self,
        near: [i64; 2],
        radius: u32,
        find: impl FnOnce(&Search) -> Result<T, Failure>,
    ) -> Result<T, Error> {
        let search = Search::new(near, radius).map_err(|problem| self.error(problem))?;
        find(&search).map_err(|failure| self.error(failure))
    }

    fn error(&self, failure: impl Into<Failure>) -> Error {
        let mut failure = failure.into();
        if let Failure::Unkept(unkept) = &mut failure {
            unkept.settings.iter_mut().for_each(|key| *key = self.in_recipe(key.clone()));
        }
        self.recipe.error(failure)
    }

    /// Those of its own dimension.
    fn settings(&self) -> &mapwright_world::Recipe {
        self.all_settings().dimension(self.dimension_name()).0
    }

    /// The whole key of one of its dimension's settings.
    fn in_recipe(&self, key: KeyPath) -> KeyPath {
        KeyPath([self.all_settings().dimension(self.dimension_name()).1.0, key.0].concat())
    }

    fn all_settings(&self) -> &mapwright_world::Recipe {
        let planned = self.recipe.0.plan.of_kind::<kinds::world::World>();
        &planned.expect("only a recipe of this kind makes a world").settings
    }
}

impl Description {
    /// The description as a JSON object.
    pub fn to_json(&self) -> String {
        json(self)
    }
}

impl Located {
    pub(crate) fn new(name: &str, at: [i64; 3], near: [i64; 2]) -> Self {
        let square = at[0].abs_diff(near[0]).pow(2) + at[2].abs_diff(near[1]).pow(2);
        Self { name: name.to_owned(), at: at.map(coordinate), distance: square.isqrt(), to: None }
    }

    /// The find as a JSON object.
    pub fn to_json(&self) -> String {
        json(self)
    }
}

impl fmt::Display for Located {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, at: [x, y, z], distance, to } = self;
        write!(f, "{name} at {x},{y},{z}, {distance} blocks away")?;
        if let Some(Destination { dimension, at: [x, y, z] }) = to {
            write!(f, "; it leads to {x},{y},{z} in {dimension}")?;
        }
        writeln!(f)
    }
}

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const OUTSIDE: &str = "undefined outside the world's heights";
        let [x, y, z] = self.at;
        writeln!(f, "at       {x},{y},{z}")?;
        writeln!(f, "block    {}", self.block.as_deref().unwrap_or(OUTSIDE))?;
        match self.water > self.ground {
            true => writeln!(f, "ground   {}, under water up to {}", self.ground, self.water)?,
            false => writeln!(f, "ground   {}", self.ground)?,
        }
        writeln!(
            f,
            "biome    {}",
            self.biome.as_ref().map_or(OUTSIDE.to_owned(), ChosenZone::explain)
        )?;
        writeln!(f, "terrain  {}\n", self.terrain.explain())?;
        let width = self.parameters.keys().map(String::len).fold("parameter".len(), usize::max);
        writeln!(f, "{:width$}  {:>10}  categories", "parameter", "value")?;
        self.parameters.iter().try_for_each(|(name, ParameterValue { value, categories })| {
            writeln!(
                f,
                "{}",
                format!("{name:width$}  {value:>10.3}  {}", categories.join(", ")).trim_end()
            )
        })
    }
}

impl ChosenZone {
    fn explain(&self) -> String {
        let Some(rule) = &self.rule else { return self.name.clone() };
        let tests =
            self.because.iter().map(|(parameter, category)| format!("{parameter} is {category}"));
        let because = match self.because.is_empty() {
            true => "no earlier rule holds".to_owned(),
            false => Vec::from_iter(tests).join(" and "),
        };
        let place = self.written_at.as_ref().map(|place| format!(", {place}")).unwrap_or_default();
        format!("{}, because {because}\n         by {rule}{place}", self.name)
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("its keys are text") + "\n"
}
