//! Natural wonders, room for more cities, and city states.

mod cities;
mod packing;
mod wonders;

pub use cities::{Sites, place_cities};
use mapwright_core::Rng;
use mapwright_map::Cell;
pub use wonders::place_wonders;

use crate::board::{Board, PerCell};
use crate::homelands::Homelands;
use crate::plan::Plan;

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
