//! What each player has, kept up to date as tiles change.

use mapwright_core::{Cancelable, Canceled};
use mapwright_map::Cell;

use crate::claims::Claims;
use crate::country::Country;
use crate::homelands::{Homelands, Zone};
use crate::recipe::Water;
use crate::rules::{MOST_YIELDS, ResourceId, Tile, Yields};

/// The sums over an area.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub yields: Yields,
    pub score: f64,
    pub tiles: i32,
    pub land: i32,
    pub lakes: i32,
    pub banks: i32,
    pub resources: i32,
    pub land_resources: i32,
    /// The least and the greatest score that the area's templates allow.
    pub band: [f64; 2],
    /// The least yields that they allow.
    pub minimum: [f64; MOST_YIELDS],
}

#[derive(Clone, Copy, Default)]
pub struct PlayerTotals {
    pub start: Tally,
    pub homeland: Tally,
}

pub struct Totals<'a> {
    pub country: Country<'a>,
    pub homelands: &'a Homelands,
    pub claims: Claims<'a>,
    pub players: Vec<PlayerTotals>,
}

impl<'a> Totals<'a> {
    pub fn new(country: Country<'a>, homelands: &'a Homelands) -> Result<Self, Canceled> {
        let claims = claims(&country, homelands)?;
        let cancel = country.cancel;
        let players = vec![PlayerTotals::default(); homelands.starts.len()];
        let mut totals = Self { country, homelands, claims, players };
        for &cell in homelands.cells.iter().flatten().until_canceled(cancel) {
            let richness = &totals.country.plan.rules[homelands.richness[cell]];
            totals.each_tally(cell, |tally| {
                (0..2).for_each(|end| tally.band[end] += richness.score[end]);
                (0..MOST_YIELDS).for_each(|id| tally.minimum[id] += richness.minimum[id]);
            });
            totals.book(cell, 1);
        }
        cancel.check().map(|()| totals)
    }

    /// Walks the map afresh, after edits that may have lengthened a way.
    pub fn walk_again(&mut self) -> Result<(), Canceled> {
        self.claims = claims(&self.country, self.homelands)?;
        Ok(())
    }

    /// A bit for each player whose figures a cell and its twin count in.
    pub fn concerned(&self, cell: Cell) -> u64 {
        self.country.plan.board.images(cell).fold(0, |players, image| {
            let owner = self.homelands.owner[image].map_or(0, |player| 1 << player);
            players | owner | self.claims.cells[image].owners
        })
    }

    /// [`Country::appeal`], but 0 where the resource would be too near a start.
    pub fn appeal(&self, cell: Cell, resource: ResourceId) -> f64 {
        let (plan, appeal) = (self.country.plan, self.country.appeal(cell, resource));
        let is_near = |least: u32| {
            self.homelands.starts.iter().any(|&start| plan.board.distance(cell, start) < least)
        };
        if appeal > 0.0 && plan.rules[resource].start_distance.is_some_and(is_near) {
            return 0.0;
        }
        appeal
    }

    /// Changes a cell and its twin.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        for image in self.country.plan.board.images(cell) {
            self.book(image, -1);
            self.country.tiles[image] = tile;
            let value = self.book(image, 1);
            self.claims.revalue(image, if self.country.is_walkable(image) { value } else { 0.0 });
        }
    }

    /// Whether the homeland that a cell lies in, if any, has no more resources than its caps allow.
    pub fn keeps_resource_caps(&self, cell: Cell) -> bool {
        let caps = &self.country.plan.settings.caps;
        self.homelands.owner[cell].is_none_or(|player| {
            let PlayerTotals { start, homeland } = &self.players[usize::from(player)];
            start.resources <= caps.start_resources as i32
                && within(homeland.resources, caps.resources, homeland.tiles)
                && within(homeland.land_resources, caps.resources, homeland.land)
        })
    }

    fn each_tally(&mut self, cell: Cell, mut change: impl FnMut(&mut Tally)) {
        if let Some(player) = self.homelands.owner[cell] {
            let player = &mut self.players[usize::from(player)];
            change(&mut player.homeland);
            if self.homelands.zone[cell] == Zone::Start {
                change(&mut player.start);
            }
        }
    }

    /// Adds a cell to its tallies, or takes it away for a `sign` of -1. Returns its total yield.
    fn book(&mut self, cell: Cell, sign: i32) -> f64 {
        let (tile, yields) = (self.country.tiles[cell], self.country.yields(cell));
        let score = self.country.plan.rules.score(tile, &yields);
        let (water, is_bank) = (self.country.water(cell), self.country.rivers.is_bank(cell));
        let count = |is: bool| sign * i32::from(is);
        self.each_tally(cell, |tally| {
            (0..MOST_YIELDS).for_each(|id| tally.yields[id] += sign * yields[id]);
            tally.score += f64::from(sign) * score;
            tally.tiles += sign;
            tally.land += count(water == Water::Land);
            tally.lakes += count(water == Water::Lake);
            tally.banks += count(is_bank);
            tally.resources += count(tile.resource.is_some());
            tally.land_resources += count(tile.resource.is_some() && water == Water::Land);
        });
        crate::rules::total(&yields)
    }
}

/// Whether `part` is at most a share of `whole`.
pub fn within(part: i32, share: f64, whole: i32) -> bool {
    f64::from(part) <= share * f64::from(whole)
}

fn claims<'a>(country: &Country<'a>, homelands: &Homelands) -> Result<Claims<'a>, Canceled> {
    let mut claims = Claims::new(country, homelands.starts.len());
    for (player, &start) in homelands.starts.iter().enumerate() {
        country.cancel.check()?;
        claims.claim(player, [start].into_iter());
    }
    Ok(claims)
}
