//! The promises about the start, the exit and the spawns.

use mapwright_core::{Cancelable, Canceled};
use mapwright_grid::spawns::Spawn;
use mapwright_map::{Cell, Marker, Report};

use super::{Cave, packs};

/// The fewest steps from the start to each cell that can be reached.
struct Steps {
    to: Vec<Option<u32>>,
    longest: u32,
}

pub(super) fn check(
    cave: &Cave,
    to: Vec<Option<u32>>,
    in_piece: &[bool],
    report: &mut Report,
) -> Result<(), Canceled> {
    let steps = Steps { longest: to.iter().flatten().copied().max().unwrap_or(0), to };
    cave.cancel.check()?;
    let exit = way_out(cave, &steps, in_piece);
    if let Ok(length) = exit {
        report.metric("exit_steps", length.into());
    }
    report.promise_unless("start_and_exit", exit.err());
    report.metric("chambers", cave.map.markers_of("chamber").count() as f64);
    let stray =
        cave.map.markers.iter().find(|marker| {
            !cave.is_walkable(marker.cell) || steps.to[marker.cell.index()].is_none()
        });
    let stray = stray.map(|marker| {
        format!("the `{}` at {} cannot be reached", marker.kind, cave.place(marker.cell))
    });
    report.promise_unless("reachable_markers", stray);

    let mut faults = Vec::new();
    for (id, spawn) in &cave.settings.spawns {
        cave.cancel.check()?;
        let markers: Vec<_> =
            cave.map.markers_of(id).filter(|marker| marker.text("piece").is_none()).collect();
        report.metric(format!("spawns_{id}"), markers.len() as f64);
        let wanted = wanted(cave, spawn);
        if !(-0.5..=0.5 + packs::surplus(spawn)).contains(&(markers.len() as f64 - wanted)) {
            faults.push(format!("there are {} of `{id}`, not {wanted:.0}", markers.len()));
        }
        faults.extend(markers.iter().until_canceled(cave.cancel).find_map(|marker| {
            let fault = misplaced(cave, spawn, marker, &steps)?;
            Some(format!("the `{id}` at {} {fault}", cave.place(marker.cell)))
        }));
        faults.extend(packs::crowded(cave, id, spawn, &markers));
        faults.extend(packs::misshapen(cave, id, spawn, &markers));
    }
    if !cave.settings.spawns.is_empty() {
        report.promise_unless("spawns", faults.into_iter().next());
    }
    Ok(())
}

/// The steps from the start to the exit, if both are where they should be.
fn way_out(cave: &Cave, steps: &Steps, in_piece: &[bool]) -> Result<u32, String> {
    let only = |kind: &str, fixed: Option<[u32; 2]>| {
        let markers: Vec<_> = cave.map.markers_of(kind).collect();
        let [marker] = markers[..] else {
            return Err(format!("there are {} markers `{kind}`, not one", markers.len()));
        };
        if fixed.is_some_and(|[x, y]| marker.cell != Cell(y * cave.grid.width + x)) {
            return Err(format!(
                "the {kind} is at {}, not where the recipe puts it",
                cave.place(marker.cell)
            ));
        }
        Ok(marker)
    };
    only("start", cave.settings.start)?;
    let exit = only("exit", cave.settings.exit)?;
    let length = steps.to[exit.cell.index()].ok_or("no way leads from the start to the exit")?;
    if length == 0 {
        return Err("the exit is on the start's cell".to_owned());
    }
    let outside = steps.to.iter().zip(in_piece).filter(|&(_, &in_piece)| !in_piece);
    let farthest = if length == steps.longest {
        length
    } else {
        outside.filter_map(|(steps, _)| *steps).max().unwrap_or(0)
    };
    if cave.settings.exit.is_none() && exit.text("piece").is_none() && length < farthest {
        return Err(format!(
            "the exit is {length} steps from the start, and another cell {farthest}"
        ));
    }
    Ok(length)
}

fn lists(biomes: &[String], name: &String) -> bool {
    biomes.is_empty() || biomes.contains(name)
}

fn wanted(cave: &Cave, spawn: &Spawn) -> f64 {
    let (legend, biomes) = cave.biome;
    let counts = Vec::from_iter(legend.iter().map(|it| i32::from(lists(&spawn.biomes, &it.name))));
    let cells: i32 = if spawn.biomes.is_empty() {
        cave.walkable.iter().map(|&walkable| walkable & 1).sum()
    } else {
        let cells = biomes.iter().zip(cave.walkable);
        cells.map(|(&biome, &walkable)| counts[biome as usize] & walkable).sum()
    };
    spawn.density * f64::from(cells) + f64::from(spawn.count)
}

fn misplaced(cave: &Cave, spawn: &Spawn, marker: &Marker, steps: &Steps) -> Option<String> {
    let walk = steps.to[marker.cell.index()]?;
    let biome = cave.biome_at(marker.cell);
    let depth = f64::from(walk) / f64::from(steps.longest.max(1));
    let suits = |biomes: &[String], [least, most]: [f64; 2]| {
        lists(biomes, biome) && least <= depth && depth <= most
    };
    let ((x, y), (u, v)) = (cave.grid.position(marker.cell), cave.grid.position(cave.start()?));
    let line = marker.text("name").and_then(|name| spawn.table.get(name));
    let has_level = |[lowest, highest]: [u32; 2]| {
        marker
            .number("level")
            .is_some_and(|level| (lowest.into()..=highest.into()).contains(&level))
    };
    if (x - u).abs().max((y - v).abs()) <= 1 {
        Some("is beside the start".to_owned())
    } else if walk < spawn.min_distance || spawn.max_distance.is_some_and(|most| walk > most) {
        Some(format!("is {walk} steps from the start"))
    } else if !suits(&spawn.biomes, spawn.depth)
        || !spawn.table.is_empty() && !line.is_some_and(|line| suits(&line.biomes, line.depth))
    {
        Some(format!("does not belong in `{biome}` at depth {depth:.2}"))
    } else {
        spawn
            .levels
            .filter(|&levels| !has_level(levels))
            .map(|[lowest, highest]| format!("has no level from {lowest} to {highest}"))
    }
}
