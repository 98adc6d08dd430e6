//! A way between two rooms that both have their places.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use mapwright_core::Rng;
use mapwright_grid::{Point, STEPS, Size, plus};

use super::level::{Level, Passing};

/// A corner costs as much as so many cells.
const TURN: u32 = 3;

/// The cells between two boxes, along x and then along y.
pub(super) fn gap([low, high]: [Point; 2], [first, last]: [Point; 2]) -> u32 {
    ((first.0 - high.0).max(low.0 - last.0).max(0) + (first.1 - high.1).max(low.1 - last.1).max(0))
        as u32
}

impl Level {
    /// Digs a way, with a corridor of at most `longest` cells. Says whether there was space for one.
    pub(super) fn join(
        &mut self,
        rooms @ [from, to]: [usize; 2],
        longest: u32,
        rng: &mut Rng,
    ) -> bool {
        let found = match self.floor_of(to) - self.floor_of(from) {
            0 => self
                .shared_door(rooms, rng)
                .map(|it| (it, Vec::new()))
                .or_else(|| self.corridor(rooms, longest)),
            floors => self.stairs(rooms, floors, rng).map(|it| (it, Vec::new())),
        };
        found.map(|(passing, corridor)| self.add_way(rooms, passing, &corridor)).is_some()
    }

    fn stairs(&self, rooms: [usize; 2], floors: i32, rng: &mut Rng) -> Option<Passing> {
        let [from, to] = rooms.map(|room| &self.rooms[room]);
        let ends = from.cells().map(|at| [at, plus(at, (0, floors * self.storey))]);
        let ends = ends.filter(|&[here, there]| {
            to.has_landing_at(there, self.walker) && from.has_landing_at(here, self.walker)
        });
        rng.pick(&Vec::from_iter(ends)).copied().map(Passing::Stairs)
    }

    fn free_doors(&self, room: usize) -> impl Iterator<Item = (Point, usize)> {
        let free = self.rooms[room].doorways().filter(|&doorway| self.is_free(doorway));
        free.map(|(at, side)| (self.walker.door(at, side), side))
    }

    fn shared_door(&self, [from, to]: [usize; 2], rng: &mut Rng) -> Option<Passing> {
        let theirs = Vec::from_iter(self.free_doors(to));
        let pairs = self.free_doors(from).map(|own @ (door, side)| [own, (door, (side + 2) % 4)]);
        rng.pick(&Vec::from_iter(pairs.filter(|[_, other]| theirs.contains(other))))
            .copied()
            .map(Passing::Doors)
    }

    /// The cheapest corridor from any door of one room to any of the other.
    fn corridor(&self, [from, to]: [usize; 2], longest: u32) -> Option<(Passing, Vec<Point>)> {
        let outside = |(door, side): (Point, usize)| self.walker.beyond(door, side);
        let ends = BTreeMap::from_iter(self.free_doors(to).map(|door| (outside(door), door)));
        let (goal, [low, high]) = (self.rooms[to].bounds(), self.rooms[from].bounds());
        let left = |at: Point| {
            gap([at, plus(at, (self.walker.0 - 1, self.walker.0 - 1))], goal).saturating_sub(2)
        };
        let reach = longest as i32 + 1 + self.walker.0;
        let window = Size {
            width: (high.0 - low.0 + 2 * reach + 1) as usize,
            height: (high.1 - low.1 + 2 * reach + 1) as usize,
        };
        let slot = |(x, y): Point| window.index((x - low.0 + reach, y - low.1 + reach));
        // For each cell that is settled: the side by which it was entered, and whether from a door.
        let mut came = vec![None::<(u8, bool)>; window.count()];
        let firsts = self.free_doors(from).map(|door| (outside(door), door.1));
        let mut pending =
            BinaryHeap::from_iter(firsts.map(|(at, side)| Reverse((1 + left(at), 1, at, side, 1))));
        while let Some(Reverse((_, cost, at, side, length))) = pending.pop() {
            if length + left(at) > longest || came[slot(at)].is_some() || !self.has_space_at(at) {
                continue;
            }
            came[slot(at)] = Some((side as u8, length == 1));
            // Two doors that met at a corner would touch.
            if let Some(&last) = ends.get(&at).filter(|last| length > 1 || last.1 % 2 == side % 2) {
                let (mut cells, mut at) = (Vec::new(), at);
                loop {
                    let (side, is_first) = came[slot(at)]?;
                    cells.push(at);
                    if is_first {
                        let first = (self.walker.door(at, usize::from(side + 2)), side.into());
                        return Some((Passing::Doors([first, last]), cells));
                    }
                    at = plus(at, STEPS[usize::from(side + 2) % 4]);
                }
            }
            for onward in [side, (side + 1) % 4, (side + 3) % 4] {
                let (next, cost) =
                    (plus(at, STEPS[onward]), cost + 1 + if onward == side { 0 } else { TURN });
                pending.push(Reverse((cost + left(next), cost, next, onward, length + 1)));
            }
        }
        None
    }
}
