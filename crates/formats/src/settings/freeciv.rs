//! What a hex map's things are called in Freeciv.

use std::collections::BTreeMap;

use mapwright_core::{Problem, key};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A tile gets the terrain of its feature, or else of its shape, or else of its own terrain.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ExportFreeciv")]
pub struct Freeciv {
    /// The folder of the ruleset that the scenario is for. It is `civ2civ3`, `classic`, `sandbox`,
    /// `experimental` or `multiplayer`.
    pub ruleset: String,
    /// Freeciv's terrain by terrain, as in `snow = "Glacier"`.
    pub terrains: BTreeMap<String, String>,
    /// Freeciv's terrain by shape, as in `hills = "Hills"`.
    pub shapes: BTreeMap<String, String>,
    /// Freeciv's terrain by feature, as in `marsh = "Swamp"`.
    pub features: BTreeMap<String, String>,
    /// Freeciv's resource by resource. With none, each becomes one that its terrain bears.
    pub resources: BTreeMap<String, String>,
    /// The extra that a river's left bank gets.
    pub river: String,
    /// Whether the land near the starts is changed, so that young cities grow alike. Without it:
    /// only if `resources` names none. Every start then stands on a short river among grassland and
    /// plains, with no lake nearby and an islet off its coast. Most resources lie 8 tiles away or more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub even_openings: Option<bool>,
}

impl Default for Freeciv {
    fn default() -> Self {
        let (terrains, shapes, features, resources) = Default::default();
        let (ruleset, river) = ("civ2civ3".to_owned(), "River".to_owned());
        Self { ruleset, terrains, shapes, features, resources, river, even_openings: None }
    }
}

impl Freeciv {
    pub(super) fn check(&self) -> Result<(), Problem> {
        let key = key!["export", "freeciv"];
        let tables = [
            ("terrains", &self.terrains),
            ("shapes", &self.shapes),
            ("features", &self.features),
            ("resources", &self.resources),
        ];
        let entries = tables.into_iter().flat_map(|(table, names)| {
            let key = key.join(table);
            names.iter().map(move |(ours, theirs)| (key.join(ours), theirs))
        });
        let singles = [(key.join("ruleset"), &self.ruleset), (key.join("river"), &self.river)];
        entries
            .chain(singles)
            .try_for_each(|(key, name)| super::blocks::check_name(key, name, " _-'.", "Deep Ocean"))
    }
}
