//! What is known of a column or a block, with or without its chunk.

use serde::{Deserialize, Serialize};

use super::{BlockId, ZoneId};

/// One column from above: a cell of a map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ColumnTop {
    /// The y of the top terrain block, or one below the world where there is none.
    pub ground: i32,
    /// The y of the top water block above it, or the ground's where it is dry.
    pub water: i32,
    /// The biome at the ground.
    pub biome: ZoneId,
    /// The terrain.
    pub terrain: ZoneId,
    /// The top block.
    pub top: BlockId,
}

impl ColumnTop {
    /// The top terrain block of the column at `x`, `z`.
    pub(crate) fn facts(self, x: i64, z: i64, slope: f32) -> BlockFacts {
        let Self { ground, water, biome, terrain, .. } = self;
        BlockFacts { at: [x, ground.into(), z], ground, water, slope, biome, terrain }
    }
}

/// The ground and the water of a column alone, which are quicker to find than all of its top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Sounding {
    pub ground: i32,
    pub water: i32,
}

impl Sounding {
    pub fn is_wet(self) -> bool {
        self.water > self.ground
    }
}

/// A tile's columns before any processor has run.
#[derive(Debug)]
pub(crate) struct TopView {
    pub columns: Vec<ColumnTop>,
    pub results: TestResults,
}

/// What a condition needs to know of a place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BlockFacts {
    /// Its x, y and z.
    pub at: [i64; 3],
    /// The y of its column's ground.
    pub ground: i32,
    /// The y of the water on that ground, or the ground's where it is dry.
    pub water: i32,
    /// The slope of that ground.
    pub slope: f32,
    /// Its biome.
    pub biome: ZoneId,
    /// Its column's terrain.
    pub terrain: ZoneId,
}

/// An expression that some condition tests: an index of the plan's tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TestId(pub usize);

/// Slopes are measured between the columns this far to either side.
pub(crate) const SLOPE_REACH: i64 = 2;

/// For each test that ignores y, the columns of a tile in which it holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TestResults(pub Vec<Option<[u64; 4]>>);

impl TestResults {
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

/// The steeper of the rises from west to east and from north to south, from the ground at offsets.
#[inline(always)]
pub(crate) fn slope(ground: impl Fn(i64, i64) -> i32) -> f32 {
    let across = ground(SLOPE_REACH, 0).abs_diff(ground(-SLOPE_REACH, 0));
    let down = ground(0, SLOPE_REACH).abs_diff(ground(0, -SLOPE_REACH));
    across.max(down) as f32 / (2 * SLOPE_REACH) as f32
}
