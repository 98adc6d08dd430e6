//! What lies in each room. Tiles are laid only if all of the room's floor still hangs together.

use mapwright_core::math::lerp;
use mapwright_core::{Rng, Unkept, key};
use mapwright_grid::{Point, STEPS, plus, square, squared_distance};
use serde::Serialize;

use crate::Plan;
use crate::layout::{Ground, KeyId, Level, Room};
use crate::recipe::{Furniture, Pattern, Place, RoomShape};
use crate::rooms::{Outline, reached};

#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) enum Tile {
    Floor,
    Bridge,
    Furniture(usize),
}

#[derive(Clone, Copy, Serialize)]
pub(crate) enum Thing {
    Room,
    Start,
    Exit,
    Key(KeyId),
    Furniture(usize),
}

#[derive(Default, Serialize)]
pub(crate) struct Furnished {
    pub tiles: Vec<(Point, Tile)>,
    /// Each with its room.
    pub things: Vec<(Point, usize, Thing)>,
    /// The doorways that get a door, unless something else bars them.
    pub doors: Vec<Point>,
}

pub(crate) fn furnish(level: &Level, plan: &Plan, rng: &mut Rng) -> Result<Furnished, Unkept> {
    let (mut all, depths) = (Furnished::default(), level.depths());
    let mut furniture = Vec::from_iter(plan.furniture.iter().enumerate());
    furniture.sort_by_key(|(_, (_, it))| it.pattern);
    for (index, room) in level.rooms.iter().enumerate() {
        let (stream, (role, settings), kind) =
            (rng.stream().at(index as u32), &plan.roles[room.role], &plan.kinds[room.kind]);
        let mut floor = Floor::new(level, room, plan);
        let ends = [(Place::Start, Thing::Start), (Place::Exit, Thing::Exit)];
        let ends = ends.into_iter().filter(|it| it.0 == settings.place).map(|it| it.1);
        for thing in ends.chain(room.keys.iter().copied().map(Thing::Key)) {
            if !floor.put(thing, Pattern::Middle, rng) {
                let reason = format!("a `{}` room has too little floor for its keys", kind.id);
                return Err(Unkept::new("rooms_fit", reason)
                    .settings([key!["rooms", &kind.id]])
                    .help("make it larger"));
            }
        }
        let suits = |it: &Furniture| {
            let is_kind = if it.rooms.is_empty() {
                kind.settings.drawing.is_none()
            } else {
                it.rooms.contains(&kind.id)
            };
            is_kind && (it.roles.is_empty() || it.roles.contains(role))
        };
        for &(id, (name, it)) in furniture.iter().filter(|(_, (_, it))| suits(it)) {
            let rng = &mut stream.named(name).rng();
            if !rng.chance(it.chance) {
                continue;
            }
            if it.pattern.makes_tiles() {
                (0..4).any(|_| floor.lay(id, it.pattern, rng));
            } else {
                let count =
                    lerp(it.count[0].into(), it.count[1].into(), depths[index]) + rng.unit();
                (0..count as u32).all(|_| floor.put(Thing::Furniture(id), it.pattern, rng));
            }
        }
        let is_rough = kind.settings.shape == RoomShape::Cave && kind.settings.drawing.is_none();
        let doors = room
            .doorways()
            .map(|(at, side)| plus(at, STEPS[side]))
            .filter(|&at| level.at(at) == Ground::Door);
        all.doors.extend(doors.filter(|_| !is_rough && rng.chance(plan.settings.corridors.doors)));
        floor.hand_over(&mut all, index, room.corner);
    }
    Ok(all)
}

/// One room while it is furnished.
struct Floor<'a> {
    outline: &'a Outline,
    plan: &'a Plan,
    tiles: Vec<Tile>,
    /// The cells that must stay as they are: before doors, around stairs and under things.
    kept: Vec<Point>,
    things: Vec<(Point, Thing)>,
}

impl<'a> Floor<'a> {
    fn new(level: &Level, room: &'a Room, plan: &'a Plan) -> Self {
        let outline = &*room.outline;
        let is_used = |&&(at, side): &&(Point, usize)| {
            level.at(plus(plus(room.corner, at), STEPS[side])) == Ground::Door
        };
        let landings = room
            .landings
            .iter()
            .flat_map(|&(x, y)| square((x - room.corner.0 - 1, y - room.corner.1 - 1), 3));
        let kept =
            outline.doorways.iter().filter(is_used).map(|&(at, _)| at).chain(landings).collect();
        let mut floor = Self {
            outline,
            plan,
            tiles: vec![Tile::Floor; outline.size.count()],
            kept,
            things: Vec::new(),
        };
        for &(at, id) in &outline.drawn {
            if plan.furniture[id].1.pattern.makes_tiles() {
                floor.tiles[outline.size.index(at)] = Tile::Furniture(id);
            } else {
                floor.things.push((at, Thing::Furniture(id)));
                floor.kept.push(at);
            }
        }
        floor
    }

    fn is_bare(&self, at: Point) -> bool {
        self.outline.has(at) && self.tiles[self.outline.size.index(at)] == Tile::Floor
    }

    fn is_open(&self, at: Point) -> bool {
        self.outline.has(at)
            && !matches!(self.tiles[self.outline.size.index(at)], Tile::Furniture(id) if !self.plan.furniture[id].1.walkable)
    }

    /// Four times the square of the distance from the middle.
    fn off_middle(&self, (x, y): Point) -> i32 {
        squared_distance(
            (2 * x + 1, 2 * y + 1),
            (self.outline.size.width as i32, self.outline.size.height as i32),
        )
    }

    fn put(&mut self, thing: Thing, pattern: Pattern, rng: &mut Rng) -> bool {
        let free = self
            .outline
            .cells
            .iter()
            .copied()
            .filter(|&at| self.is_bare(at) && !self.kept.contains(&at));
        let apart =
            |at: Point| self.kept.iter().map(|&it| squared_distance(at, it)).min().unwrap_or(0);
        let found = match pattern {
            Pattern::Middle => free.min_by_key(|&at| self.off_middle(at)),
            Pattern::Walls => {
                let at_wall =
                    free.filter(|&at| STEPS.iter().any(|&step| !self.outline.has(plus(at, step))));
                at_wall.max_by_key(|&at| (apart(at), rng.below(16)))
            }
            _ => rng.pick(&Vec::from_iter(free)).copied(),
        };
        self.kept.extend(found);
        self.things.extend(found.map(|at| (at, thing)));
        found.is_some()
    }

    fn lay(&mut self, id: usize, pattern: Pattern, rng: &mut Rng) -> bool {
        let (size, before) = (self.outline.size, self.tiles.clone());
        let (cells, bridge) = match pattern {
            Pattern::Chasm => self.chasm(rng),
            Pattern::Pool => (self.pool(rng), Vec::new()),
            _ => (self.pillars(), Vec::new()),
        };
        if cells.len() < 3 || cells.iter().any(|at| self.kept.contains(at) || !self.is_bare(*at)) {
            return false;
        }
        cells.iter().for_each(|&at| self.tiles[size.index(at)] = Tile::Furniture(id));
        bridge.iter().for_each(|&at| self.tiles[size.index(at)] = Tile::Bridge);
        let mut open = self.outline.cells.iter().copied().filter(|&at| self.is_open(at));
        let walked = open.next().map(|first| reached(size, first, |at| self.is_open(at)));
        let is_whole = walked.is_some_and(|walked| open.all(|at| walked[size.index(at)]));
        if !is_whole {
            self.tiles = before;
        }
        is_whole
    }

    /// Along and across the longer side, and the cell that those two stand for.
    fn axes(&self) -> (i32, i32, impl Fn(i32, i32) -> Point + use<>) {
        let (width, height) = (self.outline.size.width as i32, self.outline.size.height as i32);
        (width.max(height), width.min(height), move |along, across| {
            if width >= height { (along, across) } else { (across, along) }
        })
    }

    /// Its cells, and those of them that its bridge has.
    fn chasm(&self, rng: &mut Rng) -> (Vec<Point>, Vec<Point>) {
        let (long, short, cell) = self.axes();
        let (mut cells, mut bridge) = (Vec::new(), Vec::new());
        let (mut first, crossing) =
            (rng.range(2..=long - 4), rng.range(short / 3..=short - 1 - short / 3));
        for across in (0..short).filter(|_| long >= 7) {
            let row = (first..first + rng.range(2..=3))
                .map(|along| cell(along, across))
                .filter(|&at| self.outline.has(at));
            bridge.extend(row.clone().filter(|_| across == crossing));
            cells.extend(row);
            if !(crossing - 1..=crossing).contains(&across) {
                first = (first + rng.range(-1..=1)).clamp(1, long - 4);
            }
        }
        (cells, bridge)
    }

    fn pool(&self, rng: &mut Rng) -> Vec<Point> {
        let Some(&middle) = rng.pick(&self.outline.cells) else { return Vec::new() };
        let (area, stretch) =
            (self.outline.cells.len() as f64 * rng.between(0.2, 0.45), rng.between(0.6, 1.6));
        let is_wet = |&&(x, y): &&Point| {
            let [across, down] = [x - middle.0, y - middle.1].map(|it| f64::from(it * it));
            std::f64::consts::PI * (across * stretch + down / stretch) <= area
                && self.kept.iter().all(|&it| squared_distance(it, (x, y)) > 2)
        };
        self.outline.cells.iter().filter(is_wet).copied().collect()
    }

    /// Two rows that are the same from both ends, a cell away from the walls.
    fn pillars(&self) -> Vec<Point> {
        let (long, short, cell) = self.axes();
        let stands = |&(x, y): &Point| {
            square((x - 1, y - 1), 3).all(|it| self.is_bare(it)) && !self.kept.contains(&(x, y))
        };
        let four = |along: i32, across: i32| {
            [along, long - 1 - along]
                .map(|it| [across, short - 1 - across].map(|across| cell(it, across)))
        };
        let rows = (1..(short - 1) / 2).map(|across| {
            let places = (1..=(long - 1) / 2).step_by(2).filter(|along| 2 * along + 2 != long);
            let fours = places.map(|along| four(along, across).concat());
            Vec::from_iter(fours.filter(|four| four.iter().all(stands)).flatten())
        });
        rows.take(3).find(|cells| cells.len() >= 4).unwrap_or_default()
    }

    fn hand_over(self, all: &mut Furnished, room: usize, corner: Point) {
        let cells = self.outline.cells.iter().copied();
        let middle =
            cells.clone().filter(|&at| self.is_open(at)).min_by_key(|&at| self.off_middle(at));
        let things =
            middle.map(|at| (at, Thing::Room)).into_iter().chain(self.things.iter().copied());
        all.things.extend(things.map(|(at, thing)| (plus(corner, at), room, thing)));
        let tiles = cells.map(|at| (plus(corner, at), self.tiles[self.outline.size.index(at)]));
        all.tiles.extend(tiles.filter(|&(_, tile)| tile != Tile::Floor));
    }
}
