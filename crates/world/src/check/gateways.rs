//! The promise about gateways: a traveler who arrives at one is safe, and can go back.

use mapwright_map::{Map, Marker, Report};
use serde_json::Value as Json;

use super::features::{Matter, VolumeMatter, position, triple};

pub(super) fn check(map: &Map, cells: &VolumeMatter, report: &mut Report) {
    let gateways = map.recipe["gateways"].as_object().into_iter().flatten();
    let has_an_end_here = |(_, gateway): &(&String, &Json)| {
        super::dimension(map).is_some_and(|name| gateway["ends"].get(name).is_some())
    };
    let (ids, ends) =
        (Vec::from_iter(gateways.filter(has_an_end_here)), || map.markers_of("gateway"));
    for (id, _) in &ids {
        let count = ends().filter(|end| end.text("name") == Some(id)).count();
        report.metric(format!("gateways.{id}"), count as f64);
    }
    if !ids.is_empty() || ends().next().is_some() {
        report.promise_unless("gateways_are_safe", ends().find_map(|end| danger(end, cells)));
    }
}

fn danger(end: &Marker, cells: &VolumeMatter) -> Option<String> {
    let to = end.fields.get("to").filter(|to| to["dimension"].is_string());
    let (Some(at @ [x, y, z]), Some(_)) = (position(end), to.and_then(|to| triple(&to["at"])))
    else {
        return Some(format!("the gateway in cell {} has no sound `at` and `to`", end.cell.0));
    };
    let is_open = |up| matches!(cells.at(at, [0, up, 0]), Some(Matter::Air | Matter::Plant));
    let mut around = (0..27).map(|index| [index % 3 - 1, index / 9, index / 3 % 3 - 1]);
    let fault = if cells.at(at, [0, -1, 0]) != Some(Matter::Solid) {
        "has no ground"
    } else if around.any(|offset| cells.at(at, offset) == Some(Matter::Fluid)) {
        "touches a fluid"
    } else if !(is_open(0) && is_open(1)) {
        "has no room"
    } else {
        return None;
    };
    Some(format!("the gateway at {x}, {y}, {z} {fault}"))
}
