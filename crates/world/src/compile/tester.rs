//! Tests conditions at places of a world with a seed.

use std::sync::OnceLock;

use mapwright_field::{Columns, Field, Fields, Level, Program};

use super::{Condition, Unmet};
use crate::model::{BlockFacts, Chunk, TestId, TestResults};

/// The fields of one seed, and the expressions among them that conditions test.
#[derive(Debug)]
pub(crate) struct Tester {
    pub fields: Fields,
    /// The vector instructions that fields are worked out with.
    pub level: Level,
    /// By [`TestId`].
    pub tests: Vec<Field>,
    /// A program for each test, made if it is ever tried at a single place.
    programs: Vec<OnceLock<Program>>,
}

impl Tester {
    pub fn new(fields: Fields, tests: &[Field], level: Level) -> Self {
        let programs = tests.iter().map(|_| OnceLock::new()).collect();
        Self { fields, level, tests: tests.to_vec(), programs }
    }

    /// Whether a condition holds at a block of a chunk.
    #[inline]
    pub fn holds_in(&self, condition: &Condition, chunk: &Chunk, column: usize, y: i32) -> bool {
        chunk.facts(column, y).is_some_and(|it| self.holds(condition, &it, &chunk.results, column))
    }

    /// Whether it holds at a block in a column of a tile. That is quick, unless one of its
    /// expressions changes with y and all else holds: that takes some microseconds.
    #[inline(always)]
    pub fn holds(
        &self,
        condition: &Condition,
        facts: &BlockFacts,
        results: &TestResults,
        column: usize,
    ) -> bool {
        let tests = || condition.tests.iter().map(|&test| (test, results.get(test, column)));
        condition.allows(facts)
            && tests().all(|(_, result)| result != Some(false))
            && tests().all(|(test, result)| result.is_some() || self.test_at(test, facts.at))
    }

    /// What keeps it from holding there, if anything does.
    pub fn unmet(
        &self,
        condition: &Condition,
        facts: &BlockFacts,
        results: &TestResults,
        column: usize,
    ) -> Option<Unmet> {
        let passes =
            |test| results.get(test, column).unwrap_or_else(|| self.test_at(test, facts.at));
        let failed = || condition.tests.iter().position(|&test| !passes(test)).map(Unmet::Test);
        condition.unmet(facts).map(Unmet::Key).or_else(failed)
    }

    /// The results in a tile of the tests that ignore y.
    pub fn results(&self, columns: &mut Columns) -> TestResults {
        let result = |&field| {
            self.fields.is_flat(field).then(|| {
                let mut bits = [0; 4];
                columns.sample_truth(field, &[0.0], &mut bits);
                bits
            })
        };
        TestResults(self.tests.iter().map(result).collect())
    }

    /// The value of a parameter, a definition or a category at one place. It is slow.
    pub fn value(&self, name: &str, position: [i64; 3]) -> Option<f64> {
        Some(self.fields.at(self.fields.get(name)?, position.map(|along| along as f64)))
    }

    fn test_at(&self, test: TestId, at: [i64; 3]) -> bool {
        let field = self.tests[test.0];
        let program = self.programs[test.0].get_or_init(|| self.fields.program([field]));
        program.points(self.level, field, &[at.map(|along| along as f64)])[0] != 0.0
    }
}
