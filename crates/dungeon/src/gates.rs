//! The gates of a grown tree, and their keys.
//!
//! A key lies in the zone before its gate or in an earlier one. So whichever gates a player has
//! opened, each gate that they face has a key that they can reach, and small keys never run out.

use mapwright_core::{Rng, Unkept, key};

use crate::Plan;
use crate::layout::{Barrier, KeyId, Level, Passing, Room};
use crate::recipe::{Key, KeyStyle, Place};

/// Puts gates on the main path and before dead ends, and gives each room its zone.
pub(crate) fn lock(mut level: Level, plan: &Plan, rng: &mut Rng) -> Result<Level, Unkept> {
    if plan.graph.is_some() {
        return Ok(level);
    }
    let place = |room: usize| plan.roles[level.rooms[room].role].1.place;
    let exit = (0..level.rooms.len()).find(|&room| place(room) == Place::Exit).expect("it has one");
    let has_boss = place(exit - 1) == Place::BeforeExit;
    let main = Vec::from_iter(
        (0..exit - usize::from(has_boss))
            .filter(|&way| matches!(level.ways[way].passing, Passing::Doors(_))),
    );
    let mut sides =
        Vec::from_iter((0..level.ways.len()).filter(|way| place(way + 1) == Place::DeadEnd));
    rng.shuffle(&mut sides);

    let each = |count: fn(&Key) -> u32| {
        plan.keys
            .iter()
            .enumerate()
            .flat_map(move |(id, (_, key))| std::iter::repeat_n(id, count(key) as usize))
    };
    let mut gates = Vec::from_iter(each(|key| key.gates));
    rng.shuffle(&mut gates);
    gates.sort_by_key(|&id| plan.keys[id].1.order);
    if gates.len() > main.len() {
        let reason = format!("the main path has {} doors for {} gates", main.len(), gates.len());
        return Err(Unkept::new("rooms_fit", reason)
            .settings([key!["growth", "main_path"]])
            .help("raise it"));
    }
    // Each gate ends an equal share of the main path. Shortcuts need some of it behind their gates.
    let is_short =
        gates.len() <= plan.settings.growth.shortcuts as usize + usize::from(plan.floors > 1);
    let shares =
        main.len().min(gates.len() + usize::from(is_short && plan.settings.growth.shortcuts > 0));
    let spread = (1..).zip(&gates).map(|(rank, &id)| (main[rank * main.len() / shares - 1], id));
    for (way, id) in spread.chain(sides.into_iter().zip(each(|key| key.side_gates))) {
        level.ways[way].barrier = Barrier::Gate(KeyId::Stated(id));
    }
    for room in 1..level.rooms.len() {
        let is_gated = matches!(level.ways[room - 1].barrier, Barrier::Gate(_));
        level.rooms[room].zone =
            if is_gated { room } else { level.rooms[level.rooms[room].parent].zone };
    }
    Ok(level)
}

/// Puts each key into a room before its gates, if it can into an empty one at the end of a branch.
pub(crate) fn hide_keys(mut level: Level, plan: &Plan, rng: &mut Rng) -> Level {
    if plan.graph.is_some() {
        return level;
    }
    let mut ways = vec![0; level.rooms.len()];
    level.ways.iter().flat_map(|way| way.rooms).for_each(|room| ways[room] += 1);
    for (id, (_, key)) in plan.keys.iter().enumerate() {
        let own = level.ways.iter().filter(|way| way.barrier == Barrier::Gate(KeyId::Stated(id)));
        let before = Vec::from_iter(own.map(|way| way.rooms[0]));
        for gates in
            before.chunks(if key.style == KeyStyle::Small { 1 } else { before.len().max(1) })
        {
            let is_early = |zone: &usize| {
                gates.iter().all(|&room| level.zones_up_to(room).any(|it| it == *zone))
            };
            let zones = Vec::from_iter(level.zones_up_to(gates[0]).filter(is_early));
            let weight = |(index, room): (usize, &Room)| {
                let Some(back) = zones.iter().position(|&zone| zone == room.zone) else {
                    return 0.0;
                };
                let place = plan.roles[room.role].1.place;
                let factors = [
                    (matches!(place, Place::Hidden | Place::BeforeExit | Place::Exit), 0.0),
                    (ways[index] == 1, 30.0),
                    (index == 0 || gates.contains(&index), 0.01),
                    (!room.keys.is_empty(), 0.02),
                    (back > 0, 0.1),
                    (back > 1, 0.1),
                    (level.floor_of(index) != level.floor_of(gates[0]), 3.0),
                ];
                factors.into_iter().filter(|it| it.0).map(|it| it.1).product()
            };
            let room = rng
                .weighted(level.rooms.iter().enumerate().map(weight))
                .expect("the start lies before every gate");
            level.rooms[room].keys.push(KeyId::Stated(id));
        }
    }
    level
}
