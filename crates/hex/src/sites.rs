//! Natural wonders, room for more cities, and city states.

use mapwright_core::{Failure, Rng, Unkept, key, retry};
use mapwright_map::Cell;
use serde::Serialize;

use crate::board::{Board, PerCell};
use crate::country::Country;
use crate::homelands::Homelands;
use crate::new_world::no_place_for_a_wonder;
use crate::paths::{FAR, flood};
use crate::plan::Plan;
use crate::rules::{Tile, total};

/// The least distance between two wonders.
const WONDER_SPACING: u32 = 5;
/// How often the cities are laid out afresh before the map is given up.
const LAYOUTS: u32 = 6;

/// Unless the recipe gives their number, a player has a city state for this much land, up to two.
const LAND_PER_CITY_STATE: f64 = 75.0;
/// Unless the recipe gives their number, there is at most a wonder for this much land.
const LAND_PER_WONDER: f64 = 150.0;

/// How many there are of the things that belong to no player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Neutrals {
    city_states: usize,
    wonders: usize,
}

impl Neutrals {
    pub fn new(plan: &Plan) -> Self {
        let (settings, players, land) = (&plan.settings, plan.players(), plan.settled_tiles());
        let each = ((land / players as f64 / LAND_PER_CITY_STATE) as usize).min(2);
        let wonders =
            (players / 2 + 1).min((land / LAND_PER_WONDER) as usize).min(settings.wonders.len());
        let wonders = wonders - wonders % plan.board.copies();
        Self {
            city_states: settings.city_states.map_or(each * players, |count| count as usize),
            wonders: settings.natural_wonders.map_or(wonders, |count| count as usize),
        }
    }

    /// Half as many of each that found no room, unless the recipe gives their number.
    pub fn fewer(self, plan: &Plan, is_broken: impl Fn(&str) -> bool) -> Option<Self> {
        let lower = |count: usize, stated: Option<u32>, promise| match stated {
            None if is_broken(promise) => count / 2,
            _ => count,
        };
        let fewer = Self {
            city_states: lower(self.city_states, plan.settings.city_states, "city_states"),
            wonders: lower(self.wonders, plan.settings.natural_wonders, "natural_wonders"),
        };
        (fewer != self).then_some(fewer)
    }
}

/// Closes the cells nearer than `distance` to a cell or its twin.
fn keep_clear(board: &Board, free: &mut PerCell<bool>, cell: Cell, distance: u32) {
    board.images(cell).for_each(|it| board.runs(it, distance - 1, |run| (**free)[run].fill(false)));
}

fn away_from_starts(board: &Board, homelands: &Homelands, distance: u32) -> PerCell<bool> {
    let mut free = board
        .per_cell(|cell| !board.mirrored || board.distance(cell, board.twin(cell)) >= distance);
    homelands.starts.iter().for_each(|&start| keep_clear(board, &mut free, start, distance));
    free
}

/// The players in a random order, with only one of each pair of twins.
fn turns(board: &Board, homelands: &Homelands, rng: &mut Rng) -> Vec<usize> {
    let is_original =
        |&player: &usize| board.original(homelands.starts[player]) == homelands.starts[player];
    let mut players: Vec<_> = (0..homelands.starts.len()).filter(is_original).collect();
    rng.shuffle(&mut players);
    players
}

/// Deals the wonders to the homelands in turn, each as near as can be to half way to a rival.
pub fn place_wonders<'a>(
    mut country: Country<'a>,
    homelands: &Homelands,
    new_world: &[Cell],
    neutrals: Neutrals,
    rng: &mut Rng,
) -> Result<Country<'a>, Failure> {
    let plan = country.plan;
    let (board, rules) = (&plan.board, &plan.rules);
    let mut free = away_from_starts(board, homelands, plan.settings.promises.neutral_distance);
    let mut kinds: Vec<_> = rules.feature_ids().filter(|&id| rules[id].wonder).collect();
    rng.shuffle(&mut kinds);
    let fits = |country: &Country, cell: Cell, feature| {
        let tile = Tile { feature, ..country.tiles[cell] };
        let closes = country.is_walkable(cell) && !rules.is_walkable(tile);
        country.allows(cell, tile) && (!closes || country.can_close(cell))
    };
    let share = if new_world.is_empty() { 0.0 } else { plan.settings.land.new_world_wonders };
    let abroad = (share * neutrals.wonders as f64).ceil() as usize;
    for _ in 0..abroad {
        let spot = |(kind, &feature)| {
            let cells = new_world.iter().filter(|&&it| free[it] && fits(&country, it, feature));
            Some((kind, *cells.min_by_key(|cell| rng.stream().at(cell.0).bits())?))
        };
        let (kind, cell) =
            kinds.iter().enumerate().find_map(spot).ok_or_else(no_place_for_a_wonder)?;
        country.set(cell, Tile { feature: kinds[kind], ..country.tiles[cell] });
        keep_clear(board, &mut free, cell, WONDER_SPACING);
        kinds[kind..].rotate_left(1);
    }
    let mut waiting = Vec::new();
    for _ in abroad..neutrals.wonders / board.copies() {
        country.cancel.check()?;
        if waiting.is_empty() {
            waiting = turns(board, homelands, rng);
        }
        let spot = |(turn, kind): (usize, usize)| {
            let player = waiting[turn];
            let fits = |&cell: &Cell| free[cell] && fits(&country, cell, kinds[kind]);
            let lead = |&cell: &Cell| {
                let own = homelands.starts[player];
                let rivals = homelands.starts.iter().filter(|&&start| start != own);
                let rival = rivals.map(|&start| board.distance(cell, start)).min();
                (
                    rival.unwrap_or(0).abs_diff(board.distance(cell, own)),
                    rng.stream().at(cell.0).bits(),
                )
            };
            Some((
                turn,
                kind,
                homelands.cells[player].iter().copied().filter(fits).min_by_key(lead)?,
            ))
        };
        let mut choices = (0..kinds.len())
            .flat_map(|kind| (0..waiting.len()).map(move |turn| (turn, kind)))
            .take_while(|_| !country.cancel.is_canceled());
        let (turn, kind, cell) = choices.find_map(spot).ok_or_else(|| {
            Unkept::new("natural_wonders", "a homeland has no place for a wonder")
                .settings([key!["natural_wonders"], key!["promises", "neutral_distance"]])
                .help("lower `natural_wonders`, or let the wonders stand on more kinds of tile")
        })?;
        country.set(cell, Tile { feature: kinds[kind], ..country.tiles[cell] });
        keep_clear(board, &mut free, cell, WONDER_SPACING);
        waiting.remove(turn);
        kinds[kind..].rotate_left(1);
    }
    Ok(country)
}

#[derive(Serialize)]
pub struct Sites {
    /// Places for more cities, each with its player.
    pub cities: Vec<(Cell, u8)>,
    pub city_states: Vec<Cell>,
}

pub fn place_cities(
    country: &Country,
    homelands: &Homelands,
    neutrals: Neutrals,
    rng: &mut Rng,
) -> Result<Sites, Failure> {
    let reachable: Vec<_> =
        homelands.starts.iter().map(|&start| within_reach(country, start)).collect();
    retry(LAYOUTS, |layout| {
        country.cancel.check()?;
        let spacing = country.plan.settings.promises.city_spacing;
        let mut free = away_from_starts(&country.plan.board, homelands, spacing);
        if layout % 2 == 1 && country.plan.settings.is_directed() {
            // Room is short, and city states have the fewest places to choose from.
            let city_states = city_states(country, homelands, neutrals, &mut free, layout, rng)?;
            let cities = city_sites(country, homelands, &reachable, &mut free, layout, rng)?;
            return Ok(Sites { cities, city_states });
        }
        let cities = city_sites(country, homelands, &reachable, &mut free, layout, rng)?;
        let city_states = city_states(country, homelands, neutrals, &mut free, layout, rng)?;
        Ok(Sites { cities, city_states })
    })
}

/// The cells that can be settled within the promised steps of a start, with those steps.
fn within_reach(country: &Country, start: Cell) -> Vec<(Cell, u32)> {
    let board = &country.plan.board;
    let mut steps = board.per_cell(|cell| if cell == start { 0 } else { FAR });
    let mut reached = vec![start];
    flood(board, &mut reached, |from, to| {
        let is_near = steps[from] < country.plan.settings.promises.city_steps;
        let enters = is_near && steps[to] == FAR && country.is_passable(to);
        if enters {
            steps[to] = steps[from] + 1;
        }
        enters
    });
    reached
        .into_iter()
        .filter(|&cell| country.can_settle(cell))
        .map(|cell| (cell, steps[cell]))
        .collect()
}

/// Players take turns to pick a site: at home if they can, near, and by the water.
fn city_sites(
    country: &Country,
    homelands: &Homelands,
    reachable: &[Vec<(Cell, u32)>],
    free: &mut PerCell<bool>,
    layout: u32,
    rng: &mut Rng,
) -> Result<Vec<(Cell, u8)>, Unkept> {
    let (board, promises) = (&country.plan.board, &country.plan.settings.promises);
    let players = turns(board, homelands, rng);
    let mut cities = Vec::new();
    for &player in (0..promises.city_sites).flat_map(|_| &players) {
        let options = reachable[player].iter().filter(|(cell, _)| free[*cell]);
        let is_packed = layout > 0 && country.plan.settings.is_directed();
        let best = options.min_by_key(|&&(cell, steps)| {
            if is_packed {
                // Room is short, so the site that closes the fewest others is best.
                let closed = board.disc(cell, promises.city_spacing - 1);
                let closed = closed.filter(|&near| free[near] && country.can_settle(near));
                let is_abroad = homelands.owner[cell] != Some(player as u8);
                return (
                    false,
                    closed.count() as u32 + 3 * u32::from(is_abroad) + rng.below(layout),
                );
            }
            let is_abroad = homelands.owner[cell] != Some(player as u8);
            let dryness = u32::from(!country.is_watered(cell));
            (is_abroad, 2 * (steps + dryness) + rng.below(2 + 2 * layout))
        });
        let &(cell, _) = best.ok_or_else(|| {
            Unkept::new("room_to_expand", format!("player {player} lacks room for more cities"))
                .settings([key!["players"], key!["promises", "city_sites"]])
                .help("use fewer players or more land, or lower `promises.city_sites`")
        })?;
        keep_clear(board, free, cell, promises.city_spacing);
        for (image, start) in board.images(cell).zip(board.images(homelands.starts[player])) {
            cities.push((image, homelands.owner[start].unwrap_or_default()));
        }
    }
    Ok(cities)
}

/// Deals the city states to the homelands in turn, on good land well away from the start.
fn city_states(
    country: &Country,
    homelands: &Homelands,
    neutrals: Neutrals,
    free: &mut PerCell<bool>,
    layout: u32,
    rng: &mut Rng,
) -> Result<Vec<Cell>, Failure> {
    let (plan, board) = (country.plan, &country.plan.board);
    let promises = &plan.settings.promises;
    let is_remote = away_from_starts(board, homelands, promises.neutral_distance);
    let players = turns(board, homelands, rng);
    let mut placed = Vec::new();
    for &player in players.iter().cycle().take(neutrals.city_states / board.copies()) {
        country.cancel.check()?;
        let options = homelands.cells[player].iter().copied();
        let options =
            options.filter(|&cell| free[cell] && is_remote[cell] && country.can_settle(cell));
        let best = options.max_by_key(|&cell| {
            let distance = board.distance(cell, homelands.starts[player]).min(promises.city_steps);
            let land = board.around(cell).map(|other| total(&country.yields(other)));
            let water = 4 * u32::from(country.is_watered(cell));
            3 * distance + water + land.iter().sum::<f64>() as u32 / 2 + rng.below(4 + 6 * layout)
        });
        let cell = best.ok_or_else(|| {
            Unkept::new(
                "city_states",
                format!("the homeland of player {player} has no room for one"),
            )
            .settings([key!["city_states"], key!["players"]])
            .help("lower `city_states`, or use a larger map")
        })?;
        keep_clear(board, free, cell, promises.city_spacing);
        placed.extend(board.images(cell));
    }
    Ok(placed)
}
