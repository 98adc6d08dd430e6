//! What each *spot* may still hold. A spot is the place of one pattern, named by its top left cell.
//! Whenever it is at rest, each spot with one pattern has only fitting ones beside it.

use std::collections::{BTreeMap, VecDeque};

use mapwright_map::{Cell, Grid};

use super::domains::{Domain, Domains};
use super::model::Model;
use crate::board::{Board, EDGES, HEX_EDGES, Rims};
use crate::symmetry::Orbits;

/// The domain of a spot outside the map.
pub const OUTSIDE: Domain = u32::MAX;
/// The words of sets at which those that no spot has are dropped.
const MOST_ROOM: usize = 1 << 22;

pub type Spot = u32;

/// The spot that was left with no pattern.
pub struct Contradiction(pub Spot);

pub struct Wave<'a> {
    pub model: &'a Model,
    pub domains: Domains<'a>,
    /// The spots, which are fewer than the cells where the map does not wrap.
    pub grid: Grid,
    columns: u32,
    orbits: Option<&'a Orbits>,
    rims: Vec<u8>,
    /// By rim and side. 0 is no step.
    steps: Vec<[i32; 6]>,
    pub now: Vec<Domain>,
    /// What each spot may hold before anything is chosen.
    pub base: Vec<Domain>,
    queue: VecDeque<Spot>,
    is_queued: Vec<bool>,
    /// The changes since the last rest.
    trail: Vec<(Spot, Domain)>,
    /// From the patterns of a spot to those of another that has the same state in one of its cells.
    images: BTreeMap<(Domain, usize, usize), Domain>,
    most_room: usize,
    /// A spot that still has more patterns than these tells no other. Telling would seldom spare a
    /// contradiction, and would be nearly all of the work.
    pub foresight: u16,
}

impl<'a> Wave<'a> {
    /// With `uses_all`, patterns that cannot go on for ever may lie near the edges. Call [`Self::spread`] next.
    pub fn new(
        model: &'a Model,
        (cells, board): (&Grid, &Board),
        orbits: Option<&'a Orbits>,
        uses_all: bool,
    ) -> Self {
        let spots =
            |side: u32, wraps: bool| if wraps { side } else { side + 1 - model.size as u32 };
        let grid = Grid {
            width: spots(cells.width, cells.wrap[0]),
            height: spots(cells.height, cells.wrap[1]),
            ..cells.clone()
        };
        let (rims, mut domains) = (Rims::new(&grid), Domains::new(model));
        let steps = (0..32).map(|rim| {
            let sides =
                if model.sides.len() == 6 { &HEX_EDGES[Rims::row(rim)][..] } else { &EDGES };
            std::array::from_fn(|side| {
                sides.get(side).and_then(|&step| rims.step(rim, step)).unwrap_or(0)
            })
        });
        let all = 0..model.patterns.len();
        let (lasting, any) =
            (domains.of(all.clone().filter(|&it| model.is_lasting[it])), domains.of(all));
        let is_near_an_edge = |spot: Cell| {
            let (x, y) = grid.position(spot);
            let near = |at: i32, side: u32, wraps: bool| {
                !wraps && (at.min(side as i32 - 1 - at) as usize) < model.reach
            };
            board.inside().is_some()
                || near(x, grid.width, grid.wrap[0])
                || near(y, grid.height, grid.wrap[1])
        };
        let first = |spot: Cell| match board.contains(spot) {
            true => {
                if uses_all && model.reach > 0 && is_near_an_edge(spot) {
                    any
                } else {
                    lasting
                }
            }
            false => OUTSIDE,
        };
        let now = Vec::from_iter(grid.cells().map(first));
        let (queue, trail, images) = Default::default();
        let (is_queued, steps) = (vec![false; now.len()], steps.collect());
        let mut wave = Self {
            model,
            domains,
            columns: cells.width,
            orbits,
            rims: rims.of_cells(),
            steps,
            base: Vec::new(),
            now,
            queue,
            is_queued,
            trail,
            images,
            most_room: MOST_ROOM,
            foresight: u16::MAX,
            grid,
        };
        if uses_all && model.reach > 0 {
            (0..wave.now.len() as Spot).for_each(|spot| wave.wake(spot));
        }
        wave
    }

    /// The one spot that speaks for a cell, and the cell's place in its patterns.
    pub fn spot_of(&self, Cell(cell): Cell) -> (Spot, usize) {
        let (x, y) = (cell % self.columns, cell / self.columns);
        let (left, top) = (x.min(self.grid.width - 1), y.min(self.grid.height - 1));
        (top * self.grid.width + left, (y - top) as usize * self.model.size + (x - left) as usize)
    }

    /// The cells that a spot speaks for, each with its place in the patterns.
    pub fn cells_of(&self, spot: Spot) -> impl Iterator<Item = (Cell, usize)> + use<> {
        let (at, size, columns) = (
            [spot % self.grid.width, spot / self.grid.width],
            self.model.size as u32,
            self.columns,
        );
        let sides = [self.grid.width, self.grid.height];
        let [across, down] =
            [0, 1].map(
                |axis| if !self.grid.wrap[axis] && at[axis] == sides[axis] - 1 { size } else { 1 },
            );
        (0..down).flat_map(move |y| {
            (0..across)
                .map(move |x| (Cell((at[1] + y) * columns + at[0] + x), (y * size + x) as usize))
        })
    }

    pub fn is_open(&self, spot: Spot) -> bool {
        self.now[spot as usize] >= self.domains.empty() && self.now[spot as usize] != OUTSIDE
    }

    /// Keeps only the patterns of a spot that are in a set.
    #[inline]
    pub fn narrow(&mut self, spot: Spot, to: Domain) -> Result<(), Contradiction> {
        let before = self.now[spot as usize];
        let after = if before == OUTSIDE { before } else { self.domains.shared(before, to) };
        if after == self.domains.empty() {
            return Err(Contradiction(spot));
        }
        if after != before {
            self.now[spot as usize] = after;
            self.trail.push((spot, before));
            if self.domains.size(after) <= self.foresight {
                self.wake(spot);
            }
        }
        Ok(())
    }

    /// The patterns that have one of some states at a place.
    pub fn having(&mut self, place: usize, is_wanted: impl Fn(f64) -> bool) -> Domain {
        let model = self.model;
        self.domains.of((0..model.patterns.len())
            .filter(|&it| is_wanted(model.states[usize::from(model.patterns[it].cells[place])])))
    }

    /// Narrows a spot and comes to rest, or else undoes that.
    pub fn demand(&mut self, spot: Spot, to: Domain) -> Result<(), Contradiction> {
        self.narrow(spot, to)?;
        self.spread()
    }

    /// Comes to rest, or else undoes all since the last one.
    pub fn spread(&mut self) -> Result<(), Contradiction> {
        let mut outcome = Ok(());
        while let Some(spot) = self.queue.pop_front() {
            self.is_queued[spot as usize] = false;
            outcome = outcome.and_then(|()| self.tell_others(spot));
        }
        if outcome.is_err() {
            self.trail.iter().rev().for_each(|&(spot, before)| self.now[spot as usize] = before);
        }
        self.trail.clear();
        outcome
    }

    #[inline]
    fn tell_others(&mut self, spot: Spot) -> Result<(), Contradiction> {
        let (domain, steps) =
            (self.now[spot as usize], self.steps[usize::from(self.rims[spot as usize])]);
        for (side, step) in steps.into_iter().enumerate().filter(|it| it.1 != 0) {
            let fitting = self.domains.beside(domain, side);
            self.narrow(spot.wrapping_add_signed(step), fitting)?;
        }
        let Some(orbits) = self.orbits else { return Ok(()) };
        for (image, place) in self
            .cells_of(spot)
            .flat_map(|(cell, place)| orbits.of(cell).skip(1).map(move |it| (it, place)))
        {
            let (other, there) = self.spot_of(image);
            let alike = self.images.get(&(domain, place, there)).copied().unwrap_or_else(|| {
                let (model, mut is_possible) = (self.model, vec![false; self.model.states.len()]);
                self.domains.patterns(domain).for_each(|it| {
                    is_possible[usize::from(model.patterns[it].cells[place])] = true
                });
                let alike = self.domains.of((0..model.patterns.len())
                    .filter(|&it| is_possible[usize::from(model.patterns[it].cells[there])]));
                *self.images.entry((domain, place, there)).or_insert(alike)
            });
            self.narrow(other, alike)?;
        }
        Ok(())
    }

    #[inline]
    fn wake(&mut self, spot: Spot) {
        if self.now[spot as usize] != OUTSIDE
            && !std::mem::replace(&mut self.is_queued[spot as usize], true)
        {
            self.queue.push_back(spot);
        }
    }

    /// The spots within so many columns and rows to the west, north, east and south of some, with
    /// those of their images, in order.
    pub fn around(
        &self,
        middles: impl IntoIterator<Item = Spot>,
        [west, north, east, south]: [i32; 4],
    ) -> Vec<Spot> {
        let mut spots = Vec::new();
        for (x, y) in middles.into_iter().map(|it| self.grid.position(Cell(it))) {
            spots.extend(
                (y - north..=y + south)
                    .flat_map(|y| (x - west..=x + east).filter_map(move |x| self.grid.cell(x, y)))
                    .map(|it| it.0),
            );
        }
        if let Some(orbits) = self.orbits {
            let (last, rows) = (
                self.model.size as u32 - 1,
                self.grid.height + if self.grid.wrap[1] { 0 } else { self.model.size as u32 - 1 },
            );
            let corners = spots.iter().flat_map(|&spot| {
                let (x, y) = (spot % self.grid.width, spot / self.grid.width);
                [(0, 0), (last, 0), (0, last), (last, last)].map(|(east, south)| {
                    Cell((y + south) % rows * self.columns + (x + east) % self.columns)
                })
            });
            spots.extend(Vec::from_iter(
                corners.flat_map(|cell| orbits.of(cell).skip(1)).map(|image| self.spot_of(image).0),
            ));
        }
        spots.retain(|&spot| self.now[spot as usize] != OUTSIDE);
        spots.sort_unstable();
        spots.dedup();
        spots
    }

    /// Takes back all that was chosen in some spots. Call [`Self::spread`] next.
    pub fn reopen(&mut self, spots: &[Spot]) {
        spots.iter().for_each(|&spot| self.now[spot as usize] = self.base[spot as usize]);
        for &spot in spots {
            self.steps[usize::from(self.rims[spot as usize])]
                .into_iter()
                .for_each(|step| self.wake(spot.wrapping_add_signed(step)));
            if let Some(orbits) = self.orbits {
                self.cells_of(spot)
                    .flat_map(|(cell, _)| orbits.of(cell))
                    .for_each(|image| self.wake(self.spot_of(image).0));
            }
        }
    }

    /// Once there are too many sets, keeps only those that spots have. The numbers of all others then mean nothing.
    pub fn tidy(&mut self) {
        if self.domains.room() < self.most_room {
            return;
        }
        let (old, mut moved) =
            (std::mem::replace(&mut self.domains, Domains::new(self.model)), BTreeMap::new());
        for domain in self
            .now
            .iter_mut()
            .chain(&mut self.base)
            .filter(|it| **it > old.empty() && **it != OUTSIDE)
        {
            *domain =
                *moved.entry(*domain).or_insert_with(|| self.domains.of(old.patterns(*domain)));
        }
        self.images.clear();
        self.domains.work = old.work;
        self.most_room = MOST_ROOM.max(2 * self.domains.room());
    }
}
