//! Spawns: monsters, loot and whatever else the recipe scatters.

mod scatter;
mod settings;

use std::collections::BTreeMap;

use mapwright_core::{CancelToken, Canceled, Failure, Rng};
use mapwright_map::{Cell, Marker};
use scatter::Scatter;
pub use settings::{Spawn, SpawnEntry, validate};

use crate::{BiomeId, BiomeNames, Flood, Point, Size, plus, square};

/// A walk from the start over the whole floor.
pub struct Walk {
    size: Size,
    /// Every cell that was reached, nearest first.
    order: Vec<Cell>,
    /// For each of those, the fewest steps to it.
    steps: Vec<u32>,
}

impl Walk {
    /// Walks by edges. No walkable cell may lie on the map's edge.
    pub fn new(
        walkable: &[bool],
        size: Size,
        start: Point,
        cancel: &CancelToken,
    ) -> Result<Self, Canceled> {
        let mut flood = Flood::new(size);
        let (order, steps) = flood.steps(size.index(start), |cell| walkable[cell], cancel)?;
        Ok(Self { size, order: order.iter().copied().map(Cell).collect(), steps })
    }

    /// Every cell that was reached, nearest first.
    pub fn cells(&self) -> &[Cell] {
        &self.order
    }

    /// The fewest steps to a cell that was reached; 0 for any other.
    pub(crate) fn steps_to(&self, index: usize) -> u32 {
        self.steps[index]
    }
}

/// Scatters every spawn, each on a cell of its own that is neither `taken` nor beside the start.
/// `biomes` has the biome of each cell.
pub fn scatter(
    spawns: &BTreeMap<String, Spawn>,
    walk: &Walk,
    biomes: &[BiomeId],
    names: &BiomeNames,
    mut taken: Vec<bool>,
    rng: &Rng,
    cancel: &CancelToken,
) -> Result<Vec<Marker>, Failure> {
    let start = walk.size.point(walk.order[0].index());
    square(plus(start, (-1, -1)), 3).for_each(|point| taken[walk.size.index(point)] = true);
    let mut markers = Vec::new();
    for (id, spawn) in spawns {
        let scatter = Scatter::new(id, spawn, walk, biomes, names);
        markers.extend(scatter.run(&mut taken, &mut rng.stream().named(id).rng(), cancel)?);
    }
    Ok(markers)
}
