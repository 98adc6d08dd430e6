//! The rock that rooms and ways are dug into. Nothing that is dug touches anything else, even by a
//! corner, but through a door. So the tiles have exactly the ways of the plan.

use std::sync::Arc;

use mapwright_grid::{Point, STEPS, Size, plus, square};
use serde::Serialize;

use crate::rooms::Outline;
use crate::{Plan, Walker};

/// The rows and columns around each floor in which nothing is dug. One is the map's outer wall.
const MARGIN: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Ground {
    Rock,
    Room(u16),
    Door,
    Corridor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum KeyId {
    Stated(usize),
    /// The switch of one shortcut.
    Shortcut(u32),
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Room {
    pub role: usize,
    pub kind: usize,
    /// Where the first cell of its outline lies.
    pub corner: Point,
    #[serde(skip)]
    pub outline: Arc<Outline>,
    /// The room that it was attached to, and how many there are from the start to it.
    pub parent: usize,
    pub depth: u32,
    /// Its index in a written plan.
    pub planned: Option<usize>,
    /// The first room behind the last gate on the way to it.
    pub zone: usize,
    pub theme: Option<usize>,
    pub keys: Vec<KeyId>,
    /// Its stances with stairs or a pit.
    pub landings: Vec<Point>,
}

impl Room {
    pub fn middle(&self) -> Point {
        plus(self.corner, (self.outline.size.width as i32 / 2, self.outline.size.height as i32 / 2))
    }

    pub fn cells(&self) -> impl Iterator<Item = Point> + Clone {
        self.outline.cells.iter().map(|&at| plus(self.corner, at))
    }

    /// Its first cell, and its last.
    pub fn bounds(&self) -> [Point; 2] {
        let Size { width, height } = self.outline.size;
        [self.corner, plus(self.corner, (width as i32 - 1, height as i32 - 1))]
    }

    pub fn doorways(&self) -> impl Iterator<Item = (Point, usize)> {
        self.outline.doorways.iter().map(|&(at, side)| (plus(self.corner, at), side))
    }

    /// Whether stairs under a stance could be walked around.
    pub fn has_landing_at(&self, at: Point, walker: Walker) -> bool {
        let (x, y) = (at.0 - self.corner.0, at.1 - self.corner.1);
        let is_free = |it: Point| {
            self.outline.has(it) && self.outline.drawn.iter().all(|&(drawn, _)| drawn != it)
        };
        let is_apart = |it: &Point| (it.0 - at.0).abs().max((it.1 - at.1).abs()) > walker.0;
        square((x - 1, y - 1), walker.0 + 2).all(is_free) && self.landings.iter().all(is_apart)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Barrier {
    None,
    Gate(KeyId),
    Secret,
    OneWay,
}

/// How a way passes from its first room to its second.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) enum Passing {
    /// The door of each, with the side that it leads out by. They may be one.
    Doors([(Point, usize); 2]),
    Stairs([Point; 2]),
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Way {
    pub rooms: [usize; 2],
    pub passing: Passing,
    pub barrier: Barrier,
}

/// A state of a level to go back to.
#[derive(Clone, Copy)]
pub(super) struct Mark([usize; 3]);

/// All floors, one below the other.
#[derive(Debug, Serialize)]
pub(crate) struct Level {
    #[serde(skip)]
    pub size: Size,
    /// The rows from one floor to the next.
    pub storey: i32,
    #[serde(skip)]
    pub walker: Walker,
    #[serde(skip)]
    ground: Vec<Ground>,
    /// For each cell, how many of the nine around it are dug. In the margin it is one more.
    #[serde(skip)]
    near: Vec<u8>,
    pub dug: Vec<Point>,
    pub rooms: Vec<Room>,
    pub ways: Vec<Way>,
}

impl Level {
    pub(super) fn new(plan: &Plan) -> Self {
        let floor = Size { width: plan.size.width + 2, height: plan.size.height + 2 };
        let size = Size { height: floor.height * plan.floors, ..floor };
        let near = Vec::from_iter(floor.points().map(|at| u8::from(floor.inset(at) < MARGIN)))
            .repeat(plan.floors);
        let ground = vec![Ground::Rock; size.count()];
        Self {
            size,
            storey: floor.height as i32,
            walker: plan.walker,
            ground,
            near,
            dug: Vec::new(),
            rooms: Vec::new(),
            ways: Vec::new(),
        }
    }

    pub fn at(&self, at: Point) -> Ground {
        self.size.find(at).map_or(Ground::Rock, |index| self.ground[index])
    }

    pub fn floor_of(&self, room: usize) -> i32 {
        self.rooms[room].middle().1 / self.storey
    }

    /// For each room, from 0 at the start to 1 in the deepest.
    pub fn depths(&self) -> Vec<f64> {
        let deepest = self.rooms.iter().map(|room| room.depth).fold(1, u32::max);
        self.rooms.iter().map(|room| f64::from(room.depth) / f64::from(deepest)).collect()
    }

    /// Whether a cell can be dug without touching anything.
    pub(super) fn is_clear(&self, at: Point) -> bool {
        self.size.find(at).is_some_and(|index| self.near[index] == 0)
    }

    pub(super) fn has_space_for(&self, outline: &Outline, corner: Point) -> bool {
        outline.cells.iter().all(|&at| self.is_clear(plus(corner, at)))
    }

    /// The same for all cells of a stance.
    pub(super) fn has_space_at(&self, stance: Point) -> bool {
        self.walker.covers(stance).all(|at| self.is_clear(at))
    }

    /// Whether a room's doorway is still plain wall, with no other door next to it.
    pub(super) fn is_free(&self, (at, side): (Point, usize)) -> bool {
        let door = self.walker.door(at, side);
        let mut within = self.walker.span(plus(door, STEPS[(side + 2) % 4]), side, 1);
        self.walker.span(door, side, 1).all(|it| self.at(it) == Ground::Rock)
            && within.all(|it| self.at(it) != Ground::Door)
    }

    pub(super) fn dig(&mut self, at @ (x, y): Point, ground: Ground) {
        if self.at(at) == Ground::Rock {
            self.ground[self.size.index(at)] = ground;
            square((x - 1, y - 1), 3).for_each(|it| self.near[self.size.index(it)] += 1);
            self.dug.push(at);
        }
    }

    pub(super) fn add_room(&mut self, room: Room) -> usize {
        let id = self.rooms.len();
        room.cells().for_each(|at| self.dig(at, Ground::Room(id as u16)));
        self.rooms.push(room);
        id
    }

    pub(super) fn add_way(&mut self, rooms: [usize; 2], passing: Passing, corridor: &[Point]) {
        let walker = self.walker;
        match passing {
            Passing::Doors(doors) => {
                doors
                    .into_iter()
                    .flat_map(|(at, side)| walker.span(at, side, 0))
                    .for_each(|at| self.dig(at, Ground::Door));
            }
            Passing::Stairs(ends) => {
                (0..2).for_each(|end| self.rooms[rooms[end]].landings.push(ends[end]))
            }
        }
        corridor
            .iter()
            .flat_map(|&at| walker.covers(at))
            .for_each(|at| self.dig(at, Ground::Corridor));
        self.ways.push(Way { rooms, passing, barrier: Barrier::None });
    }

    /// Gives the last way a barrier, as seen from one of its rooms.
    pub(super) fn bar(&mut self, from: usize, barrier: Barrier) {
        let way = self.ways.last_mut().expect("a way was just added");
        if way.rooms[0] != from {
            way.rooms.reverse();
            match &mut way.passing {
                Passing::Doors(doors) => doors.reverse(),
                Passing::Stairs(ends) => ends.reverse(),
            }
        }
        way.barrier = barrier;
    }

    pub(super) fn mark(&self) -> Mark {
        Mark([self.dug.len(), self.rooms.len(), self.ways.len()])
    }

    pub(super) fn go_back(&mut self, Mark([dug, rooms, ways]): Mark) {
        for at @ (x, y) in self.dug.drain(dug..) {
            self.ground[self.size.index(at)] = Ground::Rock;
            square((x - 1, y - 1), 3).for_each(|it| self.near[self.size.index(it)] -= 1);
        }
        for way in self.ways.drain(ways..).filter(|way| matches!(way.passing, Passing::Stairs(_))) {
            way.rooms.into_iter().for_each(|room| _ = self.rooms[room].landings.pop());
        }
        self.rooms.truncate(rooms);
    }

    /// The zone of a room, and each one before it.
    pub fn zones_up_to(&self, room: usize) -> impl Iterator<Item = usize> {
        let before = |&zone: &usize| (zone > 0).then(|| self.rooms[self.rooms[zone].parent].zone);
        std::iter::successors(Some(self.rooms[room].zone), before)
    }
}
