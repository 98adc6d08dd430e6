//! What each player has, kept up to date as tiles change.

use mapwright_core::{Cancelable, Canceled};
use mapwright_map::Cell;

use crate::claims::Claims;
use crate::country::Country;
use crate::homelands::{Homelands, Zone};
use crate::recipe::Class;
use crate::rules::{MOST_YIELDS, ResourceId, Tile, Yields};

/// The rings around a start that a young city works.
pub const OPENING_RINGS: u32 = 2;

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
    pub land_bonuses: i32,
    /// The least and the greatest score that the area's templates allow.
    pub band: [f64; 2],
    /// The least yields that they allow.
    pub minimum: [f64; MOST_YIELDS],
}

/// Something that tiles have more or less of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Amount {
    Total,
    /// The total, where units can enter.
    Walked,
    Score,
    Yield(usize),
    Lakes,
    Land,
    LandBonuses,
}

impl Amount {
    /// Its place in a [`Worth`].
    #[inline]
    const fn index(self) -> usize {
        match self {
            Self::Yield(id) => id,
            Self::Total => MOST_YIELDS,
            Self::Walked => MOST_YIELDS + 1,
            Self::Score => MOST_YIELDS + 2,
            Self::Lakes => MOST_YIELDS + 3,
            Self::Land => MOST_YIELDS + 4,
            Self::LandBonuses => MOST_YIELDS + 5,
        }
    }
}

/// What one tile counts for in each amount.
#[derive(Clone, Copy, Default)]
pub struct Worth([f64; Amount::LandBonuses.index() + 1]);

impl Worth {
    #[inline(always)]
    pub fn of(country: &Country, cell: Cell, tile: Tile) -> Self {
        let (rules, yields) = (&country.plan.rules, country.yields_of(cell, tile));
        let (total, is_land) = (yields.iter().sum::<i32>(), rules.is_land(tile));
        let is_bonus = tile.resource.is_some_and(|id| rules[id].class == Class::Bonus);
        let mut worth = Self::default();
        worth.0[..MOST_YIELDS].copy_from_slice(&yields.map(f64::from));
        for (amount, value) in [
            (Amount::Total, total.into()),
            (Amount::Walked, (total * i32::from(rules.is_walkable(tile))).into()),
            (Amount::Score, rules.score(tile, &yields)),
            (Amount::Lakes, (tile.terrain == rules.lake).into()),
            (Amount::Land, is_land.into()),
            (Amount::LandBonuses, (is_land && is_bonus).into()),
        ] {
            worth.0[amount.index()] = value;
        }
        worth
    }

    #[inline]
    pub fn get(&self, amount: Amount) -> f64 {
        self.0[amount.index()]
    }
}

impl Tally {
    pub fn get(&self, amount: Amount) -> f64 {
        match amount {
            Amount::Total | Amount::Walked => crate::rules::total(&self.yields),
            Amount::Score => self.score,
            Amount::Yield(id) => self.yields[id].into(),
            Amount::Lakes => self.lakes.into(),
            Amount::Land => self.land.into(),
            Amount::LandBonuses => self.land_bonuses.into(),
        }
    }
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
    /// For each player, the first two rings around the start.
    rings: Vec<Vec<(Cell, Worth)>>,
}

impl<'a> Totals<'a> {
    pub fn new(country: Country<'a>, homelands: &'a Homelands) -> Result<Self, Canceled> {
        let mut claims = Claims::new(&country, homelands.starts.len());
        walk(&mut claims, &country, homelands)?;
        let cancel = country.cancel;
        let players = vec![PlayerTotals::default(); homelands.starts.len()];
        let rings = |&start: &Cell| {
            let cells = country.plan.board.disc(start, OPENING_RINGS).filter(|&it| it != start);
            cells.map(|cell| (cell, Worth::of(&country, cell, country.tiles[cell]))).collect()
        };
        let rings = homelands.starts.iter().map(rings).collect();
        let mut totals = Self { country, homelands, claims, players, rings };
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
        self.claims.clear(&self.country);
        walk(&mut self.claims, &self.country, self.homelands)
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
        self.appeal_of(cell, self.country.tiles[cell], resource)
    }

    /// The same, if the cell had this tile.
    #[inline]
    pub fn appeal_of(&self, cell: Cell, tile: Tile, resource: ResourceId) -> f64 {
        let (plan, appeal) = (self.country.plan, self.country.appeal(cell, tile, resource));
        if appeal > 0.0 && self.homelands.is_too_near(plan, cell, resource) { 0.0 } else { appeal }
    }

    /// Changes a cell and its twin.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        for image in self.country.plan.board.images(cell) {
            self.book(image, -1);
            self.country.tiles[image] = tile;
            let worth = self.book(image, 1);
            self.claims.revalue(image, worth.get(Amount::Walked));
            let rings = self.homelands.owner[image].map(|it| &mut self.rings[usize::from(it)]);
            if let Some((_, old)) = rings.and_then(|it| it.iter_mut().find(|it| it.0 == image)) {
                *old = worth;
            }
        }
    }

    /// Whether a cell lies in the first rings of the homeland that it belongs to.
    #[inline]
    pub fn is_in_an_opening(&self, cell: Cell) -> bool {
        let start = self.homelands.owner[cell].map(|it| self.homelands.starts[usize::from(it)]);
        start.is_some_and(|start| self.country.plan.board.distance(cell, start) <= OPENING_RINGS)
    }

    /// The most of an amount that a young city can work, if some cells went from one worth to
    /// another.
    pub fn opening(
        &self,
        player: usize,
        amount: Amount,
        changes: &[(Cell, &Worth, &Worth)],
    ) -> f64 {
        let count = self.country.plan.settings.promises.opening_tiles as usize;
        let mut best = [0.0; 18];
        let best = &mut best[..count];
        for (cell, worth) in &self.rings[player] {
            let changed = changes.iter().find(|(changed, ..)| changed == cell);
            let mut value = changed.map_or(worth, |(.., new)| new).get(amount);
            if value <= best[count - 1] {
                continue;
            }
            for kept in best.iter_mut() {
                (*kept, value) = if value > *kept { (value, *kept) } else { (*kept, value) };
            }
        }
        best.iter().sum()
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

    /// Whether one more resource on a cell stays within the caps.
    pub fn has_room(&self, cell: Cell) -> bool {
        let (caps, board) = (&self.country.plan.settings.caps, &self.country.plan.board);
        self.homelands.owner[cell].is_none_or(|player| {
            let PlayerTotals { start, homeland } = &self.players[usize::from(player)];
            let is_own = |image: &Cell| self.homelands.owner[*image] == Some(player);
            let more = board.images(cell).filter(is_own).count() as i32;
            let is_start = self.homelands.zone[cell] == Zone::Start;
            (!is_start || start.resources + more <= caps.start_resources as i32)
                && within(homeland.resources + more, caps.resources, homeland.tiles)
                && (!self.country.is_land(cell)
                    || within(homeland.land_resources + more, caps.resources, homeland.land))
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

    /// Adds a cell to its tallies, or takes it away for a `sign` of -1.
    fn book(&mut self, cell: Cell, sign: i32) -> Worth {
        let (tile, is_bank) = (self.country.tiles[cell], self.country.rivers.is_bank(cell));
        let worth = Worth::of(&self.country, cell, tile);
        let (yields, is_land) = (self.country.yields(cell), self.country.is_land(cell));
        let count = |is: bool| sign * i32::from(is);
        self.each_tally(cell, |tally| {
            (0..MOST_YIELDS).for_each(|id| tally.yields[id] += sign * yields[id]);
            tally.score += f64::from(sign) * worth.get(Amount::Score);
            tally.tiles += sign;
            tally.land += count(is_land);
            tally.lakes += count(worth.get(Amount::Lakes) > 0.0);
            tally.banks += count(is_bank);
            tally.resources += count(tile.resource.is_some());
            tally.land_resources += count(tile.resource.is_some() && is_land);
            tally.land_bonuses += count(worth.get(Amount::LandBonuses) > 0.0);
        });
        worth
    }
}

/// Whether `part` is at most a share of `whole`.
pub fn within(part: i32, share: f64, whole: i32) -> bool {
    f64::from(part) <= share * f64::from(whole)
}

fn walk(claims: &mut Claims, country: &Country, homelands: &Homelands) -> Result<(), Canceled> {
    if country.plan.settings.is_directed() {
        claims.claim_all(&homelands.starts);
        return country.cancel.check();
    }
    // The order of the sums decides their last bits, and so the edits that are drawn.
    for (player, &start) in homelands.starts.iter().enumerate() {
        country.cancel.check()?;
        claims.claim(player, [start].into_iter());
    }
    Ok(())
}
