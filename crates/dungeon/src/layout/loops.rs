//! The ways that a grown tree gains. None lets a player into a zone sooner, and all of the tree
//! can still be walked both ways, so none can trap anyone.

use mapwright_core::{Rng, Unkept, key};

use super::join::gap;
use super::level::{Barrier, KeyId, Level};
use crate::Plan;
use crate::recipe::Place;

/// A loop has at least so many rooms.
const SMALLEST: u32 = 3;
/// A loop that saves more ways than these is worth no more.
const FAR: u32 = 8;

pub(crate) fn loops(mut level: Level, plan: &Plan, rng: &mut Rng) -> Result<Level, Unkept> {
    let (growth, longest) = (&plan.settings.growth, plan.settings.corridors.longest);
    let wanted = [
        ("shortcuts", growth.shortcuts),
        ("loops", growth.loops),
        ("drops", growth.drops),
        ("secret_loops", growth.secret_loops),
    ];
    if plan.graph.is_some() || wanted.iter().all(|&(_, count)| count == 0) {
        return Ok(level);
    }
    let mut pairs = pairs(&level, plan, rng);
    for (name, number) in
        wanted.into_iter().flat_map(|(name, count)| (1..=count).map(move |it| (name, it)))
    {
        let barrier = match name {
            "shortcuts" => Barrier::Gate(KeyId::Shortcut(number)),
            "drops" => Barrier::OneWay,
            "secret_loops" => Barrier::Secret,
            _ => Barrier::None,
        };
        let (mut rest, mut made) = (0, None);
        while let Some(found) = pairs[rest..].iter().position(|&pair| suits(&level, pair, barrier))
        {
            rest += found;
            let pair = pairs.remove(rest);
            if level.join(pair, longest, rng) {
                made = Some(pair);
                break;
            }
        }
        let Some(pair @ [far, near]) = made else {
            let reason = format!("only {} of the `{name}` fit between the rooms", number - 1);
            let help = "have fewer of them or more rooms, or raise `corridors.longest`";
            return Err(Unkept::new("rooms_fit", reason)
                .settings([key!["growth", name]])
                .help(help));
        };
        // A gate stands at the second room of its way, and a ledge at the first.
        level.bar(if let Barrier::Gate(_) = barrier { near } else { far }, barrier);
        if let Barrier::Gate(switch) = barrier {
            level.rooms[far].keys.push(switch);
        }
        // Loops that share a room come last, so that they spread.
        let sharing =
            Vec::from_iter(pairs.extract_if(.., |[a, b]| pair.contains(a) || pair.contains(b)));
        pairs.extend(sharing);
    }
    Ok(level)
}

fn suits(level: &Level, [far, near]: [usize; 2], barrier: Barrier) -> bool {
    let zone = level.rooms[near].zone;
    let (is_level, is_one_zone) =
        (level.floor_of(far) == level.floor_of(near), level.rooms[far].zone == zone);
    match barrier {
        Barrier::None => is_one_zone,
        Barrier::Secret => is_one_zone && is_level,
        Barrier::Gate(_) => is_level && !is_one_zone,
        Barrier::OneWay => true,
    }
}

/// Rooms that lie near each other, the later one first. Those that save the most walking lead.
fn pairs(level: &Level, plan: &Plan, rng: &mut Rng) -> Vec<[usize; 2]> {
    let is_plain = |room: &usize| {
        matches!(plan.roles[level.rooms[*room].role].1.place, Place::Start | Place::Anywhere)
    };
    let flat = |room: usize| {
        level.rooms[room].bounds().map(|(x, y)| (x, y - level.floor_of(room) * level.storey))
    };
    let mut rooms = Vec::from_iter(
        (0..level.rooms.len())
            .filter(is_plain)
            .map(|room| (flat(room), level.floor_of(room), room)),
    );
    rooms.sort_unstable();
    let (mut pairs, reach) = (Vec::new(), (plan.settings.corridors.longest + 2).min(24));
    for (index, &(bounds, floor, a)) in rooms.iter().enumerate() {
        for &(other, other_floor, b) in
            rooms[index + 1..].iter().take_while(|it| it.0[0].0 <= bounds[1].0 + reach as i32)
        {
            let gap = gap(bounds, other);
            let is_near = if floor == other_floor {
                gap <= reach
            } else {
                gap == 0 && floor.abs_diff(other_floor) == 1
            };
            let hops = if is_near { hops(level, [a, b]) } else { 0 };
            if hops + 1 >= SMALLEST {
                let mut pair = [a, b];
                pair.sort_by_key(|&room| {
                    (level.zones_up_to(room).count(), level.rooms[room].depth, room)
                });
                let worth = f64::from(hops - 1) / f64::from(gap + 4) * rng.between(0.6, 1.0);
                pairs.push((worth, [pair[1], pair[0]]));
            }
        }
    }
    pairs.sort_by(|a, b| b.0.total_cmp(&a.0));
    pairs.into_iter().map(|(_, pair)| pair).collect()
}

/// The ways of the tree between two rooms, up to [`FAR`].
fn hops(level: &Level, mut rooms: [usize; 2]) -> u32 {
    let mut hops = 0;
    while rooms[0] != rooms[1] && hops < FAR {
        let later = usize::from(rooms[1] > rooms[0]);
        (rooms[later], hops) = (level.rooms[rooms[later]].parent, hops + 1);
    }
    hops
}
