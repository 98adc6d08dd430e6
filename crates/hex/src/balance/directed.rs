//! Balancing by edits that are chosen for what each player lacks.

use mapwright_core::{Canceled, Rng};
use mapwright_map::Cell;

use super::edits::{Change, Changes, MOVE_REACH, Site, is_crowded, is_sound};
use super::gauges::{Gauges, Wants};
use super::totals::Worth;
use super::{Editor, Pass};
use crate::claims::bits;
use crate::homelands::Zone;
use crate::recipe::Class;
use crate::rules::{Edit, ResourceId, Tile};

/// How often the windows are set anew.
const ROUNDS: usize = 12;
const LANDSCAPE_ROUNDS: usize = 6;
/// Resources seldom close a gap of so many points, if a round leaves this share of it.
const HOPELESS: f64 = 24.0;
const CLOSING: f64 = 0.75;
/// An edit at a start is the best on this many cells where one helps, so that few are needed.
const CHOICES: usize = 3;
/// Less is an error of rounding.
const LEAST_GAIN: f64 = 1e-6;

struct Director<'a, 'b> {
    editor: &'b mut Editor<'a>,
    gauges: Gauges,
    /// Whether an edit has changed where units can go since the last walk.
    has_new_ways: bool,
}

/// The best edit of a cell so far.
struct Choice {
    cell: Cell,
    old: Worth,
    wants: Wants,
    /// With its merit.
    best: Option<(f64, Changes)>,
}

impl Choice {
    /// Luck makes a gain count for up to twice as much.
    fn offer(&mut self, gain: f64, luck: f64, changes: Changes, is_sound: impl Fn() -> bool) {
        let merit = gain * (1.0 + luck / (1.0 + luck));
        if gain > LEAST_GAIN && self.best.is_none_or(|(best, _)| merit > best) && is_sound() {
            self.best = Some((merit, changes));
        }
    }
}

pub fn balance(editor: &mut Editor, rng: &mut Rng) -> Result<(), Canceled> {
    let homelands = editor.totals.homelands;
    if editor.pass == Pass::Landscape {
        editor.totals.claims.claim_fringe();
    }
    let areas = editor.reach().into_iter().enumerate().map(|(player, mut cells)| {
        rng.shuffle(&mut cells);
        let is_start = |&cell: &Cell| {
            homelands.zone[cell] == Zone::Start && homelands.owner[cell] == Some(player as u8)
        };
        cells.into_iter().partition::<Vec<_>, _>(is_start)
    });
    let areas = Vec::from_iter(areas);
    let gauges = Gauges::new(&editor.totals, editor.pass);
    let mut director = Director { editor, gauges, has_new_ways: false };
    let rounds = if director.editor.pass == Pass::Landscape { LANDSCAPE_ROUNDS } else { ROUNDS };
    let mut gap = f64::MAX;
    for round in 0..rounds {
        if director.gauges.set_windows(&director.editor.totals, round) {
            break;
        }
        let last = std::mem::replace(&mut gap, director.gauges.widest_gap());
        if director.editor.pass == Pass::Resources
            && round >= 2
            && gap > HOPELESS.max(CLOSING * last)
        {
            break;
        }
        for (player, (start, beyond)) in areas.iter().enumerate() {
            director.editor.totals.country.cancel.check()?;
            director.relieve(player, start, true, rng);
            director.relieve(player, beyond, false, rng);
            // On a crowded map the start is most of a homeland.
            director.relieve(player, if round > 0 { start } else { &[] }, false, rng);
        }
        if std::mem::take(&mut director.has_new_ways) {
            director.editor.totals.walk_again()?;
            director.editor.totals.claims.claim_fringe();
        }
    }
    Ok(())
}

impl Director<'_, '_> {
    /// Goes round some cells until the player's figures at the start, or beyond it, are mended, or
    /// no cell has an edit that helps.
    fn relieve(&mut self, player: usize, cells: &[Cell], at_start: bool, rng: &mut Rng) {
        let first = rng.below(cells.len() as u32) as usize;
        let mut round =
            cells.iter().cycle().skip(first).take(if at_start { 8 } else { 2 } * cells.len());
        loop {
            let wants = self.gauges.wants(player, at_start);
            if wants.is_empty() {
                return;
            }
            let helpful =
                round.by_ref().take(cells.len()).filter_map(|&it| self.best_edit(it, wants, rng));
            let choices = helpful.take(if at_start { CHOICES } else { 1 });
            let Some((_, changes)) = choices.max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
            for (cell, tile) in changes.into_iter().flatten() {
                let was_passable = self.editor.totals.country.is_passable(cell);
                self.editor.commit((cell, tile));
                let totals = &self.editor.totals;
                self.has_new_ways |= totals.country.is_passable(cell) != was_passable;
                for player in bits(totals.concerned(cell)) {
                    self.gauges.read(totals, player, totals.is_in_an_opening(cell));
                }
            }
        }
    }

    /// The edit of a cell that helps most, with some luck and by the strategies' weights.
    fn best_edit(&self, cell: Cell, wants: Wants, rng: &mut Rng) -> Option<(f64, Changes)> {
        let editor = &*self.editor;
        if editor.fixed[cell] || editor.pass == Pass::Landscape && editor.is_spent(cell) {
            return None;
        }
        let mut choice = Choice {
            best: None,
            wants,
            cell,
            old: Worth::of(&editor.totals.country, cell, editor.totals.country.tiles[cell]),
        };
        match editor.pass {
            Pass::Landscape => self.offer_landscapes(&mut choice, rng),
            Pass::Resources => self.offer_resources(&mut choice, rng),
        }
        choice.best
    }

    /// The gain of another tile, if that is wanted and then passes a test.
    #[inline]
    fn gain(&self, choice: &Choice, tile: Tile, test: impl Fn() -> bool) -> Option<f64> {
        let (totals, &Choice { cell, wants, ref old, .. }) = (&self.editor.totals, choice);
        let new = &Worth::of(&totals.country, cell, tile);
        let is_wanted = self.gauges.is_wanted(wants, old, new) && test();
        is_wanted.then(|| self.gauges.gain(totals, &[(cell, old, new)]))
    }

    fn offer_landscapes(&self, choice: &mut Choice, rng: &mut Rng) {
        let (totals, cell) = (&self.editor.totals, choice.cell);
        let site = Site::new(&totals.country, cell);
        for (edit, weight) in self.editor.strategies(cell).filter(|&(_, weight)| weight > 0.0) {
            // These are seldom possible, and that is told sooner than their gain.
            let is_of_water = matches!(edit, Edit::Lake | Edit::Coast | Edit::Land | Edit::Depth);
            site.landscapes(edit, |tile| {
                let is_sound = || is_sound(totals, cell, edit, tile);
                if let Some(gain) = self.gain(choice, tile, || !is_of_water || is_sound()) {
                    let changes = [Some((cell, tile)), None];
                    choice.offer(gain, weight * rng.unit(), changes, || is_of_water || is_sound());
                }
            });
        }
    }

    fn offer_resources(&self, choice: &mut Choice, rng: &mut Rng) {
        let (totals, cell) = (&self.editor.totals, choice.cell);
        let (country, rules) = (&totals.country, &totals.country.plan.rules);
        let (tile, is_bonus) =
            (country.tiles[cell], |id: ResourceId| rules[id].class == Class::Bonus);
        let (bare, has_bonus) =
            (Tile { resource: None, ..tile }, tile.resource.is_some_and(is_bonus));
        let mut offer = |choice: &mut Choice, resource, weight: f64| {
            let new = Tile { resource, ..tile };
            if let Some(gain) = self.gain(choice, new, || true) {
                choice.offer(gain, weight * rng.unit(), [Some((cell, new)), None], || true);
            }
        };
        let mut move_weight = 0.0;
        for (edit, weight) in self.editor.strategies(cell).filter(|&(_, weight)| weight > 0.0) {
            match edit {
                // A bonus resource may also give way to another.
                Edit::AddResource
                    if has_bonus
                        || tile == bare && totals.has_room(cell) && !is_crowded(country, cell) =>
                {
                    for id in rules.resource_ids().filter(|&id| is_bonus(id)) {
                        let appeal = totals.appeal_of(cell, bare, id);
                        if appeal > 0.0 {
                            offer(choice, Some(id), appeal);
                        }
                    }
                }
                Edit::RemoveResource if has_bonus => offer(choice, None, weight),
                Edit::MoveResource => move_weight += weight,
                _ => {}
            }
        }
        if move_weight > 0.0
            && let Some((gain, arrival)) = self.relocation(cell, &choice.old, rng)
        {
            choice.offer(
                gain,
                move_weight * rng.unit(),
                [Some((cell, bare)), Some(arrival)],
                || true,
            );
        }
    }

    /// A place nearby for a cell's resource, and the gain of moving it there. One that is promised
    /// moves only within a start region.
    fn relocation(&self, cell: Cell, old: &Worth, rng: &mut Rng) -> Option<(f64, Change)> {
        let (totals, country) = (&self.editor.totals, &self.editor.totals.country);
        let (plan, homelands, tile) = (country.plan, totals.homelands, country.tiles[cell]);
        let (id, to) = (tile.resource?, plan.board.near(cell, MOVE_REACH, rng)?);
        let is_same_start =
            homelands.zone[cell] == Zone::Start && homelands.region[cell] == homelands.region[to];
        let may_move = match plan.rules[id].class {
            Class::Bonus => true,
            _ if plan.rules[id].early => false,
            _ => is_same_start,
        };
        let has_room =
            is_same_start && country.is_land(cell) >= country.is_land(to) || totals.has_room(to);
        if !may_move
            || !has_room
            || self.editor.fixed[to]
            || totals.appeal(to, id) == 0.0
            || is_crowded(country, to)
        {
            return None;
        }
        let arrival = Tile { resource: Some(id), ..country.tiles[to] };
        let changes = [
            (cell, old, &Worth::of(country, cell, Tile { resource: None, ..tile })),
            (to, &Worth::of(country, to, country.tiles[to]), &Worth::of(country, to, arrival)),
        ];
        Some((self.gauges.gain(totals, &changes), (to, arrival)))
    }
}
