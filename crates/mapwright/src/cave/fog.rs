//! The fog of war in a cave.

use std::fmt;

use mapwright_grid::sight;
use mapwright_map::{Cell, Explored, MapError};
use mapwright_render::{Picture, View};
use serde::{Deserialize, Serialize};

use crate::{Error, Map};

const FORMAT: &str = "mapwright-fog";
const VERSION: u32 = 1;

/// What one player has explored of one cave. The recipe's `[fog]` says how far they see.
///
/// ```
/// use mapwright::{CaveMap, Export, Fog, Recipe};
///
/// let map = CaveMap::generate(&Recipe::preset("caves")?, 7)?;
/// let start = map.start().index();
/// let mut fog = Fog::new(&map)?;
/// assert_eq!(fog.reveal(start).len(), 113);
///
/// let minimap = map.export("minimap.png", &Export::new().view("minimap").fog(&fog))?;
/// assert!(Fog::from_json(&map, &fog.to_json())?.is_explored(start));
/// # Ok::<(), mapwright::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Fog {
    explored: Explored,
    /// Whether each cell lets sight through.
    open: Vec<bool>,
    settings: sight::Fog,
    map_digest: String,
}

/// A fog as it is saved.
#[derive(Serialize, Deserialize)]
struct Saved {
    format: String,
    version: u32,
    /// The digest of the map.
    map: String,
    runs: Vec<u32>,
}

impl Fog {
    /// The fog over a cave of which nothing is explored yet.
    pub fn new(map: &Map) -> Result<Self, Error> {
        let settings = map.recipe()?.cave_settings()?.fog.clone();
        let grid = map.0.grid().map_err(Error::of_map)?.clone();
        let open =
            map.0.whole("open").map_err(Error::of_map)?.iter().map(|&open| open != 0).collect();
        let explored =
            Explored { cells: vec![false; grid.count()], grid, softness: settings.softness as f32 };
        Ok(Self { explored, open, settings, map_digest: map.digest() })
    }

    /// The cells that a player on this cell sees now, in order. Outside the map there are none.
    pub fn visible_from(&self, cell: usize) -> Vec<usize> {
        if cell >= self.open.len() {
            return Vec::new();
        }
        self.settings
            .visible(&self.explored.grid, Cell(cell as u32), |cell| self.open[cell.index()])
    }

    /// Explores all that is visible from a cell, for good. Returns the cells that were dark before.
    pub fn reveal(&mut self, cell: usize) -> Vec<usize> {
        let mut fresh = self.visible_from(cell);
        fresh.retain(|&cell| !std::mem::replace(&mut self.explored.cells[cell], true));
        fresh
    }

    /// Whether a cell has been seen.
    pub fn is_explored(&self, cell: usize) -> bool {
        self.explored.cells.get(cell) == Some(&true)
    }

    /// The cells that have been seen, in order.
    pub fn explored(&self) -> impl Iterator<Item = usize> {
        (0..self.explored.cells.len()).filter(|&cell| self.explored.cells[cell])
    }

    /// How brightly to draw a cell: 0 where it is unexplored, easing to 1 inside the soft edge.
    pub fn light(&self, cell: usize) -> f32 {
        if !self.is_explored(cell) {
            return 0.0;
        }
        self.explored.light(self.explored.grid.centre(Cell(cell as u32)).map(|along| along as f32))
    }

    /// What was explored, for a saved game.
    pub fn to_json(&self) -> String {
        let runs = self.explored.runs();
        let saved = Saved {
            format: FORMAT.to_owned(),
            version: VERSION,
            map: self.map_digest.clone(),
            runs,
        };
        serde_json::json!(saved).to_string() + "\n"
    }

    /// Restores a saved fog over the map that it was saved from.
    pub fn from_json(map: &Map, text: &str) -> Result<Self, Error> {
        let refuse = |cause: &str| {
            Error::advice(
                format!("this is not a saved fog: {cause}"),
                "give what `Fog::to_json` wrote",
            )
        };
        let saved: Saved = mapwright_map::read_resaved(text.trim_start_matches('\u{feff}'))
            .map_err(|error| refuse(&error.to_string()))?;
        if (saved.format.as_str(), saved.version) != (FORMAT, VERSION) {
            return Err(refuse(&format!("this release reads version {VERSION} of `{FORMAT}`")));
        }
        let mut fog = Self::new(map)?;
        same_map(&saved.map, &fog.map_digest).map_err(Error::of_map)?;
        fog.explored.set_runs(&saved.runs).map_err(|cause| refuse(&cause))?;
        Ok(fog)
    }

    pub(crate) fn draw(&self, map: &Map, view: &View) -> Result<Picture, MapError> {
        same_map(&self.map_digest, &map.digest())?;
        mapwright_render::cave::draw(&map.0, view, Some(&self.explored))
    }
}

fn same_map(of_fog: &str, of_map: &str) -> Result<(), MapError> {
    if of_fog != of_map {
        let message =
            format!("the fog belongs to the map with the digest {of_fog}, not to {of_map}");
        return Err(
            MapError::new(message).help("use the recipe and the seed that it was explored with")
        );
    }
    Ok(())
}

impl fmt::Debug for Fog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Fog({} of {} cells explored)", self.explored().count(), self.open.len())
    }
}
