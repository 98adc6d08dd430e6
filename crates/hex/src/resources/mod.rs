//! Dealing out the resources: first what is promised, then what the regions' templates ask for.

mod promised;
mod scatter;

use mapwright_core::{Failure, Rng, retry};
use mapwright_map::Cell;
use promised::no_room;

use crate::balance::{Pass, Totals, balance, is_crowded};
use crate::board::PerCell;
use crate::country::Country;
use crate::homelands::{Homelands, Zone};
use crate::recipe::Class;
use crate::rules::{ResourceId, Tile};
use crate::sites::Sites;

/// How often resources are dealt afresh before the map is given up.
const DEALS: u32 = 4;
const DIRECTED_DEALS: u32 = 2;
const DEALS_WHEN_ROLLED_AGAIN: u32 = 400;
/// A homeland gets its `weight` of each strategic resource for this many tiles, and at least one.
const TILES_PER_STRATEGIC: usize = 250;
/// With directed balancing, a resource goes to one of this many cells that suit it.
const PLACES: usize = 8;
/// Beyond this share of the cap on resources, the room is kept for bonus ones.
const SPARING: f64 = 0.8;

/// Where they are rolled `alone`, no other world can be tried, so they are dealt far more often.
pub fn place_resources<'a>(
    country: &Country<'a>,
    homelands: &'a Homelands,
    sites: &Sites,
    new_world: &[Cell],
    alone: bool,
    rng: &mut Rng,
) -> Result<Country<'a>, Failure> {
    let mut cities = country.plan.board.per_cell(|_| false);
    homelands.starts.iter().chain(&sites.city_states).for_each(|&cell| cities[cell] = true);
    let deal = |rng: &mut Rng| {
        let totals = Totals::new(country.clone(), homelands)?;
        let uses = vec![0; country.plan.rules.resources.len()];
        let mut dealer = Dealer { totals, cities: &cities, uses, rng };
        dealer.deal()?;
        let mut country = balance(dealer.totals, Pass::Resources, cities.clone(), rng)?;
        crate::new_world::enrich(&mut country, homelands, new_world, rng);
        Ok(country)
    };
    let deals = if country.plan.settings.is_directed() { DIRECTED_DEALS } else { DEALS };
    retry(if alone { DEALS_WHEN_ROLLED_AGAIN } else { deals }, |_| deal(rng))
}

struct Dealer<'a, 'b> {
    totals: Totals<'a>,
    cities: &'b PerCell<bool>,
    /// For each luxury, how many homelands and wild places have it.
    uses: Vec<u32>,
    rng: &'b mut Rng,
}

impl Dealer<'_, '_> {
    fn deal(&mut self) -> Result<(), Failure> {
        let (plan, homelands) = (self.totals.country.plan, self.totals.homelands);
        let cancel = self.totals.country.cancel;
        let is_original = |start: Cell| plan.board.original(start) == start;
        let mut players: Vec<_> =
            (0..plan.players()).filter(|&it| is_original(homelands.starts[it])).collect();
        self.rng.shuffle(&mut players);
        let promises = &plan.settings.promises;
        let [fewest, most] = promises.luxuries;
        let fewest = fewest.max(promises.start_luxuries);
        let kinds = fewest + self.rng.below(most - fewest + 1);
        // A crowded map keeps room for the promised strategic and bonus resources.
        let kinds = kinds.min(self.room_for_luxuries()).max(fewest);
        let mut luxuries = vec![Vec::new(); plan.players()];
        players.iter().try_for_each(|&player| self.early_strategics(player))?;
        players.iter().try_for_each(|&player| self.promised_strategics(player))?;
        for (round, &player) in
            (0..kinds).flat_map(|round| players.iter().map(move |it| (round, it)))
        {
            cancel.check()?;
            match self.new_luxury(player, round < promises.start_luxuries, &luxuries[player]) {
                Some(luxury) => luxuries[player].push(luxury),
                None if round < fewest => {
                    return Err(no_room("luxuries", "enough kinds of luxury").into());
                }
                None => {}
            }
        }
        players.iter().try_for_each(|&player| self.promised_bonuses(player))?;
        for &player in &players {
            cancel.check()?;
            self.copies(player, &luxuries[player]);
        }
        for cells in &homelands.regions {
            cancel.check()?;
            self.scatter(cells);
        }
        Ok(())
    }

    /// More of each strategic resource, and of the homeland's luxuries.
    fn copies(&mut self, player: usize, luxuries: &[ResourceId]) {
        let (plan, homelands) = (self.totals.country.plan, self.totals.homelands);
        let (rules, settings, cancel) = (&plan.rules, &plan.settings, self.totals.country.cancel);
        let outside = self.cells_of(player, false);
        let usual = if settings.promises.strategics == 0 {
            (homelands.cells[player].len() / TILES_PER_STRATEGIC).max(1) as f64
        } else {
            // The same for all, since they are promised.
            let tiles = homelands.cells.iter().map(Vec::len).sum::<usize>() / plan.players();
            (tiles as f64 / TILES_PER_STRATEGIC as f64).max(1.0)
        };
        let strategics = rules.resource_ids().filter(|&id| rules[id].class == Class::Strategic);
        let strategics = strategics.flat_map(|id| {
            let copies = (usual * rules[id].weight * settings.abundance.strategic).round() as u32;
            (settings.promises.strategics.max(rules[id].early.into())..copies.max(1))
                .map(move |_| id)
        });
        let luxuries = (1..settings.homelands.luxury_copies).flat_map(|_| luxuries.iter().copied());
        for id in strategics.chain(luxuries).take_while(|_| !cancel.is_canceled()) {
            if settings.promises.bonuses == 0 || self.has_plenty_of_room(player) {
                self.put_among(&outside, id);
            }
        }
    }

    fn has_plenty_of_room(&self, player: usize) -> bool {
        let (homeland, plan) = (&self.totals.players[player].homeland, self.totals.country.plan);
        f64::from(homeland.land_resources)
            < SPARING * plan.settings.caps.resources * f64::from(homeland.land)
    }

    /// The cells of a homeland inside its start region, or those outside.
    fn cells_of(&self, player: usize, at_start: bool) -> Vec<Cell> {
        let homelands = self.totals.homelands;
        let cells = homelands.cells[player].iter().copied();
        cells.filter(|&cell| (homelands.zone[cell] == Zone::Start) == at_start).collect()
    }

    /// Puts a resource on a cell, unless that breaks a cap.
    fn put(&mut self, cell: Cell, resource: ResourceId) -> bool {
        let old = self.totals.country.tiles[cell];
        self.totals.set(cell, Tile { resource: Some(resource), ..old });
        let is_kept = self.totals.keeps_resource_caps(cell);
        if !is_kept {
            self.totals.set(cell, old);
        }
        is_kept
    }

    /// Puts a resource on one of the cells that suit it.
    fn put_among(&mut self, cells: &[Cell], resource: ResourceId) -> bool {
        let country = &self.totals.country;
        let appeal = |&cell: &Cell| match self.totals.appeal(cell, resource) {
            _ if self.cities[cell] => 0.0,
            appeal if appeal > 0.0 && is_crowded(country, cell) => appeal / 100.0,
            appeal => appeal,
        };
        if country.plan.settings.is_directed() {
            // A few cells from a random place on are choice enough.
            let first = self.rng.below(cells.len() as u32) as usize;
            let stride = [7, 11, 13, 17]
                .into_iter()
                .find(|it| !cells.len().is_multiple_of(*it))
                .unwrap_or(1);
            let round = (0..cells.len()).map(|step| cells[(first + step * stride) % cells.len()]);
            let places = round.map(|cell| (cell, appeal(&cell)));
            let places =
                places.filter(|&(cell, appeal)| appeal > 0.0 && self.totals.has_room(cell));
            let places = Vec::from_iter(places.take(PLACES));
            let chosen = self.rng.weighted(places.iter().map(|&(_, appeal)| appeal));
            return chosen.is_some_and(|index| self.put(places[index].0, resource));
        }
        let appeals: Vec<_> = cells.iter().map(appeal).collect();
        self.rng.weighted(appeals.into_iter()).is_some_and(|index| self.put(cells[index], resource))
    }
}
