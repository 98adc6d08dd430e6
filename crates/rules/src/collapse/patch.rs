//! Small parts of a full map, laid again so that some cells get other states.

use std::cmp::Ordering;

use mapwright_core::Rng;
use mapwright_map::Cell;

use super::fill::choose;
use super::wave::{Spot, Wave};
use crate::language::Scene;
use crate::states::StateSet;

/// The steps around a patch within which pieces are counted.
const SURROUNDINGS: usize = 10;
/// A patch is shut in on all sides and is not repaired, so it needs more [`Wave::foresight`].
const FORESIGHT: u16 = 64;
/// The work that all patches may take: so much, and so much more for each spot.
const BUDGET: [u64; 2] = [40_000_000, 1500];

/// That some cells have one of some states, or that they have none.
#[derive(Clone, Copy)]
pub struct Demand<'a> {
    pub cells: &'a [Cell],
    pub states: &'a StateSet,
    pub is_wanted: bool,
}

/// A full wave and its scene, which show the same.
pub struct Patcher<'a, 'b, 'c> {
    pub wave: &'a mut Wave<'b>,
    pub scene: &'a mut Scene<'c>,
    /// For each cell, the last mark that it got.
    marks: Vec<u32>,
    mark: u32,
    /// The work at which no further patch is laid.
    limit: u64,
}

/// The spots that were laid again, and what each had before.
pub struct Patch {
    spots: Vec<Spot>,
    before: Vec<u32>,
}

impl<'a, 'b, 'c> Patcher<'a, 'b, 'c> {
    pub fn new(wave: &'a mut Wave<'b>, scene: &'a mut Scene<'c>) -> Self {
        let limit = wave.domains.work + BUDGET[0] + BUDGET[1] * wave.now.len() as u64;
        let mut patcher = Self { wave, scene, marks: Vec::new(), mark: 0, limit };
        (0..patcher.wave.now.len() as Spot).for_each(|spot| patcher.show(spot));
        patcher
    }

    pub fn is_spent(&self) -> bool {
        self.wave.domains.work > self.limit
    }

    pub fn rng(&mut self) -> &mut Rng {
        &mut self.scene.rng
    }

    pub fn has(&self, cell: Cell, states: &StateSet) -> bool {
        states.holds(self.scene.states[cell.index()])
    }

    /// For each cell, whether the fixed ones allow it to be among some states, or with `is_wanted` false outside them.
    pub fn possible(&mut self, states: &StateSet, is_wanted: bool) -> Vec<bool> {
        let wave = &mut *self.wave;
        let sets = Vec::from_iter(
            (0..wave.model.size.pow(2))
                .map(|place| wave.having(place, |it| states.holds(it) == is_wanted)),
        );
        let possible = (0..self.scene.states.len() as u32).map(Cell).map(|cell| {
            let (spot, place) = wave.spot_of(cell);
            self.scene.board.contains(cell)
                && wave.domains.shared(wave.base[spot as usize], sets[place])
                    != wave.domains.empty()
        });
        possible.collect()
    }

    /// No later patch takes these states from these cells.
    pub fn keep(&mut self, cells: &[Cell], states: &StateSet) {
        for &cell in cells {
            let (spot, place) = self.wave.spot_of(cell);
            let having = self.wave.having(place, |it| states.holds(it));
            self.wave.base[spot as usize] =
                self.wave.domains.shared(self.wave.base[spot as usize], having);
        }
    }

    /// The spots near some cells, as they are. The later the `round`, the farther they may reach.
    pub fn near(&mut self, cells: &[Cell], round: u32) -> Patch {
        let (size, more) =
            (self.wave.model.size as i32, self.rng().range(1..=2 + round.min(10) as i32));
        let spots = self.wave.around(
            cells.iter().map(|&it| self.wave.spot_of(it).0),
            [more + size - 1, more + size - 1, more, more],
        );
        self.wave.domains.work += cells.len() as u64 * (2 * more + size).pow(2) as u64;
        Patch { before: spots.iter().map(|&it| self.wave.now[it as usize]).collect(), spots }
    }

    /// Lays a patch again, so that it meets a demand. If that fails, all stays as it was. `weight` is that of a pattern.
    pub fn lay(&mut self, patch: &Patch, demand: Demand, weight: &dyn Fn(usize) -> f64) -> bool {
        let wave = &mut *self.wave;
        wave.tidy();
        wave.foresight = wave.foresight.max(FORESIGHT);
        wave.reopen(&patch.spots);
        let mut sets = vec![None; wave.model.size.pow(2)];
        let is_possible = demand.cells.iter().all(|&cell| {
            let (spot, place) = wave.spot_of(cell);
            let set = *sets[place].get_or_insert_with(|| {
                wave.having(place, |it| demand.states.holds(it) == demand.is_wanted)
            });
            wave.narrow(spot, set).is_ok()
        });
        let is_laid = wave.spread().is_ok()
            && is_possible
            && patch
                .spots
                .iter()
                .all(|&spot| choose(wave, spot, weight, &mut self.scene.rng).is_ok());
        if is_laid {
            patch.spots.iter().for_each(|&spot| self.show(spot))
        } else {
            self.undo(patch)
        }
        is_laid
    }

    pub fn undo(&mut self, patch: &Patch) {
        for (&spot, &before) in patch.spots.iter().zip(&patch.before) {
            self.wave.now[spot as usize] = before;
            self.show(spot);
        }
    }

    pub fn cells(&self, patch: &Patch) -> Vec<Cell> {
        patch.spots.iter().flat_map(|&spot| self.wave.cells_of(spot)).map(|it| it.0).collect()
    }

    /// Whether a patch that was just laid, on these `cells`, has left fewer pieces of some states around it or more.
    pub fn compare_pieces(
        &mut self,
        patch: &Patch,
        cells: Vec<Cell>,
        states: &StateSet,
    ) -> Ordering {
        let (around, laid) = (
            self.surroundings(cells),
            Vec::from_iter(patch.spots.iter().map(|&it| self.wave.now[it as usize])),
        );
        self.wave.domains.work += 4 * around.len() as u64;
        let after = self.pieces(&around, states);
        self.undo(patch);
        let before = self.pieces(&around, states);
        self.undo(&Patch { spots: patch.spots.clone(), before: laid });
        after.cmp(&before)
    }

    /// Some cells, and those around them.
    fn surroundings(&mut self, mut cells: Vec<Cell>) -> Vec<Cell> {
        let (mark, mut done) = (self.mark_all(&cells), 0);
        for _ in 0..SURROUNDINGS {
            for index in std::mem::replace(&mut done, cells.len())..cells.len() {
                cells.extend(
                    self.scene
                        .board
                        .touching(cells[index])
                        .filter(|it| std::mem::replace(&mut self.marks[it.index()], mark) != mark),
                );
            }
        }
        cells
    }

    /// How many pieces some states make among some cells.
    fn pieces(&mut self, cells: &[Cell], states: &StateSet) -> usize {
        let open = Vec::from_iter(cells.iter().copied().filter(|&it| self.has(it, states)));
        let (mark, mut pending, mut count) = (self.mark_all(&open), Vec::new(), 0);
        for &first in &open {
            count += usize::from(self.marks[first.index()] == mark);
            pending.push(first);
            while let Some(cell) = pending.pop() {
                if self.marks[cell.index()] == mark {
                    self.marks[cell.index()] = 0;
                    pending.extend(self.scene.board.touching(cell));
                }
            }
        }
        count
    }

    fn mark_all(&mut self, cells: &[Cell]) -> u32 {
        self.marks.resize(self.scene.states.len(), 0);
        self.mark += 1;
        cells.iter().for_each(|it| self.marks[it.index()] = self.mark);
        self.mark
    }

    fn show(&mut self, spot: Spot) {
        let model = self.wave.model;
        let Some(pattern) = model.patterns.get(self.wave.now[spot as usize] as usize) else {
            return;
        };
        self.wave.cells_of(spot).for_each(|(cell, place)| {
            self.scene.states[cell.index()] = model.states[usize::from(pattern.cells[place])]
        });
    }
}
