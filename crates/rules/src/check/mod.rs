//! Measures a map against its recipe's promises. It reads the settings as the generator does, and
//! shares nothing else with it.

mod geometry;
mod markers;
mod patterns;
mod teams;
mod ways;
mod width;

use std::collections::BTreeSet;

use geometry::{Geometry, Move};
use mapwright_core::{CancelToken, Cancelable, Problem};
use mapwright_map::{Cell, Cells, Layer, Map, MapError, Report, walk};

use crate::Settings;
use crate::language::Compiler;
use crate::plan::Promises;
use crate::starts::Starts;
use crate::states::StateSet;
use crate::symmetry::Symmetry;

/// The most legal states that each get a `share` without having a name.
const MOST_SHARES: usize = 16;

struct Checker<'a> {
    map: &'a Map,
    states: &'a Layer,
    inside: Option<&'a [i32]>,
    cancel: &'a CancelToken,
}

/// A map's figures, and whether it is `legal`, `symmetric` and `connected` and has its `starts`.
pub fn check(map: &Map, settings: &Settings, cancel: &CancelToken) -> Result<Report, MapError> {
    let promises = Compiler::new(settings)
        .and_then(|mut compiler| Promises::read(settings, &mut compiler))
        .map_err(|problem: Problem| {
            MapError::new(format!("the map's recipe is wrong: {problem}"))
        })?;
    let inside = map.layers.contains_key("inside").then(|| map.whole("inside")).transpose()?;
    let checker = Checker { map, states: map.layer("state")?, inside, cancel };
    let mut report = Report::default();
    checker.measure(settings, promises.legal.as_ref(), &mut report);
    cancel.check()?;
    if let Some(legal) = &promises.legal {
        let illegal = map
            .space
            .cells()
            .until_canceled(cancel)
            .find(|&cell| !legal.holds(checker.states.at(cell)));
        let fault =
            |cell| format!("cell {} has the state {}", checker.name(cell), checker.states.at(cell));
        report.promise_unless("legal", illegal.map(fault));
    }
    cancel.check()?;
    let geometry = || Geometry::new(map, settings, promises.symmetry.aspect);
    if !promises.symmetry.copies.is_empty() {
        report.promise_unless(
            "symmetric",
            checker.asymmetry(&promises.symmetry, &geometry()?, |cell| checker.states.at(cell)),
        );
    }
    cancel.check()?;
    if let Some(connected) = &promises.connected {
        let pieces = walk::pieces(&map.space, cancel, |cell| checker.is_among(cell, connected))?;
        let cells: usize = pieces.iter().map(Vec::len).sum();
        report.metric("connected_share", cells as f64 / checker.cells().count() as f64);
        let fault = |second: &Vec<Cell>| {
            let (one, other) = (checker.name(pieces[0][0]), checker.name(second[0]));
            format!("there are {} pieces: no way leads from cell {one} to {other}", pieces.len())
        };
        report.promise_unless("connected", pieces.get(1).map(fault));
    }
    cancel.check()?;
    promises.collapse.iter().try_for_each(|asked| checker.collapsed(asked, &mut report))?;
    let (arena, mut ways) = (&promises.arena, promises.ways.iter().chain(&promises.arena.ways));
    if !settings.ways.is_empty() {
        report.promise_unless("ways", ways.find_map(|way| checker.closed_way(way)));
    }
    if let Some(connected) = promises.connected.as_ref().filter(|_| arena.width > 1) {
        report.promise_unless("passage_width", checker.narrow_place(arena.width, connected)?);
    }
    cancel.check()?;
    if let Some(wanted) = &promises.starts {
        let starts = Vec::from_iter(map.markers_of("start").map(|start| start.cell));
        let geometry = geometry()?;
        let fault = checker.misplaced(&starts, wanted, &mut report);
        let fault = fault.or_else(|| checker.unfixed(&starts, wanted, &promises, &geometry));
        let fault = fault.or_else(|| checker.scattered_team(wanted, &promises, &geometry));
        report.promise_unless("starts", fault);
        if let Some(opaque) = &arena.hidden_by {
            report.promise_unless("hidden_starts", checker.rivals_in_sight(opaque)?);
        }
    }
    if !arena.kinds.is_empty() {
        let fault = checker.wrong_marker(&promises, &geometry()?, &mut report);
        report.promise_unless("markers", fault);
    }
    cancel.check()?;
    Ok(report)
}

impl Checker<'_> {
    fn contains(&self, cell: Cell) -> bool {
        self.inside.is_none_or(|inside| inside[cell.index()] != 0)
    }

    /// The cells inside the map. They end early once the check is canceled.
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.map.space.cells().until_canceled(self.cancel).filter(|&cell| self.contains(cell))
    }

    fn is_among(&self, cell: Cell, states: &StateSet) -> bool {
        self.contains(cell) && states.holds(self.states.at(cell))
    }

    fn is_walkable(&self, cell: Cell, wanted: &Starts) -> bool {
        [&wanted.on].into_iter().chain(&wanted.connected).any(|set| self.is_among(cell, set))
    }

    /// The cells up to so many steps from one.
    fn within(&self, from: Cell, steps: u32, is_open: impl Fn(Cell) -> bool) -> BTreeSet<Cell> {
        let (mut near, mut last) = (BTreeSet::from([from]), vec![from]);
        for _ in 0..steps {
            let next = last.iter().flat_map(|&cell| self.map.space.neighbours(cell));
            last = next.filter(|&it| self.contains(it) && is_open(it) && near.insert(it)).collect();
        }
        near
    }

    fn name(&self, cell: Cell) -> String {
        let position = self.map.grid().map(|grid| grid.position(cell));
        position.map_or_else(|_| cell.0.to_string(), |(x, y)| format!("[{x};{y}]"))
    }

    fn measure(&self, settings: &Settings, legal: Option<&StateSet>, report: &mut Report) {
        let states = || self.cells().map(|cell| self.states.at(cell));
        let (mut count, mut sum, mut lowest, mut highest) =
            (0u32, 0.0, f64::INFINITY, -f64::INFINITY);
        let mut take = |cells: u32, total: f64, [low, high]: [f64; 2]| {
            (count, sum) = (count + cells, sum + total);
            lowest = if low < lowest { low } else { lowest };
            highest = if high > highest { high } else { highest };
        };
        match (&self.states.cells, self.inside) {
            (Cells::Whole(all), None) => {
                for part in all.chunks(1024).until_canceled(self.cancel) {
                    let total: i64 = part.iter().copied().map(i64::from).sum();
                    let ends = [part.iter().copied().min(), part.iter().copied().max()];
                    take(part.len() as u32, total as f64, ends.map(|end| end.unwrap_or(0).into()));
                }
            }
            _ => states().for_each(|state| take(1, state, [state; 2])),
        }
        let count = f64::from(count);
        report.metric("cells", count);
        report.metric("mean", sum / count);
        report.metric("lowest", lowest);
        report.metric("highest", highest);
        let mut shares =
            Vec::from_iter(settings.states.iter().map(|(name, state)| (name.clone(), state.value)));
        if let Some(StateSet::Listed(listed)) = legal.filter(|_| shares.is_empty()) {
            let spellable =
                listed.iter().filter(|&&state| state >= 0.0 && listed.len() <= MOST_SHARES);
            shares.extend(spellable.map(|&state| (state.to_string(), state)));
        }
        shares.sort_by(|a, b| a.1.total_cmp(&b.1));
        let mut counts = vec![0u32; shares.len() + 1];
        let first = |state: f64| shares.partition_point(|it| it.1 < state);
        for state in states().take_while(|_| !shares.is_empty()) {
            let at = first(state);
            counts[at] += u32::from(shares.get(at).is_some_and(|it| it.1 == state));
        }
        for (name, value) in &shares {
            report.metric(format!("share.{name}"), f64::from(counts[first(*value)]) / count);
        }
    }

    /// Whether a cell has the value of the cell that a move takes it to.
    fn matches_image(
        &self,
        cell: Cell,
        step: &Move,
        geometry: &Geometry,
        value: impl Fn(Cell) -> f64,
    ) -> bool {
        let is_alike = |other| self.contains(other) && value(other) == value(cell);
        geometry.any_cell_at(step.apply(geometry.place(cell)), is_alike)
    }

    fn asymmetry(
        &self,
        symmetry: &Symmetry,
        geometry: &Geometry,
        value: impl Fn(Cell) -> f64,
    ) -> Option<String> {
        symmetry.copies.iter().zip(1..).find_map(|(copy, number)| {
            let back = Move::undoing(&copy.motion);
            let sector = geometry::Sector::new(copy.from, copy.sweep);
            let is_copy = |&cell: &Cell| sector.holds(back.apply(geometry.place(cell)));
            let wrong = self
                .cells()
                .filter(is_copy)
                .find(|&cell| !self.matches_image(cell, &back, geometry, &value))?;
            Some(format!("cell {} differs from its original in copy {number}", self.name(wrong)))
        })
    }

    /// Also measures the fewest steps between two starts that are not of one team.
    fn misplaced(&self, starts: &[Cell], wanted: &Starts, report: &mut Report) -> Option<String> {
        if starts.len() != wanted.players as usize {
            return Some(format!(
                "there are {} starts for {} players",
                starts.len(),
                wanted.players
            ));
        }
        if let Some(&start) = starts.iter().find(|&&start| !self.is_among(start, &wanted.on)) {
            return Some(format!("the start on cell {} has the wrong ground", self.name(start)));
        }
        let is_open = |cell| self.is_walkable(cell, wanted);
        let mut fewest = f64::INFINITY;
        for (index, &start) in starts.iter().enumerate().skip(1) {
            let steps = walk::distances(&self.map.space, [start], self.cancel, is_open).ok()?;
            let rivals = index - index % (wanted.players / wanted.teams) as usize;
            for (player, &other) in starts[..index].iter().enumerate() {
                match steps[other.index()] {
                    None => {
                        return Some(format!(
                            "no way leads from the start on cell {} to {}",
                            self.name(start),
                            self.name(other)
                        ));
                    }
                    Some(0) => return Some(format!("two starts share cell {}", self.name(start))),
                    Some(steps) if player < rivals => fewest = fewest.min(steps.into()),
                    Some(_) => {}
                }
            }
        }
        report.metric("start_distance", fewest);
        None
    }

    /// The starts must keep as many of the map's symmetries as a number of like groups allows.
    fn lopsided(
        &self,
        starts: &[Cell],
        groups: usize,
        symmetry: &Symmetry,
        geometry: &Geometry,
    ) -> Option<String> {
        let moves = symmetry.motions().iter().filter(|motion| !motion.stretches).map(Move::undoing);
        let of_map = Vec::from_iter(moves.filter(|step| {
            self.cells()
                .all(|cell| self.matches_image(cell, step, geometry, |it| self.states.at(it)))
        }));
        let keeps_starts = |step: &&Move| {
            let is_start = |cell| starts.contains(&cell);
            starts
                .iter()
                .all(|&start| geometry.any_cell_at(step.apply(geometry.place(start)), is_start))
        };
        let kept = of_map.iter().filter(keeps_starts).count();
        let divides =
            |&size: &usize| of_map.len().is_multiple_of(size) && groups.is_multiple_of(size);
        let possible = (1..=of_map.len()).rfind(divides).unwrap_or(0);
        (kept < possible)
            .then(|| format!("the starts keep {kept} of the map's symmetries, not {possible}"))
    }
}
