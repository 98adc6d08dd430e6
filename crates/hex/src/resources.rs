//! Dealing out the resources: first what is promised, then what the regions' templates ask for.

use mapwright_core::{Failure, Rng, Unkept, key, retry};
use mapwright_map::Cell;

use crate::balance::{Pass, Totals, balance, choose_resource, is_crowded};
use crate::board::PerCell;
use crate::country::Country;
use crate::homelands::{Homelands, Zone};
use crate::recipe::{Class, Water};
use crate::rules::{ResourceId, Tile};
use crate::sites::Sites;

/// How often resources are dealt afresh before the map is given up.
const DEALS: u32 = 4;
const DEALS_WHEN_ROLLED_AGAIN: u32 = 400;
/// The factor on the density of a region under its band or a minimum; one over its band divides.
const NEED: f64 = 1.5;
/// Of the resources that nobody's homeland has, the shares that are luxuries and strategic.
const WILD_LUXURIES: f64 = 0.25;
const WILD_STRATEGICS: f64 = 0.2;
/// A homeland gets its `weight` of each strategic resource for this many tiles, and at least one.
const TILES_PER_STRATEGIC: usize = 250;

/// Where they are rolled `alone`, no other world can be tried, so they are dealt far more often.
pub fn place_resources<'a>(
    country: &Country<'a>,
    homelands: &'a Homelands,
    sites: &Sites,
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
        balance(dealer.totals, Pass::Resources, cities.clone(), rng)
    };
    retry(if alone { DEALS_WHEN_ROLLED_AGAIN } else { DEALS }, |_| deal(rng))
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
        let mut luxuries = vec![Vec::new(); plan.players()];
        players.iter().try_for_each(|&player| self.early_strategics(player))?;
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
        for &player in &players {
            cancel.check()?;
            let outside = self.cells_of(player, false);
            let usual = (homelands.cells[player].len() / TILES_PER_STRATEGIC).max(1);
            let strategics =
                plan.rules.resource_ids().filter(|&id| plan.rules[id].class == Class::Strategic);
            for id in strategics {
                let copies = ((usual as f64 * plan.rules[id].weight).round() as usize).max(1);
                (usize::from(plan.rules[id].early)..copies)
                    .take_while(|_| !cancel.is_canceled())
                    .for_each(|_| _ = self.put_among(&outside, id));
            }
            for &id in (1..plan.settings.homelands.luxury_copies).flat_map(|_| &luxuries[player]) {
                cancel.check()?;
                self.put_among(&outside, id);
            }
        }
        for cells in &homelands.regions {
            cancel.check()?;
            self.scatter(cells);
        }
        Ok(())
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
        let appeals: Vec<_> = cells.iter().map(appeal).collect();
        self.rng.weighted(appeals.into_iter()).is_some_and(|index| self.put(cells[index], resource))
    }

    fn early_strategics(&mut self, player: usize) -> Result<(), Unkept> {
        let (plan, homelands) = (self.totals.country.plan, self.totals.homelands);
        let reach = plan.settings.promises.early_reach;
        let mut near = homelands.cells[player].clone();
        near.retain(|&cell| plan.board.distance(cell, homelands.starts[player]) <= reach);
        let claims = &self.totals.claims.cells;
        let is_own =
            |cell: &Cell| claims[*cell].owners >> player & 1 == 1 && claims[*cell].steps <= reach;
        let on_foot: Vec<_> = near.iter().copied().filter(is_own).collect();
        for id in plan.rules.resource_ids().filter(|&id| plan.rules[id].early) {
            if !self.put_among(&on_foot, id) && !self.put_among(&near, id) {
                return Err(no_room("early_resources", &format!("`{}`", plan.rules[id].name)));
            }
        }
        Ok(())
    }

    /// Gives a homeland the least used luxury that it lacks and has a place for.
    fn new_luxury(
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
        let (_, _, luxury) = order.into_iter().find(|&(_, _, id)| self.put_among(&cells, id))?;
        self.uses[luxury.index()] += 1;
        Some(luxury)
    }

    /// Gives a region's land and shallows resources by its richness, and more where it is needy.
    fn scatter(&mut self, region: &[Cell]) {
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

fn no_room(promise: &str, what: &str) -> Unkept {
    Unkept::new(promise, format!("a homeland has no place for {what}"))
        .settings([key!["resources"], key!["caps", "resources"], key!["caps", "start_resources"]])
        .help("let these resources stand on more kinds of tile, or raise the caps")
}
