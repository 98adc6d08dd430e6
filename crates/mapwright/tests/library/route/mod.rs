//! Route maps.

mod acts;
mod checker;
mod errors;
mod play;
mod rules;

use std::collections::{BTreeMap, BTreeSet};

use mapwright::internal::steps;
use mapwright::{Export, Map, Options, Recipe, RouteNode, Routes, check_seeds, generate};

fn extend(preset: &str, more: &str) -> Recipe {
    Recipe::parse(&format!("extends = \"{preset}\"\n{more}")).unwrap()
}

fn routes(recipe: &Recipe, seed: u32) -> Routes {
    Routes::new(generate(recipe, seed).unwrap()).unwrap()
}

/// Every route from a node, found by walking each of them.
fn all_routes(routes: &Routes, from: usize) -> Vec<Vec<RouteNode<'_>>> {
    let mut onward: Vec<_> =
        routes.next(from).iter().flat_map(|&next| all_routes(routes, next)).collect();
    if onward.is_empty() {
        onward.push(Vec::new());
    }
    onward.iter_mut().for_each(|route| route.insert(0, routes.node(from).unwrap()));
    onward
}

fn layer(map: &Map, name: &str) -> Vec<f64> {
    map.layer(name).unwrap().values().collect()
}

#[test]
fn presets_and_their_extremes_keep_every_promise() {
    let cases = [
        ("trail", "", 500),
        ("spire", "", 500),
        ("three-acts", "", 100),
        ("trail", "width = 1", 50),
        ("trail", "width = 32\npaths = { min = 1, max = 64 }\njitter = 0.33", 50),
        ("trail", "height = 3", 200),
        ("trail", "height = 2\ntypes.event.earliest_row = 1\ntypes.shop.earliest_row = 2", 50),
        ("trail", "height = 1000", 2),
        ("trail", "branch_chance = 0", 50),
        ("trail", "branch_chance = 1\njitter = 0.33", 500),
        ("trail", "types.event.weight = 0\ntypes.shop.weight = 0", 50),
        ("trail", "paths = { min = 1, max = 1 }\nmin_density = 0.8", 50),
        ("spire", "width = 2", 50),
        ("spire", "height = 500", 2),
        (
            "spire",
            "height = 500\nrules.r = { type = \"score_gap\", score = \"risk\", at_most = 400 }",
            2,
        ),
        ("spire", "branch_chance = 1", 50),
        ("spire", "types.combat.weight = 0", 50),
        ("three-acts", "width = 4\njitter = 0.33", 50),
    ];
    for (preset, more, seeds) in cases {
        let survey =
            check_seeds(&extend(preset, more), 0..seeds, &Options::new().threads(1)).unwrap();
        assert!(survey.passed(), "{preset} with {more}: {survey}");
    }
}

#[test]
fn weights_become_exact_counts() {
    let recipe = extend("trail", "width = 1\nheight = 27");
    let report = generate(&recipe, 1).unwrap().report();
    let counts =
        ["combat_nodes", "event_nodes", "shop_nodes"].map(|name| report.metric(name).unwrap());
    assert_eq!(counts, [19.0, 5.0, 3.0]);
}

#[test]
fn branches_come_with_their_chance() {
    let forks = |chance: f64| {
        let recipe =
            extend("trail", &format!("paths = {{ min = 1, max = 1 }}\nbranch_chance = {chance}"));
        check_seeds(&recipe, 0..200, &Options::new()).unwrap().metric("forks").unwrap()
    };
    assert_eq!(forks(0.0).max, 0.0);
    assert!((1.5..2.1).contains(&forks(0.2).mean), "nine rooms may branch: {:?}", forks(0.2));
    assert!(forks(1.0).mean > 8.0, "all but those that would cross: {:?}", forks(1.0));
}

#[test]
fn spire_stays_varied() {
    let recipe = Recipe::preset("spire").unwrap();
    let (mut shapes, mut seen) = (BTreeSet::new(), BTreeMap::<u32, BTreeSet<String>>::new());
    for seed in 0..300 {
        let routes = routes(&recipe, seed);
        shapes.insert(Vec::from_iter(routes.nodes().map(|node| (node.row, node.column))));
        routes.nodes().for_each(|node| {
            _ = seen.entry(node.row).or_default().insert(node.kind.name.to_owned())
        });
    }
    assert_eq!(shapes.len(), 300);
    let types_by_row: Vec<_> = seen.values().map(BTreeSet::len).collect();
    assert_eq!(types_by_row, [1, 1, 3, 3, 3, 3, 5, 5, 5, 1, 5, 5, 5, 5, 4, 1, 1]);
}

#[test]
fn no_route_meets_an_encounter_twice_and_tables_keep_to_their_rows() {
    let recipe = Recipe::preset("spire").unwrap();
    for seed in 0..20 {
        let routes = routes(&recipe, seed);
        for route in all_routes(&routes, routes.start()) {
            let met: Vec<_> = route.iter().filter_map(|node| Some(node.encounter?.name)).collect();
            assert_eq!(BTreeSet::from_iter(&met).len(), met.len(), "seed {seed}: {met:?}");
        }
        for node in routes.nodes() {
            let name = node.encounter.map(|encounter| encounter.name);
            assert_eq!(
                name.is_some(),
                ["combat", "elite", "event", "boss"].contains(&node.kind.name)
            );
            assert!(name != Some("bats") || node.row <= 3);
            assert!(name != Some("mimic") || node.row >= 4);
        }
    }
}

#[test]
fn a_table_that_is_just_long_enough_lasts() {
    let tables = "types.shop.repeats = \"never\"\nwidth = 1\nheight = 4\n\
        types.shop.fixed_rows = [1, 2, 3, 4]\n\
        encounters.anywhere = { for = \"shop\", weight = 1000, names = [\"a\", \"b\"] }\n\
        encounters.low = { for = \"shop\", latest_row = 2, names = [\"c\", \"d\"] }";
    let survey = check_seeds(&extend("trail", tables), 0..50, &Options::new()).unwrap();
    assert!(survey.passed(), "{survey}");
}

#[test]
fn one_stage_can_be_rolled_again_alone() {
    let usual = generate(&Recipe::preset("trail").unwrap(), 5).unwrap();
    let again =
        |stage: &str| generate(&extend("trail", &format!("seeds.{stage} = 99")), 5).unwrap();
    let kept = |map: Map| {
        ["column", "type", "encounter", "seed"].map(|name| layer(&map, name) == layer(&usual, name))
    };
    assert_eq!(kept(again("rooms")), [true, false, false, true]);
    assert_eq!(kept(again("encounters")), [true, true, false, true]);
    assert_eq!(kept(again("node_seeds")), [true, true, true, false]);
}

#[test]
fn acts_join_at_one_boss_and_an_edit_to_one_leaves_the_others() {
    let usual = routes(&Recipe::preset("three-acts").unwrap(), 3);
    let bosses = usual.nodes().filter(|node| node.kind.name == "boss");
    let bosses: Vec<_> = bosses.map(|node| (node.row, node.act.unwrap().name)).collect();
    assert_eq!(bosses, [(13, "foothills"), (26, "cliffs"), (39, "summit")]);

    let edited = routes(&extend("three-acts", "acts.cliffs.weights.shop = 15"), 3);
    let rooms = |routes: &Routes, act: &str| {
        let nodes = routes.nodes().filter(|node| node.act.unwrap().name == act);
        Vec::from_iter(
            nodes.map(|node| (node.row, node.column, node.seed, node.kind.name.to_owned())),
        )
    };
    let same =
        ["foothills", "cliffs", "summit"].map(|act| rooms(&usual, act) == rooms(&edited, act));
    assert_eq!(same, [true, false, true]);
}

#[test]
fn every_output_shows_every_node() {
    let recipe = Recipe::preset("spire").unwrap();
    let map = generate(&recipe, 7).unwrap();
    let text = |path: &str| {
        String::from_utf8(map.export(path, &Export::new()).unwrap().remove(0).bytes).unwrap()
    };
    let shops = map.report().metric("shop_nodes").unwrap() as usize;
    assert_eq!(text("map.dot").matches("label=\"shop\"").count(), shops);
    assert_eq!(text("map.dot").matches(" -> ").count(), map.links().count());
    assert!(text("map.svg").contains(">treasure</text>"));
    let in_legend = 1;
    assert_eq!(
        map.preview(80, 40, &Export::new()).unwrap().matches('$').count(),
        shops + in_legend
    );
    let names: Vec<_> =
        steps(&recipe, 7, &Options::new()).unwrap().into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["paths", "rooms"]);
}

#[test]
fn every_icon_that_a_recipe_may_name_is_drawn() {
    let schema: serde_json::Value = mapwright::internal::plain_schema(Some("route")).unwrap();
    let icons = schema["$defs"]["RouteIcon"]["anyOf"].as_array().unwrap();
    let pictures = icons.iter().map(|icon| {
        let map =
            generate(&extend("trail", &format!("types.boss.icon = {}", icon["const"])), 1).unwrap();
        map.export("map.svg", &Export::new()).unwrap().remove(0).bytes
    });
    let pictures: BTreeSet<_> = pictures.map(|svg| String::from_utf8(svg).unwrap()).collect();
    assert_eq!(pictures.len(), 12);
    assert!(pictures.iter().all(|svg| !svg.contains(">B</text>")));
}

#[test]
fn every_act_has_its_first_rooms() {
    let recipe = extend("three-acts", "first_rooms = { min = 5, max = 5 }");
    for seed in 0..10 {
        let routes = routes(&recipe, seed);
        assert_eq!(
            [1, 14, 27].map(|row| routes.nodes().filter(|it| it.row == row).count()),
            [5; 3]
        );
    }
}
