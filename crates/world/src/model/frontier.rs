//! The chunks that a save held when its recipe changed, and the band around them in which new land
//! blends into theirs.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Bounds, SIDE, Sounding, Wrap};

/// A coarse chunk or a structure that begins at home may reach this far past it.
const BEYOND_HOME: u32 = 1100;

/// A column at the outside of the stored land, where no recipe gives what is stored.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Edge {
    pub at: [i64; 2],
    pub stored: Sounding,
    /// What the generator makes there.
    pub made: Sounding,
}

/// The stored land of one dimension.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Frontier {
    /// The blocks from stored land at which new land is wholly its own.
    pub(crate) distance: u32,
    /// The stored chunks in order, as an x with a first and a last z.
    runs: Vec<[i32; 3]>,
    /// Those that have a side on the outside.
    pub(crate) rim: BTreeSet<[i32; 2]>,
    /// Those of one chunk stand together.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) edges: Vec<Vec<Edge>>,
}

/// The frontier of each dimension that has one.
pub type Frontiers = BTreeMap<String, std::sync::Arc<Frontier>>;

impl Frontier {
    /// In a world that repeats, it also has the copies that lie near home.
    pub(crate) fn new(stored: &BTreeSet<[i32; 2]>, distance: u32, wrap: Wrap) -> Self {
        let reach = i64::from(distance + BEYOND_HOME);
        let copies = |&[x, z]: &[i32; 2]| {
            let [left, top] = [x, z].map(|it| i64::from(it) * SIDE as i64);
            let copies = wrap.copies([left - reach, top - reach], [left + reach, top + reach]);
            copies
                .map(move |by| [x - (by[0] / SIDE as i64) as i32, z - (by[1] / SIDE as i64) as i32])
        };
        let stored = BTreeSet::from_iter(stored.iter().flat_map(copies));
        let mut runs: Vec<[i32; 3]> = Vec::new();
        for &[x, z] in &stored {
            match runs.last_mut() {
                Some(run) if run[0] == x && run[2] == z - 1 => run[2] = z,
                _ => runs.push([x, z, z]),
            }
        }
        let is_rim = |&&[x, z]: &&[i32; 2]| {
            [[x - 1, z], [x + 1, z], [x, z - 1], [x, z + 1]].iter().any(|it| !stored.contains(it))
        };
        Self {
            distance,
            runs,
            rim: stored.iter().filter(is_rim).copied().collect(),
            edges: Vec::new(),
        }
    }

    /// Whether a chunk is one of the stored ones.
    pub fn holds(&self, [x, z]: [i32; 2]) -> bool {
        let next = self.runs.partition_point(|run| [run[0], run[2]] < [x, z]);
        self.runs.get(next).is_some_and(|run| run[0] == x && run[1] <= z)
    }

    /// Whether a box has a column in the stored land or in the band, which ends a chunk past the
    /// blending.
    pub(crate) fn is_near(&self, bounds: Bounds) -> bool {
        self.rim_near(bounds).next().is_some() || bounds.chunks().take(1).any(|it| self.holds(it))
    }

    /// The chunks of the rim that are near enough to blend a box.
    pub(crate) fn rim_near(&self, bounds: Bounds) -> impl Iterator<Item = [i32; 2]> {
        let Bounds { low, high } = bounds.widened(self.distance + SIDE as u32);
        let [low, high] = [low, high].map(|[x, _, z]| super::chunk_of(x, z).0);
        (low[0]..=high[0]).flat_map(move |x| self.rim.range([x, low[1]]..=[x, high[1]]).copied())
    }
}
