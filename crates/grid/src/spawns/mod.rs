//! Spawns: monsters, loot and whatever else the recipe scatters.

mod settings;

use std::collections::BTreeMap;

use mapwright_core::{CancelToken, Cancelable, Canceled, Failure, Rng, Unkept, key};
use mapwright_map::{Cell, Marker};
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

/// One spawn on one map.
struct Scatter<'a> {
    id: &'a str,
    spawn: &'a Spawn,
    walk: &'a Walk,
    biomes: &'a [BiomeId],
    /// For each biome, whether the spawn lies in it.
    in_biome: Vec<bool>,
    /// Each line of the table, with the same for it.
    table: Vec<(&'a str, &'a SpawnEntry, Vec<bool>)>,
    longest: f64,
}

impl<'a> Scatter<'a> {
    fn new(
        id: &'a str,
        spawn: &'a Spawn,
        walk: &'a Walk,
        biomes: &'a [BiomeId],
        names: &BiomeNames,
    ) -> Self {
        let line = |(name, entry): (&'a String, &'a SpawnEntry)| {
            (name.as_str(), entry, names.selection(&entry.biomes))
        };
        let (in_biome, table) =
            (names.selection(&spawn.biomes), spawn.table.iter().map(line).collect());
        let longest = walk.order.last().map_or(1, |cell| walk.steps[cell.index()].max(1)).into();
        Self { id, spawn, walk, biomes, in_biome, table, longest }
    }

    fn run(
        &self,
        taken: &mut [bool],
        rng: &mut Rng,
        cancel: &CancelToken,
    ) -> Result<Vec<Marker>, Failure> {
        let in_biome = |cell: &Cell| self.in_biome[self.biomes[cell.index()].index()];
        let mut cells =
            Vec::from_iter(self.walk.order.iter().copied().until_canceled(cancel).filter(in_biome));
        let wanted =
            (self.spawn.density * cells.len() as f64).round() as usize + self.spawn.count as usize;
        let mut markers = Vec::new();
        for () in std::iter::repeat(()).until_canceled(cancel) {
            if markers.len() == wanted {
                break;
            }
            if cells.is_empty() {
                return Err(self.no_room(markers.len(), wanted).into());
            }
            let cell = cells.swap_remove(rng.below(cells.len() as u32) as usize);
            if !taken[cell.index()]
                && let Some(marker) = self.marker_at(cell, rng)
            {
                taken[cell.index()] = true;
                markers.push(marker);
            }
        }
        cancel.check()?;
        markers.sort_by_cached_key(|marker| marker.cell);
        Ok(markers)
    }

    /// The marker for a cell, if the cell suits the spawn and a line of its table.
    fn marker_at(&self, cell: Cell, rng: &mut Rng) -> Option<Marker> {
        let (spawn, steps) = (self.spawn, self.walk.steps[cell.index()]);
        let depth = f64::from(steps) / self.longest;
        let is_in = |[least, most]: [f64; 2]| (least..=most).contains(&depth);
        if !(spawn.min_distance..=spawn.max_distance.unwrap_or(u32::MAX)).contains(&steps)
            || !is_in(spawn.depth)
        {
            return None;
        }
        let (mut marker, mut data) =
            (Marker::new(self.id, cell).with("steps", steps), spawn.data.clone());
        if !self.table.is_empty() {
            let biome = self.biomes[cell.index()].index();
            let weights = self.table.iter().map(|(_, entry, in_biome)| {
                if in_biome[biome] && is_in(entry.depth) { entry.weight } else { 0.0 }
            });
            let (name, entry, _) = &self.table[rng.weighted(weights)?];
            marker = marker.with("name", *name);
            data.extend(entry.data.clone());
        }
        if let Some([lowest, highest]) = spawn.levels {
            // By rank and not by depth, so that each level has a like part of the floor.
            let nearer =
                self.walk.order.partition_point(|other| self.walk.steps[other.index()] < steps);
            let rank = nearer as f64 / self.walk.order.len() as f64;
            let along = rank + (rng.unit() - rank) * spawn.level_spread;
            marker = marker.with(
                "level",
                (lowest + (along * f64::from(highest - lowest + 1)) as u32).min(highest),
            );
        }
        Some(marker.data(&data))
    }

    fn no_room(&self, placed: usize, wanted: usize) -> Unkept {
        let id = self.id;
        let reason = format!(
            "`{id}` needs {wanted} cells, but only {placed} free ones suit its biomes, distances and table"
        );
        let keys = ["density", "count", "biomes", "min_distance", "max_distance", "depth"];
        Unkept::new("spawns", reason)
            .settings(keys.map(|name| key!["spawns", id, name]))
            .help("ask for fewer, or allow more biomes or distances")
    }
}
