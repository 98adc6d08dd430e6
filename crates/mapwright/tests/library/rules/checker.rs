//! The checker catches maps that were broken by hand.

use mapwright::{Export, Map, check};
use serde_json::{Value as Json, json};

use super::make;

const OPEN: &str =
    "ProcAlgorithm: 0\nProcSet: {0;1}\nSymmetry: rotate(180)\nConnect: 0\nPlayers: 2";
const TYPES: [&str; 4] = ["SqrMap", "HexMap", "GlobeMap", "SiteMap"];

fn edited(kind: &str, edit: impl FnOnce(&mut Json)) -> Map {
    let mut document = make(&format!("MapType: {kind}\n{OPEN}"), 1).document;
    document["digest"] = Json::Null;
    edit(&mut document);
    Map::from_json(&document.to_string()).unwrap()
}

fn broken(kind: &str, edit: impl FnOnce(&mut Json)) -> Vec<String> {
    let report = check(&edited(kind, edit)).unwrap();
    report
        .promises()
        .filter(|promise| !promise.held)
        .map(|promise| promise.name.to_owned())
        .collect()
}

#[test]
fn one_changed_cell_breaks_symmetry_and_may_be_illegal() {
    for kind in TYPES {
        assert_eq!(
            broken(kind, |map| map["layers"]["state"]["cells"][7] = json!(1)),
            ["symmetric"]
        );
        assert_eq!(
            broken(kind, |map| map["layers"]["state"]["cells"][7] = json!(0.5)),
            ["legal", "symmetric"]
        );
    }
}

#[test]
fn a_wall_breaks_the_connection_and_parts_the_starts() {
    let wall = |map: &mut Json| {
        (180..220).for_each(|cell| map["layers"]["state"]["cells"][cell] = json!(1))
    };
    assert_eq!(broken("SqrMap", wall), ["connected", "starts"]);
}

#[test]
fn a_moved_or_missing_start_is_caught() {
    for kind in TYPES {
        assert_eq!(broken(kind, |map| map["markers"][0]["cell"] = json!(7)), ["starts"]);
        assert_eq!(broken(kind, |map| map["markers"] = json!([])), ["starts"]);
    }
}

#[test]
fn a_damaged_space_gives_an_error_or_a_broken_promise() {
    type Edit = fn(&mut Json);
    let damage: [(&str, Edit); 5] = [
        ("HexMap", |map| map["space"]["centre"] = json!("middle")),
        ("HexMap", |map| map["space"]["centre"] = json!([1e300, -1e300])),
        ("GlobeMap", |map| map["space"]["positions"][3] = json!([0, 0, 0])),
        ("SiteMap", |map| map["space"]["positions"][3] = json!([1e300, 0])),
        ("SiteMap", |map| map["space"]["neighbours"][0] = json!([])),
    ];
    for (kind, edit) in damage {
        let map = edited(kind, edit);
        assert!(!check(&map).is_ok_and(|report| report.passed()), "{kind}");
        for view in ["map", "3d"] {
            map.export("map.svg", &Export::new().view(view)).unwrap();
        }
    }
}
