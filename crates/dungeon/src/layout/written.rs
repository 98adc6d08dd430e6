//! The layout of a written plan. Each room is attached to an earlier one, where it lies nearest to
//! the others that it must still reach, and is joined to those at once.

use mapwright_core::{CancelToken, Failure, Rng, Unkept};
use mapwright_grid::squared_distance;

use super::graph::{Graph, Turn};
use super::level::{Barrier, Level, Room};
use crate::Plan;
use crate::recipe::Corridors;

/// The places that are compared for a room on a loop, and those of them that are tried.
const COMPARED: usize = 16;
const TRIED: usize = 3;
/// How often for each room the layout may turn back.
const SETBACKS: usize = 2;

pub(super) fn lay_out(
    graph: &Graph,
    plan: &Plan,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<Level, Failure> {
    let (mut level, mut marks) = (Level::new(plan), Vec::new());
    let (mut setbacks, mut farthest) = (0, (0, 0));
    while let Some(turn) = graph.turns.get(level.rooms.len()) {
        cancel.check()?;
        let (index, mark) = (level.rooms.len(), level.mark());
        // Where it is stuck, corridors grow.
        let Corridors { length: [_, usual], longest, .. } = plan.settings.corridors;
        let slack = if index <= farthest.0 {
            (2 * farthest.1).min(longest.saturating_sub(usual))
        } else {
            0
        };
        if place(&mut level, turn, slack, graph, plan, rng) {
            marks.push(mark);
            continue;
        }
        setbacks += 1;
        farthest = if index > farthest.0 { (index, 1) } else { (farthest.0, farthest.1 + 1) };
        if setbacks > SETBACKS * graph.turns.len().min(50) + 8 {
            return Err(no_place(graph.turns[farthest.0].room, graph, plan).into());
        }
        let kept = marks.len().saturating_sub(rng.below(farthest.1 + 1) as usize);
        marks.drain(kept..).take(1).for_each(|mark| level.go_back(mark));
    }
    measure_depths(&mut level);
    Ok(level)
}

fn place(
    level: &mut Level,
    turn: &Turn,
    slack: u32,
    graph: &Graph,
    plan: &Plan,
    rng: &mut Rng,
) -> bool {
    let (node, Some(room)) = (&graph.rooms[turn.room], room_for(turn.room, graph, plan, rng))
    else {
        return false;
    };
    let placed =
        |planned: usize| graph.turns[..level.rooms.len()].iter().position(|it| it.room == planned);
    let mut ways = Vec::from_iter(node.next.iter().filter_map(|&(other, way)| {
        let (from, barrier) = graph.ways[way];
        let other = placed(other)?;
        Some((other, if from == turn.room { level.rooms.len() } else { other }, barrier))
    }));
    // Stairs leave the least choice, so a room is attached by them if it has any.
    rng.shuffle(&mut ways);
    ways.sort_by_key(|&(other, ..)| level.floor_of(other) == node.floor as i32);
    let Some(&(parent, from, barrier)) = ways.first() else {
        return level.begin(room, node.floor, 0.2, rng);
    };

    let pulls = Vec::from_iter(
        turn.pulls
            .iter()
            .filter_map(|&(it, ways)| Some((placed(it)?, ways)))
            .filter(|it| it.0 != parent),
    );
    let (floors, count) = (
        node.floor as i32 - level.floor_of(parent),
        if pulls.is_empty() && slack == 0 { 1 } else { COMPARED },
    );
    let mut places = level.places(&room, (parent, floors), (count, slack), plan, rng);
    let stride = (room.outline.size.width + room.outline.size.height) as f64 / 2.0 + 1.0;
    places.sort_by_cached_key(|place| {
        let flat = |(x, y): (i32, i32)| (x, y % level.storey);
        let strain = |&(other, ways): &(usize, u32)| {
            let apart = f64::from(squared_distance(
                flat(place.room.middle()),
                flat(level.rooms[other].middle()),
            ))
            .sqrt();
            // The rooms that are still to come between the two need space, though not in a row.
            let off = apart - stride * f64::from(ways).sqrt();
            off * off / f64::from(ways * ways)
        };
        let excess =
            place.corridor.len().saturating_sub(plan.settings.corridors.length[1] as usize);
        pulls.iter().map(strain).sum::<f64>() as usize + excess * excess
    });
    places.into_iter().take(TRIED).any(|place| {
        let (mark, id) = (level.mark(), level.attach(place));
        level.bar(from, barrier);
        let is_joined = ways[1..].iter().all(|&(other, from, barrier)| {
            level
                .join([id, other], plan.settings.corridors.longest, rng)
                .then(|| level.bar(from, barrier))
                .is_some()
        });
        if !is_joined {
            level.go_back(mark);
        }
        is_joined
    })
}

/// A room of the plan, before it has a place. The more doors it needs, the larger it is likely to be.
pub(super) fn room_for(planned: usize, graph: &Graph, plan: &Plan, rng: &mut Rng) -> Option<Room> {
    let node = &graph.rooms[planned];
    let role = node.role.unwrap_or_else(|| plan.any_role(rng));
    let kind = node.kind.or_else(|| plan.any_kind(role, node.doors, rng))?;
    let drawn = (0..node.doors.saturating_sub(2).max(1)).map(|_| Room::new(plan, role, kind, rng));
    let largest = drawn.max_by_key(|room| room.outline.doorways.len())?;
    Some(Room { planned: Some(planned), keys: node.keys.clone(), ..largest })
}

/// A room's depth is its fewest ways from the start.
pub(super) fn measure_depths(level: &mut Level) {
    let mut next = vec![Vec::new(); level.rooms.len()];
    for way in &level.ways {
        let [from, to] = way.rooms;
        next[from].push(to);
        next[to].extend((way.barrier != Barrier::OneWay).then_some(from));
    }
    let (mut order, mut done) = (vec![0], 0);
    while let Some(&at) = order.get(done) {
        for &other in &next[at] {
            if !order.contains(&other) {
                level.rooms[other].depth = level.rooms[at].depth + 1;
                order.push(other);
            }
        }
        done += 1;
    }
}

pub(super) fn no_place(room: usize, graph: &Graph, plan: &Plan) -> Unkept {
    let room = &graph.rooms[room];
    let others = Vec::from_iter(
        room.next.iter().map(|&(other, _)| format!("`{}`", graph.rooms[other].name)),
    );
    let reason =
        format!("`{}` finds no place from which it reaches {}", room.name, others.join(", "));
    let help = "give the floor more cells, raise `corridors.longest` or `corridors.length`, or use larger rooms";
    Unkept::new("rooms_fit", reason).settings(plan.space_keys()).help(help)
}
