//! The settings of a rule recipe. A MapLab file is read into the same ones.

use std::collections::BTreeMap;

use mapwright_core::{Problem, key};
use mapwright_expr::{Formula, is_name};
use mapwright_recipe::{Color, Data};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The most unit squares or cubes in a map: 4,096 x 4,096.
const MOST_SQUARES: u64 = 1 << 24;
/// The longest side of a map.
const LONGEST_SIDE: u32 = 65_536;
/// The most cells round a globe's equator, which makes 400,002 cells.
const WIDEST_GLOBE: u32 = 1000;
/// The most named values, named states, smoothing rules or replacing rules.
const MOST_RULES: usize = 256;
/// The most sites, after symmetry.
pub(crate) const MOST_SITES: u32 = 50_000;
/// The most sites in a list. Unlike scattered ones, they can all be each other's candidates.
const MOST_LISTED_SITES: usize = 5000;
/// No state lies further from 0, so that whole states fit `i32` and sums stay finite.
pub(crate) const LARGEST_STATE: f64 = 1e9;

/// A map whose cells get their states from expressions.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The kind of cells (MapLab's `MapType`).
    pub map: MapType,
    /// Cells in a row; on a globe, round the equator; for sites, the width of their box.
    #[schemars(range(min = 1, max = 65536))]
    pub width: u32,
    /// Rows; on a globe, the range of `y` from pole to pole; for sites, the height of their box.
    #[schemars(range(min = 1, max = 65536))]
    pub height: u32,
    /// The third side of the sites' box. Without it, sites lie in a plane.
    #[schemars(range(min = 1, max = 65536))]
    pub depth: Option<u32>,
    /// Whether expressions see eight neighbours of a square, not four. Bodies still share edges.
    pub diagonals: bool,
    /// Where the sites lie, and which of them touch.
    pub sites: Sites,
    /// Expressions that others use by name. Each is worked out at most once for a cell.
    pub values: BTreeMap<String, Formula>,
    /// Names and colours for states. Expressions may use the names.
    pub states: BTreeMap<String, State>,
    /// The states that the map may hold; any other becomes the nearest of them (`ProcSet`).
    pub legal: Option<StateList>,
    /// The order in which cells are generated.
    pub walk: Walk,
    /// The state of the first cell (`FirstState`).
    pub first_state: Formula,
    /// The state of each further cell (`ProcAlgorithm`).
    pub algorithm: Formula,
    /// Turns and mirrors between semicolons, such as `rotate([0;180],180)` or `reflect(90)`.
    pub symmetry: String,
    /// Rules that give every cell a new state at once, in turn.
    pub smooth: Vec<Smooth>,
    /// Rules that change the cells of some states, in turn.
    pub replace: Vec<Replace>,
    /// The states whose cells must together be one piece.
    pub connect: Option<StateList>,
    /// How many starts to place.
    #[schemars(range(max = 64))]
    pub players: u32,
    /// Where starts may stand.
    pub starts: Starts,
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
    /// How many to scatter, rounded up to fit the symmetry. Without it or `points`, one for
    /// every four unit squares.
    #[schemars(range(min = 1, max = 50000))]
    pub count: Option<u32>,
    /// Points inside the box, in place of scattered ones. Symmetry adds their images.
    #[schemars(length(max = 5000))]
    pub points: Vec<Vec<f64>>,
    /// Joins each site to this many nearest ones. Without it, sites are triangulated.
    #[schemars(range(min = 1, max = 32))]
    pub nearest: Option<u32>,
}

/// A state with a name.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct State {
    /// The number that the name stands for.
    pub value: f64,
    /// How pictures show it. States between two coloured ones get a blend.
    #[serde(default)]
    pub color: Option<Color>,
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
    /// `rows`, `spiral`, `flood`, `shuffled`, or the next coordinate (`ProcDirection`).
    pub direction: String,
    /// The last coordinate, or `untildone` (`ProcEnd`).
    pub end: String,
    /// How long a walk may go without finding new ground, in steps for each place it has been.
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

/// Where starts may stand.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Starts {
    /// The states under starts. Without it, those of `connect`.
    pub on: Option<StateList>,
    /// The steps of open ground that a start should have on all sides. A cramped place is taken
    /// only where it lies that much further from the other starts.
    #[schemars(range(max = 100))]
    pub room: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            map: MapType::Square,
            width: 20,
            height: 20,
            depth: None,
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
            connect: None,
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

impl Default for Starts {
    fn default() -> Self {
        Self { on: None, room: 2 }
    }
}

impl Settings {
    /// Checks all that needs no expression read.
    pub(crate) fn validate(&self) -> Result<(), Problem> {
        self.validate_size()?;
        self.validate_sites()?;
        self.validate_names()?;
        Problem::unless_within(key!["players"], self.players, 0..=64)?;
        Problem::unless_within(key!["starts", "room"], self.starts.room, 0..=100)?;
        Problem::unless_within(key!["walk", "patience"], self.walk.patience, 1..=100_000)?;
        for (index, smooth) in self.smooth.iter().enumerate() {
            Problem::unless_within(key!["smooth", index, "passes"], smooth.passes, 0..=100)?;
        }
        if self.diagonals && self.map != MapType::Square {
            return Err(Problem::new(key!["diagonals"], "only squares have diagonal neighbours")
                .help("leave this setting out"));
        }
        Ok(())
    }

    /// How many unit squares or cubes the map's box holds.
    pub(crate) fn squares(&self) -> u64 {
        u64::from(self.width) * u64::from(self.height) * u64::from(self.depth.unwrap_or(1))
    }

    fn validate_size(&self) -> Result<(), Problem> {
        let widths = if self.map == MapType::Globe { 5..=WIDEST_GLOBE } else { 1..=LONGEST_SIDE };
        Problem::unless_within(key!["width"], self.width, widths)?;
        Problem::unless_within(key!["height"], self.height, 1..=LONGEST_SIDE)?;
        Problem::unless_within(key!["depth"], self.depth.unwrap_or(1), 1..=LONGEST_SIDE)?;
        if self.depth.is_some() && self.map != MapType::Sites {
            return Err(Problem::new(key!["depth"], "only a map of sites has a third dimension")
                .help("give a width and a height alone"));
        }
        if self.squares() > MOST_SQUARES {
            let message = format!("the map has a size of {}", self.squares());
            return Err(Problem::new(key!["width"], message)
                .help(format!("the limit is {MOST_SQUARES}, as in 4096 x 4096")));
        }
        Ok(())
    }

    fn validate_sites(&self) -> Result<(), Problem> {
        let Sites { count, points, nearest } = &self.sites;
        if self.map != MapType::Sites && self.sites != Sites::default() {
            return Err(Problem::new(key!["sites"], "this setting is for a map of sites")
                .help("leave it out, or write `MapType: SiteMap` (in TOML, `map = \"sites\"`)"));
        }
        Problem::unless_within(key!["sites", "count"], count.unwrap_or(1), 1..=MOST_SITES)?;
        Problem::unless_within(key!["sites", "nearest"], nearest.unwrap_or(1), 1..=32)?;
        if count.is_some() && !points.is_empty() {
            return Err(Problem::new(key!["sites", "points"], "sites are both counted and listed")
                .help("keep one; `remove = [\"sites.count\"]` drops a preset's count"));
        }
        if points.len() > MOST_LISTED_SITES {
            return Err(Problem::new(key!["sites", "points"], "the list of sites is too long")
                .help(format!("list at most {MOST_LISTED_SITES}")));
        }
        let sides = Vec::from_iter([self.width, self.height].into_iter().chain(self.depth));
        for (index, point) in points.iter().enumerate() {
            let fits = |(along, side): (&f64, &u32)| (0.0..=f64::from(*side)).contains(along);
            if point.len() != sides.len() || !point.iter().zip(&sides).all(fits) {
                let help = format!("give {} numbers, each from 0 up to {sides:?}", sides.len());
                let key = key!["sites", "points", index];
                return Err(Problem::new(key, "this is no point in the map's box").help(help));
            }
        }
        Ok(())
    }

    fn validate_names(&self) -> Result<(), Problem> {
        let counts = [self.values.len(), self.states.len(), self.smooth.len(), self.replace.len()];
        for (table, count) in ["values", "states", "smooth", "replace"].into_iter().zip(counts) {
            if count > MOST_RULES {
                return Err(Problem::new(key![table], format!("`{table}` has {count} entries"))
                    .help(format!("the limit is {MOST_RULES}")));
            }
        }
        let values = self.values.keys().map(|name| ("values", name));
        for (table, name) in values.chain(self.states.keys().map(|name| ("states", name))) {
            if !is_name(name) || name.contains(':') {
                return Err(Problem::new(key![table, name], format!("`{name}` cannot be a name"))
                    .help("use letters, digits and `_`, beginning with a letter"));
            }
        }
        for (name, state) in &self.states {
            let key = key!["states", name, "value"];
            Problem::unless_within(key.clone(), state.value, -LARGEST_STATE..=LARGEST_STATE)?;
            if self.values.contains_key(name) {
                return Err(Problem::new(key, format!("`{name}` names a state and a value"))
                    .help("rename one of them"));
            }
        }
        Ok(())
    }
}
