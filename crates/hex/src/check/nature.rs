//! Rivers, and the rules about where things may stand.

use std::collections::BTreeSet;

use mapwright_map::{Cell, MapError, Report};

use super::Survey;
use crate::recipe::{NONE, Place};

pub fn check(survey: &Survey, report: &mut Report) -> Result<(), MapError> {
    let elevation = survey.map.whole("elevation")?;
    let edges: BTreeSet<_> = survey.map.links_of("river").map(|it| (it.from, it.to)).collect();
    let fault = edges.iter().find_map(|&edge| {
        Some(format!(
            "the river at {} {}",
            survey.place(edge.0),
            bad_edge(survey, elevation, &edges, edge)?
        ))
    });
    report.promise_unless("rivers", fault);
    report.metric("river_edges", edges.len() as f64);
    report.promise_unless("placement", misplaced(survey).or_else(|| clashing_biomes(survey)));
    let (mut borders, mut on_rivers) = (0.0, 0.0);
    for cell in
        survey.grid.cells().filter(|&cell| survey.is_land(cell) && survey.owner(cell).is_some())
    {
        survey.map.space.neighbours(cell).for_each(|other| {
            if survey.owner(other) > survey.owner(cell) && survey.is_land(other) {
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
    survey: &Survey,
    elevation: &[i32],
    edges: &BTreeSet<(Cell, Cell)>,
    (left, right): (Cell, Cell),
) -> Option<&'static str> {
    let around: Vec<_> = survey.grid.around(left).collect();
    let Some(side) = around.iter().position(|&other| other == Some(right)) else {
        return Some("has banks that do not touch");
    };
    let (Some(ahead), Some(behind)) = (around[(side + 5) % 6], around[(side + 1) % 6]) else {
        return Some("runs off the map");
    };
    if !survey.is_land(left) || !survey.is_land(right) {
        return Some("runs along a shore");
    }
    if elevation[ahead.index()] >= elevation[behind.index()] {
        return Some("does not run downhill");
    }
    match [(left, ahead), (ahead, right)].iter().filter(|next| edges.contains(next)).count() {
        0 if survey.is_land(ahead) => Some("ends on dry land"),
        2 => Some("forks"),
        _ => None,
    }
}

fn stands(survey: &Survey, place: &Place, cell: Cell) -> bool {
    let listed = |names: &[String], name: &str, otherwise: bool| {
        if names.is_empty() { otherwise } else { names.iter().any(|it| it == name) }
    };
    let (shape, feature) = (survey.shape.name(cell), survey.feature.name(cell));
    listed(&place.terrains, survey.terrain.name(cell), survey.is_land(cell))
        && listed(
            &place.shapes,
            shape,
            survey.settings.shapes.get(shape).is_some_and(|it| it.walkable),
        )
        && listed(&place.features, feature, true)
        && place.river.is_none_or(|wanted| wanted == survey.is_bank[cell.index()])
}

fn misplaced(survey: &Survey) -> Option<String> {
    let settings = survey.settings;
    let feature =
        survey.feature.table(|name| settings.features.get(name).or(settings.wonders.get(name)));
    survey.grid.cells().find_map(|cell| {
        let touches = |name: &String| {
            let is_it =
                |other| survey.terrain.name(other) == name || survey.feature.name(other) == name;
            survey.map.space.neighbours(cell).any(is_it)
        };
        let resource = survey.resource.name(cell);
        let is_amiss = |it: &crate::recipe::Feature| {
            !stands(survey, &it.on, cell) || it.never_beside.iter().any(touches)
        };
        let is_in_place = |it: &crate::recipe::Resource| {
            let is_near = |least| survey.starts.iter().any(|&at| survey.distance(at, cell) < least);
            stands(survey, &it.on, cell) && !it.start_distance.is_some_and(is_near)
        };
        let wrong = if feature(cell).is_some_and(is_amiss) {
            survey.feature.name(cell)
        } else if resource != NONE && !settings.resources.get(resource).is_some_and(is_in_place) {
            resource
        } else {
            return None;
        };
        Some(format!("{wrong} may not stand at {}", survey.place(cell)))
    })
}

fn clashing_biomes(survey: &Survey) -> Option<String> {
    let biome = survey.biome;
    let shunned =
        biome.table(|name| survey.settings.biomes.get(name).map_or(&[][..], |it| &it.never_beside));
    survey.grid.cells().filter(|&cell| survey.is_land(cell) && !shunned(cell).is_empty()).find_map(
        |cell| {
            let others = survey.map.space.neighbours(cell);
            let other = others
                .filter(|&other| biome.index(other) != biome.index(cell) && survey.is_land(other))
                .find(|&other| shunned(cell).iter().any(|name| name == biome.name(other)))?;
            Some(format!(
                "{} touches {} at {}",
                biome.name(cell),
                biome.name(other),
                survey.place(cell)
            ))
        },
    )
}
