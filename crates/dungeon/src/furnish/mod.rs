//! What lies in each room.

mod floor;

use floor::Floor;
use mapwright_core::math::lerp;
use mapwright_core::{Rng, Unkept, key};
use mapwright_grid::Point;
use serde::Serialize;

use crate::Plan;
use crate::layout::{KeyId, Level};
use crate::recipe::{Furniture, Pattern, Place};

#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) enum Tile {
    Floor,
    Bridge,
    Obstacle,
    Furniture(usize),
}

#[derive(Clone, Copy, Serialize)]
pub(crate) enum Thing {
    Room,
    Start,
    Exit,
    Key(KeyId),
    /// One of the `markers` of its room's kind.
    Drawn(usize),
    Furniture(usize),
}

#[derive(Default, Serialize)]
pub(crate) struct Furnished {
    pub tiles: Vec<(Point, Tile)>,
    /// Each with its room.
    pub things: Vec<(Point, usize, Thing)>,
    /// For each way, whether each of its doorways gets a door, unless something else bars it.
    pub doors: Vec<[bool; 2]>,
}

pub(crate) fn furnish(level: &Level, plan: &Plan, rng: &mut Rng) -> Result<Furnished, Unkept> {
    let (mut all, depths) = (Furnished::default(), level.depths());
    let mut furniture = Vec::from_iter(plan.furniture.iter().enumerate());
    furniture.sort_by_key(|(_, (_, it))| it.pattern);
    for (index, room) in level.rooms.iter().enumerate() {
        let (stream, (role, settings), kind) =
            (rng.stream().at(index as u32), &plan.roles[room.role], &plan.kinds[room.kind]);
        let mut floor = Floor::new(level, room, plan);
        let ends = [(Place::Start, Thing::Start), (Place::Exit, Thing::Exit)];
        let ends = ends.into_iter().filter(|it| it.0 == settings.place).map(|it| it.1);
        for thing in ends.chain(room.keys.iter().copied().map(Thing::Key)) {
            if !(floor.put_on_its_spot(thing)
                || floor.put(thing, Pattern::Middle, rng)
                || floor.squeeze_in(thing))
            {
                let reason = format!("a `{}` room has too little floor for its keys", kind.id);
                return Err(Unkept::new("rooms_fit", reason)
                    .settings([key!["rooms", &kind.id]])
                    .help("make it larger"));
            }
        }
        let suits = |it: &Furniture| {
            let is_kind = if it.rooms.is_empty() {
                kind.settings.drawing.is_none()
            } else {
                it.rooms.contains(&kind.id)
            };
            let is_theme = it.themes.is_empty()
                || room.theme.is_some_and(|id| it.themes.contains(&plan.themes[id].0));
            is_kind && is_theme && (it.roles.is_empty() || it.roles.contains(role))
        };
        for &(id, (name, it)) in furniture.iter().filter(|(_, (_, it))| suits(it)) {
            let rng = &mut stream.named(name).rng();
            if !rng.chance(it.chance) {
                continue;
            }
            if it.pattern.makes_tiles() {
                (0..4).any(|_| floor.lay(id, it.pattern, rng));
            } else {
                let count =
                    lerp(it.count[0].into(), it.count[1].into(), depths[index]) + rng.unit();
                (0..count as u32).all(|_| floor.put(Thing::Furniture(id), it.pattern, rng));
            }
        }
        floor.hand_over(&mut all, index, room.corner);
    }
    let mut has_door = |room: usize| {
        !plan.kinds[level.rooms[room].kind].is_rough() && rng.chance(plan.settings.corridors.doors)
    };
    all.doors = level.ways.iter().map(|way| way.rooms.map(&mut has_door)).collect();
    Ok(all)
}
