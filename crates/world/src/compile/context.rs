//! What a layer is compiled against.

use mapwright_core::{KeyPath, Problem, key};
use mapwright_field::{Field, Fields};

use super::{CommonSettings, Condition, When, Zones};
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
}

impl<'a> Context<'a> {
    /// Compiles the `when` at `key`.
    pub fn condition(&mut self, when: &When, key: &KeyPath) -> Result<Condition, Problem> {
        Condition::new(when, key, self)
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
