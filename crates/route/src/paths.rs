//! The `paths` stage: walks from the start to the final node, and branches between them.

use mapwright_core::{CancelToken, Cancelable, Rng};

use crate::lattice::{Lattice, LatticePoint};
use crate::plan::Act;
use crate::recipe::Between;
use crate::sets::{Columns, any_of};

/// Most tries to add a room succeed; this many for each place fill all that can be reached.
const TRIES_A_PLACE: usize = 16;

/// Links that lead on from one another: a node, and the column that it steps to.
pub type Branch = Vec<(LatticePoint, u8)>;

pub fn lay(act: &Act, rng: &mut Rng, cancel: &CancelToken) -> Lattice {
    let mut lattice = Lattice::new(act);
    let start = LatticePoint { row: 0, column: act.middle() };
    for column in first_steps(act, rng) {
        lattice.set_link(start, column, true);
        walk(act, &mut lattice, start.above(column), rng);
    }
    add_branches(act, &mut lattice, rng);
    widen(act, &mut lattice, rng);
    grow(act, &mut lattice, rng, cancel);
    lattice
}

/// For each path, the column of its first room.
fn first_steps(act: &Act, rng: &mut Rng) -> Vec<u8> {
    let mut draw = |range: Between| range.min + rng.below(range.max - range.min + 1);
    let paths = draw(act.paths);
    let rooms = act.first_rooms.map_or(paths, draw).min(paths);
    let mut columns: Vec<u8> = act.rows[1].span.iter().collect();
    rng.shuffle(&mut columns);
    columns.truncate(rooms as usize);
    columns.into_iter().cycle().take(paths as usize).collect()
}

fn walk(act: &Act, lattice: &mut Lattice, mut at: LatticePoint, rng: &mut Rng) {
    while u32::from(at.row) <= act.height {
        let column = choose_step(act, lattice, at, lattice.in_range(act, at), rng);
        lattice.set_link(at, column, true);
        at = at.above(column);
    }
}

/// One of `choices`, which is not empty.
fn choose_step(
    act: &Act,
    lattice: &Lattice,
    from: LatticePoint,
    choices: Columns,
    rng: &mut Rng,
) -> u8 {
    let taken = lattice.row(u32::from(from.row) + 1);
    let (mut columns, mut weights) = ([0; 3], [0.0; 3]);
    for (index, column) in choices.iter().enumerate() {
        let straight = if column == from.column { act.straight_weight } else { 1.0 };
        let join = if taken.has(column) { act.join_weight } else { 1.0 };
        (columns[index], weights[index]) = (column, straight * join);
    }
    columns[rng.weighted(weights.into_iter()).expect("a step in range has a weight")]
}

/// Each room of the first paths has its chance; the rooms that branches add have none.
fn add_branches(act: &Act, lattice: &mut Lattice, rng: &mut Rng) {
    let rooms = (1..act.height).flat_map(|row| lattice.nodes_in(row));
    let forks: Vec<LatticePoint> = rooms.filter(|_| rng.chance(act.branch_chance)).collect();
    for fork in forks {
        for (from, column) in branch(act, lattice, fork, false, rng) {
            lattice.set_link(from, column, true);
        }
    }
}

/// Adds rooms to each row that has too few. The row below has enough, and they can all go straight on.
fn widen(act: &Act, lattice: &mut Lattice, rng: &mut Rng) {
    for (number, row) in act.room_rows() {
        while lattice.row(number).count() < row.least {
            let can_add = |&fork: &LatticePoint| {
                !lattice.in_range(act, fork).without(lattice.row(number)).is_empty()
            };
            let forks = lattice.nodes_in(number - 1).filter(|it| it.row > 0 && can_add(it));
            let Some(fork) = any_of(rng, forks) else { break };
            for (from, column) in branch(act, lattice, fork, true, rng) {
                lattice.set_link(from, column, true);
            }
        }
    }
}

/// Adds branches with new rooms until the act has as many as it needs, if it can.
fn grow(act: &Act, lattice: &mut Lattice, rng: &mut Rng, cancel: &CancelToken) {
    let (mut rooms, mut pool) = lattice.room_counts(act);
    for _ in (0..TRIES_A_PLACE * lattice.size()).until_canceled(cancel) {
        if rooms >= act.least_rooms && pool >= act.least_pool {
            return;
        }
        let row = 1 + rng.below(act.height);
        let Some(fork) = any_of(rng, lattice.nodes_in(row)) else { continue };
        for (from, column) in branch(act, lattice, fork, true, rng) {
            let to = from.above(column);
            if !lattice.holds(to) {
                rooms += 1;
                pool += u32::from(act.rows[usize::from(to.row)].fixed.is_none());
            }
            lattice.set_link(from, column, true);
        }
    }
}

/// A new way from a room to another path; empty if there is none. It joins at once where it can,
/// unless it must add a room.
pub fn branch(
    act: &Act,
    lattice: &Lattice,
    fork: LatticePoint,
    must_add: bool,
    rng: &mut Rng,
) -> Branch {
    let mut links = Branch::new();
    let mut at = fork;
    while (1..=act.height).contains(&at.row.into()) {
        let open = lattice.in_range(act, at).without(lattice.up(at));
        let taken = lattice.row(u32::from(at.row) + 1);
        let choices = match open.and(taken) {
            _ if must_add && at == fork => open.without(taken),
            joins if joins.is_empty() => open,
            joins => joins,
        };
        if choices.is_empty() {
            break;
        }
        let column = choose_step(act, lattice, at, choices, rng);
        links.push((at, column));
        at = at.above(column);
        if taken.has(column) {
            break;
        }
    }
    links
}
