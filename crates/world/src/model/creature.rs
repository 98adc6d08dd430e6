//! Kinds of creature, which spawn tables and pieces both place.

use mapwright_recipe::Data;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Marker;

/// A kind of creature.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct CreatureSettings {
    /// The fewest and the most that appear together, from 1 to 32. Fewer do where room is short.
    pub group: [i32; 2],
    /// The blocks of room that it needs above its feet.
    #[schemars(range(min = 1, max = 32))]
    pub height: i32,
    /// Anything of your own. It reaches the markers unchanged.
    pub data: Data,
}

impl Default for CreatureSettings {
    fn default() -> Self {
        Self { group: [1, 1], height: 1, data: Data::new() }
    }
}

impl CreatureSettings {
    /// The marker of one with this id. `table` is what placed it.
    pub(crate) fn marker(&self, id: &str, table: &str, at: [i64; 3]) -> Marker {
        let marker = Marker::new("creature", at).with("name", id).with("table", table);
        marker.with("height", self.height).with_data(&self.data)
    }
}
