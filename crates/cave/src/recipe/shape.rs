//! The keys that shape the rock.

use mapwright_core::{Problem, key};
use mapwright_grid::limits::span_within;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Settings;

/// How walkers carve the rock. Each sets out from a random cell and carves when it touches floor.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(tag = "type")]
pub enum Carving {
    /// Diffusion-limited aggregation: a walker carves where it stops. The cave branches.
    Dla(Aggregation),
    /// A walker carves its whole trail. The cave winds.
    Trails(Trails),
}

/// Diffusion-limited aggregation.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Aggregation {
    /// The least and the greatest diameter of the brush, which varies from place to place.
    #[schemars(inner(range(min = 1, max = 32)))]
    pub brush: [u32; 2],
    /// Cells between the roots that the cave grows from. From the map's size up there is one.
    #[schemars(range(min = 8, max = 4096))]
    pub root_spacing: u32,
    /// The greatest depth of the uneven rock that hides the map's straight edges.
    #[schemars(range(min = 0, max = 256))]
    pub rim: u32,
    /// A walker stops this far from the floor, and digs its way there. More keeps branches apart.
    #[schemars(range(min = 0, max = 32))]
    pub reach: u32,
}

impl Default for Aggregation {
    fn default() -> Self {
        Self { brush: [3, 5], root_spacing: 200, rim: 20, reach: 0 }
    }
}

/// Trail carving.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Trails {
    /// The least and the greatest diameter of the brush, which varies from place to place.
    #[schemars(inner(range(min = 1, max = 32)))]
    pub brush: [u32; 2],
    /// Cells between the roots that the cave grows from. From the map's size up there is one.
    #[schemars(range(min = 8, max = 4096))]
    pub root_spacing: u32,
    /// The greatest depth of the uneven rock that hides the map's straight edges.
    #[schemars(range(min = 0, max = 256))]
    pub rim: u32,
    /// The fewest and the most steps of a trail. A walker outside this range carves nothing.
    #[schemars(inner(range(min = 1, max = 5000)))]
    pub steps: [u32; 2],
    /// The greatest turn at each step, in degrees. At 180 the walk is wholly random.
    #[schemars(range(min = 0, max = 180))]
    pub turn: u32,
}

impl Default for Trails {
    fn default() -> Self {
        Self { brush: [2, 3], root_spacing: 100, rim: 20, steps: [1, 500], turn: 180 }
    }
}

impl Carving {
    pub(crate) fn brush(&self) -> [u32; 2] {
        let (Self::Dla(Aggregation { brush, .. }) | Self::Trails(Trails { brush, .. })) = self;
        *brush
    }

    pub(crate) fn root_spacing(&self) -> u32 {
        match self {
            Self::Dla(carving) => carving.root_spacing,
            Self::Trails(carving) => carving.root_spacing,
        }
    }

    pub(crate) fn reach(&self) -> u32 {
        match self {
            Self::Dla(carving) => carving.reach,
            Self::Trails(_) => 0,
        }
    }

    pub(crate) fn rim(&self) -> u32 {
        let (Self::Dla(Aggregation { rim, .. }) | Self::Trails(Trails { rim, .. })) = self;
        *rim
    }
}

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
}

impl Default for Chambers {
    fn default() -> Self {
        Self { share: 0.15, radius: [8, 18], pillars: 0.0 }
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
        Self { width: 3, loops: true, loop_spacing: 40, loop_reach: 12, loop_detour: 80 }
    }
}

impl Settings {
    pub(super) fn validate_shape(&self) -> Result<(), Problem> {
        let Self { carving, chambers, smoothing, passages, .. } = self;
        span_within(key!["carving", "brush"], carving.brush(), 1..=32)?;
        Problem::unless_within(key!["carving", "root_spacing"], carving.root_spacing(), 8..=4096)?;
        Problem::unless_within(key!["carving", "rim"], carving.rim(), 0..=256)?;
        Problem::unless_within(key!["carving", "reach"], carving.reach(), 0..=32)?;
        if let Carving::Trails(trails) = &carving.0 {
            span_within(key!["carving", "steps"], trails.steps, 1..=5000)?;
            Problem::unless_within(key!["carving", "turn"], trails.turn, 0..=180)?;
        }
        Problem::unless_within(key!["chambers", "share"], chambers.share, 0.0..=0.9)?;
        Problem::unless_within(key!["chambers", "pillars"], chambers.pillars, 0.0..=0.3)?;
        span_within(key!["chambers", "radius"], chambers.radius, 2..=128)?;
        Problem::unless_within(key!["smoothing", "passes"], smoothing.passes, 0..=16)?;
        Problem::unless_within(key!["smoothing", "radius"], smoothing.radius, 1..=4)?;
        Problem::unless_within(key!["passages", "width"], passages.width, 1..=16)?;
        Problem::unless_within(key!["passages", "loop_spacing"], passages.loop_spacing, 8..=4096)?;
        Problem::unless_within(key!["passages", "loop_reach"], passages.loop_reach, 2..=256)?;
        Problem::unless_within(key!["passages", "loop_detour"], passages.loop_detour, 8..=512)
    }
}
