//! The changes that aim at a fault.

use mapwright_core::Rng;

use super::board::Board;
use super::deal::deal_again;
use super::faults::{FAULT, Fault, Faults};
use crate::lattice::LatticePoint;
use crate::paths::branch;
use crate::plan::{Bound, Lane, Measure, Rule, Step};
use crate::sets::{TypeId, any_of};

/// How often a step changes links where it could swap types. Swaps come first, since they keep
/// the paths that the seed drew.
const RESHAPE_CHANCE: f64 = 0.1;
/// The rooms that are drawn in search of a partner that fits, before any will do.
const PARTNERS: u32 = 12;

/// Changes the board, and says how much worse the map may get for it. `None` if the change could
/// not be completed.
pub fn try_change(
    board: &mut Board,
    faults: &mut Faults,
    fault: Fault,
    rng: &mut Rng,
) -> Option<i64> {
    let reshapes = rng.chance(RESHAPE_CHANCE);
    match fault {
        Fault::Misplaced(room) if reshapes => make_space(board, room, rng),
        Fault::Misplaced(room) => swap(board, room, |_| true, rng),
        Fault::Follows(from, to) if reshapes => reshape(board, from, to, rng),
        Fault::Follows(from, to) => {
            let room = any_of(rng, [from, to].into_iter().filter(|&room| board.is_free(room)))?;
            swap(board, room, |_| true, rng)
        }
        Fault::Twins { fork, room } => {
            let twins = board
                .lattice()
                .next(fork)
                .filter(|&twin| board.type_at(twin) == board.type_at(room));
            let room = any_of(rng, twins)?;
            if reshapes {
                reshape(board, fork, room, rng)
            } else {
                swap(board, room, |_| true, rng)
            }
        }
        Fault::Rule(point, rule) => {
            let rule = &board.act.rules[rule];
            let (route, lane) = faults.witness(board, point, rule, rng);
            mend_route(board, &route, rule, &board.act.lanes[lane], reshapes, rng)
        }
    }
}

fn mend_route(
    board: &mut Board,
    route: &[LatticePoint],
    rule: &Rule,
    lane: &Lane,
    reshapes: bool,
    rng: &mut Rng,
) -> Option<i64> {
    if matches!(rule.measure, Measure::WithoutChoice) {
        // No swap opens a corridor, so a branch is worth the faults that its types may bring.
        let fork = *rng.pick(route)?;
        return add_branch(board, fork, false, rng).and(deal_again(board, rng)).map(|()| FAULT);
    }
    if reshapes {
        let link = any_of(rng, route.windows(2))?;
        return reshape(board, link[0], link[1], rng);
    }
    let before = route.partition_point(|room| u32::from(room.row) < *rule.rows.start());
    let beyond = route.partition_point(|room| u32::from(room.row) <= *rule.rows.end());
    // Without limits the draws are among the whole route, with its two ends.
    let route = if rule.rows == (1..=board.act.height) { route } else { &route[before..beyond] };
    let sign = if matches!(rule.bound, Bound::AtLeast(_)) { 1 } else { -1 };
    let worth = |kind: TypeId| sign * lane.points(kind);
    let best = board.act.types().map(worth).max()?;
    let can_gain = |board: &Board, room: LatticePoint| {
        board.is_free(room) && board.type_at(room).is_some_and(|kind| worth(kind) < best)
    };
    let improve = |board: &mut Board, room: LatticePoint, rng: &mut Rng| {
        let now = worth(board.type_at(room)?);
        swap(board, room, |kind| worth(kind) > now, rng)
    };
    if let (Step::Runs(_, length), Bound::AtLeast(_)) = (&lane.step, rule.bound) {
        // Part of a run is worth nothing, so a whole one is laid at once.
        for &room in any_of(rng, route.windows(*length as usize))? {
            if can_gain(board, room) {
                improve(board, room, rng)?;
            }
        }
        return Some(0);
    }
    let room = any_of(rng, route.iter().filter(|&&room| can_gain(board, room)))?;
    improve(board, *room, rng)
}

/// Trades a room's type for a `wanted` one, with a room anywhere in the act.
fn swap(
    board: &mut Board,
    room: LatticePoint,
    wanted: impl Fn(TypeId) -> bool,
    rng: &mut Rng,
) -> Option<i64> {
    let own = board.type_at(room)?;
    let offers = board.row(room).allowed.iter();
    let offers =
        offers.filter(|&kind| kind != own && wanted(kind) && !board.members(kind).is_empty());
    let mut partner = None;
    for _ in 0..PARTNERS {
        let kind = any_of(rng, offers.clone())?;
        let other = *rng.pick(board.members(kind))?;
        if board.row(other).allowed.has(own) {
            partner = Some(other);
            if board.fits(room, kind) && board.fits(other, own) {
                break;
            }
        }
    }
    board.swap(room, partner?);
    Some(0)
}

/// A change of links must be a gain, or the map would drift away from its paths.
const MUST_GAIN: i64 = -1;

/// Cuts a link, adds a branch beside it, or both.
fn reshape(board: &mut Board, from: LatticePoint, to: LatticePoint, rng: &mut Rng) -> Option<i64> {
    let (adds, cuts) = *rng.pick(&[(true, false), (false, true), (false, true), (true, true)])?;
    if adds {
        add_branch(board, from, rng.chance(0.5), rng)?;
    }
    if cuts {
        cut(board, from, to)?;
    }
    deal_again(board, rng).map(|()| MUST_GAIN)
}

/// Adds a room in a row that a misplaced room's type may lie in, or else cuts that room off.
fn make_space(board: &mut Board, room: LatticePoint, rng: &mut Rng) -> Option<i64> {
    let kind = board.type_at(room)?;
    let row = rng.below(board.act.height);
    if !board.act.rows[row as usize + 1].allowed.has(kind) {
        let from = any_of(rng, board.lattice().previous(room))?;
        return reshape(board, from, room, rng);
    }
    let fork = any_of(rng, board.lattice().nodes_in(row))?;
    add_branch(board, fork, true, rng)?;
    deal_again(board, rng).map(|()| 0)
}

fn add_branch(board: &mut Board, fork: LatticePoint, must_add: bool, rng: &mut Rng) -> Option<()> {
    let links = branch(board.act, board.lattice(), fork, must_add, rng);
    links.iter().for_each(|&(from, column)| board.set_link(from, column, true));
    (!links.is_empty()).then_some(())
}

/// Removes a link with the corridor that leads to it, and the rooms that only it led to.
/// The first rooms stay as they were drawn.
fn cut(board: &mut Board, mut from: LatticePoint, mut to: LatticePoint) -> Option<()> {
    while board.lattice().up(from).count() == 1 && board.lattice().down(from).count() == 1 {
        (from, to) = (board.lattice().previous(from).next()?, from);
    }
    if from.row == 0 || board.lattice().up(from).count() == 1 {
        return None;
    }
    let mut doomed = vec![(from, to)];
    while let Some((from, to)) = doomed.pop() {
        board.set_link(from, to.column, false);
        if !board.lattice().holds(to) {
            doomed.extend(board.lattice().next(to).map(|next| (to, next)));
        }
    }
    Some(())
}
