//! Balancing by edits that are drawn by lot, and kept if they help.

use mapwright_core::{Cancelable, Canceled, Rng};
use mapwright_map::Cell;

use super::edits::{Changes, propose};
use super::goals::Goals;
use super::{Editor, Pass, Totals};
use crate::claims::bits;
use crate::homelands::Zone;

/// How often the goals are set anew around the players' means.
const ROUNDS: usize = 5;
/// In a round, a player's turn ends after this many proposals in a row that do not help.
const PATIENCE: usize = 200;
/// An edit is the best of this many that help, so that few are needed.
const CHOICES: usize = 3;

struct Lottery<'a, 'b> {
    editor: &'b mut Editor<'a>,
    goals: Goals,
}

pub fn balance(editor: &mut Editor, rng: &mut Rng) -> Result<(), Canceled> {
    let (reach, pass) = (editor.reach(), editor.pass);
    for _ in 0..ROUNDS {
        let mut lottery = Lottery { goals: Goals::new(&editor.totals, pass), editor };
        let mut edits = 0;
        for (player, cells) in reach.iter().enumerate() {
            edits += lottery.relieve(player, cells, rng);
            lottery.editor.totals.country.cancel.check()?;
        }
        if edits == 0 {
            break;
        }
        if pass == Pass::Landscape {
            editor.totals.walk_again()?;
        }
    }
    Ok(())
}

impl Lottery<'_, '_> {
    /// Makes edits until a player meets the goals or nothing helps. Returns how many.
    fn relieve(&mut self, player: usize, cells: &[Cell], rng: &mut Rng) -> usize {
        let (homelands, cancel) = (self.editor.totals.homelands, self.editor.totals.country.cancel);
        let start = &homelands.regions[homelands.region[homelands.starts[player]] as usize];
        let mut edits = 0;
        for (area, at_start) in [(&start[..], true), (cells, false)] {
            for _ in area.iter().until_canceled(cancel) {
                let strain = self.goals.strain(&self.editor.totals, player);
                let is_strained = if at_start { strain.start } else { strain.beyond } > 0.0;
                let tries = (0..if is_strained { PATIENCE } else { 0 }).filter_map(|_| {
                    let cell = *rng.pick(area)?;
                    let is_in_area = (homelands.zone[cell] == Zone::Start) == at_start;
                    let changes = is_in_area.then(|| self.draw_edit(cell, rng))??;
                    Some((self.gain(changes)?, changes))
                });
                let best = tries.take(CHOICES).max_by(|one, other| one.0.total_cmp(&other.0));
                let Some((_, changes)) = best else { break };
                changes.into_iter().flatten().for_each(|change| self.editor.commit(change));
                edits += 1;
            }
        }
        edits
    }

    /// Draws one of the cell's strategies, and gives its edit if it has one here.
    fn draw_edit(&self, cell: Cell, rng: &mut Rng) -> Option<Changes> {
        let editor = &*self.editor;
        let (country, rules) = (&editor.totals.country, &editor.totals.country.plan.rules);
        if editor.pass == Pass::Landscape && (!country.is_walkable(cell) || editor.is_spent(cell)) {
            return None;
        }
        let weights = editor.strategies(cell).map(|(_, weight)| weight);
        let changes =
            propose(&self.editor.totals, cell, rules.strategies[rng.weighted(weights)?].0, rng)?;
        changes.iter().flatten().all(|&(cell, _)| !self.editor.fixed[cell]).then_some(changes)
    }

    /// By how much an edit would lower the players' strain, if it would and it keeps the caps.
    fn gain(&mut self, changes: Changes) -> Option<f64> {
        let (totals, goals) = (&mut self.editor.totals, &self.goals);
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
}
