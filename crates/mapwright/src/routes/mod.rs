//! Route maps, as a game plays them.

mod progress;
mod weights;

use std::sync::Arc;

use mapwright_map::MapError;
use mapwright_route::Chart;
pub use progress::Progress;

use crate::kinds::route::Route;
use crate::map::typed::{require_kind, typed_map};
use crate::{Entry, Error, Layer, Map};

/// A route map's nodes and the ways between them. A node's number is its cell in the [`Map`].
/// Clones are cheap.
///
/// ```
/// use mapwright::{Progress, Recipe, Routes};
///
/// let routes = Routes::generate(&Recipe::preset("spire")?, 7)?;
/// let mut progress = Progress::new(&routes);
/// while let Some(&choice) = progress.choices().first() {
///     let node = progress.move_to(choice)?;
///     println!("row {}: {}", node.row, node.kind);
/// }
/// assert_eq!(progress.node().kind.name, "boss");
///
/// let saved = progress.to_json();
/// assert!(Progress::from_json(&routes, &saved)?.is_finished());
/// # Ok::<(), mapwright::Error>(())
/// ```
#[derive(Clone)]
pub struct Routes(Arc<Shared>);

struct Shared {
    map: Map,
    digest: String,
    chart: Chart,
    /// For each node, the routes from it, if the number fits.
    counts: Vec<Option<u128>>,
}

/// One node of a route map.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct RouteNode<'a> {
    /// Its number, which is its cell in the map.
    pub id: usize,
    /// Its row; the start lies in row 0.
    pub row: u32,
    /// Its column, from 0.
    pub column: u32,
    /// Where to draw it, in columns and rows from the top left.
    pub position: [f64; 2],
    /// Its type, with `scores` and `data` among the fields.
    pub kind: Entry<'a>,
    /// Its encounter, if its type has a table.
    pub encounter: Option<Entry<'a>>,
    /// Its act, if the recipe has acts. A node between two acts belongs to the one that it ends.
    pub act: Option<Entry<'a>>,
    /// A seed that no other node of the map has, for whatever the game rolls there.
    pub seed: u32,
}

typed_map!(Routes, Route, |routes| &routes.0.map);

impl Routes {
    /// Reads a route map, generated or loaded.
    pub fn new(map: Map) -> Result<Self, Error> {
        require_kind::<Route>(&map)?;
        let read = || {
            map.0.named("type").and(map.0.whole("seed"))?;
            Chart::read(&map.0)?
                .map_err(|fault| MapError::new(format!("the map is damaged: {fault}")))
        };
        let chart = read().map_err(Error::of_map)?;
        let counts =
            chart.route_counts(Some(0), Some(1), |one, other| u128::checked_add(one?, other?));
        Ok(Self(Arc::new(Shared { digest: map.digest(), map, chart, counts })))
    }

    /// The map itself.
    pub fn map(&self) -> &Map {
        &self.0.map
    }

    /// The node where every route begins.
    pub fn start(&self) -> usize {
        self.0.chart.row(0)[0]
    }

    /// The node where every route ends.
    pub fn final_node(&self) -> usize {
        self.0.chart.row(self.0.chart.top())[0]
    }

    /// The node with this number.
    pub fn node(&self, id: usize) -> Option<RouteNode<'_>> {
        let [x, y, _] = self.map().position(id)?;
        let layer = |name: &str| self.map().0.layers.get(name).map(Layer::of);
        let number = |name: &str| Some(layer(name)?.value(id)? as u32);
        let entry = |name: &str| layer(name)?.entry(id);
        Some(RouteNode {
            id,
            row: number("row")?,
            column: number("column")?,
            position: [x, y],
            kind: entry("type")?,
            // The first entry of that legend stands for no encounter.
            encounter: entry("encounter").filter(|_| number("encounter") != Some(0)),
            act: entry("act"),
            seed: number("seed")?,
        })
    }

    /// Every node, by row and then column.
    pub fn nodes(&self) -> impl Iterator<Item = RouteNode<'_>> {
        self.0.chart.nodes().iter().filter_map(|&id| self.node(id))
    }

    /// The nodes that a node leads to, from the left; none for a number that is no node.
    pub fn next(&self, id: usize) -> &[usize] {
        self.map().existing(id).map_or(&[], |_| self.0.chart.next(id))
    }

    /// How many routes lead from the start to the final node. `None` if they are too many for
    /// the type, as on maps of several hundred rows.
    pub fn count(&self) -> Option<u128> {
        self.count_from(self.start())
    }

    /// How many routes lead from a node to the final node; 0 for a number that is no node.
    pub fn count_from(&self, id: usize) -> Option<u128> {
        self.0.counts.get(id).copied().unwrap_or(Some(0))
    }
}
