//! The checker catches maps that were broken on purpose.

use mapwright::{Export, Map, Recipe, Routes, check, generate};
use serde_json::{Value as Json, json};

use super::{extend, routes};

/// The map with its document edited, and without the digest that would give that away.
pub fn edited(map: &Map, edit: impl FnOnce(&mut Json)) -> Map {
    let mut document: Json = serde_json::from_str(&map.to_json()).unwrap();
    edit(&mut document);
    document["digest"] = Map::from_json(&document.to_string()).unwrap().digest().into();
    Map::from_json(&document.to_string()).unwrap()
}

pub fn with_recipe(map: &Map, recipe: &Recipe) -> Map {
    edited(map, |document| document["recipe"] = serde_json::from_str(&recipe.to_json()).unwrap())
}

pub fn assert_breaks(map: &Map, promise: &str) {
    let report = check(map).unwrap();
    assert!(
        report.promises().any(|found| found.name == promise && !found.held),
        "{promise}: {report}"
    );
}

fn spire() -> Routes {
    routes(&Recipe::preset("spire").unwrap(), 7)
}

fn row(routes: &Routes, row: u32) -> Vec<usize> {
    routes.nodes().filter(|node| node.row == row).map(|node| node.id).collect()
}

#[test]
fn broken_paths_are_caught() {
    let routes = spire();
    let (first, second) = (row(&routes, 1), row(&routes, 2));
    let with_link = |from: usize, to: usize| {
        let link = json!({"type": "path", "from": from, "to": to});
        edited(routes.map(), |document| document["links"].as_array_mut().unwrap().push(link))
    };
    let across = with_link(first[0], second[second.len() - 1]);
    assert_breaks(&across, "short_steps");
    assert_breaks(&across, "no_crossings");
    assert_breaks(&with_link(0, second[0]), "rows_and_columns");
    assert_breaks(&with_link(0, first[0]), "rows_and_columns");
    let cut = edited(routes.map(), |document| _ = document["links"].as_array_mut().unwrap().pop());
    assert_breaks(&cut, "every_node_on_a_route");
    let dragged =
        edited(routes.map(), |document| document["space"]["positions"][first[0]][0] = 9.into());
    assert_breaks(&dragged, "no_crossings");
}

#[test]
fn changed_nodes_are_caught() {
    let routes = spire();
    let copy = |layer: &str, from: usize, to: usize| {
        edited(routes.map(), |document| {
            let cells = &mut document["layers"][layer]["cells"];
            cells[to] = cells[from].clone();
        })
    };
    let rest = row(&routes, 15)[0];
    assert_breaks(&copy("type", rest, 1), "fixed_rows");
    assert_breaks(&copy("type", rest, row(&routes, 2)[0]), "row_limits");
    assert_breaks(&copy("type", rest, row(&routes, 14)[0]), "not_after");
    assert_breaks(&copy("type", rest, row(&routes, 2)[0]), "exact_counts");
    assert_breaks(&copy("seed", 1, 2), "own_seeds");
    assert_breaks(&copy("encounter", routes.final_node(), 1), "encounters");
    let fork =
        routes.nodes().find(|node| (1..8).contains(&node.row) && routes.next(node.id).len() > 1);
    let offered = routes.next(fork.unwrap().id);
    assert_breaks(&copy("type", offered[0], offered[1]), "siblings_differ");
}

#[test]
fn a_map_fails_a_stricter_recipe() {
    let cases = [
        ("first_rooms = { min = 1, max = 2 }", "first_rooms"),
        ("min_density = 0.8", "density"),
        ("types.event.weight = 26", "exact_counts"),
        ("types.combat.repeats = \"never\"", "encounters"),
        ("rules.frequent_choices.at_most = 2", "rules.frequent_choices"),
        ("rules.even = { type = \"score_gap\", score = \"risk\", at_most = 1 }", "rules.even"),
        ("height = 16", "rows_and_columns"),
    ];
    for (line, promise) in cases {
        assert_breaks(&with_recipe(spire().map(), &extend("spire", line)), promise);
    }
    let tall = generate(&extend("trail", "height = 40"), 1).unwrap();
    let strict = extend("trail", "height = 40\ntypes.combat.repeats = \"on_other_routes\"");
    assert_breaks(&with_recipe(&tall, &strict), "encounters");
}

#[test]
fn wild_rows_and_columns_are_reported_and_can_still_be_shown() {
    let routes = spire();
    for layer in ["row", "column"] {
        for value in [i32::MIN, -1, i32::MAX] {
            let map = edited(routes.map(), |document| {
                document["layers"][layer]["cells"][9] = value.into()
            });
            assert_breaks(&map, "rows_and_columns");
            assert!(map.preview(80, 40, &Export::new().pixels(4)).is_ok());
        }
    }
}
