//! Evens the water around the starts of a Freeciv scenario.

use mapwright_core::Rng;
use mapwright_map::fairness::{Nearest, within};
use mapwright_map::{Cell, Map};

use super::openings::Tiles;
use super::rules::Rules;

/// What water becomes where a start has too much.
pub const FIELD: &str = "Plains";
const LAKE: &str = "Lake";
const SEA: &str = "Ocean";
const DEEP_SEA: &str = "Deep Ocean";
/// No lake comes within so many tiles of a start.
const LAKELESS: u32 = 9;
/// A lake of up to so many tiles is a pond.
const POND: usize = 3;

/// Which start's share of water the others get.
#[derive(Clone, Copy, PartialEq)]
pub enum Shores {
    /// The median one's.
    Usual,
    /// That of a start whose shore cannot be drained so far.
    Wettest,
}

pub fn even(
    map: &Map,
    rules: &Rules,
    starts: &[Cell],
    shores: Shores,
    tiles: &mut Tiles,
    rng: &mut Rng,
) {
    let mut waters = Waters { map, rules, starts, tiles };
    waters.remove_lakes();
    waters.even_shores(Shores::Usual, rng);
    if shores == Shores::Wettest {
        waters.even_shores(shores, rng);
    }
    waters.raise_islets();
}

struct Waters<'a> {
    map: &'a Map,
    rules: &'a Rules,
    starts: &'a [Cell],
    tiles: &'a mut Tiles,
}

impl Waters<'_> {
    fn is(&self, cell: Cell, terrain: &str) -> bool {
        self.tiles.terrain[cell.index()] == terrain
    }

    fn is_wet(&self, cell: Cell) -> bool {
        !self.rules.terrains[&self.tiles.terrain[cell.index()]].walkable
    }

    fn set(&mut self, cell: Cell, terrain: &str) {
        terrain.clone_into(&mut self.tiles.terrain[cell.index()]);
        self.tiles.resources[cell.index()] = None;
    }

    /// A lake feeds its worker and gives trade as well, so it is the best tile of a young city.
    /// Near a start, a pond becomes land and a larger lake a sea.
    fn remove_lakes(&mut self) {
        let (space, starts) = (&self.map.space, self.starts);
        for (cell, _) in starts.iter().flat_map(|&start| within(space, start, LAKELESS, |_| true)) {
            if self.is(cell, LAKE) {
                let lake = within(space, cell, u32::MAX, |it| self.is(it, LAKE));
                let terrain = if lake.len() <= POND { FIELD } else { SEA };
                lake.into_iter().for_each(|(cell, _)| self.set(cell, terrain));
            }
        }
    }

    /// Brings the water around each start to one amount, at the rim of its region. The sea gives
    /// much trade and no shields, and only rich resources could make up for that.
    fn even_shores(&mut self, shores: Shores, rng: &mut Rng) {
        let radius = self.map.recipe["starts"]["work_radius"].as_u64().unwrap_or(0) as u32;
        let region = |&start: &Cell| within(&self.map.space, start, radius, |_| true);
        let regions = Vec::from_iter(self.starts.iter().map(region));
        let mut counts = Vec::from_iter(regions.iter().map(|region| self.water_in(region)));
        counts.sort_unstable();
        let wanted = match shores {
            Shores::Usual => counts.get(counts.len() / 2),
            Shores::Wettest => counts.last(),
        };
        let wanted = wanted.copied().unwrap_or(0);
        for mut region in regions {
            rng.shuffle(&mut region);
            let has = self.water_in(&region);
            for _ in 0..has.abs_diff(wanted) {
                let merit = |&(cell, distance): &(Cell, u32)| {
                    let alike =
                        self.alike_if_turned(cell, has < wanted).filter(|_| distance > 1)?;
                    Some((alike + 2 * distance, cell))
                };
                let Some((_, cell)) = region.iter().filter_map(merit).max_by_key(|it| it.0) else {
                    break;
                };
                self.set(cell, if has < wanted { SEA } else { FIELD });
            }
        }
    }

    fn water_in(&self, region: &[(Cell, u32)]) -> usize {
        region.iter().filter(|it| self.is_wet(it.0)).count()
    }

    /// How many neighbors a cell would be like if it were flooded, or else drained. It is `None`
    /// where that would close a path or a strait, drown a river or leave land on its own.
    fn alike_if_turned(&self, cell: Cell, floods: bool) -> Option<u32> {
        let around = self.map.grid().ok()?.around(cell);
        let ring = Vec::from_iter(around.map(|it| it.is_none_or(|it| self.is_wet(it))));
        let arcs = (0..ring.len()).filter(|&side| ring[side] && !ring[(side + 1) % ring.len()]);
        let alike = ring.iter().filter(|&&wet| wet == floods).count() as u32;
        let suits = if floods { !self.tiles.rivers.contains(&cell) } else { alike > 0 };
        (suits && self.is_wet(cell) != floods && arcs.count() <= 1).then_some(alike)
    }

    /// A player who has seen a second land gains 5% of an early score. So each gets an islet
    /// two tiles off the nearest shore that has room, unless an island lies as near.
    fn raise_islets(&mut self) {
        let space = &self.map.space;
        let Some(nearest) = Nearest::walk(space, self.starts, |cell| !self.is_wet(cell)) else {
            return;
        };
        for player in 0..self.starts.len() {
            let own = |cell| nearest.of(cell).filter(|it| it.1[0] == player).map(|it| it.0);
            let mut land = Vec::from_iter(space.cells().filter_map(|it| Some((own(it)?, it))));
            land.sort_unstable();
            let beside = land.iter().flat_map(|&(_, cell)| space.neighbours(cell));
            let mut in_sight = beside.flat_map(|cell| space.neighbours(cell));
            let found = in_sight.find(|&cell| match self.is_wet(cell) {
                true => self.is_open_sea(cell),
                false => nearest.of(cell).is_none(),
            });
            if let Some(cell) = found.filter(|&cell| self.is_wet(cell)) {
                self.set(cell, FIELD);
                let deep =
                    Vec::from_iter(space.neighbours(cell).filter(|&it| self.is(it, DEEP_SEA)));
                deep.into_iter().for_each(|cell| self.set(cell, SEA));
            }
        }
    }

    fn is_open_sea(&self, cell: Cell) -> bool {
        let mut around = self.map.space.neighbours(cell).chain([cell]);
        around.all(|it| self.is(it, SEA) || self.is(it, DEEP_SEA))
    }
}
