//! Finds the nearest place of a biome.

use mapwright_core::suggest;

use super::Search;
use crate::area::Tile;
use crate::{AreaError, Recipe, World, ZoneId};

/// The blocks between the heights that are tried for a biome that changes with y.
const RISE: usize = 12;

impl World {
    /// The nearest block of a biome, by the distance over the ground. In a column it prefers the
    /// ground, and then the highest block. `recipe` is the world's own.
    pub fn locate_biome(
        &self,
        recipe: &Recipe,
        name: &str,
        search: &Search,
    ) -> Result<Option<[i64; 3]>, AreaError> {
        let names = || self.biomes().legend().iter().map(|entry| entry.name.as_str());
        let Some(wanted) = names().position(|known| known == name) else {
            return Err(AreaError::new(format!("unknown biome `{name}`"), suggest(name, names())));
        };
        let (wanted, rules) =
            (ZoneId(wanted as u16), recipe.biomes.get(name).map(|biome| &biome.when));
        let is_absent = match recipe.only_biome {
            Some(_) => self.column(0, 0).biome != wanted,
            None => rules.is_some_and(Vec::is_empty),
        };
        if is_absent {
            return Ok(None);
        }
        let is_tall =
            |name: &String| self.fields.get(name).is_some_and(|field| !self.fields.is_flat(field));
        let in_depth =
            rules.into_iter().flatten().any(|rule| rule.is_empty() || rule.keys().any(is_tall));
        Ok(search.nearest(|tile| self.columns_with(wanted, in_depth, tile), |_| true))
    }

    fn columns_with(&self, wanted: ZoneId, in_depth: bool, tile: Tile) -> Vec<(usize, i32)> {
        let (sights, bottom) = (self.survey(tile).columns, *self.heights().start());
        let on_ground =
            sights.iter().map(|at| (at.biome == wanted).then_some(at.ground.max(bottom)));
        let mut found = Vec::from_iter(on_ground);
        if in_depth {
            let mut columns = tile.columns(self.program_at(tile.scale), self.level);
            for y in self.heights().rev().step_by(RISE) {
                let biomes = self.biomes().at_heights(&mut columns, &vec![y.into(); found.len()]);
                for (found, biome) in found.iter_mut().zip(biomes) {
                    *found = found.or((biome == wanted).then_some(y));
                }
            }
        }
        found.into_iter().enumerate().filter_map(|(column, y)| Some((column, y?))).collect()
    }
}
