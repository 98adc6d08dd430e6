//! The kinds of place to which tiles and spawns can be limited.

use mapwright_core::{KeyPath, Problem};
use serde::Serialize;

/// A biome, by its place among the [`BiomeNames`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct BiomeId(pub u16);

impl BiomeId {
    /// Its place in any list that has one item a biome.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// What a recipe calls its biomes. A generator that has none gives one name for the whole map.
#[derive(Clone, Debug)]
pub struct BiomeNames(pub Vec<String>);

impl BiomeNames {
    /// Refuses a setting that lists a name of no biome.
    pub(crate) fn validate(&self, key: &KeyPath, listed: &[String]) -> Result<(), Problem> {
        match listed.iter().enumerate().find(|(_, name)| !self.0.contains(name)) {
            Some((at, name)) => Err(Problem::unknown(key.join(at), "biome", name, &self.0)),
            None => Ok(()),
        }
    }

    /// For each biome, whether a list takes it in. An empty list takes in all.
    pub fn selection(&self, listed: &[String]) -> Vec<bool> {
        self.0.iter().map(|name| listed.is_empty() || listed.contains(name)).collect()
    }
}
