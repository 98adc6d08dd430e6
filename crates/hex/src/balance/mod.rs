//! Balancing: small edits, up and down, until every player's figures lie near the mean.
//!
//! It runs twice. The first pass edits the landscape of a map without resources, and the second
//! edits only resources, so that rolling those again leaves all else as it was.

mod audit;
mod directed;
mod edits;
mod gauges;
mod goals;
mod habitats;
mod random;
mod totals;

use audit::audit;
use edits::Change;
pub use edits::{Site, choose_resource, is_crowded};
use mapwright_core::{Failure, Rng};
use mapwright_map::Cell;
pub use totals::{OPENING_RINGS, Totals};

use crate::board::PerCell;
use crate::claims::bits;
use crate::country::Country;
use crate::homelands::Homelands;
use crate::rules::Edit;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    Landscape,
    Resources,
}

/// A map under balancing, and what may still be done to it.
struct Editor<'a> {
    totals: Totals<'a>,
    pass: Pass,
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
    let mut fixed = country.plan.board.per_cell(|_| false);
    homelands.starts.iter().for_each(|&start| fixed[start] = true);
    let mut totals = Totals::new(country, homelands)?;
    habitats::set_aside(&mut totals, &mut fixed, rng)?;
    balance(totals, Pass::Landscape, fixed, rng)
}

/// Edits the country of the totals, except on the `fixed` cells, and says if that was not enough.
pub fn balance<'a>(
    totals: Totals<'a>,
    pass: Pass,
    fixed: PerCell<bool>,
    rng: &mut Rng,
) -> Result<Country<'a>, Failure> {
    let plan = totals.country.plan;
    let sizes = totals.homelands.regions.iter().map(|cells| cells.len() as f64);
    let allowance = sizes.map(|size| (size * plan.settings.caps.changed) as u32).collect();
    let changed = plan.board.per_cell(|_| false);
    let mut editor = Editor { totals, pass, fixed, changed, allowance };
    if plan.settings.is_directed() {
        directed::balance(&mut editor, rng)?;
    } else {
        random::balance(&mut editor, rng)?;
    }
    audit(&editor.totals, pass)?;
    Ok(editor.totals.country)
}

impl Editor<'_> {
    /// For each player, the cells of its homeland and its territory.
    fn reach(&self) -> Vec<Vec<Cell>> {
        let mut reach = vec![Vec::new(); self.totals.players.len()];
        for cell in self.totals.country.plan.board.cells() {
            bits(self.totals.concerned(cell)).for_each(|player| reach[player].push(cell));
        }
        reach
    }

    /// Whether a cell's region has had all the changes of landscape that it may.
    fn is_spent(&self, cell: Cell) -> bool {
        let region = &self.totals.homelands.region;
        let mut images = self.totals.country.plan.board.images(cell);
        images.any(|image| !self.changed[image] && self.allowance[region[image] as usize] == 0)
    }

    /// Each strategy with its weight on a cell, which is 0 for those of the other pass.
    #[inline]
    fn strategies(&self, cell: Cell) -> impl Iterator<Item = (Edit, f64)> + Clone {
        let (country, is_landscape) = (&self.totals.country, self.pass == Pass::Landscape);
        let (rules, templates) = (&country.plan.rules, country.climate.templates[cell]);
        let factors =
            rules[templates.biome].strategies.iter().zip(&rules[templates.topology].strategies);
        rules.strategies.iter().zip(factors).map(move |(&(edit, weight), (biome, topology))| {
            let is_due = edit.is_of_resources() != is_landscape;
            (edit, if is_due { weight * biome * topology } else { 0.0 })
        })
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
