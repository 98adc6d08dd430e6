//! One room while it is furnished. Tiles are laid only if all of its floor still hangs together.

use mapwright_core::Rng;
use mapwright_grid::{Point, STEPS, plus, square, squared_distance};

use super::{Furnished, Thing, Tile};
use crate::Plan;
use crate::layout::{Ground, Level, Room};
use crate::recipe::Pattern;
use crate::rooms::{Drawn, Outline};

pub(super) struct Floor<'a> {
    outline: &'a Outline,
    plan: &'a Plan,
    tiles: Vec<Tile>,
    /// The cells that must stay as they are: before doors, around stairs and under things.
    kept: Vec<Point>,
    /// Of those, the ones around stairs.
    landings: Vec<Point>,
    things: Vec<(Point, Thing)>,
    /// The places that its drawing has for the start, the exit and keys.
    spots: Vec<(Point, &'a str)>,
}

impl<'a> Floor<'a> {
    pub fn new(level: &Level, room: &'a Room, plan: &'a Plan) -> Self {
        let (outline, walker) = (&*room.outline, plan.walker);
        let is_used = |&&(at, side): &&(Point, usize)| {
            level.at(plus(room.corner, walker.door(at, side))) == Ground::Door
        };
        let landings = room.landings.iter().flat_map(|&(x, y)| {
            square((x - room.corner.0 - 1, y - room.corner.1 - 1), walker.0 + 2)
        });
        let landings = Vec::from_iter(landings);
        let kept = outline
            .doorways
            .iter()
            .filter(is_used)
            .flat_map(|&(at, _)| walker.covers(at))
            .chain(landings.iter().copied())
            .collect();
        let tiles = vec![Tile::Floor; outline.size.count()];
        let mut floor =
            Self { outline, plan, tiles, kept, landings, things: Vec::new(), spots: Vec::new() };
        for &(at, drawn) in &outline.drawn {
            match drawn {
                Drawn::Obstacle => floor.tiles[outline.size.index(at)] = Tile::Obstacle,
                Drawn::Furniture(id) if plan.furniture[id].1.pattern.makes_tiles() => {
                    floor.tiles[outline.size.index(at)] = Tile::Furniture(id)
                }
                Drawn::Furniture(id) => floor.things.push((at, Thing::Furniture(id))),
                Drawn::Marker(index) => {
                    match plan.kinds[room.kind].settings.markers[index].marker.as_str() {
                        spot @ ("start" | "exit" | "key") => floor.spots.push((at, spot)),
                        _ => floor.things.push((at, Thing::Drawn(index))),
                    }
                }
            }
        }
        floor.kept.extend(floor.things.iter().map(|it| it.0));
        floor
    }

    /// Puts the start, the exit or a key where the drawing says, if it has such a place left.
    pub fn put_on_its_spot(&mut self, thing: Thing) -> bool {
        let name = match thing {
            Thing::Start => "start",
            Thing::Exit => "exit",
            _ => "key",
        };
        let spot =
            self.spots.iter().position(|it| it.1 == name).map(|index| self.spots.remove(index).0);
        self.take(spot, thing)
    }

    /// In a small room, it may have to lie before a door.
    pub fn squeeze_in(&mut self, thing: Thing) -> bool {
        let is_free = |at: &Point| {
            self.is_bare(*at)
                && !self.landings.contains(at)
                && self.things.iter().all(|it| it.0 != *at)
        };
        self.take(
            self.outline
                .cells
                .iter()
                .copied()
                .filter(is_free)
                .min_by_key(|&at| self.off_middle(at)),
            thing,
        )
    }

    fn take(&mut self, cell: Option<Point>, thing: Thing) -> bool {
        self.kept.extend(cell);
        self.things.extend(cell.map(|at| (at, thing)));
        cell.is_some()
    }

    fn is_bare(&self, at: Point) -> bool {
        self.outline.has(at) && self.tiles[self.outline.size.index(at)] == Tile::Floor
    }

    fn is_open(&self, at: Point) -> bool {
        self.outline.has(at)
            && match self.tiles[self.outline.size.index(at)] {
                Tile::Furniture(id) => self.plan.furniture[id].1.walkable,
                tile => tile != Tile::Obstacle,
            }
    }

    /// Four times the square of the distance from the middle.
    fn off_middle(&self, (x, y): Point) -> i32 {
        squared_distance(
            (2 * x + 1, 2 * y + 1),
            (self.outline.size.width as i32, self.outline.size.height as i32),
        )
    }

    pub fn put(&mut self, thing: Thing, pattern: Pattern, rng: &mut Rng) -> bool {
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
        self.take(found, thing)
    }

    pub fn lay(&mut self, id: usize, pattern: Pattern, rng: &mut Rng) -> bool {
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
        let walker = self.plan.walker;
        if pattern == Pattern::Pool && walker.0 > 1 {
            // The shore that is too narrow to stand on is flooded too.
            let is_dry = |(x, y): Point| {
                walker
                    .covers((x + 1 - walker.0, y + 1 - walker.0))
                    .any(|it| walker.covers(it).all(|it| self.is_open(it)))
            };
            let narrow = self
                .outline
                .cells
                .iter()
                .filter(|&&at| self.is_bare(at) && !self.kept.contains(&at) && !is_dry(at));
            Vec::from_iter(narrow)
                .into_iter()
                .for_each(|&at| self.tiles[size.index(at)] = Tile::Furniture(id));
        }
        let is_whole = walker.cut_off(size, |at| self.is_open(at)).is_none();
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
        let wide = self.plan.walker.0;
        if long < 5 + 2 * wide {
            return (cells, bridge);
        }
        let (mut first, spare) = (rng.range(wide + 1..=long - 3 - wide), short - wide);
        let crossing = rng.range((spare + 1) / 3..=spare - (spare + 1) / 3);
        for across in 0..short {
            let row = (first..first + rng.range(2..=3))
                .map(|along| cell(along, across))
                .filter(|&at| self.outline.has(at));
            bridge.extend(row.clone().filter(|_| (crossing..crossing + wide).contains(&across)));
            cells.extend(row);
            if !(crossing - 1..crossing + wide).contains(&across) {
                first = (first + rng.range(-1..=1)).clamp(wide, long - 3 - wide);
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

    /// Two rows that are the same from both ends, with room for the walker all around.
    fn pillars(&self) -> Vec<Point> {
        let (long, short, cell) = self.axes();
        let wide = self.plan.walker.0;
        let stands = |&(x, y): &Point| {
            square((x - wide, y - wide), 2 * wide + 1).all(|it| self.is_bare(it))
                && !self.kept.contains(&(x, y))
        };
        let four = |along: i32, across: i32| {
            [along, long - 1 - along]
                .map(|it| [across, short - 1 - across].map(|across| cell(it, across)))
        };
        let rows = (wide..=(short - 2 - wide) / 2).map(|across| {
            let places = (wide..=(long - 1) / 2)
                .step_by(wide as usize + 1)
                .filter(|along| !(0..wide).contains(&(long - 2 - 2 * along)));
            let fours = places.map(|along| four(along, across).concat());
            Vec::from_iter(fours.filter(|four| four.iter().all(stands)).flatten())
        });
        rows.take(3).find(|cells| cells.len() >= 4).unwrap_or_default()
    }

    pub fn hand_over(self, all: &mut Furnished, room: usize, corner: Point) {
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
