//! The keys that shape the rock.

use mapwright_core::{Problem, key};
use mapwright_grid::limits::span_within;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Settings;

/// Large rooms. Each has a `chamber` marker in its middle.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Chambers {
    /// The share of the open cells that is dug as chambers, where they fit.
    #[schemars(range(min = 0, max = 0.9))]
    pub share: f64,
    /// The least and the greatest radius.
    #[schemars(inner(range(min = 2, max = 128)))]
    pub radius: [u32; 2],
    /// The share of a chamber that stays standing as pillars of rock.
    #[schemars(range(min = 0, max = 0.3))]
    pub pillars: f64,
    /// The rock around each, which only passages cross. With it they lie all over the map, which
    /// gives a small cave its rooms. With 0 they widen the cave where it runs.
    #[serde(skip_serializing_if = "is_zero")]
    #[schemars(range(min = 0, max = 16))]
    pub walls: u32,
}

impl Default for Chambers {
    fn default() -> Self {
        Self { share: 0.15, radius: [8, 18], pillars: 0.0, walls: 0 }
    }
}

/// In each pass, a cell becomes what most of the cells around it are.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Smoothing {
    /// How often.
    #[schemars(range(min = 0, max = 16))]
    pub passes: u32,
    /// How far around a cell is counted.
    #[schemars(range(min = 1, max = 4))]
    pub radius: u32,
}

impl Default for Smoothing {
    fn default() -> Self {
        Self { passes: 2, radius: 1 }
    }
}

/// Passages join all floor into one piece. Further ones cut long ways short, and so make loops.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Passages {
    /// The diameter of a passage. It is never less than `walker_width`.
    #[schemars(range(min = 1, max = 16))]
    pub width: u32,
    /// The breadth, in cells, of the hard and soft rock that makes passages wind. Without it, 16.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 2, max = 256))]
    pub grain: Option<u32>,
    /// Whether to dig loops.
    pub loops: bool,
    /// At most one loop is dug in each square with this side.
    #[schemars(range(min = 8, max = 4096))]
    pub loop_spacing: u32,
    /// The most rock that a loop cuts through, in cells.
    #[schemars(range(min = 2, max = 256))]
    pub loop_reach: u32,
    /// A loop is dug only between cells that were at least this many steps apart.
    #[schemars(range(min = 8, max = 512))]
    pub loop_detour: u32,
}

impl Default for Passages {
    fn default() -> Self {
        Self {
            width: 3,
            grain: None,
            loops: true,
            loop_spacing: 40,
            loop_reach: 12,
            loop_detour: 80,
        }
    }
}

impl Passages {
    pub(crate) fn grain(&self) -> u32 {
        self.grain.unwrap_or(16)
    }
}

/// What a floor should have. One that falls short is dug again, and the last try stands as it is.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Aims {
    /// The fewest chambers.
    pub chambers: u32,
    /// The fewest loops: islands of rock with 32 cells or more.
    pub loops: u32,
    /// The most floors that are dug for them.
    #[schemars(range(min = 1, max = 1000))]
    pub tries: u32,
}

impl Default for Aims {
    fn default() -> Self {
        Self { chambers: 0, loops: 0, tries: 20 }
    }
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Settings {
    pub(super) fn validate_shape(&self) -> Result<(), Problem> {
        let Self { carving, chambers, smoothing, passages, .. } = self;
        carving.validate(&key!["carving"])?;
        Problem::unless_within(key!["chambers", "share"], chambers.share, 0.0..=0.9)?;
        Problem::unless_within(key!["chambers", "pillars"], chambers.pillars, 0.0..=0.3)?;
        Problem::unless_within(key!["chambers", "walls"], chambers.walls, 0..=16)?;
        Problem::unless_within(
            key!["aims", "tries"],
            self.aims.as_ref().map_or(1, |it| it.tries),
            1..=1000,
        )?;
        span_within(key!["chambers", "radius"], chambers.radius, 2..=128)?;
        Problem::unless_within(key!["smoothing", "passes"], smoothing.passes, 0..=16)?;
        Problem::unless_within(key!["smoothing", "radius"], smoothing.radius, 1..=4)?;
        Problem::unless_within(key!["passages", "width"], passages.width, 1..=16)?;
        Problem::unless_within(key!["passages", "grain"], passages.grain(), 2..=256)?;
        Problem::unless_within(key!["passages", "loop_spacing"], passages.loop_spacing, 8..=4096)?;
        Problem::unless_within(key!["passages", "loop_reach"], passages.loop_reach, 2..=256)?;
        Problem::unless_within(key!["passages", "loop_detour"], passages.loop_detour, 8..=512)
    }
}
