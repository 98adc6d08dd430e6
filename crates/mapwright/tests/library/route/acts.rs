//! Acts of their own shape, rules about some rows, and the widths of rows.

use mapwright::{Loader, MemoryFiles};

use super::checker::{assert_breaks, edited, with_recipe};
use super::*;

const ACTS: &str = "
min_row_width = 3
[acts.gate]
order = 0
height = 3
width = 3
paths = { min = 2, max = 3 }
first_rooms = { min = 2, max = 3 }
min_row_width = 2
min_counts = { event = 0, shop = 1 }
[acts.halls]
order = 1
width = 12
paths = { min = 9, max = 9 }
first_rooms = { min = 5, max = 5 }
min_row_width = 5
earliest_rows.elite = 2
latest_rows.elite = 5
max_counts.elite = 3";

const SHOPS: &str = "rules.shops = { type = 'count', of = ['shop'], at_least = 1, at_most = 2 }";

fn widths(routes: &Routes) -> Vec<usize> {
    let rows = layer(routes.map(), "row");
    rows.chunk_by(|one, other| one == other).map(<[_]>::len).collect()
}

#[test]
fn each_act_has_its_own_width_paths_and_rows() {
    let (recipe, mut widest) = (extend("spire", ACTS), 0);
    for seed in 0..40 {
        let routes = routes(&recipe, seed);
        let widths = widths(&routes);
        assert_eq!(widths.len(), 1 + 4 + 16);
        assert!(widths[1..4].iter().all(|width| (2..=3).contains(width)), "{widths:?}");
        assert!(widths[5..20].iter().all(|&width| width >= 5), "{widths:?}");
        assert!(routes.nodes().all(|node| node.row > 4 || (4..=6).contains(&node.column)));
        let elites =
            Vec::from_iter(routes.nodes().filter(|it| it.kind.name == "elite").map(|it| it.row));
        assert!((2..=3).contains(&elites.len()) && elites.iter().all(|row| (6..=9).contains(row)));
        widest = widest.max(widths.into_iter().max().unwrap());
    }
    assert!(widest > 7);
}

#[test]
fn a_rule_leaves_the_rows_as_wide_as_they_are_without_it() {
    let rooms = |more: &str| {
        let recipe = extend("spire", more);
        let maps = Vec::from_iter((0..60).map(|seed| routes(&recipe, seed)));
        for routes in maps.iter().filter(|_| more.contains("shops")).take(10) {
            let shops =
                |route: &Vec<RouteNode>| route.iter().filter(|it| it.kind.name == "shop").count();
            assert!(
                all_routes(routes, routes.start()).iter().all(|it| (1..=2).contains(&shops(it)))
            );
        }
        maps.iter().map(|it| widths(it)[1..16].iter().copied().min().unwrap()).sum::<usize>()
    };
    let (free, kept, pinched) =
        (rooms(""), rooms(SHOPS), rooms(&format!("keep_widths = false\n{SHOPS}")));
    assert!(kept * 100 >= free * 95 && pinched * 100 < free * 92, "{free}, {kept} and {pinched}");
}

#[test]
fn a_rule_counts_only_its_rows() {
    let rules = "
        rules.calm = { type = 'count', of = ['event'], latest_row = 4, at_most = 1 }
        rules.late = { type = 'count', of = ['elite'], earliest_row = -5, at_least = 1 }
        rules.short = { type = 'in_a_row', of = ['combat'], earliest_row = 6, latest_row = 8, at_most = 2 }
        rules.forks = { type = 'without_choice', earliest_row = 2, latest_row = 6, at_most = 2 }
        rules.even = { type = 'score_gap', score = 'risk', latest_row = 8, at_most = 5 }";
    let (recipe, mut most_events) = (extend("spire", rules), 0);
    for seed in 0..20 {
        let (routes, mut risks) = (routes(&recipe, seed), Vec::new());
        for route in all_routes(&routes, routes.start()) {
            let count =
                |kind, rows: &[RouteNode]| rows.iter().filter(|it| it.kind.name == kind).count();
            assert!(count("event", &route[1..=4]) <= 1 && count("elite", &route[11..]) >= 1);
            assert!(count("combat", &route[6..=8]) <= 2);
            assert!(
                route[1..=5].windows(3).all(|it| it.iter().any(|it| routes.next(it.id).len() > 1))
            );
            let halves = [("combat", 2), ("elite", 6), ("event", 1), ("rest", -2)];
            risks.push(
                halves
                    .iter()
                    .map(|&(kind, risk)| count(kind, &route[1..=8]) as i32 * risk)
                    .sum::<i32>(),
            );
            most_events = most_events.max(count("event", &route));
        }
        assert!(risks.iter().max().unwrap() - risks.iter().min().unwrap() <= 10);
    }
    assert!(most_events > 3);
}

#[test]
fn the_checker_holds_acts_and_rules_to_their_rows_and_widths() {
    let map = generate(&extend("spire", ACTS), 1).unwrap();
    let stricter =
        |from: &str, to: &str| with_recipe(&map, &extend("spire", &ACTS.replace(from, to)));
    let wide = "min_row_width = 5\nearliest";
    let wider = ACTS
        .replace(wide, "min_row_width = 9\nearliest")
        .replace("min = 5, max = 5", "min = 5, max = 9");
    assert_breaks(&with_recipe(&map, &extend("spire", &wider)), "row_widths");
    assert_breaks(&stricter("width = 12", "width = 6"), "rows_and_columns");
    assert_breaks(&stricter("elite = 2\nlatest_rows.elite = 5", "elite = 7"), "row_limits");
    let early = "\n[rules.r]\ntype = 'count'\nof = ['rest']\nlatest_row = 2\nat_least = 1";
    assert_breaks(&with_recipe(&map, &extend("spire", &(ACTS.to_owned() + early))), "rules.r");

    let raised = (0..).map(|seed| generate(&extend("spire", SHOPS), seed).unwrap());
    let raised =
        raised.into_iter().find(|map| map.report().metric("shop_nodes") >= Some(5.0)).unwrap();
    assert_breaks(
        &edited(&raised, |map| map["raised_counts"][0]["shop"] = 0.into()),
        "exact_counts",
    );
    assert_breaks(
        &edited(&raised, |map| map["recipe"]["keep_widths"] = false.into()),
        "exact_counts",
    );
}

#[test]
fn widths_that_cannot_be_are_refused_with_their_settings() {
    let fails = |more: &str| {
        let recipe = Recipe::parse(&format!("extends = 'spire'\n{more}"));
        recipe.and_then(|recipe| generate(&recipe, 1)).unwrap_err().to_string()
    };
    for (more, named) in [
        ("min_row_width = 8", "`width` to allow 8"),
        ("acts.a = { width = 4, min_row_width = 5 }", "`acts.a.width` to allow 5"),
        ("min_row_width = 6", "`first_rooms` to allow 6"),
        ("acts.a.height = 3", "`types.event.min_count`"),
        ("acts.a = { height = 3, earliest_rows.elite = 4 }", "`acts.a.earliest_rows.elite` is 4"),
        ("rules.short_fights.earliest_row = 16", "but the height is 15"),
        (
            &format!("types.shop = {{ min_count = 1, max_count = 1 }}\nmin_row_width = 5\n{SHOPS}"),
            "`rules.shops`",
        ),
    ] {
        assert!(fails(more).contains(named), "{more}: {}", fails(more));
    }
}

#[test]
fn types_get_colors_and_symbols_of_their_own() {
    let types = String::from_iter((0..59).map(|it| format!("types.kind{it}.weight = 1\n")));
    let recipe = extend("trail", &types.replace("kind1.", "cave.").replace("kind2.", "camp."));
    let document: serde_json::Value =
        serde_json::from_str(&generate(&recipe, 1).unwrap().to_json()).unwrap();
    let legend = document["layers"]["type"]["legend"].as_array().unwrap();
    assert_eq!(
        BTreeSet::from_iter(legend.iter().map(|it| it["color"].as_str().unwrap())).len(),
        64
    );
    let symbol = |name: &str| &legend.iter().find(|it| it["name"] == name).unwrap()["symbol"];
    assert_eq!([symbol("combat"), symbol("camp"), symbol("cave")], ["C", "c", "A"]);
}

#[test]
fn a_designers_icon_is_drawn_and_travels_with_the_map() {
    let mut icon = Vec::new();
    let mut encoder = png::Encoder::new(&mut icon, 2, 1);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&[1, 2, 250, 255, 250, 2, 1, 0]).unwrap();
    let files = MemoryFiles::new().with("shop.png", icon).with("shop.svg", "<svg/>");
    let load = |file| {
        Loader::new(files.clone())
            .load_text("run.toml", &format!("extends = 'trail'\ntypes.shop.image = '{file}'"))
    };
    assert!(load("shop.svg").unwrap_err().message().contains("not a readable PNG"));
    let map = Map::from_json(&generate(&load("shop.png").unwrap(), 1).unwrap().to_json()).unwrap();
    let file = |name| map.export(name, &Export::new()).unwrap().remove(0).bytes;
    let svg = String::from_utf8(file("run.svg")).unwrap();
    let shops = map.report().metric("shop_nodes").unwrap() as usize;
    assert_eq!((svg.matches("<image ").count(), svg.matches("<use ").count()), (1, shops + 1));
    let mut reader = png::Decoder::new(std::io::Cursor::new(file("run.png"))).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    let count =
        |color: [u8; 3]| bytes.as_chunks().0.iter().filter(|&&pixel| pixel == color).count();
    assert!(count([1, 2, 250]) > 100 * shops && count([250, 2, 1]) == 0);
}
