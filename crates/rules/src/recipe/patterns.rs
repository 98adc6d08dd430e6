//! The keys of rewriting and of collapse.

use std::collections::BTreeMap;

use mapwright_expr::Formula;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Rules that turn one pattern of squares into another.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Rewrite {
    /// Each is `IN -> OUT`, with `/` between rows. A cell is a state's symbol, `*` for any, `[ab]`
    /// for one of some, or `[^ab]` for any other. After the arrow, `*` leaves a cell as it is,
    /// `[ab]` picks one at random, and `?` frees the cell for `collapse`.
    pub rules: Vec<String>,
    /// Which matches one step rewrites.
    pub apply: Apply,
    /// The most steps. Without it, `each` takes one, and the others go on until nothing matches.
    pub steps: Option<Formula>,
    /// For `all` and `each`, the chance that a match is rewritten in a step.
    #[schemars(range(min = 0.001, max = 1))]
    pub chance: f64,
    /// A condition on the cells that may change, such as `noise(20) > 0`. It is asked once, before the first step.
    #[serde(rename = "where")]
    pub within: Option<Formula>,
    /// Whether the rules also match turned.
    pub rotate: bool,
    /// Whether they also match mirrored.
    pub mirror: bool,
}

impl Default for Rewrite {
    fn default() -> Self {
        Self {
            rules: Vec::new(),
            apply: Apply::One,
            steps: None,
            chance: 1.0,
            within: None,
            rotate: true,
            mirror: true,
        }
    }
}

/// Which matches one step rewrites.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Apply {
    /// One, of any rule.
    One,
    /// One, of the first rule that has any.
    First,
    /// As many as do not overlap.
    All,
    /// Every one, even where they overlap.
    Each,
}

/// Wave function collapse. Without an example or a tileset, it lays the states that have `edges`.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Collapse {
    /// A PNG image, a text file or a Tiled map (.tmx or .tmj). It gives the `drawing`, and any
    /// states that the recipe lacks. A color takes your state of that `color`, or else is named
    /// like `color_4a8cc2`. Tiles are named like `tile_5`. In a rule file:
    /// `Collapse: example.png; size = 2; rotate; mirror; wraps`.
    #[serde(skip_serializing)]
    pub example: Option<String>,
    /// The example itself, in the symbols of states.
    pub drawing: Option<String>,
    /// A Tiled tileset (.tsx or .tsj). The tiles of its terrain set become states with `edges`.
    /// Each is tagged with its class, its terrain, and `walkable` unless it has a collision shape.
    /// In a rule file: `Collapse: terrain.tsx; terrain = Shore`.
    #[serde(skip_serializing)]
    pub tileset: Option<String>,
    /// The name of that terrain set, if there are several.
    #[serde(skip_serializing)]
    pub terrain: Option<String>,
    /// The side of the windows that are taken from the example. With 1, only its pairs of neighbors count.
    /// Without it, 3 on squares and 1 on hexagons.
    #[schemars(range(min = 1, max = 5))]
    pub size: Option<u32>,
    /// Whether the example also counts turned.
    pub rotate: bool,
    /// Whether it also counts mirrored.
    pub mirror: bool,
    /// Whether it goes on across its own edges, like a texture.
    pub wraps: bool,
    /// Drawings that lie on the map before it is filled.
    pub paint: Vec<Paint>,
    /// By state or tag, the fewest cells that have it: a number, or an expression such as `w*h/10`.
    /// In a rule file: `Least: door = 20`.
    pub least: BTreeMap<String, Formula>,
    /// The same for the most. In a rule file: `Most: tree = w*h/100`.
    pub most: BTreeMap<String, Formula>,
}

/// Cells that stay as they are drawn.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Paint {
    /// The column and the row of its top left cell.
    pub at: [u32; 2],
    /// Rows of symbols. `*` leaves a cell as it is.
    pub drawing: String,
}
