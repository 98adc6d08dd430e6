//! The map document, written and read back.

use mapwright_map::*;
use serde_json::{Value, json};

fn sample() -> Map {
    let mut map = Map::new(Space::Grid(Grid::new(Shape::Hex, 2, 2)));
    let legend =
        vec![Entry::new("land").color(Color::hex(0x6a9c4a)), Entry::new("lake").with("depth", 2.0)];
    map.add_layer("water", Layer::named(legend, [0, 0, 1, 0]));
    map.add_layer("slope", Layer::numbers(vec![0.1, 1.0, -0.0, 1e-7]));
    map.add_layer("food", Layer::numbers(vec![2.0, 1.0, 0.0, 3.0]));
    map.markers.push(Marker::new("start", Cell(3)).with("player", 0));
    map.links.push(Link::new("river", Cell(0), Cell(1)));
    let mut volume =
        Volume::new([0, -1, 0], [2, 1, 2], vec![Entry::new("air"), Entry::new("rock")]);
    [(1, 1), (1, 2), (0, 0), (0, 1)]
        .into_iter()
        .for_each(|(block, count)| volume.push(block, count));
    map.volume = Some(volume);
    map
}

fn document() -> Value {
    serde_json::from_str(&sample().to_json()).unwrap()
}

fn edited(pointer: &str, value: Value) -> Result<Map, MapError> {
    let mut document = document();
    *document.pointer_mut(pointer).unwrap() = value;
    Map::from_json(&document.to_string())
}

#[test]
fn the_document_has_the_documented_names() {
    let document = document();
    assert_eq!(json!([document["format"], document["version"]]), json!(["mapwright-map", 1]));
    assert_eq!(
        document["space"],
        json!({"shape": "hex", "width": 2, "height": 2, "wrap": [false, false]})
    );
    assert_eq!(document["layers"]["food"], json!({"cells": [2, 1, 0, 3]}));
    assert_eq!(document["markers"], json!([{"type": "start", "cell": 3, "player": 0}]));
    assert_eq!(document["volume"]["runs"], json!([1, 3, 0, 1]));
}

#[test]
fn a_graph_survives_the_round_trip() {
    let (positions, neighbours) =
        (vec![vec![0.0, 0.5], vec![1.0, 2.0]], vec![vec![Cell(1)], vec![Cell(0)]]);
    let mut map = Map::new(Space::Graph(Graph { positions, neighbours, ..Graph::default() }));
    map.add_layer("row", Layer::whole([0, 1]));
    assert!(map.to_json().contains(r#""space":{"shape":"graph","positions":"#));
    assert_eq!(Map::from_json(&map.to_json()).unwrap().space, map.space);
}

#[test]
fn unknown_fields_survive_at_every_level() {
    let mut document = document();
    for place in [
        "",
        "/space",
        "/layers/food",
        "/layers/water/legend/0",
        "/markers/0",
        "/links/0",
        "/volume",
    ] {
        document.pointer_mut(place).unwrap()["mine"] = json!({"at": place});
    }
    let again = Map::from_json(&document.to_string()).unwrap().to_json();
    assert_eq!(serde_json::from_str::<Value>(&again).unwrap(), document);
}

#[test]
fn the_digest_follows_content_and_not_spelling_or_metrics() {
    let digest = |pointer, value| edited(pointer, value).unwrap().digest();
    assert_eq!(digest("/layers/water/legend/1/depth", json!(2)), sample().digest());
    assert_eq!(digest("/layers/food/cells/0", json!(2.0)), sample().digest());
    assert_eq!(digest("/metrics", json!({"new": 1})), sample().digest());
    for pointer in
        ["/layers/food/cells/0", "/layers/slope/cells/0", "/markers/0/player", "/links/0/from"]
    {
        assert_ne!(digest(pointer, json!(1)), sample().digest(), "{pointer}");
    }
    assert_ne!(digest("/volume/runs", json!([1, 4])), sample().digest());
}

#[test]
fn a_damaged_map_is_refused_with_the_part_at_fault() {
    let cases = [
        ("/format", json!("other"), "not a map document"),
        ("/version", json!(2), "format version 2"),
        ("/space/width", json!(0), "`space` must have from 1"),
        ("/layers/food/cells", json!([1]), "`food` has 1 cells, and the space 4"),
        ("/layers/water/cells/2", json!(2), "`water` has a number at cell 2"),
        ("/markers/0/cell", json!(4), "`markers[0]` lies outside"),
        ("/links/0/to", json!(4), "`links[0]` lies outside"),
        ("/volume/runs", json!([1, 5]), "fill 4 blocks, not 5"),
        ("/volume/runs", json!([2, 4]), "not in the legend"),
        ("/markers/0/cell", json!("x"), "at line 1 column"),
    ];
    for (pointer, value, cause) in cases {
        let message = edited(pointer, value).unwrap_err().message;
        assert!(message.contains(cause), "{message}");
    }
}
