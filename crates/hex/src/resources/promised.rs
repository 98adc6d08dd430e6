//! The resources that every homeland is promised.

use mapwright_core::{Unkept, key};
use mapwright_map::Cell;

use super::{Dealer, SPARING};
use crate::balance::{OPENING_RINGS, choose_resource};
use crate::homelands::Zone;
use crate::recipe::{Class, Settings};
use crate::rules::ResourceId;

impl Dealer<'_, '_> {
    /// The most kinds of luxury that every homeland's land has room for.
    pub(super) fn room_for_luxuries(&self) -> u32 {
        let plan = self.totals.country.plan;
        let Settings { promises, caps, .. } = &plan.settings;
        if promises.strategics + promises.bonuses == 0 {
            return u32::MAX;
        }
        let land = self.totals.players.iter().map(|it| it.homeland.land).min().unwrap_or(0);
        let room = (f64::from(land) * caps.resources * SPARING) as u32;
        promises.luxuries[0] + room.saturating_sub(plan.promised_resources())
    }

    /// Brings each strategic resource up to its promise, the one with the fewest places first.
    pub(super) fn promised_strategics(&mut self, player: usize) -> Result<(), Unkept> {
        let (plan, cells) = (self.totals.country.plan, &self.totals.homelands.cells[player]);
        let promised = plan.settings.promises.strategics;
        let ids =
            plan.rules.resource_ids().filter(|&id| promised > 0 && plan.rules[id].is_promised());
        let mut ids = Vec::from_iter(ids);
        let places =
            |id| cells.iter().filter(|&&it| self.totals.appeal(it, id) > 0.0).take(8).count();
        ids.sort_by_cached_key(|&id| places(id));
        let outside = self.cells_of(player, false);
        for id in ids {
            for _ in u32::from(plan.rules[id].early)..promised {
                if !self.put_among(&outside, id) && !self.put_among(cells, id) {
                    return Err(no_room("strategics", &format!("`{}`", plan.rules[id].name)));
                }
            }
        }
        Ok(())
    }

    pub(super) fn promised_bonuses(&mut self, player: usize) -> Result<(), Unkept> {
        let least = self.totals.country.plan.settings.promises.bonuses as i32;
        if least == 0 {
            return Ok(());
        }
        let mut cells = self.totals.homelands.cells[player].clone();
        cells.retain(|&cell| self.totals.country.is_land(cell) && !self.cities[cell]);
        self.rng.shuffle(&mut cells);
        for cell in cells {
            if self.totals.players[player].homeland.land_bonuses >= least {
                return Ok(());
            }
            let bonus = choose_resource(&self.totals, cell, Class::Bonus, self.rng);
            bonus.into_iter().for_each(|bonus| _ = self.put(cell, bonus));
        }
        Err(no_room("bonuses", "its bonus resources"))
    }

    pub(super) fn early_strategics(&mut self, player: usize) -> Result<(), Unkept> {
        let (plan, homelands) = (self.totals.country.plan, self.totals.homelands);
        let reach = plan.settings.promises.early_reach;
        let mut near = homelands.cells[player].clone();
        near.retain(|&cell| plan.board.distance(cell, homelands.starts[player]) <= reach);
        let claims = &self.totals.claims.cells;
        let is_own =
            |cell: &Cell| claims[*cell].owners >> player & 1 == 1 && claims[*cell].steps <= reach;
        let on_foot: Vec<_> = near.iter().copied().filter(is_own).collect();
        // Directed balancing needs the room at the start.
        let is_beyond =
            |&cell: &Cell| plan.settings.is_directed() && homelands.zone[cell] != Zone::Start;
        let beyond = Vec::from_iter(on_foot.iter().copied().filter(is_beyond));
        for id in plan.rules.resource_ids().filter(|&id| plan.rules[id].early) {
            if (beyond.is_empty() || !self.put_among(&beyond, id))
                && !self.put_among(&on_foot, id)
                && !self.put_among(&near, id)
            {
                return Err(no_room("early_resources", &format!("`{}`", plan.rules[id].name)));
            }
        }
        Ok(())
    }

    /// Gives a homeland the least used luxury that it lacks and has a place for.
    pub(super) fn new_luxury(
        &mut self,
        player: usize,
        at_start: bool,
        has: &[ResourceId],
    ) -> Option<ResourceId> {
        let rules = &self.totals.country.plan.rules;
        let cells = self.cells_of(player, at_start);
        let lacking = rules
            .resource_ids()
            .filter(|id| rules[*id].class == Class::Luxury && !has.contains(id));
        let mut order: Vec<_> = lacking
            .map(|id| (self.uses[id.index()], self.rng.unit() / rules[id].weight.max(1e-9), id))
            .collect();
        order.sort_by(|one, other| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)));
        // On a start's best tiles a luxury would upset the openings.
        let (plan, start) = (self.totals.country.plan, self.totals.homelands.starts[player]);
        let is_outer = |&cell: &Cell| plan.board.distance(cell, start) > OPENING_RINGS;
        let spares = at_start && plan.settings.promises.opening_spread.is_some();
        let outer = Vec::from_iter(cells.iter().copied().filter(|it| spares && is_outer(it)));
        let mut places = [outer, cells].into_iter().filter(|cells| !cells.is_empty());
        let luxury = places
            .find_map(|cells| order.iter().map(|it| it.2).find(|&id| self.put_among(&cells, id)))?;
        self.uses[luxury.index()] += 1;
        Some(luxury)
    }
}

pub fn no_room(promise: &str, what: &str) -> Unkept {
    Unkept::new(promise, format!("a homeland has no place for {what}"))
        .settings([key!["resources"], key!["caps", "resources"], key!["caps", "start_resources"]])
        .help("let these resources stand on more kinds of tile, or raise the caps")
}
