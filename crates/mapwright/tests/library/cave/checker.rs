//! The checker catches broken caves.

use mapwright::check;
use serde_json::{Value, json};

use super::*;

/// The promises that a cave breaks after an edit of its document.
fn broken_by(edit: impl Fn(&mut Value)) -> Vec<String> {
    broken_in(&cave("", 1), edit)
}

pub fn broken_in(map: &Map, edit: impl Fn(&mut Value)) -> Vec<String> {
    let mut document: Value = serde_json::from_str(&map.to_json()).unwrap();
    document["digest"].take();
    edit(&mut document);
    let report = check(&Map::from_json(&document.to_string()).unwrap()).unwrap();
    let report: Value = serde_json::from_str(&report.to_json()).unwrap();
    let broken =
        report["promises"].as_array().unwrap().iter().filter(|promise| promise["held"] == false);
    broken.map(|promise| promise["name"].as_str().unwrap().to_owned()).collect()
}

fn set_cell(document: &mut Value, cell: usize, open: bool) {
    let tiles = &document["layers"]["tile"]["legend"].as_array().unwrap();
    let tile = tiles.iter().position(|tile| tile["name"] == if open { "moss" } else { "none" });
    for (layer, value) in
        [("open", usize::from(open)), ("walkable", usize::from(open)), ("tile", tile.unwrap())]
    {
        document["layers"][layer]["cells"][cell] = json!(value);
    }
}

fn marker<'a>(document: &'a mut Value, kind: &str) -> &'a mut Value {
    document["markers"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .find(|marker| marker["type"] == kind)
        .unwrap()
}

#[test]
fn a_broken_floor_is_caught() {
    assert!(broken_by(|_| {}).is_empty());
    assert_eq!(broken_by(|map| set_cell(map, 0, true)), ["one_piece", "closed_border"]);
    assert_eq!(broken_by(|map| map["recipe"]["open_share"] = json!(0.356)), ["open_share"]);
    assert_eq!(broken_by(|map| map["recipe"]["walker_width"] = json!(3)), ["one_piece"]);
    assert_eq!(broken_by(|map| map["layers"]["rotation"]["cells"][0] = json!(-7)), ["tiles"]);
}

#[test]
fn misplaced_contents_are_caught() {
    let beside_the_start = |kind| {
        broken_by(|map| {
            let start = marker(map, "start")["cell"].as_u64().unwrap();
            marker(map, kind)["cell"] = json!(start + 1);
        })
    };
    assert_eq!(beside_the_start("exit"), ["start_and_exit"]);
    assert_eq!(beside_the_start("loot"), ["spawns"]);
    assert_eq!(beside_the_start("altar"), ["set_pieces"]);
    assert_eq!(broken_by(|map| marker(map, "monster")["level"] = json!(6)), ["spawns"]);
    assert_eq!(broken_by(|map| marker(map, "monster")["cell"] = json!(0)), ["reachable_markers"]);
    assert_eq!(broken_by(|map| marker(map, "piece")["origin"][0] = json!(90)), ["set_pieces"]);
}
