//! What a layer is compiled against.

use mapwright_core::{KeyPath, Problem, key};
use mapwright_expr::{Formula, Type};
use mapwright_field::{Field, Fields};

use super::{CommonSettings, Condition, Height, When, Zones};
use crate::model::{Blocks, TestId, check_id};

/// The tables that a layer's settings refer to.
#[derive(Debug)]
pub(crate) struct Context<'a> {
    pub common: CommonSettings<'a>,
    /// The blocks: see [`Blocks::find`] and [`Blocks::set`].
    pub blocks: &'a Blocks,
    /// The biomes.
    pub biomes: &'a Zones,
    /// The terrains.
    pub terrains: &'a Zones,
    /// The parameters, to which [`Fields::add`] adds a layer's own expressions.
    pub fields: &'a mut Fields,
    pub(crate) tests: Vec<Field>,
    /// The settings that can have no effect beside the others.
    pub idle: Vec<Problem>,
}

impl<'a> Context<'a> {
    /// Compiles the `when` at `key`.
    pub fn condition(&mut self, when: &When, key: &KeyPath) -> Result<Condition, Problem> {
        Condition::new(when, key, self)
    }

    /// The `min_y` and the `max_y` of the `when` at `key`.
    pub fn ys(&mut self, when: &When, key: &KeyPath) -> Result<[Option<i32>; 2], Problem> {
        let mut y = |name: &str, height: &Option<Height>| {
            height.as_ref().map(|it| it.in_blocks(self.fields, key.join(name))).transpose()
        };
        Ok([y("min_y", &when.min_y)?, y("max_y", &when.max_y)?])
    }

    /// Notes that these keys of a table do nothing, and why.
    pub fn ignores(&mut self, table: &KeyPath, keys: &[&str], because: &str) {
        self.idle.extend(keys.iter().map(|&name| {
            let message = format!("`{name}` has no effect, because {because}");
            Problem::new(table.join(name), message).help("leave it out")
        }));
    }

    /// Conditions that test the same expression share one test.
    pub(crate) fn test(&mut self, field: Field) -> TestId {
        TestId(self.tests.iter().position(|&known| known == field).unwrap_or_else(|| {
            self.tests.push(field);
            self.tests.len() - 1
        }))
    }

    /// The band of the level that a condition names, or one without limits.
    pub(crate) fn level(&self, when: &When, key: &KeyPath) -> Result<When, Problem> {
        let (Some(id), levels) = (&when.level, self.common.levels) else {
            return Ok(When::default());
        };
        let unknown = || Problem::unknown(key.join("level"), "level", id, levels.keys());
        levels.get(id).map(|level| level.when.clone()).ok_or_else(unknown)
    }

    pub(crate) fn validate_levels(&mut self) -> Result<(), Problem> {
        for (id, level) in self.common.levels {
            let (when, key) = (&level.when, key!["levels", id, "when"]);
            check_id(id, &key!["levels", id])?;
            let others = [
                ("biomes", when.biomes.is_some()),
                ("terrains", when.terrains.is_some()),
                ("level", when.level.is_some()),
                ("min_slope", when.min_slope.is_some()),
                ("max_slope", when.max_slope.is_some()),
                ("categories", !when.categories.is_empty()),
                ("test", when.test.is_some()),
            ];
            if let Some((name, _)) = others.into_iter().find(|&(_, given)| given) {
                let problem = Problem::new(key.join(name), format!("a level cannot have `{name}`"));
                return Err(
                    problem.help("a level is a band of heights: limit its y, depth or water")
                );
            }
            self.condition(when, &key)?;
        }
        Ok(())
    }
}

/// Compiles a number at `key` that must not change with y.
pub(crate) fn flat(fields: &mut Fields, formula: &Formula, key: KeyPath) -> Result<Field, Problem> {
    let field = fields.add(formula, &Type::Number, &key)?;
    if fields.is_flat(field) {
        return Ok(field);
    }
    let problem = Problem::new(key.clone(), format!("`{key}` changes with y"));
    Err(problem.help("use parameters of x and z alone, or fix the height with `at_y`"))
}
