//! Rivers, and the rules about where things may stand.

use std::collections::BTreeSet;

use mapwright_core::Cancelable;
use mapwright_map::walk::each_neighbour;
use mapwright_map::{Cell, MapError, Report};

use super::CheckedMap;
use crate::recipe::{NONE, Place};

pub fn check(checked: &CheckedMap, report: &mut Report) -> Result<(), MapError> {
    let elevation = checked.map.whole("elevation")?;
    let edges: BTreeSet<_> = checked.map.links_of("river").map(|it| (it.from, it.to)).collect();
    let fault = edges.iter().until_canceled(checked.cancel).find_map(|&edge| {
        Some(format!(
            "the river at {} {}",
            checked.place(edge.0),
            bad_edge(checked, elevation, &edges, edge)?
        ))
    });
    report.promise_unless("rivers", fault);
    report.metric("river_edges", edges.len() as f64);
    report.promise_unless("placement", misplaced(checked).or_else(|| clashing_biomes(checked)));
    let (mut borders, mut on_rivers) = (0.0, 0.0);
    for cell in checked
        .grid
        .cells()
        .until_canceled(checked.cancel)
        .filter(|&cell| checked.is_land(cell) && checked.owner(cell).is_some())
    {
        each_neighbour(&checked.map.space, cell, |other| {
            if checked.owner(other) > checked.owner(cell) && checked.is_land(other) {
                borders += 1.0;
                on_rivers +=
                    f64::from(edges.contains(&(cell, other)) || edges.contains(&(other, cell)));
            }
        });
    }
    report.metric("borders_on_rivers", on_rivers / borders);
    Ok(())
}

/// Since every edge falls, and leads to water or to another edge, every river reaches water.
fn bad_edge(
    checked: &CheckedMap,
    elevation: &[i32],
    edges: &BTreeSet<(Cell, Cell)>,
    (left, right): (Cell, Cell),
) -> Option<&'static str> {
    let mut around = checked.grid.around(left);
    let around = [(); 6].map(|()| around.next().flatten());
    let Some(side) = around.iter().position(|&other| other == Some(right)) else {
        return Some("has banks that do not touch");
    };
    let (Some(ahead), Some(behind)) = (around[(side + 5) % 6], around[(side + 1) % 6]) else {
        return Some("runs off the map");
    };
    if !checked.is_land(left) || !checked.is_land(right) {
        return Some("runs along a shore");
    }
    if elevation[ahead.index()] >= elevation[behind.index()] {
        return Some("does not run downhill");
    }
    match [(left, ahead), (ahead, right)].iter().filter(|next| edges.contains(next)).count() {
        0 if checked.is_land(ahead) => Some("ends on dry land"),
        2 => Some("forks"),
        _ => None,
    }
}

fn stands(checked: &CheckedMap, place: &Place, cell: Cell) -> bool {
    let listed = |names: &[String], name: &str, otherwise: bool| {
        if names.is_empty() { otherwise } else { names.iter().any(|it| it == name) }
    };
    let (shape, feature) = (checked.shape.name(cell), checked.feature.name(cell));
    let is_walkable = || checked.settings.shapes.get(shape).is_some_and(|it| it.walkable);
    listed(&place.terrains, checked.terrain.name(cell), checked.is_land(cell))
        && listed(&place.shapes, shape, place.shapes.is_empty() && is_walkable())
        && listed(&place.features, feature, true)
        && place.river.is_none_or(|wanted| wanted == checked.is_bank[cell.index()])
}

/// The first neighbor that passes a test.
fn neighbour(checked: &CheckedMap, cell: Cell, test: impl Fn(Cell) -> bool) -> Option<Cell> {
    let mut found = None;
    each_neighbour(&checked.map.space, cell, |it| {
        found = found.or(Some(it).filter(|&it| test(it)))
    });
    found
}

fn misplaced(checked: &CheckedMap) -> Option<String> {
    let settings = checked.settings;
    let feature =
        checked.feature.table(|name| settings.features.get(name).or(settings.wonders.get(name)));
    let rule = checked.resource.table(|name| settings.resources.get(name));
    let is_adorned = checked.resource.table(|name| name != NONE);
    let cells = checked.grid.cells().filter(|&cell| feature(cell).is_some() || is_adorned(cell));
    cells.until_canceled(checked.cancel).find_map(|cell| {
        let touches = |name: &String| {
            let is_it =
                |other| checked.terrain.name(other) == name || checked.feature.name(other) == name;
            neighbour(checked, cell, is_it).is_some()
        };
        let resource = checked.resource.name(cell);
        let is_amiss = |it: &crate::recipe::Feature| {
            !stands(checked, &it.on, cell) || it.never_beside.iter().any(touches)
        };
        let is_in_place = |it: &crate::recipe::Resource| {
            let is_near =
                |least| checked.starts.iter().any(|&at| checked.distance(at, cell) < least);
            stands(checked, &it.on, cell) && !it.start_distance.is_some_and(is_near)
        };
        let wrong = if feature(cell).is_some_and(is_amiss) {
            checked.feature.name(cell)
        } else if is_adorned(cell) && !rule(cell).is_some_and(is_in_place) {
            resource
        } else {
            return None;
        };
        Some(format!("{wrong} may not stand at {}", checked.place(cell)))
    })
}

fn clashing_biomes(checked: &CheckedMap) -> Option<String> {
    let biome = checked.biome;
    let shunned = biome
        .table(|name| checked.settings.biomes.get(name).map_or(&[][..], |it| &it.never_beside));
    checked
        .grid
        .cells()
        .until_canceled(checked.cancel)
        .filter(|&cell| checked.is_land(cell) && !shunned(cell).is_empty())
        .find_map(|cell| {
            let other = neighbour(checked, cell, |other| {
                biome.index(other) != biome.index(cell)
                    && checked.is_land(other)
                    && shunned(cell).iter().any(|name| name == biome.name(other))
            })?;
            Some(format!(
                "{} touches {} at {}",
                biome.name(cell),
                biome.name(other),
                checked.place(cell)
            ))
        })
}
