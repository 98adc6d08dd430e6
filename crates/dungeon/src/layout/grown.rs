//! A tree of rooms: first the main path, then its branches, and last the rooms that end them.
//! Room `n` is attached by way `n - 1`.

use mapwright_core::{CancelToken, Failure, Rng, Unkept};

use super::level::{Barrier, Level, Room};
use crate::Plan;
use crate::recipe::Place;

/// The places that are compared for a room on the main path, and for any other.
const CHOICES: [usize; 2] = [2, 3];
/// How often for each of its rooms the main path may turn back.
const SETBACKS: usize = 4;
/// A room is left alone once so many others have found no place beside it.
const REFUSALS: u8 = 5;

pub(super) fn grow(plan: &Plan, rng: &mut Rng, cancel: &CancelToken) -> Result<Level, Failure> {
    let ends = [Place::DeadEnd, Place::Hidden].into_iter().flat_map(|place| plan.roles_at(place));
    let ends = Vec::from_iter(
        ends.flat_map(|role| std::iter::repeat_n(role, plan.roles[role].1.count as usize)),
    );
    let others = plan.room_count - ends.len();
    let main = (plan.room_count as f64 * plan.settings.growth.main_path).round() as usize;
    let main = main.clamp(plan.settings.shortest_main_path() as usize, others);
    let mut level = main_path(main, plan, rng, cancel)?;

    // Each room that may bear another, with its refusals and the rooms from the main path to it.
    let bears = |room: &usize| {
        matches!(plan.roles[level.rooms[*room].role].1.place, Place::Start | Place::Anywhere)
    };
    let mut bearers = Vec::from_iter((0..main).filter(bears).map(|room| (room, 0, 0)));
    for index in main..plan.room_count {
        cancel.check()?;
        let end = index.checked_sub(others).map(|index| ends[index]);
        let role = end.unwrap_or_else(|| plan.any_role(rng));
        loop {
            let longest = plan.settings.growth.branch_length;
            let mut draw =
                || Some(rng.below(bearers.len() as u32) as usize).filter(|_| !bearers.is_empty());
            let (first, second) = draw().zip(draw()).ok_or_else(|| no_space(role, index, plan))?;
            // A room that ends a branch would rather lie far from the main path.
            let chosen =
                if end.is_some() && bearers[second].2 > bearers[first].2 { second } else { first };
            let (parent, _, length) = bearers[chosen];
            if add(&mut level, role, (parent, 0), [1, CHOICES[1]], plan, rng) {
                bearers.extend((end.is_none() && length + 1 < longest).then_some((
                    index,
                    0,
                    length + 1,
                )));
                if plan.roles[role].1.place == Place::Hidden {
                    level.bar(parent, Barrier::Secret);
                }
                break;
            }
            bearers[chosen].1 += 1;
            if bearers[chosen].1 == REFUSALS {
                bearers.swap_remove(chosen);
            }
        }
    }
    Ok(level)
}

fn main_path(
    count: usize,
    plan: &Plan,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<Level, Failure> {
    let role_of = |index: usize, rng: &mut Rng| {
        let place = match count - index {
            _ if index == 0 => Place::Start,
            1 => Place::Exit,
            2 => Place::BeforeExit,
            _ => return plan.any_role(rng),
        };
        plan.roles_at(place).next().unwrap_or_else(|| plan.any_role(rng))
    };
    // The last way never leads to another floor.
    let floor = |index: usize| (index.min(count - 2) * plan.floors / (count - 1)) as i32;
    let (mut level, role) = (Level::new(plan), role_of(0, rng));
    let kind = plan.any_kind(role, 1, rng).expect("every kind has a door");
    if !level.begin(Room::new(plan, role, kind, rng), 0, 0.7, rng) {
        return Err(no_space(role, 0, plan));
    }
    let (mut marks, mut setbacks, mut farthest) = (Vec::new(), 0, (0, 0));
    while level.rooms.len() < count {
        cancel.check()?;
        let (index, mark) = (level.rooms.len(), level.mark());
        let (role, floors) = (role_of(index, rng), floor(index) - floor(index - 1));
        if add(
            &mut level,
            role,
            (index - 1, floors),
            [if index + 1 < count { 2 } else { 1 }, CHOICES[0]],
            plan,
            rng,
        ) {
            marks.push(mark);
            continue;
        }
        setbacks += 1;
        if setbacks > SETBACKS * count {
            return Err(no_space(role, index, plan));
        }
        // The longer it is stuck, the farther it goes back.
        farthest = if index > farthest.0 { (index, 1) } else { (farthest.0, farthest.1 + 1) };
        let kept = marks.len().saturating_sub(rng.below(farthest.1 + 1) as usize);
        marks.drain(kept..).take(1).for_each(|mark| level.go_back(mark));
    }
    Ok(level)
}

/// Of some places for a room with so many doors, it takes the one nearest to the middle.
fn add(
    level: &mut Level,
    role: usize,
    beside: (usize, i32),
    [doors, choices]: [usize; 2],
    plan: &Plan,
    rng: &mut Rng,
) -> bool {
    let Some(kind) = plan.any_kind(role, doors, rng) else { return false };
    let (room, (width, height)) =
        (Room::new(plan, role, kind, rng), (level.size.width as i64, i64::from(level.storey)));
    let best =
        level.places(&room, beside, (choices, 0), plan, rng).into_iter().min_by_key(|place| {
            let (x, y) = place.room.middle();
            ((2 * i64::from(x) - width) * height).pow(2)
                + ((2 * (i64::from(y) % height) - height) * width).pow(2)
        });
    best.map(|place| level.attach(place)).is_some()
}

fn no_space(role: usize, placed: usize, plan: &Plan) -> Failure {
    let reason = format!(
        "after {placed} of {} rooms there is no place for a `{}` room",
        plan.room_count, plan.roles[role].0
    );
    let help = "give the floor more cells, or have fewer or smaller rooms, more doors, rooms that `rotate`, or a longer main path or branches";
    Unkept::new("rooms_fit", reason).settings(plan.space_keys()).help(help).into()
}
