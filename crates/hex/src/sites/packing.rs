//! Room for every city on a crowded map, where choosing in turn leaves the last without any.
//!
//! A city that lacks a place takes the one that costs least, and those too near it must look again.
//! A place costs more each time that it is fought over, which leads out of dead ends.

use std::collections::VecDeque;

use mapwright_core::{CancelToken, Canceled, Rng};
use mapwright_map::Cell;

use crate::board::Board;

/// The search gives up after so many moves for each city.
const MOVES: usize = 40;
/// What a place costs for each city that must leave, and the most that chance adds.
const EVICTION: i32 = 8;
const LUCK: u32 = 4;

/// One cell from each list, all `spacing` apart; or else a list that was left without. Earlier
/// cells of a list are preferred.
pub fn pack(
    board: &Board,
    options: &[&[Cell]],
    spacing: u32,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<Result<Vec<Cell>, usize>, Canceled> {
    // For each cell, what it costs to move the cities that are too near.
    let mut crowding = board.per_cell(|_| 0i32);
    let book = |crowding: &mut [i32], cell, weight: i32| {
        for image in board.images(cell) {
            board.runs(image, spacing - 1, |run| {
                crowding[run].iter_mut().for_each(|it| *it += weight)
            });
        }
    };
    let mut disputes = board.per_cell(|_| 0i32);
    let mut placed: Vec<Option<Cell>> = vec![None; options.len()];
    let mut waiting = VecDeque::from_iter(0..options.len());
    for _ in 0..MOVES * options.len() {
        cancel.check()?;
        let Some(city) = waiting.pop_front() else { break };
        let cost = |&&cell: &&Cell| match crowding[cell] {
            0 => 0,
            weight => weight + disputes[cell] + rng.below(LUCK) as i32,
        };
        let Some(&cell) = options[city].iter().min_by_key(cost) else { return Ok(Err(city)) };
        disputes[cell] += 1;
        for (other, place) in placed.iter_mut().enumerate() {
            let is_near =
                |at: &mut Cell| board.images(*at).any(|it| board.distance(it, cell) < spacing);
            if let Some(at) = place.take_if(is_near) {
                book(&mut crowding, at, -EVICTION);
                waiting.push_back(other);
            }
        }
        book(&mut crowding, cell, EVICTION);
        placed[city] = Some(cell);
    }
    Ok(placed.iter().enumerate().map(|(city, place)| place.ok_or(city)).collect())
}
