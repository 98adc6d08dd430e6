//! The keys of a cave recipe.

mod biomes;
mod shape;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

pub use biomes::{Biome, Regions};
use mapwright_core::{Digest, Problem, key};
use mapwright_grid::BiomeNames;
use mapwright_grid::carve::{Aggregation, Carving};
use mapwright_grid::pieces::{self, Piece};
use mapwright_grid::sight::Fog;
use mapwright_grid::spawns::{self, Spawn};
use mapwright_grid::tiles::{self, Tile, Tileset, Tiling};
use mapwright_recipe::Typed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use shape::{Aims, Chambers, Passages, Smoothing};

/// The types of the markers that the generator places itself.
const OWN_MARKERS: [&str; 4] = ["start", "exit", "chamber", "piece"];

/// Cells along one side of a map.
const SIDES: RangeInclusive<u32> = 16..=4096;

/// A cave: its shape, its biomes and tiles, and what lies in it.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Cells across.
    #[schemars(range(min = 16, max = 4096))]
    pub width: u32,
    /// Cells down.
    #[schemars(range(min = 16, max = 4096))]
    pub height: u32,
    /// The share of all cells that is open.
    #[schemars(range(min = 0.01, max = 1))]
    pub open_share: f64,
    /// How far a map's open share may lie from `open_share`.
    #[schemars(range(min = 0, max = 0.5))]
    pub open_tolerance: f64,
    /// The side, in cells, of a square walker that can reach every walkable cell.
    #[schemars(range(min = 1, max = 8))]
    pub walker_width: u32,
    /// The thickness of the rock that closes the map.
    #[schemars(range(min = 1, max = 64))]
    pub border: u32,
    /// The column and row of the start. Without it the start is drawn, away from the middle.
    pub start: Option<[u32; 2]>,
    /// The column and row of the exit. Without it the exit is the longest walk from the start.
    pub exit: Option<[u32; 2]>,
    /// How walkers carve the rock.
    pub carving: Typed<Carving>,
    /// Large rooms that serve as landmarks.
    pub chambers: Chambers,
    /// How the carved walls are rounded.
    pub smoothing: Smoothing,
    /// The passages that join the cave and give it loops.
    pub passages: Passages,
    /// What a floor should have, and how often to try for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aims: Option<Aims>,
    /// How the map is divided among the biomes.
    pub regions: Regions,
    /// Biomes by id. They give a place its color, name and tiles.
    pub biomes: BTreeMap<String, Biome>,
    /// How tiles are matched and drawn.
    pub tiling: Tiling,
    /// Floor tiles by id.
    pub tiles: BTreeMap<String, Tile>,
    /// Folders of PNG images and Tiled tilesets, by id. Their tiles join `tiles` as `ID/NAME`.
    #[serde(skip_serializing)]
    pub tilesets: BTreeMap<String, Tileset>,
    /// Rooms drawn by a designer, by id.
    pub pieces: BTreeMap<String, Piece>,
    /// Whether pieces lie beside the cave and turn their doors to it, or lie anywhere. It is on
    /// in every recipe that is not resolved yet.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub fit_pieces: bool,
    /// Things scattered on the floor. The id is the type of their markers.
    pub spawns: BTreeMap<String, Spawn>,
    /// The fog of war.
    pub fog: Fog,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            width: 400,
            height: 400,
            open_share: 0.35,
            open_tolerance: 0.005,
            walker_width: 1,
            border: 1,
            start: None,
            exit: None,
            carving: Typed(Carving::Dla(Aggregation::default())),
            chambers: Chambers::default(),
            smoothing: Smoothing::default(),
            passages: Passages::default(),
            aims: None,
            regions: Regions::default(),
            biomes: BTreeMap::new(),
            tiling: Tiling::default(),
            tiles: BTreeMap::new(),
            tilesets: BTreeMap::new(),
            pieces: BTreeMap::new(),
            fit_pieces: false,
            spawns: BTreeMap::new(),
            fog: Fog::default(),
        }
    }
}

impl Settings {
    /// The fingerprint of the biomes and tiles, with their images.
    pub fn pool_digest(&self) -> Digest {
        Digest::of(&(&self.biomes, &self.tiles))
    }

    pub(crate) fn validate(&self) -> Result<(), Problem> {
        Problem::unless_within(key!["width"], self.width, SIDES)?;
        Problem::unless_within(key!["height"], self.height, SIDES)?;
        Problem::unless_within(key!["open_share"], self.open_share, 0.01..=1.0)?;
        Problem::unless_within(key!["open_tolerance"], self.open_tolerance, 0.0..=0.5)?;
        Problem::unless_within(key!["walker_width"], self.walker_width, 1..=8)?;
        let thickest = (self.width.min(self.height) - self.walker_width - 2) / 2;
        Problem::unless_within(key!["border"], self.border, 1..=thickest.min(64))?;
        self.fog.validate()?;
        self.validate_ends()?;
        self.validate_shape()?;
        self.validate_biomes()?;
        self.tiling.validate()?;
        let biomes = self.biome_names();
        tiles::validate(&self.tiles, &biomes)?;
        pieces::validate(&self.pieces, &biomes)?;
        spawns::validate(&self.spawns, &biomes, &OWN_MARKERS)
    }

    pub(crate) fn biome_names(&self) -> BiomeNames {
        BiomeNames(self.biomes.keys().cloned().collect())
    }

    fn validate_ends(&self) -> Result<(), Problem> {
        for (name, cell) in [("start", self.start), ("exit", self.exit)] {
            let Some(cell) = cell else { continue };
            for (axis, side) in [self.width, self.height].into_iter().enumerate() {
                let inside = self.border..=side - 1 - self.border;
                Problem::unless_within(key![name, axis], cell[axis], inside)?;
            }
        }
        if self.start.is_some() && self.start == self.exit {
            let problem = Problem::new(key!["exit"], "the exit is on the start's cell");
            return Err(problem.help("move one of them"));
        }
        Ok(())
    }
}
