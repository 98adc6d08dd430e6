//! Hands the pool out to the rooms. The counts are exact from here on; the rest is left to repair.

use mapwright_core::Rng;

use super::board::{Board, Change};
use crate::lattice::LatticePoint;
use crate::sets::TypeId;

pub fn deal(board: &mut Board, counts: &[u32], rng: &mut Rng) {
    let rooms = board.act.free_rows().flat_map(|(row, _)| board.lattice().nodes_in(row));
    hand_out(board, rooms.collect(), counts, rng);
}

/// Restores the counts after rooms came or went. `None` if the act now has too few or too many.
pub fn deal_again(board: &mut Board, rng: &mut Rng) -> Option<()> {
    let (rooms, pool) = board.room_counts();
    if rooms < board.act.least_rooms || board.is_pinched() {
        return None;
    }
    let counts = board.shares.counts(pool)?;
    let targets = board.changes().iter().filter_map(|change| match *change {
        Change::Link { from, column, added: true } => Some(from.above(column)),
        _ => None,
    });
    let is_blank =
        |&point: &LatticePoint| board.lattice().holds(point) && board.type_at(point).is_none();
    let mut blank: Vec<LatticePoint> = targets.filter(is_blank).collect();
    for kind in board.act.types() {
        while board.members(kind).len() > counts[kind.index()] as usize {
            let spare = *rng.pick(board.members(kind))?;
            board.set_type(spare, None);
            blank.push(spare);
        }
    }
    hand_out(board, blank, &counts, rng);
    Some(())
}

/// Rare types choose first, and take rooms where they fit. What is left over takes any room.
fn hand_out(board: &mut Board, mut blank: Vec<LatticePoint>, counts: &[u32], rng: &mut Rng) {
    let mut order: Vec<TypeId> = board.act.types().collect();
    order.retain(|&kind| board.members(kind).len() < counts[kind.index()] as usize);
    order.sort_by_key(|kind| counts[kind.index()]);
    for careful in [true, false] {
        for &kind in &order {
            // Rooms before `refused` did not suit; each draw is among the others.
            let mut refused = 0;
            while board.members(kind).len() < counts[kind.index()] as usize && refused < blank.len()
            {
                let drawn = refused + rng.below((blank.len() - refused) as u32) as usize;
                if careful && !board.fits(blank[drawn], kind) {
                    blank.swap(refused, drawn);
                    refused += 1;
                } else {
                    board.set_type(blank.swap_remove(drawn), Some(kind));
                }
            }
        }
    }
}
