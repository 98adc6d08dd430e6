//! The resources that the regions' templates ask for.

use mapwright_map::Cell;

use super::Dealer;
use crate::balance::choose_resource;
use crate::recipe::{Class, Water};

/// The factor on the density of a region under its band or a minimum; one over its band divides.
const NEED: f64 = 1.5;
/// Of the resources that nobody's homeland has, the shares that are luxuries and strategic.
const WILD_LUXURIES: f64 = 0.25;
const WILD_STRATEGICS: f64 = 0.2;

impl Dealer<'_, '_> {
    /// Gives a region's land and shallows resources by its richness, and more where it is needy.
    pub(super) fn scatter(&mut self, region: &[Cell]) {
        let (country, homelands) = (&self.totals.country, self.totals.homelands);
        let plan = country.plan;
        let mut cells = region.to_vec();
        cells.retain(|&cell| country.water(cell) != Water::Ocean && !self.cities[cell]);
        cells.retain(|&cell| plan.board.original(cell) == cell);
        if cells.is_empty() {
            return;
        }
        let wanted = self.density(&cells) * cells.len() as f64;
        let mut left = (wanted + self.rng.unit()) as usize;
        self.rng.shuffle(&mut cells);
        for cell in cells {
            if left == 0 {
                break;
            }
            // Directed balancing needs room under the caps.
            let is_full = |&player: &u8| !self.has_plenty_of_room(player.into());
            if plan.settings.is_directed() && homelands.owner[cell].as_ref().is_some_and(is_full) {
                break;
            }
            let class = match self.rng.unit() {
                _ if homelands.owner[cell].is_some() => Class::Bonus,
                luck if luck < WILD_LUXURIES => Class::Luxury,
                luck if luck < WILD_LUXURIES + WILD_STRATEGICS => Class::Strategic,
                _ => Class::Bonus,
            };
            let resource = choose_resource(&self.totals, cell, class, self.rng);
            left -= usize::from(resource.is_some_and(|resource| self.put(cell, resource)));
        }
    }

    fn density(&self, cells: &[Cell]) -> f64 {
        let country = &self.totals.country;
        let rules = &country.plan.rules;
        let richness = &rules[self.totals.homelands.richness[cells[0]]];
        let (mut yields, mut score) = (Default::default(), 0.0);
        for &cell in cells {
            let here = country.yields(cell);
            score += rules.score(country.tiles[cell], &here) / cells.len() as f64;
            yields = crate::rules::add(yields, here);
        }
        let mut minimums = yields.iter().zip(richness.minimum);
        let lacks = minimums.any(|(&has, least)| f64::from(has) < least * cells.len() as f64);
        match richness.score {
            [_, high] if score > high => richness.density / NEED,
            [low, _] if score < low || lacks => richness.density * NEED,
            _ => richness.density,
        }
    }
}
