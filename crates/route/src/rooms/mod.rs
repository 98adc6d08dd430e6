//! The `rooms` stage: deals the pool, then repairs until every constraint holds.
//!
//! Repair is a focused local search. Each step takes one fault, tries one change that aims at it,
//! and keeps the change unless the map got worse. A change swaps the types of rooms, which keeps
//! the counts, or adds or cuts a branch, after which the pool is dealt up to its new counts.

mod board;
mod deal;
mod faults;
mod gauge;
mod repair;
pub mod supply;

use mapwright_core::{CancelToken, Canceled, Rng, math};
use serde::Serialize;

use self::board::Board;
use self::faults::{Fault, Faults, Reach};
use crate::constraint::{Blame, Constraint};
use crate::lattice::Lattice;
use crate::plan::Act;
use crate::sets::TypeId;

/// The chance to keep a change that is barely worse. Without it the search would stick.
const UPHILL_CHANCE: f64 = 0.08;
/// That chance falls by this power of e for each whole fault that the change adds.
const UPHILL_DECAY: f64 = 1.2;

/// A step that visits more nodes than this counts as several, as on a tall map one under a rule
/// about whole routes may. The time that a budget allows is then linear in the rooms.
const VISITS_A_STEP: u64 = 48;

/// Paths that may not narrow can be a poor fit for the rules, and new ones cost less than a long
/// repair. So this many attempts have a quarter of the budget.
const SHORT_ATTEMPTS: u32 = 2;

/// An act's nodes, with a type for each place that holds one.
#[derive(Serialize)]
pub struct Rooms {
    pub lattice: Lattice,
    pub types: Vec<Option<TypeId>>,
    /// The least counts that rules have raised.
    #[serde(skip)]
    pub raised: Vec<(TypeId, u32)>,
}

/// Gives every room a type, or says where the steps went. So many attempts have failed before.
pub fn fill(
    act: &Act,
    lattice: Lattice,
    failures: u32,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<Result<Rooms, Blame>, Canceled> {
    let (rooms, pool) = lattice.room_counts(act);
    if rooms < act.least_rooms {
        return Ok(Err(Blame::only(Constraint::Density)));
    }
    if act.room_rows().any(|(number, row)| lattice.row(number).count() < row.least) {
        return Ok(Err(Blame::only(Constraint::LeastWidth)));
    }
    let shares = supply::raised(act, &lattice, failures);
    let Some(counts) = shares.counts(pool) else {
        return Ok(Err(Blame::only(Constraint::Weights)));
    };
    let mut board = Board::new(act, &shares, lattice);
    deal::deal(&mut board, &counts, rng);
    let mut budget = u64::from(act.steps_per_room * rooms) * VISITS_A_STEP;
    if act.keep_widths && failures < SHORT_ATTEMPTS && act.attempts > 2 * SHORT_ATTEMPTS {
        budget /= 4;
    }
    let mut blame = Blame::default();
    let has_far_rules = !act.rules.iter().all(|rule| Reach::Near.covers(rule));
    for reach in [Reach::Near].into_iter().chain(has_far_rules.then_some(Reach::WholeRoutes)) {
        let mut faults = Faults::new(&board, reach);
        while let Some(fault) = faults.pick(&board, rng) {
            cancel.check()?;
            blame.add(fault.constraint(&board));
            if budget == 0 {
                return Ok(Err(blame));
            }
            step(&mut board, &mut faults, fault, rng);
            budget = budget.saturating_sub(faults.take_visits().max(VISITS_A_STEP));
        }
    }
    Ok(Ok(board.into_rooms()))
}

fn step(board: &mut Board, faults: &mut Faults, fault: Fault, rng: &mut Rng) {
    let before = faults.cost();
    board.forget_changes();
    let Some(allowance) = repair::try_change(board, faults, fault, rng) else {
        return board.undo();
    };
    faults.update(board);
    let worse = (faults.cost() - before - allowance) as f64 / faults::FAULT as f64;
    if worse > 0.0 && !rng.chance(UPHILL_CHANCE * math::exp(-UPHILL_DECAY * worse)) {
        board.undo();
        faults.update(board);
    }
}
