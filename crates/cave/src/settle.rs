//! Settling: walls move in or out until the open share is on target.
//!
//! The deepest hollows of the rock are opened first, and the narrowest ends of the floor are
//! filled first, so this smooths as it goes. It never cuts the floor, nor one of its loops.

use mapwright_core::{
    CancelToken, Cancelable, Canceled, Failure, Rng, Stream, Unkept, key, sort_or_cancel,
};
use mapwright_grid::pieces::{DrawnCell, PlacedPiece};
use mapwright_grid::{Floor, Stance};

use crate::Plan;

/// Each round moves at most one in so many of the stances along the walls, so that walls stay round.
const PART_A_ROUND: usize = 3;
const MOST_ROUNDS: u32 = 400;
/// A stance is judged by the floor within this many columns and rows.
const RADIUS: usize = 2;
/// Chance adds less than this to that count, which keeps straight walls from forming.
const JITTER: u64 = 3;

/// Opens or fills stances until the count of open cells is the target, or as near as it can be.
pub(crate) fn settle(
    mut floor: Floor,
    pieces: &[PlacedPiece],
    plan: &Plan,
    rng: &Rng,
    cancel: &CancelToken,
) -> Result<Floor, Failure> {
    let cells = pieces.iter().flat_map(|piece| piece.cells(plan.size));
    let blocked = cells.filter(|(_, drawn)| matches!(drawn, DrawnCell::Blocked(_))).count();
    let goal = plan.target().saturating_sub(blocked);
    for round in 0..MOST_ROUNDS {
        if floor.walkable_count() == goal
            || !move_walls(&mut floor, goal, rng.stream().at(round), cancel)?
        {
            break;
        }
    }
    let open = floor.walkable_count() + blocked;
    if plan.tolerates(open) { Ok(floor) } else { Err(off_target(open, plan).into()) }
}

/// One round. Returns whether anything moved.
fn move_walls(
    floor: &mut Floor,
    goal: usize,
    stream: Stream,
    cancel: &CancelToken,
) -> Result<bool, Canceled> {
    let grows = floor.walkable_count() < goal;
    let (from, to) =
        if grows { (Stance::Rock, Stance::Floor) } else { (Stance::Floor, Stance::Rock) };
    let candidates = along_walls(floor, from, stream, cancel)?;
    let quota = candidates.len().div_ceil(PART_A_ROUND);
    let mut moved = 0;
    for index in candidates.into_iter().until_canceled(cancel) {
        let miss = floor.walkable_count().abs_diff(goal);
        if miss == 0 || moved == quota || grows != (floor.walkable_count() < goal) {
            break;
        }
        if grows || floor.can_spare(floor.size.point(index), 1) {
            floor.set(index, to);
            // A wide walker's stance is several cells, which may carry past the goal.
            let passed = grows != (floor.walkable_count() < goal);
            if passed && floor.walkable_count().abs_diff(goal) >= miss {
                floor.set(index, from);
            } else {
                moved += 1;
            }
        }
    }
    cancel.check().map(|()| moved > 0)
}

/// The stances of one kind that touch the other side of a wall, the most outnumbered first.
fn along_walls(
    floor: &Floor,
    kind: Stance,
    stream: Stream,
    cancel: &CancelToken,
) -> Result<Vec<usize>, Canceled> {
    let is_floor: Vec<_> = floor.stances().iter().map(|stance| stance.is_floor()).collect();
    let crowding = floor.size.crowding(&is_floor, RADIUS, cancel)?;
    let window = ((2 * RADIUS + 1) * (2 * RADIUS + 1)) as u8;
    let mut keyed = Vec::new();
    for (index, (&stance, &crowding)) in
        floor.stances().iter().zip(&crowding).enumerate().until_canceled(cancel)
    {
        let alike = if kind.is_floor() { crowding } else { window - crowding };
        if stance == kind
            && alike < window
            && floor.size.sides(index).iter().any(|&side| is_floor[side] != kind.is_floor())
        {
            let chance = stream.at(index as u32).bits() % (JITTER << 16);
            keyed.push(((u64::from(alike) << 16) + chance) << 32 | index as u64);
        }
    }
    sort_or_cancel(&mut keyed, cancel)?;
    Ok(keyed.into_iter().map(|key| key as u32 as usize).collect())
}

fn off_target(open: usize, plan: &Plan) -> Unkept {
    let percent = |cells: usize| 100.0 * cells as f64 / plan.size.count() as f64;
    let (reached, wanted) = (percent(open), 100.0 * plan.settings.open_share);
    let (cause, help) = if open.abs_diff(plan.target()) <= plan.settings.walker_width as usize {
        ("the nearest count of whole cells gives", "raise `open_tolerance`, or make the map larger")
    } else if open > plan.target() {
        (
            "the set pieces, landmarks and the passages between them take",
            "raise `open_share`, or use fewer pieces or a larger map",
        )
    } else {
        (
            "the border and the set pieces leave room for",
            "lower `open_share`, or use fewer pieces or a larger map",
        )
    };
    Unkept::new(
        "open_share",
        format!("{wanted:.2}% of the cells should be open, but {cause} {reached:.2}%"),
    )
    .settings([key!["open_share"], key!["open_tolerance"], key!["pieces"], key!["walker_width"]])
    .help(help)
}
