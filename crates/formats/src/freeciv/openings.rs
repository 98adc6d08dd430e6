//! Evens what decides the first turns of a Freeciv game.
//!
//! A young city works only its two or three best tiles, and the computer's players found their
//! cities wherever they like. So every place near a start gets good tiles within reach, and every
//! start gets as much water, and as long a river.
//!
//! In measured games, a start's score followed rich food resources most, and then river tiles,
//! shields on grassland, and little sea. The size of its territory mattered little.

use std::collections::BTreeSet;

use mapwright_core::Rng;
use mapwright_map::fairness::{Nearest, within};
use mapwright_map::{Cell, Map};

use super::rules::{Rules, Yields};
use super::waters::{self, FIELD, Shores};

/// The best tile that is common: it feeds its worker and gives a shield.
const STAPLE: (&str, &str) = ("Grassland", "Resources");
/// All land so near a start is a staple, which makes the start the best place for the capital. With
/// fewer, one player in ten lost a turn in moving on, and with it 6% of the score.
const CAPITAL_REACH: u32 = 2;
/// Each place within `SETTLED` steps of a start has so many staples within a radius.
const STAPLES: [(u32, usize); 2] = [(1, 1), (2, 3)];
const SETTLED: u32 = 10;
/// Within so many steps, a start's only river is a brook of `BROOK` tiles beyond it. A long river
/// would lead its player far afield, or a rival in.
const RIVERLESS: u32 = 8;
const BROOK: u32 = 3;
/// Rich resources belong beyond this distance from every start.
const FRONTIER: u32 = 8;
/// Those that give food belong beyond this, where none of a player's first cities can work them.
const LEAN: u32 = 10;

/// A scenario's tiles, by Freeciv's names.
#[derive(Clone)]
pub struct Tiles {
    pub terrain: Vec<String>,
    pub resources: Vec<Option<String>>,
    pub rivers: BTreeSet<Cell>,
}

/// What it costs the fairness of a game to change a cell afterward.
#[derive(Clone, Copy, Default)]
pub struct Care {
    /// From 1 at a start to 0 at the frontier.
    pub nearness: f64,
    /// Whether some city counts on it as it is.
    pub is_staple: bool,
}

/// How far a resource would speed up a young city, or draw a settler out of its way.
pub fn boost([food, shields, trade]: Yields) -> f64 {
    3.0 * (food + trade) + 2.0 * (shields - 1.0).max(0.0)
}

pub fn even(
    map: &Map,
    rules: &Rules,
    shores: Shores,
    tiles: &mut Tiles,
    rng: &mut Rng,
) -> Vec<Care> {
    let space = &map.space;
    let starts = Vec::from_iter(map.markers_of("start").map(|start| start.cell));
    waters::even(map, rules, &starts, shores, tiles, rng);
    let is_land = Vec::from_iter(tiles.terrain.iter().map(|name| rules.terrains[name].walkable));
    let mut care = vec![Care::default(); space.count()];
    let Some(nearest) = Nearest::walk(space, &starts, |cell| is_land[cell.index()]) else {
        return care;
    };
    for (cell, tiles_away) in
        starts.iter().flat_map(|&start| within(space, start, FRONTIER - 1, |_| true))
    {
        let care = &mut care[cell.index()];
        care.nearness = care.nearness.max(1.0 - f64::from(tiles_away) / f64::from(FRONTIER));
        tiles.resources[cell.index()] = None;
    }
    for (cell, _) in starts.iter().flat_map(|&start| within(space, start, LEAN, |_| true)) {
        tiles.resources[cell.index()].take_if(|name| rules.extras[name][0] > 0.0);
    }
    let claims = space
        .cells()
        .filter_map(|cell| nearest.of(cell).map(|(steps, owners)| (cell, steps, owners[0])));
    let mut settled = Vec::from_iter(claims.filter(|&(_, steps, _)| steps <= SETTLED));
    rng.shuffle(&mut settled);
    let mut leveller = Leveller { map, tiles, care, is_land };
    leveller.even_rivers(&starts, &nearest, &settled);
    for &(cell, steps, _) in &settled {
        if steps <= CAPITAL_REACH || steps <= BROOK && leveller.tiles.rivers.contains(&cell) {
            leveller.make_staple(cell);
        }
    }
    for (radius, count) in STAPLES {
        settled.iter().for_each(|&(cell, ..)| leveller.provide(cell, radius, count, rng));
    }
    leveller.care
}

struct Leveller<'a> {
    map: &'a Map,
    tiles: &'a mut Tiles,
    care: Vec<Care>,
    is_land: Vec<bool>,
}

impl Leveller<'_> {
    fn make_staple(&mut self, cell: Cell) {
        self.tiles.terrain[cell.index()] = STAPLE.0.to_owned();
        self.tiles.resources[cell.index()] = Some(STAPLE.1.to_owned());
        self.care[cell.index()].is_staple = true;
    }

    /// Leaves each start one brook, if it can with an end at the water and along its old river.
    /// On a river, a player does not lose a turn in looking for a place to found the capital.
    fn even_rivers(&mut self, starts: &[Cell], nearest: &Nearest, settled: &[(Cell, u32, usize)]) {
        let (space, old) = (&self.map.space, std::mem::take(&mut self.tiles.rivers));
        let steps = |cell| nearest.of(cell).map_or(u32::MAX, |(steps, _)| steps);
        let stays = |cell: Cell| old.contains(&cell) && steps(cell) > RIVERLESS;
        let is_shore = |cell| space.neighbours(cell).any(|it| !self.is_land[it.index()]);
        let is_whole = |&cell: &Cell| space.neighbours(cell).any(stays) || is_shore(cell);
        self.tiles.rivers.extend(old.iter().copied().filter(|&it| stays(it)).filter(is_whole));
        for (player, &start) in starts.iter().enumerate() {
            let ends = settled.iter().filter(|it| it.1 <= BROOK && it.2 == player);
            let end = ends.max_by_key(|&&(cell, steps, _)| {
                (steps, is_shore(cell) != is_shore(start), old.contains(&cell))
            });
            let nearer = |&cell: &Cell| {
                let nearer = space.neighbours(cell).filter(|&it| steps(it) < steps(cell));
                nearer.max_by_key(|&it| (!is_shore(it), old.contains(&it)))
            };
            self.tiles.rivers.extend(std::iter::successors(end.map(|it| it.0), nearer));
        }
    }

    /// Gives a place its staples: on grassland if it can, and on rugged land last.
    fn provide(&mut self, place: Cell, radius: u32, count: usize, rng: &mut Rng) {
        let around = within(&self.map.space, place, radius, |_| true).into_iter().skip(1);
        let mut land =
            Vec::from_iter(around.map(|(cell, _)| cell).filter(|it| self.is_land[it.index()]));
        rng.shuffle(&mut land);
        land.sort_by_key(|cell| match self.tiles.terrain[cell.index()].as_str() {
            _ if self.care[cell.index()].is_staple => 0,
            _ if self.tiles.resources[cell.index()].as_ref().is_some_and(|it| it != STAPLE.1) => 5,
            name if name == STAPLE.0 => 1,
            FIELD => 2,
            "Hills" | "Mountains" | "Glacier" => 4,
            _ => 3,
        });
        land.into_iter().take(count).for_each(|cell| self.make_staple(cell));
    }
}
