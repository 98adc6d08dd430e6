//! The map itself.

use std::collections::BTreeMap;
use std::sync::Arc;

use mapwright_core::Canceled;
use serde_json::Value as Json;

use crate::{Cells, Entry, Fields, Graph, Grid, Layer, Link, Marker, Report, Space, Volume};

/// A generated or loaded map.
///
/// A generator fills in the space and what lies in it. The library adds the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    /// The generator's name.
    pub kind: String,
    /// The generator's revision.
    pub revision: u32,
    /// The seed, as text.
    pub seed: String,
    /// The digest that the map's file states. A map that was never a file has none.
    pub stated_digest: Option<String>,
    /// The resolved recipe, shared by all maps made from it.
    pub recipe: Arc<Json>,
    /// The cells.
    pub space: Space,
    /// Layers by name, each with one number a cell.
    pub layers: BTreeMap<String, Layer>,
    /// Things on cells.
    pub markers: Vec<Marker>,
    /// Things between cells.
    pub links: Vec<Link>,
    /// A world's blocks.
    pub volume: Option<Volume>,
    /// The checker's findings.
    pub report: Report,
    /// Anything else.
    pub fields: Fields,
}

/// A map is damaged or lacks what was asked of it, or the work on it was canceled.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct MapError {
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// Whether nothing is wrong but that the work was canceled.
    pub is_canceled: bool,
}

impl From<Canceled> for MapError {
    fn from(canceled: Canceled) -> Self {
        Self { is_canceled: true, ..Self::new(canceled.to_string()) }
    }
}

impl From<mapwright_recipe::NotText> for MapError {
    fn from(error: mapwright_recipe::NotText) -> Self {
        Self::new(error.message()).help(mapwright_recipe::NotText::HELP)
    }
}

impl MapError {
    /// An error without advice.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), help: None, is_canceled: false }
    }

    /// Adds advice.
    #[must_use]
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

impl Map {
    /// A space with nothing in it.
    pub fn new(space: Space) -> Self {
        let (kind, revision, seed, stated_digest, recipe) = Default::default();
        let (layers, markers, links, volume, report, fields) = Default::default();
        Self {
            kind,
            revision,
            seed,
            stated_digest,
            recipe,
            space,
            layers,
            markers,
            links,
            volume,
            report,
            fields,
        }
    }

    /// A map of one layer: a snapshot of work in progress.
    pub fn snapshot(space: Space, layer: Layer) -> Self {
        let mut map = Self::new(space);
        map.add_layer("work", layer);
        map
    }

    /// Adds a layer.
    pub fn add_layer(&mut self, name: impl Into<String>, layer: Layer) {
        debug_assert_eq!(layer.count(), self.space.count());
        self.layers.insert(name.into(), layer);
    }

    /// The space, which must be a grid.
    pub fn grid(&self) -> Result<&Grid, MapError> {
        match &self.space {
            Space::Grid(grid) => Ok(grid),
            Space::Graph(_) => Err(MapError::new("the map's cells are a graph, not a grid")),
        }
    }

    /// The space, which must be a graph.
    pub fn graph(&self) -> Result<&Graph, MapError> {
        match &self.space {
            Space::Graph(graph) => Ok(graph),
            Space::Grid(_) => Err(MapError::new("the map's cells are a grid, not a graph")),
        }
    }

    /// A layer that must be there.
    pub fn layer(&self, name: &str) -> Result<&Layer, MapError> {
        self.layers.get(name).ok_or_else(|| {
            let help = mapwright_core::suggest(name, self.layers.keys());
            MapError::new(format!("the map has no layer `{name}`")).help(help)
        })
    }

    /// The cells of a layer that must hold whole numbers.
    pub fn whole(&self, name: &str) -> Result<&[i32], MapError> {
        match &self.layer(name)?.cells {
            Cells::Whole(cells) => Ok(cells),
            Cells::Fractional(_) => {
                Err(MapError::new(format!("the layer `{name}` must hold whole numbers")))
            }
        }
    }

    /// The legend and the cells of a layer that must have a legend. Every cell indexes it.
    pub fn named(&self, name: &str) -> Result<(&[Entry], &[i32]), MapError> {
        let legend = self.layer(name)?.legend.as_deref();
        let legend =
            legend.ok_or_else(|| MapError::new(format!("the layer `{name}` has no legend")))?;
        Ok((legend, self.whole(name)?))
    }

    /// The markers of one type.
    pub fn markers_of(&self, kind: &str) -> impl Iterator<Item = &Marker> + Clone {
        self.markers.iter().filter(move |marker| marker.kind == kind)
    }

    /// The links of one type.
    pub fn links_of(&self, kind: &str) -> impl Iterator<Item = &Link> + Clone {
        self.links.iter().filter(move |link| link.kind == kind)
    }
}
