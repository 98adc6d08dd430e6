//! Questions about a world, or about one dimension of a save.

use std::fmt;

use mapwright_core::{Failure, KeyPath, Problem};
use mapwright_world::Search;
use mapwright_world::query::{self, FarEnd, Stored};

use super::coordinate;
use crate::{
    CancelToken, ChosenZone, Description, Destination, Error, Located, ParameterValue, Rejection,
    Trials, World, kinds,
};

/// Shows a question the chunks that a save holds within a radius of a column.
type Consult<'a> =
    dyn Fn([i64; 2], u32, &mut dyn FnMut(&Stored)) -> Result<(), Error> + Send + Sync + 'a;

/// Answers the questions of a [`World`]. That of a save answers from its stored chunks, with their
/// edits, and from its recipe wherever it has none. It stores nothing.
pub struct Explorer<'a> {
    pub(crate) world: World,
    pub(crate) save: Option<Box<Consult<'a>>>,
}

impl World {
    /// The block, the parameters and their categories at a place, with its biome and its terrain
    /// and the rules that chose them.
    pub fn describe(&self, x: i32, y: i32, z: i32) -> Result<Description, Error> {
        Explorer::from(self).describe(x, y, z)
    }

    /// The nearest block of a biome within `radius` blocks of an x and a z, up to 65,536.
    pub fn locate_biome(
        &self,
        name: &str,
        near: [i32; 2],
        radius: u32,
    ) -> Result<Option<Located>, Error> {
        Explorer::from(self).locate_biome(name, near, radius)
    }

    /// The reference point of the nearest structure of one kind within `radius` blocks of an x and
    /// a z, up to 65,536.
    pub fn locate_structure(
        &self,
        name: &str,
        near: [i32; 2],
        radius: u32,
    ) -> Result<Option<Located>, Error> {
        Explorer::from(self).locate_structure(name, near, radius)
    }

    /// Which settings keep one kind of structure from standing at the anchors within `radius`
    /// blocks of an x and a z.
    pub fn explain_structure(
        &self,
        name: &str,
        near: [i32; 2],
        radius: u32,
    ) -> Result<Trials, Error> {
        Explorer::from(self).explain_structure(name, near, radius)
    }

    /// This dimension's nearest end of one gateway within `radius` blocks of an x and a z, up to
    /// 65,536, with the place that it leads to.
    pub fn locate_gateway(
        &self,
        name: &str,
        near: [i32; 2],
        radius: u32,
    ) -> Result<Option<Located>, Error> {
        Explorer::from(self).locate_gateway(name, near, radius)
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
        Explorer::from(self).spawn()
    }
}

impl From<&World> for Explorer<'_> {
    fn from(world: &World) -> Self {
        Self { world: world.clone(), save: None }
    }
}

impl Explorer<'_> {
    /// The same, whose searches this token stops.
    #[must_use]
    pub fn canceled_by(self, token: &CancelToken) -> Self {
        Self { world: self.world.canceled_by(token), ..self }
    }

    /// As [`World::describe`]. The parameters are always those of the present recipe.
    pub fn describe(&self, x: i32, y: i32, z: i32) -> Result<Description, Error> {
        let (World { inner, recipe, .. }, settings) = (&self.world, self.settings().0);
        let found = self.ask([x, z].map(i64::from), 0, |stored, _| {
            Ok(query::describe(inner, stored, settings, x.into(), y, z.into())?)
        })?;
        let chosen = |choice: query::ZoneChoice| {
            let rule = choice.rule.map(|key| self.in_recipe(key));
            let place = rule.clone().and_then(|key| recipe.error(Problem::new(key, "")).location());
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

    /// As [`World::locate_biome`].
    pub fn locate_biome(
        &self,
        name: &str,
        near: [i32; 2],
        radius: u32,
    ) -> Result<Option<Located>, Error> {
        let (World { inner, cancel, .. }, near) = (&self.world, near.map(i64::from));
        let found = self.ask(near, radius, |stored, search| {
            query::locate_biome(inner, stored, name, search, cancel)
        })?;
        Ok(found.map(|at| Located::new(name, at, near)))
    }

    /// As [`World::locate_structure`].
    pub fn locate_structure(
        &self,
        name: &str,
        near: [i32; 2],
        radius: u32,
    ) -> Result<Option<Located>, Error> {
        let (World { inner, cancel, .. }, near) = (&self.world, near.map(i64::from));
        let found = self.ask(near, radius, |stored, search| {
            query::locate_structure(inner, stored, name, search, cancel)
        })?;
        Ok(found.map(|at| Located::new(name, at, near)))
    }

    /// As [`World::explain_structure`]. It always speaks of the present recipe.
    pub fn explain_structure(
        &self,
        name: &str,
        near: [i32; 2],
        radius: u32,
    ) -> Result<Trials, Error> {
        let (World { inner, cancel, .. }, near) = (&self.world, near.map(i64::from));
        let query::Trials { tried, built, refusals } = self
            .ask(near, radius, |_, search| query::explain_structure(inner, name, search, cancel))?;
        let rejection = |query::Refusal { key, cause, count, nearest }| Rejection {
            setting: self.in_recipe(key).to_string(),
            cause,
            count,
            nearest: nearest.map(coordinate),
        };
        Ok(Trials {
            name: name.to_owned(),
            tried,
            built,
            rejections: refusals.into_iter().map(rejection).collect(),
        })
    }

    /// As [`World::locate_gateway`].
    pub fn locate_gateway(
        &self,
        name: &str,
        near: [i32; 2],
        radius: u32,
    ) -> Result<Option<Located>, Error> {
        let (World { inner, cancel, .. }, near) = (&self.world, near.map(i64::from));
        let found = self.ask(near, radius, |stored, search| {
            query::locate_gateway(inner, stored, name, search, cancel)
        })?;
        Ok(found.map(|pair| gateway(name, pair, near)))
    }

    /// As [`World::spawn`].
    pub fn spawn(&self) -> Result<Located, Error> {
        let (World { inner, cancel, .. }, near) = (&self.world, self.settings().0.spawn.near);
        let at =
            self.ask(near, Search::MOST_RADIUS, |stored, _| query::spawn(inner, stored, cancel))?;
        Ok(Located::new("spawn", at, near))
    }

    fn ask<T>(
        &self,
        near: [i64; 2],
        radius: u32,
        question: impl Fn(&Stored, &Search) -> Result<T, Failure>,
    ) -> Result<T, Error> {
        let search = Search::new(near, radius).map_err(|problem| self.error(problem.into()))?;
        let mut answer = None;
        if let Some(consult) = &self.save {
            consult(near, radius, &mut |stored| answer = Some(question(stored, &search)))?;
        }
        answer.unwrap_or_else(|| question(&Stored::default(), &search)).map_err(|it| self.error(it))
    }

    fn error(&self, mut failure: Failure) -> Error {
        if let Failure::Unkept(unkept) = &mut failure {
            unkept.settings.iter_mut().for_each(|key| *key = self.in_recipe(key.clone()));
        }
        self.world.recipe.error(failure)
    }

    /// The whole key of one of its dimension's settings.
    fn in_recipe(&self, key: KeyPath) -> KeyPath {
        KeyPath([self.settings().1.0, key.0].concat())
    }

    /// Those of its own dimension, and the key that they stand under.
    pub(crate) fn settings(&self) -> (&mapwright_world::Recipe, KeyPath) {
        let planned = self.world.recipe.0.plan.of_kind::<kinds::world::World>();
        let all = &planned.expect("only a recipe of this kind makes a world").settings;
        all.dimension(self.world.dimension_name())
    }
}

fn gateway(
    name: &str,
    (here, FarEnd { dimension, at }): ([i64; 3], FarEnd),
    near: [i64; 2],
) -> Located {
    let to = Some(Destination { dimension, at: at.map(coordinate) });
    Located { to, ..Located::new(name, here, near) }
}

/// The ends of one gateway in the square that has this least x and z.
pub fn gateways_within(
    world: &World,
    name: &str,
    from: [i32; 2],
    side: u32,
) -> Result<Vec<Located>, Error> {
    let low = from.map(i64::from);
    let high = low.map(|along| along + i64::from(side) - 1);
    let found = query::gateways_within(&world.inner, name, [low, high], &world.cancel);
    Ok(found.map_err(Error::canceled)?.into_iter().map(|pair| gateway(name, pair, low)).collect())
}

impl fmt::Debug for Explorer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Explorer").field(&self.world).finish()
    }
}
