//! The checker catches maps that were edited for the worse.

use mapwright::{Map, Recipe, check, generate};
use serde_json::Value;

use super::{document, make, written};

fn broken(document: &Value) -> Vec<String> {
    let report = check(&Map::from_json(&document.to_string()).unwrap()).unwrap();
    report
        .promises()
        .filter(|it| !it.held && it.name != "intact")
        .map(|it| it.name.to_owned())
        .collect()
}

fn first<'a>(document: &'a mut Value, list: &str, kind: &str) -> &'a mut Value {
    document[list].as_array_mut().unwrap().iter_mut().find(|it| it["type"] == kind).unwrap()
}

#[test]
fn a_moved_key_a_broken_wall_and_a_sealed_cell_are_caught() {
    let text = written("a-z:red red@a").replacen(
        '{',
        r#"{"corridors": {"length": [0, 0], "centered": true},"#,
        1,
    );
    let whole = document(&make(&text, 1).unwrap());
    let edited = |edit: &dyn Fn(&mut Value)| {
        let mut map = whole.clone();
        edit(&mut map);
        broken(&map)
    };
    assert!(edited(&|_| ()).is_empty());
    let moved = edited(&|map| {
        first(map, "markers", "key")["cell"] = first(map, "markers", "exit")["cell"].clone()
    });
    assert_eq!(moved, ["no_traps", "all_is_reached"]);
    assert_eq!(
        edited(&|map| map["layers"]["walkable"]["cells"][0] = 1.into())[0],
        "all_is_reached"
    );

    let gate = first(&mut whole.clone(), "markers", "gate")["cell"].as_u64().unwrap() as usize;
    let width = whole["space"]["width"].as_u64().unwrap() as usize;
    let [along, across] =
        if whole["layers"]["walkable"]["cells"][gate + 1] == 1 { [1, width] } else { [width, 1] };
    let breach = |map: &mut Value| map["layers"]["walkable"]["cells"][gate + across] = 1.into();
    assert_eq!(edited(&breach), ["gates_hold"]);
    let corner = |map: &mut Value| {
        breach(map);
        map["layers"]["walkable"]["cells"][gate + across + along] = 0.into();
    };
    assert_eq!(edited(&corner), ["gates_hold"]);
}

#[test]
fn stairs_that_were_moved_and_a_limit_that_is_missed_are_caught() {
    let whole = document(&generate(&Recipe::preset("keep").unwrap(), 1).unwrap());
    let mut map = whole.clone();
    let stairs = first(&mut map, "links", "passage");
    stairs["to"] = (stairs["to"].as_u64().unwrap() + 1).into();
    assert_eq!(broken(&map), ["stairs_line_up"]);
    let mut map = whole;
    map["recipe"]["limits"]["backtracking"] = [0.9, 1.0].into();
    assert_eq!(broken(&map), ["limits_hold"]);
}
