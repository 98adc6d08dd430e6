//! The symbols and the yields of Freeciv's standard terrains.

use std::collections::BTreeMap;

use mapwright_core::suggest;
use mapwright_map::MapError;
use serde::Deserialize;

/// Freeciv's shields and trade go by the names that hex maps give them.
pub const YIELDS: [&str; 3] = ["food", "production", "gold"];

/// Food, shields and trade.
pub type Yields = [f64; 3];

#[derive(Deserialize)]
pub struct Rules {
    pub terrains: BTreeMap<String, Terrain>,
    pub extras: BTreeMap<String, Yields>,
    rulesets: BTreeMap<String, BTreeMap<String, Yields>>,
}

#[derive(Deserialize)]
pub struct Terrain {
    pub symbol: char,
    pub walkable: bool,
    pub yields: Yields,
    /// Those that it can bear.
    #[serde(default)]
    pub resources: Vec<String>,
    /// The terrains that may take its place, where resources alone cannot make a map fair.
    #[serde(default)]
    pub may_become: Vec<String>,
}

impl Rules {
    /// What most rulesets have in common.
    pub fn standard() -> Self {
        toml::from_str(include_str!("rules.toml")).expect("tests read it")
    }

    /// A ruleset's rules, if they are known.
    pub fn of(ruleset: &str) -> Result<Self, MapError> {
        let mut rules = Self::standard();
        let Some(changes) = rules.rulesets.remove(ruleset) else {
            let error =
                MapError::new(format!("the yields of the ruleset {ruleset:?} are not known"));
            return Err(error.help(suggest(ruleset, rules.rulesets.keys())));
        };
        let terrains = rules.terrains.iter_mut().map(|(name, terrain)| (name, &mut terrain.yields));
        for (name, yields) in terrains.chain(&mut rules.extras) {
            *yields = changes.get(name).copied().unwrap_or(*yields);
        }
        Ok(rules)
    }
}
