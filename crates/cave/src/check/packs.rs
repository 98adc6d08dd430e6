//! The promises that spawns keep their spacing, and come in their packs.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_core::Cancelable;
use mapwright_grid::spawns::Spawn;
use mapwright_map::{Cell, Marker};

use super::Cave;

/// How many more than its count a spawn may have, as its last pack is whole.
pub(super) fn surplus(spawn: &Spawn) -> f64 {
    let packs = spawn.table.values().filter_map(|line| line.pack).chain(spawn.pack);
    packs.map(|[least, _]| least - 1).max().unwrap_or(0).into()
}

pub(super) fn crowded(cave: &Cave, id: &str, spawn: &Spawn, markers: &[&Marker]) -> Option<String> {
    let spacing = spawn.spacing? as i32;
    let mut by_square = BTreeMap::<_, Vec<&Marker>>::new();
    for marker in markers.iter().until_canceled(cave.cancel) {
        let ((x, y), pack) = (cave.grid.position(marker.cell), marker.number("pack"));
        let (column, row) = (x / spacing, y / spacing);
        let around = (row - 1..=row + 1)
            .flat_map(|row| by_square.range((row, column - 1)..=(row, column + 1)));
        for other in around.flat_map(|(_, others)| others) {
            let (u, v) = cave.grid.position(other.cell);
            let are_mates = pack.is_some() && pack == other.number("pack");
            if !are_mates && (x - u).pow(2) + (y - v).pow(2) < spacing.pow(2) {
                let [one, other] = [marker.cell, other.cell].map(|cell| cave.place(cell));
                return Some(format!("the `{id}` at {one} is too near the one at {other}"));
            }
        }
        by_square.entry((row, column)).or_default().push(marker);
    }
    None
}

pub(super) fn misshapen(
    cave: &Cave,
    id: &str,
    spawn: &Spawn,
    markers: &[&Marker],
) -> Option<String> {
    let sizes_of = |marker: &Marker| {
        let line = marker.text("name").and_then(|name| spawn.table.get(name));
        line.and_then(|line| line.pack).or(spawn.pack)
    };
    let mut packs = BTreeMap::<_, Vec<&Marker>>::new();
    for marker in markers {
        match marker.number("pack") {
            Some(number) => packs.entry(number as u64).or_default().push(marker),
            None if sizes_of(marker).is_none() => {}
            None => {
                return Some(format!("the `{id}` at {} is in no pack", cave.place(marker.cell)));
            }
        }
    }
    packs.values().until_canceled(cave.cancel).find_map(|pack| {
        let [least, most] = sizes_of(pack[0]).unwrap_or([1, 1]);
        let is_alike = |other: &&Marker| {
            ["name", "level"].iter().all(|&key| other.fields.get(key) == pack[0].fields.get(key))
        };
        let leads = |first: &&Marker| {
            let near = within(cave, first.cell, spawn.pack_radius());
            pack.iter().all(|member| near.contains(&member.cell))
        };
        let fault = if !(least..=most).contains(&(pack.len() as u32)) {
            format!("has {} members", pack.len())
        } else if !pack.iter().all(is_alike) {
            "has unlike members".to_owned()
        } else {
            (!pack.iter().any(leads)).then(|| "is not together".to_owned())?
        };
        Some(format!("the pack of `{id}` at {} {fault}", cave.place(pack[0].cell)))
    })
}

fn within(cave: &Cave, from: Cell, steps: u32) -> BTreeSet<Cell> {
    let (mut near, mut last) = (BTreeSet::from([from]), vec![from]);
    for _ in 0..steps {
        let next = last.iter().flat_map(|&cell| cave.map.space.neighbours(cell));
        last = next.filter(|&cell| cave.is_walkable(cell) && near.insert(cell)).collect();
    }
    near
}
