//! Rooms, and what lies in them.

use mapwright_grid::carve::Carving;
use mapwright_recipe::{Color, Data, Typed};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A kind of room.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RoomKind {
    /// Its outline, unless it has a `drawing`.
    pub shape: RoomShape,
    /// The least and the most cells of its floor from west to east.
    pub width: [u32; 2],
    /// The same from north to south.
    pub height: [u32; 2],
    /// How the shape `cave` is carved. Without it, by `dla` with a brush of 3 to 4.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub carving: Option<Typed<Carving>>,
    /// Rows of `#` for wall, `.` for floor, `+` where a door may be, and the symbols of furniture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drawing: Option<String>,
    /// A text file, a Tiled map (.tmx or .tmj) or an LDtk project (.ldtk), in place of `drawing`. A
    /// Tiled room is turned or mirrored only if its tileset's transformations or the recipe allow
    /// it. Its tiles that have a collision shape or `walkable = false` are obstacles, or walls at
    /// the rim. Walls are laid anew, and LDtk's tiles are not read.
    #[serde(skip_serializing)]
    pub file: Option<String>,
    /// The level of an LDtk project. Without it, each of its levels is a kind, `ID/LEVEL`.
    #[serde(skip_serializing)]
    pub level: Option<String>,
    /// Whether the floor of a Tiled map keeps its tiles.
    #[serde(skip_serializing)]
    pub keep_tiles: bool,
    /// Markers by their place in the drawing. A `file` gives its objects or entities.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub markers: Vec<RoomMarker>,
    /// The tiles on the drawing's floor, lowest first. A Tiled map gives its own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub painted: Vec<PaintedTile>,
    /// Whether it may be turned by quarters.
    pub rotate: bool,
    /// Whether a drawing may be mirrored.
    pub mirror: bool,
    /// The roles that it serves. With none, it serves each that no other kind names. A role that
    /// some kind names uses only such kinds.
    pub roles: Vec<String>,
    /// How often it is chosen.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub weight: f64,
    /// Anything of your own, for its rooms' markers.
    pub data: Data,
}

impl Default for RoomKind {
    fn default() -> Self {
        Self {
            shape: RoomShape::Rectangle,
            width: [5, 9],
            height: [4, 7],
            carving: None,
            drawing: None,
            file: None,
            level: None,
            keep_tiles: true,
            markers: Vec::new(),
            painted: Vec::new(),
            rotate: true,
            mirror: true,
            roles: Vec::new(),
            weight: 1.0,
            data: Data::new(),
        }
    }
}

/// A marker in a drawn room.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RoomMarker {
    /// Its type, or the id of some furniture. `start`, `exit` and `key` only say where those lie, if the room gets one.
    pub marker: String,
    /// Its column and row in the drawing, from 0.
    pub at: [u16; 2],
    /// Anything of your own.
    #[serde(default)]
    pub data: Data,
}

/// One of your own tiles in a drawn room. It is turned and mirrored with the room.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PaintedTile {
    /// `ID/NUMBER`, of a tileset in `export.tiles.tilesets`.
    pub tile: String,
    /// Its column and row in the drawing, from 0.
    pub at: [u16; 2],
    /// Whether it is flipped from left to right.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub mirrored: bool,
    /// Its quarter turns clockwise, after that.
    #[serde(default)]
    pub turns: u8,
    /// Whether no one can stand on it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub blocks: bool,
}

/// A part of a dungeon.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Theme {
    /// Where it lies, from 0 at the start to 1 in the deepest room. A room that no theme spans has the nearest.
    pub depth: [f64; 2],
    /// How often it is chosen.
    #[schemars(range(min = 0.001, max = 1_000_000))]
    pub weight: f64,
    /// The color of its stone in pictures.
    pub color: Option<Color>,
    /// Anything of your own, for its entry in the legend.
    pub data: Data,
}

impl Default for Theme {
    fn default() -> Self {
        Self { depth: [0.0, 1.0], weight: 1.0, color: None, data: Data::new() }
    }
}

/// The outline of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RoomShape {
    /// Four straight walls.
    Rectangle,
    /// A rectangle whose corners are cut off.
    Octagon,
    /// An ellipse.
    Round,
    /// Two halls that cross.
    Cross,
    /// A rectangle that lacks one corner.
    Ell,
    /// A hollow that is carved like a cave, and has no door markers.
    Cave,
}

/// Something that lies in rooms. It never blocks a way.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Furniture {
    /// How it is laid out, which also decides whether it is a tile or a marker.
    pub pattern: Pattern,
    /// The roles of the rooms that have it. With none, any.
    pub roles: Vec<String>,
    /// The same for their kinds. With none, any that is not drawn.
    pub rooms: Vec<String>,
    /// The same for their themes. With none, any.
    pub themes: Vec<String>,
    /// The share of those rooms that have it.
    #[schemars(range(min = 0, max = 1))]
    pub chance: f64,
    /// Its markers in a room at the start, and in the deepest room.
    pub count: [u32; 2],
    /// The `level` of a marker at the start, and in the deepest room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<[i32; 2]>,
    /// Whether its tiles can be walked on, as a shallow pool's can.
    pub walkable: bool,
    /// The character that puts it into a drawing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symbol: Option<char>,
    /// How pictures show a marker.
    pub icon: Icon,
    /// Its color in pictures.
    pub color: Option<Color>,
    /// Anything of your own, for its markers or its entry in the legend.
    pub data: Data,
}

impl Default for Furniture {
    fn default() -> Self {
        Self {
            pattern: Pattern::Scatter,
            roles: Vec::new(),
            rooms: Vec::new(),
            themes: Vec::new(),
            chance: 1.0,
            count: [1, 1],
            level: None,
            walkable: false,
            symbol: None,
            icon: Icon::Dot,
            color: None,
            data: Data::new(),
        }
    }
}

/// How furniture is laid out.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    /// Tiles in a band from wall to wall, with a bridge.
    Chasm,
    /// Tiles in one patch.
    Pool,
    /// Tiles in two rows.
    Pillars,
    /// Markers as near to the middle as they can be.
    Middle,
    /// Markers along the walls, far from each other.
    Walls,
    /// Markers anywhere.
    Scatter,
}

impl Pattern {
    pub(crate) fn makes_tiles(self) -> bool {
        self <= Self::Pillars
    }
}

/// How pictures show a marker.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Icon {
    /// A disc.
    Dot,
    /// A horned head.
    Monster,
    /// A chest.
    Chest,
    /// A crossed plate.
    Trap,
    /// A flame in a glow.
    Light,
}
