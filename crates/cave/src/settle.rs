//! Settling: walls move in or out until the open share is on target.
//!
//! The deepest hollows of the rock are opened first, and the narrowest ends of the floor are
//! filled first, so this smooths as it goes. It never cuts the floor, nor one of its loops.

use mapwright_core::{
    CancelToken, Cancelable, Canceled, Failure, Rng, Stream, Unkept, key, sort_or_cancel,
};
use mapwright_grid::pieces::{DrawnCell, PlacedPiece};
use mapwright_grid::{Floor, Point, Stance, plus, square};

use crate::Plan;

/// Each round moves at most one in so many of the stances along the walls, so that walls stay round.
const PART_A_ROUND: usize = 3;
const MOST_ROUNDS: u32 = 400;
/// A stance is judged by the floor within this many columns and rows.
const RADIUS: usize = 2;
/// Chance adds less than this to that count, which keeps straight walls from forming.
const JITTER: u64 = 3;
/// Of the walls between chambers, so many cells are kept.
const THICKEST_KEPT: u32 = 3;
/// Passages make up the rest.
const SWOLLEN_SHARE: f64 = 0.94;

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
    approach(&mut floor, goal, plan, rng.stream(), cancel)?;
    let open = floor.walkable_count() + blocked;
    if plan.tolerates(open) { Ok(floor) } else { Err(off_target(open, plan).into()) }
}

/// Grows chambers that have walls to most of the target. No passage joins them yet, so this widens none.
pub(crate) fn swell(
    floor: &mut Floor,
    plan: &Plan,
    rng: &Rng,
    cancel: &CancelToken,
) -> Result<(), Canceled> {
    let goal = (plan.target() as f64 * SWOLLEN_SHARE) as usize;
    if plan.settings.chambers.walls == 0 || floor.walkable_count() >= goal {
        return Ok(());
    }
    approach(floor, goal, plan, rng.stream().named("swell"), cancel)
}

/// Walls between chambers grow thinner only when nothing else can be opened.
fn approach(
    floor: &mut Floor,
    goal: usize,
    plan: &Plan,
    stream: Stream,
    cancel: &CancelToken,
) -> Result<(), Canceled> {
    let mut walls = plan.settings.chambers.walls.min(THICKEST_KEPT) as i32;
    for round in 0..MOST_ROUNDS {
        if floor.walkable_count() == goal {
            break;
        }
        if !move_walls(floor, goal, walls, stream.at(round), cancel)? {
            if walls == 0 {
                break;
            }
            walls -= 1;
        }
    }
    Ok(())
}

/// One round. Returns whether anything moved.
fn move_walls(
    floor: &mut Floor,
    goal: usize,
    walls: i32,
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
        let point = || floor.size.point(index);
        let is_harmless = match grows {
            true => walls == 0 || keeps_walls(floor, point(), walls),
            false => floor.can_spare(point(), 1),
        };
        if is_harmless {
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

/// Whether all floor near a stance is joined there already, so that opening it thins no wall.
fn keeps_walls(floor: &Floor, at: Point, walls: i32) -> bool {
    let reach = walls + floor.walker() - 1;
    let near = square(plus(at, (-reach, -reach)), 2 * reach + 1);
    let mut apart = Vec::from_iter(near.filter(|&point| floor.at(point).is_floor()));
    let mut due = Vec::from_iter(apart.pop());
    while let Some((x, y)) = due.pop() {
        due.extend(apart.extract_if(.., |&mut (u, v)| (x - u).abs() + (y - v).abs() == 1));
    }
    apart.is_empty()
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
