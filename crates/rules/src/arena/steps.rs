//! Distances in steps.

use std::collections::BTreeSet;

use mapwright_core::{CancelToken, Cancelable};
use mapwright_map::Cell;

use crate::board::Board;

pub const NEVER: u32 = u32::MAX;

/// The fewest steps from some cells to each cell, up to `most`.
pub fn to_all(
    board: &Board,
    from: &[Cell],
    most: u32,
    cancel: &CancelToken,
    is_open: impl Fn(Cell) -> bool,
) -> Vec<u32> {
    let (mut steps, mut queue) = (vec![NEVER; board.count()], from.to_vec());
    from.iter().for_each(|cell| steps[cell.index()] = 0);
    for done in (0..).until_canceled(cancel) {
        let Some(&cell) = queue.get(done).filter(|it| steps[it.index()] < most) else { break };
        for next in board.touching(cell) {
            if steps[next.index()] == NEVER && is_open(next) {
                steps[next.index()] = steps[cell.index()] + 1;
                queue.push(next);
            }
        }
    }
    steps
}

/// The cells up to `most` steps from some, nearest first. It costs only what it visits.
pub fn within(
    board: &Board,
    from: &[Cell],
    most: u32,
    is_open: impl Fn(Cell) -> bool,
) -> Vec<Cell> {
    let (mut seen, mut cells, mut done) =
        (BTreeSet::from_iter(from.iter().copied()), from.to_vec(), 0);
    for _ in 0..most {
        for index in std::mem::replace(&mut done, cells.len())..done {
            let around = board.touching(cells[index]);
            cells.extend(around.filter(|&next| is_open(next) && seen.insert(next)));
        }
    }
    cells
}
