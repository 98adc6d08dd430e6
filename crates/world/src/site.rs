//! Tests conditions at places of a world.

use mapwright_field::Columns;

use crate::{Chunk, Condition, SIDE, Site, TestId, World};

/// Slopes are measured between the columns this far to either side.
pub(crate) const SLOPE_REACH: i64 = 2;

/// For each test that ignores y, the columns of a tile in which it holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Verdicts(Vec<Option<[u64; 4]>>);

impl Verdicts {
    /// `None` for a test that changes with y.
    #[inline]
    pub fn get(&self, test: TestId, column: usize) -> Option<bool> {
        self.0[test.0].map(|bits| bits[column / 64] >> (column % 64) & 1 == 1)
    }

    /// The columns in which none of the tests is known to fail, a bit for each.
    pub fn all(&self, tests: &[TestId]) -> [u64; 4] {
        let known = tests.iter().filter_map(|test| self.0[test.0]);
        known.fold([u64::MAX; 4], |all, one| std::array::from_fn(|word| all[word] & one[word]))
    }
}

/// The chunk that holds a column, and the column's index in it.
#[inline]
pub fn chunk_of(x: i64, z: i64) -> ([i32; 2], usize) {
    let side = SIDE as i64;
    let column = z.rem_euclid(side) * side + x.rem_euclid(side);
    ([x, z].map(|along| along.div_euclid(side) as i32), column as usize)
}

/// The steeper of the rises from west to east and from north to south, from the ground at offsets.
#[inline]
pub(crate) fn slope(ground: impl Fn(i64, i64) -> i32) -> f32 {
    let rise = |x: i64, z: i64| ground(x, z).abs_diff(ground(-x, -z));
    rise(SLOPE_REACH, 0).max(rise(0, SLOPE_REACH)) as f32 / (2 * SLOPE_REACH) as f32
}

impl World {
    /// Whether a condition holds at a block. It reads the landscape there.
    pub fn holds(&self, condition: &Condition, x: i64, y: i32, z: i64) -> bool {
        let ([chunk_x, chunk_z], column) = chunk_of(x, z);
        self.holds_in(condition, &self.landscape(chunk_x, chunk_z), column, y)
    }

    /// The same for a chunk at hand. It is quick, unless an expression of the condition changes
    /// with y and all else holds: that takes some microseconds.
    #[inline]
    pub fn holds_in(&self, condition: &Condition, chunk: &Chunk, column: usize, y: i32) -> bool {
        chunk.site(column, y).is_some_and(|site| {
            condition.allows(&site) && self.passes(condition, &chunk.verdicts, column, site.at)
        })
    }

    /// Whether a condition holds at the ground of a column, as [`World::column`] has it. It makes
    /// no blocks.
    pub fn holds_on_ground(&self, condition: &Condition, x: i64, z: i64) -> bool {
        let ([chunk_x, chunk_z], column) = chunk_of(x, z);
        let survey = self.survey_of_chunk(chunk_x, chunk_z);
        let around = |east, south| self.column(x + east, z + south).ground;
        let slope = if condition.reads_slope() { slope(around) } else { 0.0 };
        let site = survey.columns[column].site(x, z, slope);
        condition.allows(&site) && self.passes(condition, &survey.verdicts, column, site.at)
    }

    #[inline]
    pub(crate) fn passes(
        &self,
        condition: &Condition,
        verdicts: &Verdicts,
        column: usize,
        at: [i64; 3],
    ) -> bool {
        let tests = || condition.tests.iter().map(|&test| (test, verdicts.get(test, column)));
        tests().all(|(_, verdict)| verdict != Some(false))
            && tests().all(|(test, verdict)| verdict.is_some() || self.test_at(test, at))
    }

    fn test_at(&self, test: TestId, at: [i64; 3]) -> bool {
        let field = self.plan.tests[test.0];
        let program = self.test_programs[test.0].get_or_init(|| self.fields.program([field]));
        program.points(self.level, field, &[at.map(|along| along as f64)])[0] != 0.0
    }

    pub(crate) fn verdicts(&self, columns: &mut Columns) -> Verdicts {
        let verdict = |&field| {
            self.fields.is_flat(field).then(|| {
                let mut bits = [0; 4];
                columns.sample_truth(field, &[0.0], &mut bits);
                bits
            })
        };
        Verdicts(self.plan.tests.iter().map(verdict).collect())
    }
}

impl Chunk {
    /// What conditions need to know of a block, or `None` above or below the world.
    #[inline]
    pub fn site(&self, column: usize, y: i32) -> Option<Site> {
        let [x, z] = self.coordinates(column);
        Some(Site {
            at: [x, y.into(), z],
            ground: self.ground[column],
            water: self.water[column],
            slope: self.slopes[column],
            biome: self.biomes.get(column, y)?,
            terrain: self.terrains[column],
        })
    }

    /// The world's x and z of a column.
    #[inline]
    pub fn coordinates(&self, column: usize) -> [i64; 2] {
        let [x, z] = self.position.map(|along| i64::from(along) * SIDE as i64);
        [x + (column % SIDE) as i64, z + (column / SIDE) as i64]
    }
}
