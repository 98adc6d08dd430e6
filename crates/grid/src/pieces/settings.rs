//! The keys of set pieces.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use mapwright_core::{Problem, key};
use mapwright_recipe::Data;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::BiomeNames;
use crate::limits::{at_most, distances};

const MOST_PIECES: u32 = 256;

/// A room that a designer draws. It appears as drawn, and each of its entrances leads to the cave.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Piece {
    /// Rows of `#` rock, `.` floor, `+` entrance, space for what the cave has, and `legend` keys.
    pub drawing: String,
    /// A text file or a Tiled map (.tmx or .tmj), in place of `drawing`.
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
    /// The fewest steps from the start to its nearest entrance.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_steps: Option<u32>,
    /// The most such steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_steps: Option<u32>,
    /// The biomes that its middle lies in; any, if the list is empty.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub biomes: Vec<String>,
    /// Whether it may be turned.
    pub rotate: bool,
    /// Your own values.
    pub data: Data,
}

impl Default for Piece {
    fn default() -> Self {
        Self {
            drawing: String::new(),
            file: None,
            legend: BTreeMap::new(),
            markers: Vec::new(),
            tile: None,
            count: 1,
            min_distance: 0,
            max_distance: None,
            min_steps: None,
            max_steps: None,
            biomes: Vec::new(),
            rotate: false,
            data: Data::new(),
        }
    }
}

impl Piece {
    /// The steps that may lie between the start and it.
    pub fn steps(&self) -> RangeInclusive<u32> {
        self.min_steps.unwrap_or(0)..=self.max_steps.unwrap_or(u32::MAX)
    }

    /// The drawing's characters, without the blank rows above and below it.
    pub fn rows(&self) -> Vec<Vec<char>> {
        let rows = self.drawing.trim_end().lines().map(str::trim_end);
        rows.skip_while(|row| row.is_empty()).map(|row| row.chars().collect()).collect()
    }
}

/// What a character of a drawing stands for.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Symbol {
    /// The type of a marker on the cell. A `start` or an `exit` is the cave's own.
    pub marker: Option<String>,
    /// The cell's tile.
    pub tile: Option<String>,
    /// That tile's quarter turns clockwise. With it, the tile also turns with the piece, if it may.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 3))]
    pub turns: Option<u8>,
    /// Whether the cell is an entrance.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub entrance: bool,
    /// Your own values, for the marker.
    pub data: Data,
}

/// A marker in a set piece.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PieceMarker {
    /// Its type. A `start` or an `exit` is the cave's own.
    pub marker: String,
    /// Its column and row in the drawing, from 0.
    pub at: [u32; 2],
    /// Your own values.
    #[serde(default)]
    pub data: Data,
}

/// Refuses too many pieces, and a setting that is out of range.
pub fn validate(pieces: &BTreeMap<String, Piece>, biomes: &BiomeNames) -> Result<(), Problem> {
    at_most(key!["pieces"], pieces, MOST_PIECES as usize)?;
    let mut copies = 0;
    for (id, piece) in pieces {
        let key = key!["pieces", id];
        Problem::unless_within(key.join("count"), piece.count, 0..=MOST_PIECES - copies)?;
        copies += piece.count;
        distances(&key, "distance", piece.min_distance, piece.max_distance)?;
        distances(&key, "steps", *piece.steps().start(), piece.max_steps)?;
        biomes.validate(&key.join("biomes"), &piece.biomes)?;
    }
    Ok(())
}
