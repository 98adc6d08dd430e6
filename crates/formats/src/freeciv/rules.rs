//! The symbols and the yields of Freeciv's standard terrains.

use std::collections::BTreeMap;

use serde::Deserialize;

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
}

impl Rules {
    /// A ruleset's rules and its name; for one that is not known, those of `classic`.
    pub fn of(ruleset: &str) -> (Self, &str) {
        let mut rules: Self = toml::from_str(include_str!("rules.toml")).expect("tests read it");
        let Some(changes) = rules.rulesets.remove(ruleset) else { return (rules, "classic") };
        let terrains = rules.terrains.iter_mut().map(|(name, terrain)| (name, &mut terrain.yields));
        for (name, yields) in terrains.chain(&mut rules.extras) {
            *yields = changes.get(name).copied().unwrap_or(*yields);
        }
        (rules, ruleset)
    }
}
