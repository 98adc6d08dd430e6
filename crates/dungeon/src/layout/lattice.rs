//! The layout of a written plan whose rooms have their columns and rows. Between those run *lanes*
//! of rock, each wide enough for a corridor.

use std::collections::BTreeSet;

use mapwright_core::{CancelToken, Failure, Problem, Rng, key};

use super::graph::Graph;
use super::join::gap;
use super::level::Level;
use super::written::{measure_depths, no_place, room_for};
use crate::Plan;
use crate::recipe::WrittenPlan;

/// The most lanes between two rows or columns.
const MOST_LANES: i32 = 3;

/// The cells between two rows or columns.
fn between(lanes: i32, plan: &Plan) -> i32 {
    (1 + lanes * (plan.walker.0 + 1)).max(plan.settings.corridors.length[0] as i32 + 2)
}

impl Graph {
    /// Gives the rooms the places that the plan states, if it states any.
    pub(super) fn rank_places(&mut self, written: &WrittenPlan) -> Result<(), Problem> {
        let places = Vec::from_iter(written.rooms.values().filter_map(|room| room.at));
        let lines = [0, 1].map(|axis| BTreeSet::from_iter(places.iter().map(|at| at[axis])));
        let mut taken = BTreeSet::new();
        for (node, room) in
            self.rooms.iter_mut().zip(written.rooms.values()).filter(|_| !places.is_empty())
        {
            let refuse = |what: &str, help: &str| {
                Problem::new(key!["plan", "rooms", &node.name], format!("`{}` {what}", node.name))
                    .help(help)
            };
            let at = room.at.ok_or_else(|| {
                refuse("has no `at`, and other rooms have", "give it to all rooms or to none")
            })?;
            if !taken.insert((at, room.floor)) {
                return Err(refuse(
                    "has the `at` of another room of its floor",
                    "move one of them",
                ));
            }
            node.at = Some([0, 1].map(|axis| lines[axis].range(..at[axis]).count()));
        }
        Ok(())
    }

    /// The most cells across and down that rooms with places need, if none has a longer side than `largest`.
    pub fn lattice(&self, largest: u32, plan: &Plan) -> Option<[u32; 2]> {
        let gap = between(MOST_LANES, plan) as u32;
        let side = |axis: usize| {
            let last = self.rooms.iter().filter_map(|room| room.at).map(|at| at[axis]).max()?;
            Some((last as u32 + 1) * (largest + gap) + gap + 2)
        };
        Some([side(0)?, side(1)?])
    }
}

pub(super) fn lay_out(
    graph: &Graph,
    plan: &Plan,
    rng: &mut Rng,
    cancel: &CancelToken,
) -> Result<Level, Failure> {
    let mut rooms = Vec::new();
    for turn in &graph.turns {
        let room = room_for(turn.room, graph, plan, rng)
            .ok_or_else(|| no_place(turn.room, graph, plan))?;
        rooms.push((turn.room, graph.rooms[turn.room].at.expect("all rooms have one"), room));
    }
    let (mut level, whole) =
        (Level::new(plan), [plan.size.width, plan.size.height].map(|it| it as i32));
    // For each column and each row: where it begins, and how wide it is.
    let lines = [0, 1].map(|axis| {
        let mut widths = vec![0; rooms.iter().map(|it| it.1[axis] + 1).max().unwrap_or(0)];
        for (_, at, room) in &rooms {
            let size = room.outline.size;
            widths[at[axis]] = widths[at[axis]].max([size.width, size.height][axis] as i32);
        }
        let gap =
            between(rng.weighted([4.0, 2.0, 1.0].into_iter()).map_or(1, |it| it as i32 + 1), plan);
        let mut next = 1 + (whole[axis] + gap - widths.iter().map(|it| it + gap).sum::<i32>()) / 2;
        Vec::from_iter(widths.into_iter().map(|width| {
            next += width + gap;
            (next - width - gap, width)
        }))
    });
    let mut ids = vec![0; rooms.len()];
    for (planned, at, mut room) in rooms {
        let sides = [room.outline.size.width, room.outline.size.height];
        let [x, y] = [0, 1].map(|axis| {
            lines[axis][at[axis]].0 + (lines[axis][at[axis]].1 - sides[axis] as i32) / 2
        });
        room.corner = (x, y + graph.rooms[planned].floor as i32 * level.storey);
        if !(1..whole[1] - sides[1] as i32 + 1).contains(&y)
            || !level.has_space_for(&room.outline, room.corner)
        {
            return Err(no_place(planned, graph, plan).into());
        }
        let earlier = graph.rooms[planned]
            .next
            .iter()
            .find(|it| level.rooms.iter().any(|room| room.planned == Some(it.0)));
        room.parent = earlier.map_or(0, |it| ids[it.0]);
        ids[planned] = level.add_room(room);
    }
    let ways = graph
        .rooms
        .iter()
        .enumerate()
        .flat_map(|(a, room)| room.next.iter().map(move |&(b, way)| (way, [a, b])));
    let mut ways = Vec::from_iter(ways.filter(|&(way, [a, _])| graph.ways[way].0 == a));
    let apart = |level: &Level, [a, b]: [usize; 2]| {
        gap(level.rooms[ids[a]].bounds(), level.rooms[ids[b]].bounds())
    };
    // Short ways leave the least choice.
    ways.sort_by_cached_key(|&(_, pair)| apart(&level, pair) + rng.below(4));
    for (way, pair @ [from, _]) in ways {
        cancel.check()?;
        let longest = plan.settings.corridors.longest + 2 * apart(&level, pair).min(200);
        if !level.join(pair.map(|room| ids[room]), longest, rng) {
            return Err(no_place(from, graph, plan).into());
        }
        level.bar(ids[from], graph.ways[way].1);
    }
    measure_depths(&mut level);
    Ok(level)
}
