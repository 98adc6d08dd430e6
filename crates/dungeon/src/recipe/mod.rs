//! The keys of a dungeon recipe.

mod contents;
mod limits;
mod plans;

use std::collections::BTreeMap;

pub use contents::{Furniture, Icon, PaintedTile, Pattern, RoomKind, RoomMarker, RoomShape, Theme};
use mapwright_recipe::{Color, Data};
pub use plans::{Growth, PlannedRoom, PlannedWay, WrittenPlan};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A dungeon: its plan, its rooms, its gates and what lies in it.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Cells across one floor. Without it, a floor is as wide as its rooms need.
    #[schemars(range(min = 8, max = 1024))]
    pub width: Option<u32>,
    /// Cells down. Without it, a floor is as high as its rooms need.
    #[schemars(range(min = 8, max = 1024))]
    pub height: Option<u32>,
    /// The side, in cells, of a square player. Doors, corridors and bridges are as wide.
    #[schemars(range(min = 1, max = 4))]
    pub walker_width: u32,
    /// How the plan grows, unless one is written.
    pub growth: Growth,
    /// A plan of your own.
    pub plan: Option<WrittenPlan>,
    /// What rooms are for, by id. Without any there are `entrance`, `fight` and `exit`.
    pub roles: BTreeMap<String, Role>,
    /// What opens gates, by id.
    pub keys: BTreeMap<String, Key>,
    /// The kinds of room, by id. Without any, rooms are rectangles.
    pub rooms: BTreeMap<String, RoomKind>,
    /// How rooms are joined.
    pub corridors: Corridors,
    /// The parts of the dungeon that have a look and furniture of their own, by id.
    pub themes: BTreeMap<String, Theme>,
    /// What lies in rooms, by id.
    pub furniture: BTreeMap<String, Furniture>,
    /// What every dungeon must measure.
    pub limits: Limits,
}

impl Default for Settings {
    fn default() -> Self {
        let roles = [("entrance", Place::Start), ("fight", Place::Anywhere), ("exit", Place::Exit)];
        Self {
            width: None,
            height: None,
            walker_width: 1,
            growth: Growth::default(),
            plan: None,
            roles: roles
                .map(|(id, place)| (id.to_owned(), Role { place, ..Role::default() }))
                .into(),
            keys: BTreeMap::new(),
            rooms: [("room".to_owned(), RoomKind::default())].into(),
            corridors: Corridors::default(),
            themes: BTreeMap::new(),
            furniture: BTreeMap::new(),
            limits: Limits::default(),
        }
    }
}

/// What a room is for.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Role {
    /// Where its rooms lie. A written plan heeds only `start` and `exit`.
    pub place: Place,
    /// How many there are of a `dead_end` or a `hidden` one.
    #[schemars(range(min = 0, max = 100))]
    pub count: u32,
    /// How often one that lies `anywhere` is chosen.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub weight: f64,
    /// The tint of its rooms in pictures.
    pub color: Option<Color>,
    /// Anything of your own, for its rooms' markers.
    pub data: Data,
}

impl Default for Role {
    fn default() -> Self {
        Self { place: Place::Anywhere, count: 1, weight: 1.0, color: None, data: Data::new() }
    }
}

/// Where the rooms of a role lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// The first room.
    Start,
    /// On the main path and on branches.
    Anywhere,
    /// At the end of a branch.
    DeadEnd,
    /// The same, behind a secret door.
    Hidden,
    /// The one room that leads to the exit.
    BeforeExit,
    /// The last room.
    Exit,
}

/// Something that opens gates.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Key {
    /// What it is.
    pub style: KeyStyle,
    /// Its gates on the main path of a grown plan.
    #[schemars(range(min = 0, max = 16))]
    pub gates: u32,
    /// Its gates before dead ends.
    #[schemars(range(min = 0, max = 16))]
    pub side_gates: u32,
    /// Gates of a lower order come earlier on the main path.
    pub order: i32,
    /// Its color in pictures, and that of its gates.
    pub color: Option<Color>,
    /// Anything of your own, for its markers.
    pub data: Data,
}

impl Default for Key {
    fn default() -> Self {
        Self {
            style: KeyStyle::Key,
            gates: 1,
            side_gates: 0,
            order: 0,
            color: None,
            data: Data::new(),
        }
    }
}

/// What a key is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum KeyStyle {
    /// It is kept, and opens all of its gates.
    Key,
    /// It opens any one of its gates, and is then spent.
    Small,
    /// A lever, which opens all of its gates.
    Switch,
    /// A skill or a tool, which gets the player past all of its gates.
    Ability,
}

/// How rooms are joined.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Corridors {
    /// The least and the most cells between two doors. With 0, two rooms share one. Any other has at
    /// least room for the walker.
    pub length: [u32; 2],
    /// The most cells of a corridor that closes a loop, or that a written plan has no space without.
    #[schemars(range(min = 0, max = 200))]
    pub longest: u32,
    /// The share of longer corridors that turn a corner.
    #[schemars(range(min = 0, max = 1))]
    pub bends: f64,
    /// Whether doors lie only in the middle of a wall.
    pub centered: bool,
    /// The share of plain doorways that have a `door` marker.
    #[schemars(range(min = 0, max = 1))]
    pub doors: f64,
}

impl Default for Corridors {
    fn default() -> Self {
        Self { length: [0, 5], longest: 24, bends: 0.4, centered: false, doors: 0.6 }
    }
}

/// Each is the least and the most that a metric may be.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// The steps of the shortest solution.
    pub solution_steps: Option<[f64; 2]>,
    /// The ways beyond those that join all rooms.
    pub loops: Option<[f64; 2]>,
    /// The rooms with one way.
    pub dead_ends: Option<[f64; 2]>,
    /// The share of the solution's steps that lead onto a cell for a second time.
    pub backtracking: Option<[f64; 2]>,
}

impl Limits {
    pub(crate) fn stated(&self) -> Vec<(&'static str, [f64; 2])> {
        let all = [
            ("solution_steps", self.solution_steps),
            ("loops", self.loops),
            ("dead_ends", self.dead_ends),
            ("backtracking", self.backtracking),
        ];
        all.into_iter().filter_map(|(name, limit)| Some((name, limit?))).collect()
    }
}
