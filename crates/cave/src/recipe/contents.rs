//! The keys of what lies in a cave: set pieces and spawns.

use std::collections::BTreeMap;

use mapwright_core::{KeyPath, Problem, key};
use mapwright_recipe::{Color, Data};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Settings, at_most, span_within};

const MOST_PIECES: u32 = 256;
const MOST_SPAWNS: usize = 64;
const MOST_ENTRIES: usize = 1024;
const MOST_COUNT: u32 = 1_000_000;
const FARTHEST: u32 = 1_000_000;

/// The types of the markers that the generator places itself.
const OWN_MARKERS: [&str; 4] = ["start", "exit", "chamber", "piece"];

/// A room that a designer draws. It appears as drawn, and each of its entrances leads to the cave.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Piece {
    /// Rows of `#` rock, `.` floor, `+` entrance, space for what the cave has, and `legend` keys.
    pub drawing: String,
    /// A text file or a Tiled map (.tmx), in place of `drawing`.
    #[serde(skip_serializing)]
    pub file: Option<String>,
    /// Further characters of the drawing. Each stands for an open cell.
    pub legend: BTreeMap<String, Symbol>,
    /// Markers by their place in the drawing.
    pub markers: Vec<PieceMarker>,
    /// The tile of its floor. Without it, tiles are matched as elsewhere.
    pub tile: Option<String>,
    /// How many copies a map has.
    #[schemars(range(min = 0, max = 256))]
    pub count: u32,
    /// The least distance from the start to its middle, in cells, in a straight line.
    pub min_distance: u32,
    /// The greatest such distance.
    pub max_distance: Option<u32>,
    /// Whether it may be turned.
    pub rotate: bool,
    /// Your own values.
    pub data: Data,
}

impl Default for Piece {
    fn default() -> Self {
        let (drawing, file, legend, markers, tile, data) = Default::default();
        let (count, min_distance, max_distance, rotate) = (1, 0, None, false);
        Self {
            drawing,
            file,
            legend,
            markers,
            tile,
            count,
            min_distance,
            max_distance,
            rotate,
            data,
        }
    }
}

impl Piece {
    /// The drawing's characters, without the blank rows above and below it.
    pub(crate) fn rows(&self) -> Vec<Vec<char>> {
        let rows = self.drawing.trim_end().lines().map(str::trim_end);
        rows.skip_while(|row| row.is_empty()).map(|row| row.chars().collect()).collect()
    }
}

/// What a character of a drawing stands for.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Symbol {
    /// The type of a marker on the cell. An `exit` is the cave's exit.
    pub marker: Option<String>,
    /// The cell's tile.
    pub tile: Option<String>,
    /// Your own values, for the marker.
    pub data: Data,
}

/// A marker in a set piece.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PieceMarker {
    /// Its type. An `exit` is the cave's exit.
    pub marker: String,
    /// Its column and row in the drawing, from 0.
    pub at: [u32; 2],
    /// Your own values.
    #[serde(default)]
    pub data: Data,
}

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
            levels: None,
            level_spread: 0.25,
            table: BTreeMap::new(),
            color: None,
            data: Data::new(),
        }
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
    /// Your own values. They lie over the spawn's.
    pub data: Data,
}

impl Default for SpawnEntry {
    fn default() -> Self {
        Self { weight: 1.0, biomes: Vec::new(), depth: [0.0, 1.0], data: Data::new() }
    }
}

impl Settings {
    pub(super) fn validate_contents(&self) -> Result<(), Problem> {
        at_most(key!["pieces"], &self.pieces, MOST_PIECES as usize)?;
        let mut copies = 0;
        for (id, piece) in &self.pieces {
            let key = key!["pieces", id];
            Problem::unless_within(key.join("count"), piece.count, 0..=MOST_PIECES - copies)?;
            copies += piece.count;
            distances(&key, piece.min_distance, piece.max_distance)?;
        }
        at_most(key!["spawns"], &self.spawns, MOST_SPAWNS)?;
        self.spawns.iter().try_for_each(|(id, spawn)| self.validate_spawn(id, spawn))
    }

    fn validate_spawn(&self, id: &str, spawn: &Spawn) -> Result<(), Problem> {
        let key = key!["spawns", id];
        if OWN_MARKERS.contains(&id) {
            let message = format!("the generator places markers of the type `{id}` itself");
            return Err(Problem::new(key, message).help("give the spawn another id"));
        }
        Problem::unless_within(key.join("density"), spawn.density, 0.0..=1.0)?;
        Problem::unless_within(key.join("count"), spawn.count, 0..=MOST_COUNT)?;
        Problem::unless_within(key.join("level_spread"), spawn.level_spread, 0.0..=1.0)?;
        distances(&key, spawn.min_distance, spawn.max_distance)?;
        span_within(key.join("depth"), spawn.depth, 0.0..=1.0)?;
        if let Some(levels) = spawn.levels {
            span_within(key.join("levels"), levels, 0..=MOST_COUNT)?;
        }
        self.known_biomes(&key.join("biomes"), &spawn.biomes)?;
        at_most(key.join("table"), &spawn.table, MOST_ENTRIES)?;
        for (name, entry) in &spawn.table {
            let key = key.join("table").join(name);
            Problem::unless_within(key.join("weight"), entry.weight, 0.0..=1e6)?;
            span_within(key.join("depth"), entry.depth, 0.0..=1.0)?;
            self.known_biomes(&key.join("biomes"), &entry.biomes)?;
        }
        Ok(())
    }
}

fn distances(key: &KeyPath, least: u32, most: Option<u32>) -> Result<(), Problem> {
    Problem::unless_within(key.join("min_distance"), least, 0..=FARTHEST)?;
    Problem::unless_within(key.join("max_distance"), most.unwrap_or(FARTHEST), least..=FARTHEST)
}
