//! The keys of spawns.

use std::collections::BTreeMap;

use mapwright_core::{Problem, key};
use mapwright_recipe::{Color, Data};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::BiomeNames;
use crate::limits::{at_most, distances, span_within};

const MOST_SPAWNS: usize = 64;
const MOST_ENTRIES: usize = 1024;
const MOST_COUNT: u32 = 1_000_000;
const LARGEST_PACK: u32 = 64;
const USUAL_PACK_RADIUS: u32 = 3;

/// Markers of one type, scattered on walkable cells outside the set pieces.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Spawn {
    /// How many there are, as a share of the walkable cells of its biomes.
    #[schemars(range(min = 0, max = 1))]
    pub density: f64,
    /// How many there are on top of that.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub count: u32,
    /// The biomes that they lie in; all of them if the list is empty.
    pub biomes: Vec<String>,
    /// The fewest steps from the start. None lies on the eight cells around the start.
    pub min_distance: u32,
    /// The most steps from the start.
    pub max_distance: Option<u32>,
    /// The part of the cave that they lie in: 0 is the start, and 1 the longest walk from it.
    #[schemars(inner(range(min = 0, max = 1)))]
    pub depth: [f64; 2],
    /// The least distance between two that are not of one pack, in cells, in a straight line.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 256))]
    pub spacing: Option<u32>,
    /// The fewest and the most in a pack, whose members share a name and a level.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(inner(range(min = 1, max = 64)))]
    pub pack: Option<[u32; 2]>,
    /// The most steps from a pack's first member to each other one. Without it, 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 16))]
    pub pack_radius: Option<u32>,
    /// The lowest and the highest `level`. Levels rise with the distance from the start.
    #[schemars(inner(range(min = 0, max = 1_000_000)))]
    pub levels: Option<[u32; 2]>,
    /// The share of a level that is chance and not distance.
    #[schemars(range(min = 0, max = 1))]
    pub level_spread: f64,
    /// What each one is, by id. One of those that suit its cell is drawn, and gives its `name`.
    pub table: BTreeMap<String, SpawnEntry>,
    /// How pictures show them.
    pub color: Option<Color>,
    /// Your own values.
    pub data: Data,
}

impl Default for Spawn {
    fn default() -> Self {
        Self {
            density: 0.0,
            count: 0,
            biomes: Vec::new(),
            min_distance: 0,
            max_distance: None,
            depth: [0.0, 1.0],
            spacing: None,
            pack: None,
            pack_radius: None,
            levels: None,
            level_spread: 0.25,
            table: BTreeMap::new(),
            color: None,
            data: Data::new(),
        }
    }
}

impl Spawn {
    /// The most steps from a pack's first member to each other one.
    pub fn pack_radius(&self) -> u32 {
        self.pack_radius.unwrap_or(USUAL_PACK_RADIUS)
    }
}

/// One line of a spawn table.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SpawnEntry {
    /// How often it is drawn, beside the others that suit a cell.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub weight: f64,
    /// The biomes that it suits; all of them if the list is empty.
    pub biomes: Vec<String>,
    /// The part of the cave that it suits: 0 is the start, and 1 the longest walk from it.
    #[schemars(inner(range(min = 0, max = 1)))]
    pub depth: [f64; 2],
    /// The fewest and the most in a pack of these, in place of the spawn's `pack`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(inner(range(min = 1, max = 64)))]
    pub pack: Option<[u32; 2]>,
    /// Your own values. They lie over the spawn's.
    pub data: Data,
}

impl Default for SpawnEntry {
    fn default() -> Self {
        Self { weight: 1.0, biomes: Vec::new(), depth: [0.0, 1.0], pack: None, data: Data::new() }
    }
}

/// Refuses a wrong setting, and an id among the `reserved` types of the generator's own markers.
pub fn validate(
    spawns: &BTreeMap<String, Spawn>,
    biomes: &BiomeNames,
    reserved: &[&str],
) -> Result<(), Problem> {
    at_most(key!["spawns"], spawns, MOST_SPAWNS)?;
    spawns.iter().try_for_each(|(id, spawn)| validate_spawn(id, spawn, biomes, reserved))
}

fn validate_spawn(
    id: &str,
    spawn: &Spawn,
    biomes: &BiomeNames,
    reserved: &[&str],
) -> Result<(), Problem> {
    let key = key!["spawns", id];
    if reserved.contains(&id) {
        let message = format!("the generator places markers of the type `{id}` itself");
        return Err(Problem::new(key, message).help("give the spawn another id"));
    }
    Problem::unless_within(key.join("density"), spawn.density, 0.0..=1.0)?;
    Problem::unless_within(key.join("count"), spawn.count, 0..=MOST_COUNT)?;
    Problem::unless_within(key.join("level_spread"), spawn.level_spread, 0.0..=1.0)?;
    distances(&key, "distance", spawn.min_distance, spawn.max_distance)?;
    span_within(key.join("depth"), spawn.depth, 0.0..=1.0)?;
    if let Some(levels) = spawn.levels {
        span_within(key.join("levels"), levels, 0..=MOST_COUNT)?;
    }
    Problem::unless_within(key.join("spacing"), spawn.spacing.unwrap_or(1), 1..=256)?;
    Problem::unless_within(key.join("pack_radius"), spawn.pack_radius(), 1..=16)?;
    span_within(key.join("pack"), spawn.pack.unwrap_or([1, 1]), 1..=LARGEST_PACK)?;
    biomes.validate(&key.join("biomes"), &spawn.biomes)?;
    at_most(key.join("table"), &spawn.table, MOST_ENTRIES)?;
    for (name, entry) in &spawn.table {
        let key = key.join("table").join(name);
        Problem::unless_within(key.join("weight"), entry.weight, 0.0..=1e6)?;
        span_within(key.join("depth"), entry.depth, 0.0..=1.0)?;
        span_within(key.join("pack"), entry.pack.unwrap_or([1, 1]), 1..=LARGEST_PACK)?;
        biomes.validate(&key.join("biomes"), &entry.biomes)?;
    }
    Ok(())
}
