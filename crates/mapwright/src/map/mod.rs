//! Maps, as games read them. Cells are numbered from 0, on a grid row by row from the top left.

mod cell;
mod layer;
mod parts;
pub(crate) mod typed;

use std::fmt;
use std::path::PathBuf;

pub use cell::Cell;
pub(crate) use layer::FromNumber;
pub use layer::{Layer, LayerValue};
use mapwright_map::{Cell as CellId, Space};
pub use parts::{Entry, Fields, Link, Marker};

use crate::{Error, Recipe, Report, Seed};

/// A generated or loaded map of any kind, as its document has it.
///
/// [`HexMap`](crate::HexMap), [`CaveMap`](crate::CaveMap), [`RuleMap`](crate::RuleMap),
/// [`WorldMap`](crate::WorldMap) and [`Routes`](crate::Routes) each read one kind, with types.
#[derive(Clone)]
pub struct Map(pub(crate) mapwright_map::Map, pub(crate) MadeFrom);

/// The files on disk that a map came from.
#[derive(Clone, Default)]
pub(crate) struct MadeFrom {
    /// Those of its recipe, which no output may replace.
    pub inputs: Vec<PathBuf>,
    /// The document that it was opened from, which only the same document may replace.
    pub document: Option<PathBuf>,
}

/// How a map's cells lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// Rows of squares.
    Square,
    /// Rows of hexagons with pointy tops; odd rows are shifted right by half a cell.
    Hex,
    /// Free positions, each with a list of neighbors.
    Graph,
    /// Columns of hexagons with flat tops; odd columns are shifted down by half a cell.
    FlatHex,
}

impl Map {
    pub(crate) fn made_by(recipe: &Recipe, map: mapwright_map::Map) -> Self {
        Self(map, MadeFrom { inputs: recipe.0.inputs.clone(), document: None })
    }

    /// Reads a map document.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        mapwright_map::Map::from_json(text.trim_start_matches('\u{feff}'))
            .map(|map| Self(map, MadeFrom::default()))
            .map_err(Error::of_map)
    }

    /// The map document.
    pub fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// The generator that made it, such as `world`.
    pub fn kind(&self) -> &str {
        &self.0.kind
    }

    /// The seed that it was made from.
    pub fn seed(&self) -> Seed {
        Seed::stored(&self.0.seed)
    }

    /// The recipe that it was made from.
    pub fn recipe(&self) -> Result<Recipe, Error> {
        Recipe::parse(&self.0.recipe.to_string())
    }

    /// The fingerprint of its content. Two machines that agree on it have the same map.
    pub fn digest(&self) -> String {
        self.0.digest().to_string()
    }

    /// The report that came with it. [`check`](crate::check) measures it afresh.
    pub fn report(&self) -> Report {
        Report(self.0.report.clone())
    }

    /// What its generator found odd about it, though no promise is broken.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        let listed = self.0.fields.get("warnings").and_then(|list| list.as_array());
        listed.into_iter().flatten().filter_map(|warning| warning.as_str())
    }

    /// How its cells lie.
    pub fn shape(&self) -> Shape {
        match self.0.grid().map(|grid| grid.shape) {
            Ok(mapwright_map::Shape::Square) => Shape::Square,
            Ok(mapwright_map::Shape::Hex) => Shape::Hex,
            Ok(mapwright_map::Shape::FlatHex) => Shape::FlatHex,
            Err(_) => Shape::Graph,
        }
    }

    /// How many cells it has.
    pub fn cell_count(&self) -> usize {
        self.0.space.count()
    }

    /// A grid's width and height in cells.
    pub fn size(&self) -> Option<[u32; 2]> {
        self.0.grid().ok().map(|grid| [grid.width, grid.height])
    }

    /// Whether its east edge meets the west, and its south edge the north.
    pub fn wrap(&self) -> [bool; 2] {
        self.0.grid().map_or([false; 2], |grid| grid.wrap)
    }

    /// A grid's cell in a column and a row, continued across a wrap.
    pub fn cell(&self, column: i32, row: i32) -> Option<usize> {
        self.0.grid().ok()?.cell(column, row).map(CellId::index)
    }

    /// Where a cell's middle lies. On a grid, neighbors are 1 apart; z is 0 on a flat map.
    pub fn position(&self, cell: usize) -> Option<[f64; 3]> {
        let cell = self.existing(cell)?;
        let pad = |at: &[f64]| [0, 1, 2].map(|axis| at.get(axis).copied().unwrap_or(0.0));
        Some(match &self.0.space {
            Space::Grid(grid) => pad(&grid.centre(cell)),
            Space::Graph(graph) => pad(&graph.positions[cell.index()]),
        })
    }

    /// The cells that touch one.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.existing(cell)
            .into_iter()
            .flat_map(|cell| self.0.space.neighbours(cell))
            .map(CellId::index)
    }

    /// The layer with this name.
    pub fn layer(&self, name: &str) -> Result<Layer<'_>, Error> {
        self.layer_of(name)
    }

    /// The layer with this name, if each of its cells is a `T`.
    pub fn layer_of<'a, T: LayerValue<'a>>(&'a self, name: &str) -> Result<Layer<'a, T>, Error> {
        Layer::checked(name, self.0.layer(name).map_err(Error::of_map)?)
    }

    /// Every layer, by name.
    pub fn layers(&self) -> impl Iterator<Item = (&str, Layer<'_>)> {
        self.0.layers.iter().map(|(name, layer)| (name.as_str(), Layer::of(layer)))
    }

    /// The things that sit on cells.
    pub fn markers(&self) -> impl Iterator<Item = Marker<'_>> {
        self.0.markers.iter().map(Marker::of)
    }

    /// The things that join two cells.
    pub fn links(&self) -> impl Iterator<Item = Link<'_>> {
        self.0.links.iter().map(Link::of)
    }

    pub(crate) fn existing(&self, cell: usize) -> Option<CellId> {
        (cell < self.cell_count()).then_some(CellId(cell as u32))
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Map({}, seed {}, digest {})", self.kind(), self.0.seed, self.digest())
    }
}
