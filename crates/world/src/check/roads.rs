//! The figures of a map's roads, and the promise that each road and street can be walked.

use mapwright_map::{Cell, Grid, Link, Map, Report, Volume};

use super::walker::Walker;
use crate::model::COARSEST_WITH_ROADS;

/// How far a walk may stray from the rectangle around the ends of a road's link, and of a street's.
const LEEWAYS: [(&str, i64); 2] = [("road", 3), ("street", 128)];

pub(super) fn measure(map: &Map, grid: &Grid, report: &mut Report) {
    let mut sets = super::settings(map)["structure_sets"].as_object().into_iter().flatten();
    if sets.any(|(_, set)| set.get("roads").is_some())
        && grid.scale.unwrap_or(1) <= COARSEST_WITH_ROADS
    {
        let length = |sum, link| sum + super::length(link, grid);
        report.metric("road_length", map.links_of("road").fold(0.0, length).round());
    }
}

pub(super) fn check(map: &Map, volume: &Volume, walker: &Walker, report: &mut Report) {
    let mut structures = super::settings(map)["structures"].as_object().into_iter().flatten();
    let links = || {
        LEEWAYS
            .into_iter()
            .flat_map(|(kind, leeway)| map.links_of(kind).map(move |link| (link, leeway)))
    };
    if structures.any(|(_, it)| it.get("grading").is_some()) || links().next().is_some() {
        let fault = links().find_map(|(link, leeway)| hindrance(link, leeway, volume, walker));
        report.promise_unless("roads_can_be_walked", fault);
    }
}

fn hindrance(link: &Link, leeway: i64, volume: &Volume, walker: &Walker) -> Option<String> {
    let feet = |end: usize, Cell(cell): Cell| {
        let y = link.fields.get("levels")?.get(end)?.as_i64()?.checked_add(1)?;
        let [x, z] = [(0, cell % volume.size[0]), (2, cell / volume.size[0])]
            .map(|(axis, by)| volume.origin[axis].saturating_add(by.into()));
        Some([x, y, z])
    };
    let Some((from @ [x, y, z], to)) = feet(0, link.from).zip(feet(1, link.to)) else {
        return Some(format!("the {} in cell {} has no sound `levels`", link.kind, link.from.0));
    };
    let is_near = |at: [i64; 3]| {
        [0, 2].iter().all(|&axis| {
            (from[axis].min(to[axis]).saturating_sub(leeway)
                ..=from[axis].max(to[axis]).saturating_add(leeway))
                .contains(&at[axis])
        })
    };
    let is_walked =
        walker.can_stand(from) && walker.can_stand(to) && walker.reaches(from, to, is_near);
    (!is_walked).then(|| format!("the {} cannot be walked from {x}, {y}, {z}", link.kind))
}
