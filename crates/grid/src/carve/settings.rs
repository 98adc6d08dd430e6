//! The keys of carving.

use mapwright_core::{KeyPath, Problem};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::limits::span_within;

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
    pub(super) fn brush(&self) -> [u32; 2] {
        let (Self::Dla(Aggregation { brush, .. }) | Self::Trails(Trails { brush, .. })) = self;
        *brush
    }

    pub(super) fn root_spacing(&self) -> u32 {
        match self {
            Self::Dla(carving) => carving.root_spacing,
            Self::Trails(carving) => carving.root_spacing,
        }
    }

    pub(super) fn reach(&self) -> u32 {
        match self {
            Self::Dla(carving) => carving.reach,
            Self::Trails(_) => 0,
        }
    }

    pub(super) fn rim(&self) -> u32 {
        let (Self::Dla(Aggregation { rim, .. }) | Self::Trails(Trails { rim, .. })) = self;
        *rim
    }

    /// Refuses a setting that is out of range. `at` is the key of the table.
    pub fn validate(&self, at: &KeyPath) -> Result<(), Problem> {
        span_within(at.join("brush"), self.brush(), 1..=32)?;
        Problem::unless_within(at.join("root_spacing"), self.root_spacing(), 8..=4096)?;
        Problem::unless_within(at.join("rim"), self.rim(), 0..=256)?;
        Problem::unless_within(at.join("reach"), self.reach(), 0..=32)?;
        if let Self::Trails(trails) = self {
            span_within(at.join("steps"), trails.steps, 1..=5000)?;
            Problem::unless_within(at.join("turn"), trails.turn, 0..=180)?;
        }
        Ok(())
    }
}
