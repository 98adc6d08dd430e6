//! The figures of the rooms and of what joins them, from the layers `room` and `floor`.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_map::{Cell, MapError, Report};

use super::areas::Areas;

pub(super) fn measure(areas: &Areas, report: &mut Report) -> Result<(), MapError> {
    let (map, rooms) = (areas.map, areas.map.whole("room")?);
    // A room goes by its number, and each corridor by a negative one.
    let (mut part, mut ways, mut corridors) =
        (Vec::from_iter(rooms.iter().map(|&room| room.max(-1))), BTreeSet::new(), 0);
    let walkable = || areas.grid.cells().filter(|&cell| areas.of(cell).is_some());
    let mut named = BTreeMap::new();
    for first in walkable() {
        if part[first.index()] >= 0 {
            named.insert(part[first.index()], 0);
        } else if part[first.index()] == -1 {
            corridors += 1;
            let mut pending = vec![first];
            while let Some(cell) = pending.pop() {
                match part[cell.index()] {
                    -1 => {
                        part[cell.index()] = -1 - corridors;
                        pending.extend(areas.beside(cell));
                    }
                    room @ 0.. => _ = ways.insert([-1 - corridors, room]),
                    _ => {}
                }
            }
        }
    }
    for link in map.links_of("passage") {
        let [from, to] = [link.from, link.to].map(|cell| part[cell.index()]);
        ways.extend((from != to).then_some([from.min(to), from.max(to)]));
    }
    ways.iter().flatten().for_each(|part| _ = named.get_mut(part).map(|ways| *ways += 1));
    let (count, dead_ends) = (named.len(), named.values().filter(|&&ways| ways == 1).count());
    let floors = BTreeSet::from_iter(map.whole("floor")?.chunk_by(|a, b| a == b).map(|run| run[0]));
    for (name, value) in [
        ("rooms", count),
        ("floors", floors.len()),
        ("loops", (ways.len() + 1).saturating_sub(count + corridors as usize)),
        ("dead_ends", dead_ends),
        ("gates", areas.gates.len()),
        ("keys", areas.keys.len()),
        ("secret_doors", map.markers_of("secret_door").count()),
    ] {
        report.metric(name, value as f64);
    }
    Ok(())
}

/// A passage between floors whose ends do not lie over each other.
pub(super) fn crooked_stairs(areas: &Areas) -> Result<Option<String>, MapError> {
    let floors = areas.map.whole("floor")?;
    let within_floor = |cell: Cell| {
        let (x, y) = areas.grid.position(cell);
        let row = &floors[cell.index() - x as usize..cell.index()];
        (row.iter().rev().take_while(|&&floor| floor == floors[cell.index()]).count(), y)
    };
    let mut between = areas
        .map
        .links_of("passage")
        .filter(|link| floors[link.from.index()] != floors[link.to.index()]);
    let crooked = between.find(|link| within_floor(link.from) != within_floor(link.to));
    Ok(crooked.map(|link| {
        format!("the passage at {} ends at another place of its floor", areas.place(link.from))
    }))
}
