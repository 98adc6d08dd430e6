//! Room for more cities, and city states.

use mapwright_core::{Failure, Rng, Unkept, key, retry};
use mapwright_map::Cell;
use serde::Serialize;

use super::packing::pack;
use super::{Neutrals, away_from_starts, keep_clear, turns};
use crate::board::{Board, PerCell};
use crate::country::Country;
use crate::homelands::Homelands;
use crate::paths::{FAR, flood};
use crate::rules::total;

/// How often the cities are laid out before the map is given up. With directed balancing they are
/// laid out once, and then packed.
const LAYOUTS: u32 = 6;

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
    let is_directed = country.plan.settings.is_directed();
    retry(if is_directed { 2 } else { LAYOUTS }, |layout| {
        country.cancel.check()?;
        let spacing = country.plan.settings.promises.city_spacing;
        let mut free = away_from_starts(&country.plan.board, homelands, spacing);
        if layout > 0 && is_directed {
            return packed(country, homelands, &reachable, neutrals, &free, rng);
        }
        let cities = city_sites(country, homelands, &reachable, &mut free, layout, rng)?;
        let city_states = city_states(country, homelands, neutrals, &mut free, layout, rng)?;
        Ok(Sites { cities, city_states })
    })
}

/// Places all cities at once, where room is short.
fn packed(
    country: &Country,
    homelands: &Homelands,
    reachable: &[Vec<(Cell, u32)>],
    neutrals: Neutrals,
    free: &PerCell<bool>,
    rng: &mut Rng,
) -> Result<Sites, Failure> {
    let (board, promises) = (&country.plan.board, &country.plan.settings.promises);
    let players = turns(board, homelands, rng);
    let is_remote = away_from_starts(board, homelands, promises.neutral_distance);
    // For each player, the places for a city and those for a city state.
    let places = Vec::from_iter(players.iter().map(|&player| {
        let sites = reachable[player].iter().map(|&(cell, _)| cell).filter(|&cell| free[cell]);
        let mut sites = Vec::from_iter(sites);
        sites.sort_by_key(|&cell| homelands.owner[cell] != Some(player as u8));
        let home = homelands.cells[player].iter().copied();
        let remote = home.filter(|&cell| free[cell] && is_remote[cell] && country.can_settle(cell));
        (player, sites, Vec::from_iter(remote))
    }));
    let states = neutrals.city_states / board.copies();
    let of_states = places.iter().cycle().take(states).map(|(player, _, it)| (*player, &it[..]));
    let of_sites = places.iter().map(|(player, it, _)| (*player, &it[..]));
    let of_sites = of_sites.cycle().take(promises.city_sites as usize * places.len());
    let (owners, options): (Vec<_>, Vec<_>) = of_states.chain(of_sites).unzip();
    let cells = pack(board, &options, promises.city_spacing, rng, country.cancel)?;
    // City states take the blame, since there can be fewer of them.
    let no_room = if states > 0 { no_room_for_a_state } else { no_room_to_expand };
    let cells = cells.map_err(|city| no_room(owners[city]))?;
    let cities = cells
        .iter()
        .zip(owners)
        .skip(states)
        .flat_map(|(&cell, player)| with_twin(board, homelands, cell, player));
    Ok(Sites {
        cities: cities.collect(),
        city_states: cells[..states].iter().flat_map(|&it| board.images(it)).collect(),
    })
}

/// A player's site, and that of the player's twin.
fn with_twin(
    board: &Board,
    homelands: &Homelands,
    cell: Cell,
    player: usize,
) -> impl Iterator<Item = (Cell, u8)> {
    let owners = board
        .images(homelands.starts[player])
        .map(|start| homelands.owner[start].unwrap_or_default());
    board.images(cell).zip(owners)
}

fn no_room_to_expand(player: usize) -> Unkept {
    Unkept::new("room_to_expand", format!("player {player} lacks room for more cities"))
        .settings([key!["players"], key!["promises", "city_sites"]])
        .help("use fewer players or more land, or lower `promises.city_sites`")
}

fn no_room_for_a_state(player: usize) -> Unkept {
    Unkept::new("city_states", format!("the homeland of player {player} has no room for one"))
        .settings([key!["city_states"], key!["players"]])
        .help("lower `city_states`, or use a larger map")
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
        let best = options.min_by_key(|&&(cell, steps)| {
            let is_abroad = homelands.owner[cell] != Some(player as u8);
            let dryness = u32::from(!country.is_watered(cell));
            (is_abroad, 2 * (steps + dryness) + rng.below(2 + 2 * layout))
        });
        let &(cell, _) = best.ok_or_else(|| no_room_to_expand(player))?;
        keep_clear(board, free, cell, promises.city_spacing);
        cities.extend(with_twin(board, homelands, cell, player));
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
        let cell = best.ok_or_else(|| no_room_for_a_state(player))?;
        keep_clear(board, free, cell, promises.city_spacing);
        placed.extend(board.images(cell));
    }
    Ok(placed)
}
