//! What a recipe asks of the place where a player starts.

use mapwright_core::{Problem, key};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Condition, Context, When};
use crate::model::{Bounds, Search};

/// Where a player starts: on dry, solid and level ground, with room to stand. If there is no such
/// place, the error names the promise `safe_spawn`.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SpawnSettings {
    /// The x and z that it should be nearest to.
    pub near: [i64; 2],
    /// How far from there it may be, in blocks. The point may then lie up to 32 blocks along each
    /// axis from the site that was found.
    #[schemars(range(max = 65536))]
    pub radius: u32,
    /// What else must hold at its ground.
    pub when: When,
}

impl Default for SpawnSettings {
    fn default() -> Self {
        Self { near: [0, 0], radius: 16_384, when: When::default() }
    }
}

#[derive(Debug)]
pub(crate) struct SpawnPlan {
    pub search: Search,
    pub when: Condition,
}

impl SpawnPlan {
    /// `inside` is the part of the world within its border, if it has one.
    pub fn new(
        settings: &SpawnSettings,
        inside: Option<Bounds>,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        Problem::unless_within(key!["spawn", "radius"], settings.radius, 0..=Search::MOST_RADIUS)?;
        // No land lies past a border, so the search need not pass its farthest corner.
        let to_corner = |Bounds { low, high }| {
            let along =
                |axis: usize, near: i64| near.abs_diff(low[axis]).max(near.abs_diff(high[axis]));
            along(0, settings.near[0]).saturating_add(along(2, settings.near[1]))
        };
        let farthest = inside.map(to_corner);
        let radius = u64::from(settings.radius).min(farthest.unwrap_or(u64::MAX)) as u32;
        let search = Search::new(settings.near, radius)
            .map_err(|problem| Problem { key: key!["spawn", "near"], ..problem })?;
        Ok(Self { search, when: context.condition(&settings.when, &key!["spawn", "when"])? })
    }
}
