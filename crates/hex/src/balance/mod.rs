//! Balancing: small edits, up and down, until every player's figures lie near the mean.
//!
//! It runs twice. The first pass edits the landscape of a map without resources, and the second
//! edits only resources, so that rolling those again leaves all else as it was.

mod edits;
mod goals;
mod totals;

use edits::{Change, Changes, propose};
pub use edits::{choose_resource, is_crowded};
use goals::{Goals, audit};
use mapwright_core::{Cancelable, Failure, Rng};
use mapwright_map::Cell;
pub use totals::Totals;

use crate::board::PerCell;
use crate::claims::bits;
use crate::country::Country;
use crate::homelands::{Homelands, Zone};

/// How often the goals are set anew around the players' means.
const ROUNDS: usize = 5;
/// In a round, a player's turn ends after this many proposals in a row that do not help.
const PATIENCE: usize = 200;
/// An edit is the best of this many that help, so that few are needed.
const CHOICES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    Landscape,
    Resources,
}

struct Balancer<'a> {
    totals: Totals<'a>,
    pass: Pass,
    goals: Goals,
    /// Cells that no edit may touch.
    fixed: PerCell<bool>,
    changed: PerCell<bool>,
    /// For each region, how many more of its tiles' landscapes may change.
    allowance: Vec<u32>,
}

/// The first pass.
pub fn balance_landscape<'a>(
    country: Country<'a>,
    homelands: &'a Homelands,
    rng: &mut Rng,
) -> Result<Country<'a>, Failure> {
    let mut starts = country.plan.board.per_cell(|_| false);
    homelands.starts.iter().for_each(|&start| starts[start] = true);
    balance(Totals::new(country, homelands)?, Pass::Landscape, starts, rng)
}

/// Edits the country of the totals, except on the `fixed` cells, and says if that was not enough.
pub fn balance<'a>(
    totals: Totals<'a>,
    pass: Pass,
    fixed: PerCell<bool>,
    rng: &mut Rng,
) -> Result<Country<'a>, Failure> {
    let share = totals.country.plan.settings.caps.changed;
    let sizes = totals.homelands.regions.iter().map(|cells| cells.len() as f64);
    let allowance = sizes.map(|size| (size * share) as u32).collect();
    let goals = Goals::new(&totals, pass);
    let changed = totals.country.plan.board.per_cell(|_| false);
    let mut balancer = Balancer { totals, pass, goals, fixed, changed, allowance };
    let reach = balancer.reach();
    for _ in 0..ROUNDS {
        let mut edits = 0;
        for (player, cells) in reach.iter().enumerate() {
            edits += balancer.relieve(player, cells, rng);
            balancer.totals.country.cancel.check()?;
        }
        if edits == 0 {
            break;
        }
        if pass == Pass::Landscape {
            balancer.totals.walk_again()?;
        }
        balancer.goals = Goals::new(&balancer.totals, pass);
    }
    audit(&balancer.totals, pass)?;
    Ok(balancer.totals.country)
}

impl Balancer<'_> {
    /// For each player, the cells of its homeland and its territory.
    fn reach(&self) -> Vec<Vec<Cell>> {
        let mut reach = vec![Vec::new(); self.totals.players.len()];
        for cell in self.totals.country.plan.board.cells() {
            bits(self.totals.concerned(cell)).for_each(|player| reach[player].push(cell));
        }
        reach
    }

    /// Makes edits until a player meets the goals or nothing helps. Returns how many.
    fn relieve(&mut self, player: usize, cells: &[Cell], rng: &mut Rng) -> usize {
        let (homelands, cancel) = (self.totals.homelands, self.totals.country.cancel);
        let start = &homelands.regions[homelands.region[homelands.starts[player]] as usize];
        let mut edits = 0;
        for (area, at_start) in [(&start[..], true), (cells, false)] {
            for _ in area.iter().until_canceled(cancel) {
                let strain = self.goals.strain(&self.totals, player);
                let is_strained = if at_start { strain.start } else { strain.beyond } > 0.0;
                let tries = (0..if is_strained { PATIENCE } else { 0 }).filter_map(|_| {
                    let cell = *rng.pick(area)?;
                    let is_in_area = (homelands.zone[cell] == Zone::Start) == at_start;
                    let changes = is_in_area.then(|| self.draw_edit(cell, rng))??;
                    Some((self.gain(changes)?, changes))
                });
                let best = tries.take(CHOICES).max_by(|one, other| one.0.total_cmp(&other.0));
                let Some((_, changes)) = best else { break };
                changes.into_iter().flatten().for_each(|change| self.commit(change));
                edits += 1;
            }
        }
        edits
    }

    /// Draws one of the cell's strategies, and gives its edit if it has one here.
    fn draw_edit(&self, cell: Cell, rng: &mut Rng) -> Option<Changes> {
        let (country, region) = (&self.totals.country, &self.totals.homelands.region);
        let (board, rules) = (&country.plan.board, &country.plan.rules);
        let is_landscape = self.pass == Pass::Landscape;
        let is_spent =
            |image: Cell| !self.changed[image] && self.allowance[region[image] as usize] == 0;
        if is_landscape && (!country.is_walkable(cell) || board.images(cell).any(is_spent)) {
            return None;
        }
        let templates = country.climate.templates[cell];
        let factors =
            rules[templates.biome].strategies.iter().zip(&rules[templates.topology].strategies);
        let weights =
            rules.strategies.iter().zip(factors).map(|((edit, weight), (biome, topology))| {
                if edit.is_of_resources() == is_landscape { 0.0 } else { weight * biome * topology }
            });
        let changes = propose(&self.totals, cell, rules.strategies[rng.weighted(weights)?].0, rng)?;
        changes.iter().flatten().all(|&(cell, _)| !self.fixed[cell]).then_some(changes)
    }

    /// By how much an edit would lower the players' strain, if it would and it keeps the caps.
    fn gain(&mut self, changes: Changes) -> Option<f64> {
        let Self { totals, goals, .. } = self;
        let cells = || changes.iter().flatten().map(|&(cell, _)| cell);
        let players = cells().fold(0, |players, cell| players | totals.concerned(cell));
        let strain = |totals: &Totals| -> f64 {
            bits(players).map(|player| goals.strain(totals, player).sum()).sum()
        };
        let before = strain(totals);
        let undo = changes.map(|change| change.map(|(cell, _)| (cell, totals.country.tiles[cell])));
        changes.iter().flatten().for_each(|&(cell, tile)| totals.set(cell, tile));
        let gain = before - strain(totals);
        let helps = gain > 1e-6 && cells().all(|cell| totals.keeps_resource_caps(cell));
        undo.iter().flatten().for_each(|&(cell, tile)| totals.set(cell, tile));
        helps.then_some(gain)
    }

    fn commit(&mut self, (cell, tile): Change) {
        self.totals.set(cell, tile);
        for image in self.totals.country.plan.board.images(cell) {
            if !std::mem::replace(&mut self.changed[image], true) {
                let left = &mut self.allowance[self.totals.homelands.region[image] as usize];
                *left = left.saturating_sub(1);
            }
        }
    }
}
