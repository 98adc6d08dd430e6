//! Maps from the rule language, as a game reads them.

use crate::kinds::rules::Rules;
use crate::map::typed::{
    damaged, require_kind, require_layers, require_markers, typed_cells, typed_map,
};
use crate::{Cell, Entry, Error, Fields, Map, Marker};

/// A map of the kind `rules`: squares, hexagons, a globe or sites. It also has the methods of
/// [`Map`].
///
/// ```
/// use mapwright::{Recipe, RuleMap};
///
/// let arena = RuleMap::generate(&Recipe::preset("arena")?, 7)?;
/// for start in arena.starts() {
///     println!("player {} starts on {}", start.player, start.cell.state().unwrap());
/// }
/// # Ok::<(), mapwright::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct RuleMap {
    map: Map,
    states: Vec<(f64, mapwright_map::Entry)>,
}

/// One cell of a [`RuleMap`].
pub type RuleCell<'a> = Cell<'a, RuleMap>;

typed_map!(RuleMap, Rules, |rules| &rules.map);
typed_cells!(RuleMap, RuleCell);

impl RuleMap {
    /// Reads a map of the rule language, generated or loaded.
    pub fn new(map: Map) -> Result<Self, Error> {
        require_kind::<Rules>(&map)?;
        require_layers::<f64>(&map, &["state"])?;
        if map.0.layers.contains_key("inside") {
            require_layers::<bool>(&map, &["inside"])?;
        }
        let states = named_states(Fields(&map.0.layers["state"].fields))
            .map_err(|error| damaged(format!("in the layer `state`, {}", error.message())))?;
        let map = Self { map, states };
        require_markers(&map, |marker| match marker.kind {
            "start" => map.start(marker).map(drop),
            _ => Ok(()),
        })?;
        Ok(map)
    }

    /// Where each player starts, if the recipe asks for starts.
    pub fn starts(&self) -> impl Iterator<Item = RuleStart<'_>> {
        self.markers_of("start").flat_map(|marker| self.start(marker))
    }

    /// The states that the recipe names, each after its value, from low to high.
    pub fn states(&self) -> impl ExactSizeIterator<Item = (f64, Entry<'_>)> {
        self.states.iter().map(|(value, entry)| (*value, Entry::of(entry)))
    }

    fn start(&self, Marker { cell, fields, .. }: Marker) -> Result<RuleStart<'_>, Error> {
        let (player, team) = (fields.get("player")?, fields.get("team")?);
        Ok(RuleStart { player, team, cell: Cell::new(self, cell) })
    }
}

fn named_states(layer: Fields) -> Result<Vec<(f64, mapwright_map::Entry)>, Error> {
    let listed = layer.get::<Option<Vec<mapwright_map::Entry>>>("states")?.unwrap_or_default();
    let with_value = |state: mapwright_map::Entry| Ok((Fields(&state.fields).get("value")?, state));
    listed.into_iter().map(with_value).collect()
}

impl<'a> RuleCell<'a> {
    /// Its state as a number.
    pub fn value(self) -> f64 {
        self.get("state")
    }

    /// Its state, if the recipe names that value.
    pub fn state(self) -> Option<Entry<'a>> {
        let own = self.value();
        self.map.states().find_map(|(value, state)| (value == own).then_some(state))
    }

    /// Whether it belongs to the map. Only symmetry on hexagons leaves cells outside.
    pub fn is_inside(self) -> bool {
        !self.map.0.layers.contains_key("inside") || self.get("inside")
    }

    /// On squares or hexagons, its column and its row from the top left.
    pub fn coordinates(self) -> Option<[i32; 2]> {
        Some(self.map.0.grid().ok()?.position(self.id()).into())
    }
}

/// Where a player of a [`RuleMap`] starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleStart<'a> {
    /// The player, from 0.
    pub player: usize,
    /// The team, from 0, if the recipe has teams.
    pub team: Option<usize>,
    /// The cell.
    pub cell: RuleCell<'a>,
}
