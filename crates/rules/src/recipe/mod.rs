//! The settings of a rule recipe. A MapLab file is read into the same ones.

mod arena;
mod limits;
mod patterns;

use std::collections::BTreeMap;

pub use arena::{Marker, Starts, Way};
use mapwright_expr::Formula;
use mapwright_recipe::{Color, Data};
pub use patterns::{Apply, Collapse, Rewrite};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The most named states.
pub(crate) const MOST_NAMED_STATES: usize = 2048;
/// The most sites, after symmetry.
pub(crate) const MOST_SITES: u32 = 50_000;
/// No state lies further from 0, so that whole states fit `i32` and sums stay finite.
pub(crate) const LARGEST_STATE: f64 = 1e9;

/// The state of a cell that is left to `collapse`.
pub(crate) const FREE: f64 = -LARGEST_STATE;

/// A map whose cells get their states from expressions.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The kind of cells (MapLab's `MapType`).
    pub map: MapType,
    /// Cells in a row; on a globe, round the equator; for sites, the width of their box. In a rule
    /// file: `Dimensions: 20x10`.
    #[schemars(range(min = 1, max = 65536))]
    pub width: u32,
    /// Rows; on a globe, the range of `y` from pole to pole; for sites, the height of their box.
    #[schemars(range(min = 1, max = 65536))]
    pub height: u32,
    /// The third side of the sites' box. Without it, sites lie in a plane. In a rule file:
    /// `Dimensions: 30x30x10`.
    #[schemars(range(min = 1, max = 65536))]
    pub depth: Option<u32>,
    /// Whether a grid goes on from its east edge to its west, and from its south edge to its north.
    /// In a rule file: `Wrap: x`, `y` or `both`.
    #[serde(skip_serializing_if = "is_flat")]
    pub wrap: [bool; 2],
    /// Whether expressions see eight neighbors of a square, not four. Bodies still share edges. In
    /// a rule file: `Neighbours: 8`.
    pub diagonals: bool,
    /// Where the sites lie, and which of them touch.
    pub sites: Sites,
    /// Expressions that others use by name. Each is worked out at most once for a cell. In a rule
    /// file: `Let: a = random; b = 2*a`.
    pub values: BTreeMap<String, Formula>,
    /// Names and colors for states. Expressions may use the names. In a rule file:
    /// `States: sea = 0 #3a78b5; land = 1`.
    pub states: BTreeMap<String, State>,
    /// The states that the map may hold; any other becomes the nearest of them (`ProcSet`). In a
    /// rule file, as in MapLab, a set of two whole numbers such as `{0;3}` means all from 0 to 3,
    /// unless the algorithm gives only those two.
    pub legal: Option<StateList>,
    /// The order in which cells are generated.
    pub walk: Walk,
    /// The state of the first cell (`FirstState`).
    pub first_state: Formula,
    /// The state of each further cell (`ProcAlgorithm`).
    pub algorithm: Formula,
    /// Turns and mirrors between semicolons, such as `rotate([0;180],180)` or `reflect(90)`. With a
    /// sector `[a;b]`, only that part is copied. Mirror lines lie at multiples of 45 degrees on
    /// squares, and of 30 on hexagons. On a grid that is not square, a quarter turn stretches the
    /// copy to fit. In a rule file: `Symmetry: reflect(90)`.
    pub symmetry: String,
    /// Rules that give every cell a new state at once, in turn. In a rule file: `Smooth: 3` or
    /// `Smooth: smooth(3,mean)`.
    pub smooth: Vec<Smooth>,
    /// Rules that change the cells of some states, in turn. In a rule file:
    /// `Replace: replace(1,adj)`.
    pub replace: Vec<Replace>,
    /// Rules that turn one pattern of cells into another, in turn. In a rule file:
    /// `Rewrite: 10 -> 11; 20 -> 22` or
    /// `Rewrite: all(steps = 4, chance = 0.5, where = x > 3): 10 -> 11`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rewrite: Vec<Rewrite>,
    /// Fills the cells that are `free` like an example, or with tiles that fit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub collapse: Option<Collapse>,
    /// Markers of your own, by their type. In a rule file: `Marker: ammo; count = 9; spacing = 7`
    /// or `Markers: gate = [0;h/2]`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub markers: BTreeMap<String, Marker>,
    /// Walks between markers that must be open. In a rule file: `Way: gate, tower, grass` or
    /// `TwoWays: start, tower; apart = 5`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ways: Vec<Way>,
    /// The states whose cells must together be one piece. As few cells as possible are changed, and
    /// never to a rare state such as a pickup. In a rule file: `Connect: floor`.
    pub connect: Option<StateList>,
    /// The least width, in cells, of every passage through the states of `connect`. Narrower ones
    /// are widened. In a rule file: `PassageWidth: 2`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 6))]
    pub passage_width: Option<u32>,
    /// How many starts to place. They stand far apart, are numbered counterclockwise, and must suit
    /// the symmetry: four quarters take 2, 4 or 6 players, but not 3. In a rule file: `Players: 4`.
    #[schemars(range(max = 64))]
    pub players: u32,
    /// Where starts may stand.
    pub starts: Starts,
}

fn is_flat(wrap: &[bool; 2]) -> bool {
    *wrap == [false; 2]
}

/// The kind of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MapType {
    /// Rows of squares.
    Square,
    /// Rows of hexagons.
    Hex,
    /// A sphere of hexagons and twelve pentagons.
    Globe,
    /// Scattered or listed points in two or three dimensions.
    Sites,
}

/// The points of a map of sites.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Sites {
    /// How many to scatter, rounded up to fit the symmetry. Without it or `points`, one for every
    /// four unit squares. In a rule file: `Sites: 300`.
    #[schemars(range(min = 1, max = 50000))]
    pub count: Option<u32>,
    /// Points inside the box, in place of scattered ones. Symmetry adds their images. In a rule
    /// file: `Sites: [2;3];[8;1.5]`.
    #[schemars(length(max = 5000))]
    pub points: Vec<Vec<f64>>,
    /// Joins each site to this many nearest ones. Without it, sites are triangulated. Nearest sites
    /// may form separate groups. In a rule file: `Neighbours: nearest(5)`.
    #[schemars(range(min = 1, max = 32))]
    pub nearest: Option<u32>,
}

/// A state with a name.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct State {
    /// The number that the name stands for.
    pub value: f64,
    /// How pictures show it. States between two colored ones get a blend.
    #[serde(default)]
    pub color: Option<Color>,
    /// Its character in patterns and drawings. A name of one letter is its own, and a digit stands for its number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub symbol: Option<char>,
    /// Names that it shares with other states. In a set of states, one stands for all that have it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// For `collapse` without an example: what each side shows, clockwise from the north or a hexagon's north-east.
    /// Two sides fit if one has the other's words in reverse.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edges: Vec<String>,
    /// With `edges`, how often it is chosen. Without it, 1; at 0, only where a cell is fixed to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 1_000_000))]
    pub weight: Option<f64>,
    /// With `edges`, whether it may be turned.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rotate: bool,
    /// Its tiles in exports, lowest first: each is `ID/NUMBER`, of a tileset in `export.tiles.tilesets`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tiles: Vec<String>,
    /// Anything of your own. It reaches the map unchanged.
    #[serde(default)]
    pub data: Data,
}

/// Some states: one, a list, or a text such as `{0;1}`, `{0..3}`, `[0;1]` or `[-1;6)`.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(untagged, expecting = "expected a state, a list of states, or a text such as \"[0;1]\"")]
pub enum StateList {
    /// One state, or a set or a range as text.
    Written(Formula),
    /// Exactly these states.
    Listed(Vec<Formula>),
}

/// The order in which cells are generated.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Walk {
    /// The first coordinate, such as `[0;0]` (`ProcStart`). Without it, `spiral` and `flood`
    /// begin in the middle, `shuffled` anywhere, and other walks at the top left.
    pub start: Option<String>,
    /// `rows`, `spiral`, `flood`, `shuffled`, or the next coordinate (`ProcDirection`). A cell that
    /// is visited again is overwritten, and one that is never visited gets the first state. A walk
    /// that leaves the map or never ends is an error.
    pub direction: String,
    /// The last coordinate, or `untildone` (`ProcEnd`).
    pub end: String,
    /// How long a walk may go without finding new ground, in steps for each place it has been. In a
    /// rule file: `Patience: 100`.
    #[schemars(range(min = 1, max = 100000))]
    pub patience: u32,
}

/// Passes over the whole map.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Smooth {
    /// How many times the rule runs.
    #[schemars(range(max = 100))]
    pub passes: u32,
    /// A cell's new state, from the map as the last pass left it.
    pub with: Formula,
}

/// A change to the cells of some states.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Replace {
    /// The states to look for.
    pub state: StateList,
    /// The new state. Here `area` is the size of the cell's body.
    pub with: Formula,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            map: MapType::Square,
            width: 20,
            height: 20,
            depth: None,
            wrap: [false; 2],
            diagonals: false,
            sites: Sites::default(),
            values: BTreeMap::new(),
            states: BTreeMap::new(),
            legal: None,
            walk: Walk::default(),
            first_state: 0.0.into(),
            algorithm: "if(random<0.5?1:0)".into(),
            symmetry: "none".to_owned(),
            smooth: Vec::new(),
            replace: Vec::new(),
            rewrite: Vec::new(),
            collapse: None,
            markers: BTreeMap::new(),
            ways: Vec::new(),
            connect: None,
            passage_width: None,
            players: 0,
            starts: Starts::default(),
        }
    }
}

impl Default for Walk {
    fn default() -> Self {
        Self { start: None, direction: "rows".into(), end: "untildone".into(), patience: 40 }
    }
}

impl Default for Smooth {
    fn default() -> Self {
        Self { passes: 1, with: "majority".into() }
    }
}
