//! The checker catches a map that was tampered with.

use serde_json::{Value as Json, json};

use super::*;

fn assert_breaks(map: &Map, promise: &str, edit: impl Fn(&mut Json)) {
    let mut document: Json = serde_json::from_str(&map.to_json()).unwrap();
    edit(&mut document);
    let report = mapwright::check(&Map::from_json(&document.to_string()).unwrap()).unwrap();
    assert!(report.promises().any(|it| it.name == promise && !it.held), "{promise}:\n{report}");
}

/// Sets a layer to one number wherever a test holds.
fn paint(document: &mut Json, layer: &str, value: i32, test: impl Fn(usize) -> bool) {
    let cells = document["layers"][layer]["cells"].as_array_mut().unwrap().iter_mut();
    cells.enumerate().filter(|(cell, _)| test(*cell)).for_each(|(_, it)| *it = json!(value));
}

#[test]
fn each_promise_is_caught_when_it_is_broken() {
    let map = &maps("continents", &[], 1)[0];
    let (start, owner, zone) =
        (markers(map, "start")[0], numbers(map, "homeland"), names(map, "zone"));
    let afield = |cell: usize| owner[cell] == 0 && zone[cell] != "start";
    let drop_marker = |document: &mut Json, kind: &str| {
        let markers = document["markers"].as_array_mut().unwrap();
        markers
            .retain(|it| it["type"] != kind || owner[it["cell"].as_u64().unwrap() as usize] != 0);
    };
    for promise in ["fair_starts", "fair_food", "fair_near_land"] {
        assert_breaks(map, promise, |it| paint(it, "food", 100, |cell| cell == start));
    }
    for promise in ["fair_territory", "score_bands"] {
        assert_breaks(map, promise, |it| paint(it, "gold", 4, afield));
    }
    for promise in ["score_bands", "minimum_yields"] {
        assert_breaks(map, promise, |it| paint(it, "food", 0, afield));
    }
    for promise in ["starts_apart", "fair_rivals"] {
        assert_breaks(map, promise, |it| it["markers"][1]["cell"] = json!(start + 1));
    }
    for promise in ["luxuries", "early_resources"] {
        assert_breaks(map, promise, |it| paint(it, "resource", 0, |_| true));
    }
    for promise in ["caps", "placement"] {
        assert_breaks(map, promise, |it| paint(it, "resource", 1, afield));
    }
    assert_breaks(map, "placement", |it| {
        it["recipe"]["resources"]["iron"]["start_distance"] = json!(7)
    });
    assert_breaks(map, "good_starts", |it| paint(it, "walkable", 0, |cell| cell == start));
    assert_breaks(map, "room_to_expand", |it| drop_marker(it, "city_site"));
    assert_breaks(map, "city_states", |it| drop_marker(it, "city_state"));
    assert_breaks(map, "natural_wonders", |it| it["recipe"]["natural_wonders"] = json!(9));
    assert_breaks(map, "rivers", |it| paint(it, "elevation", 1, |_| true));
    assert_breaks(map, "start_biases", |it| {
        it["recipe"]["starts"]["biases"] = json!({"0": "snow"})
    });
    let water = names(map, "water");
    assert_breaks(map, "continents", |it| paint(it, "water", 2, |cell| water[cell] == "ocean"));
    for layout in ["pangaea", "archipelago", "terra", "inland_sea"] {
        assert_breaks(map, layout, |it| it["recipe"]["land"]["layout"] = json!(layout));
    }
}

#[test]
fn a_scattered_team_and_a_broken_mirror_are_caught() {
    let teamed = &maps("continents", &["teams=[[0,1,2,3],[4,5,6,7]]"], 1)[0];
    assert_breaks(teamed, "teams", |it| {
        it["recipe"]["teams"] = json!([[0, 4], [1, 5], [2, 6], [3, 7]])
    });
    let mirrored = &maps("mirrored", &[], 1)[0];
    assert_breaks(mirrored, "mirrored", |it| paint(it, "gold", 9, |cell| cell == 0));
}

#[test]
fn allies_on_two_continents_and_a_port_on_a_pond_are_caught() {
    let small = ["width=60", "height=38", "players=4", "teams=[[0,1],[2,3]]"];
    assert_breaks(&maps("continents", &small, 1)[0], "teams", |it| {
        it["recipe"]["teams"] = json!([[0, 2], [1, 3]])
    });

    let map = &maps("pangaea", &["starts.biases.0=sea"], 1)[0];
    let (water, near) = (names(map, "water"), walk(map, markers(map, "start")[0], |_| true));
    let land = map.layer("water").unwrap().legend().position(|it| it.name == "land").unwrap();
    let is_dam = |cell: usize| near[&cell] == 2 || (near[&cell] == 1 && water[cell] == "ocean");
    assert_breaks(map, "start_biases", |it| paint(it, "water", land as i32, is_dam));
}

#[test]
fn the_promises_of_openings_resources_pins_and_teams_are_caught() {
    let map = &maps("terra", &["teams=[[0,1,2,3],[4,5,6,7]]"], 1)[0];
    let (start, owner) = (markers(map, "start")[0], numbers(map, "homeland"));
    let near = walk(map, start, |_| true);
    for promise in ["fair_openings", "growth"] {
        assert_breaks(map, promise, |it| paint(it, "food", 0, |cell| near[&cell] <= 2));
    }
    assert_breaks(map, "fair_gold", |it| paint(it, "gold", 9, |cell| cell == start));
    for promise in ["strategics", "bonuses"] {
        assert_breaks(map, promise, |it| paint(it, "resource", 0, |cell| owner[cell] == 3));
    }
    assert_breaks(map, "terra", |it| paint(it, "resource", 0, |cell| owner[cell] < 0));
    assert_breaks(map, "terra", |it| it["recipe"]["land"]["new_world_wonders"] = json!(1.0));
    assert_breaks(map, "pinned_starts", |it| it["recipe"]["starts"]["pins"] = json!({"0": [0, 3]}));
    assert_breaks(map, "teams", |it| it["recipe"]["team_layout"] = json!("mixed"));

    let split = &maps("continents", &["teams=[[0,1,2,3],[4,5,6,7]]"], 1)[0];
    assert_breaks(split, "teams", |it| it["recipe"]["team_layout"] = json!("facing"));
    let shared = &maps("continents", &["teams=[[0,1],[2,3],[4,5],[6,7]]"], 1)[0];
    assert_breaks(shared, "teams", |it| it["recipe"]["team_layout"] = json!("apart"));
}

#[test]
fn land_unlike_its_sketch_and_too_few_seas_are_caught() {
    let ring = &maps("ring", &["size=tiny"], 1)[0];
    assert_breaks(ring, "sketch", |it| {
        it["recipe"]["land"]["sketch"] = json!(["?????", "??#??", "?????"])
    });
    let sea = &maps("inland-sea", &["size=tiny"], 1)[0];
    assert_breaks(sea, "inland_sea", |it| it["recipe"]["land"]["seas"] = json!(7));
}
