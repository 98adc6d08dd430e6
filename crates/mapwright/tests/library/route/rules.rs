//! Route rules, confirmed by walking every route.

use mapwright::{Recipe, RouteNode, Routes, check, generate};

use super::{all_routes, extend, routes};

fn tally(route: &[RouteNode], kind: &str, in_a_row: bool) -> usize {
    let runs = route.split(|node| node.kind.name != kind).map(<[RouteNode]>::len);
    if in_a_row { runs.max().unwrap() } else { runs.sum() }
}

fn holds(routes: &Routes, on: &str, keeps: impl Fn(&[RouteNode]) -> bool) -> bool {
    let some_from = |node| all_routes(routes, node).iter().any(|route| keeps(route));
    match on {
        "every_route" => all_routes(routes, routes.start()).iter().all(|route| keeps(route)),
        "some_route" => some_from(routes.start()),
        _ => routes.next(routes.start()).iter().all(|&first| some_from(first)),
    }
}

/// Each rule is met where it is stated, and the checker agrees with the walk on maps made without it.
#[test]
fn every_form_of_tally_is_met_and_measured() {
    let cases = [
        ("count", "event", "every_route", "at_least", 2),
        ("count", "event", "every_route", "at_most", 2),
        ("count", "event", "some_route", "at_least", 4),
        ("count", "event", "some_route", "at_most", 0),
        ("count", "shop", "every_first_room", "at_least", 2),
        ("count", "combat", "every_first_room", "at_most", 5),
        ("in_a_row", "event", "every_route", "at_least", 2),
        ("in_a_row", "combat", "every_route", "at_most", 4),
        ("in_a_row", "event", "some_route", "at_least", 4),
        ("in_a_row", "combat", "some_route", "at_most", 2),
        ("in_a_row", "event", "every_first_room", "at_least", 2),
        ("in_a_row", "combat", "every_first_room", "at_most", 3),
    ];
    let plain = Recipe::preset("trail").unwrap();
    for (measure, kind, on, bound, limit) in cases {
        let rule = format!(
            "rules.r = {{ type = \"{measure}\", of = [\"{kind}\"], on = \"{on}\", {bound} = {limit} }}"
        );
        let recipe = extend("trail", &rule);
        let keeps = |route: &[RouteNode]| {
            let tally = tally(route, kind, measure == "in_a_row");
            if bound == "at_least" { tally >= limit } else { tally <= limit }
        };
        let mut broken = 0;
        for seed in 0..30 {
            assert!(holds(&routes(&recipe, seed), on, keeps), "{rule}, seed {seed}");
            let unruled = routes(&plain, seed);
            let held = holds(&unruled, on, keeps);
            let report = check(&super::checker::with_recipe(unruled.map(), &recipe)).unwrap();
            assert_eq!(report.passed(), held, "{rule}, seed {seed}: {report}");
            broken += u32::from(!held);
        }
        assert!(broken >= 10, "{rule} holds by luck");
    }
}

#[test]
fn the_gap_in_a_score_is_bounded() {
    let recipe =
        extend("spire", "rules.even = { type = \"score_gap\", score = \"risk\", at_most = 4.5 }");
    for seed in 0..20 {
        let routes = routes(&recipe, seed);
        let risk = |node: &RouteNode| {
            node.kind.fields.table("scores").and_then(|scores| scores.number("risk"))
        };
        let all = all_routes(&routes, routes.start());
        let sums = all.iter().map(|route| route.iter().filter_map(risk).sum::<f64>());
        let gap = sums.clone().fold(f64::MIN, f64::max) - sums.fold(f64::MAX, f64::min);
        assert!(gap <= 4.5, "seed {seed}: {gap}");
        assert_eq!(routes.map().report().metric("risk_gap"), Some(gap));
    }
}

#[test]
fn corridors_get_new_rooms_until_they_are_short() {
    let one_path = "paths = { min = 1, max = 1 }\nbranch_chance = 0\n";
    let recipe = extend(
        "trail",
        &format!("{one_path}rules.r = {{ type = \"without_choice\", at_most = 3 }}"),
    );
    for seed in 0..30 {
        let routes = routes(&recipe, seed);
        for route in all_routes(&routes, routes.start()) {
            let mut corridors = route.split(|node| routes.next(node.id).len() != 1);
            assert!(corridors.all(|moves| moves.len() <= 3), "seed {seed}");
        }
    }
}

#[test]
fn the_map_grows_until_its_pool_has_what_a_rule_needs() {
    let rule = "paths = { min = 1, max = 1 }\nrules.r = { type = \"count\", of = [\"shop\"], on = \"some_route\", at_least = 4 }";
    let report = generate(&extend("trail", rule), 1).unwrap().report();
    assert!(
        report.metric("shop_nodes") >= Some(4.0) && report.metric("nodes") >= Some(35.0),
        "{report}"
    );
}

/// Small recipes that mix constraints at random. Many cannot work, but a proved conflict must
/// never meet a seed that gives a map, and no map that is made may fail its check.
#[test]
fn a_conflict_is_never_claimed_for_a_recipe_that_works() {
    let mut rng = mapwright_core::Stream::new(8).rng();
    let (mut working, mut conflicting) = (0, 0);
    for _ in 0..300 {
        let text = random_recipe(&mut rng);
        let Ok(recipe) = Recipe::parse(&text) else { continue };
        let errors: Vec<_> = (0..12).filter_map(|seed| generate(&recipe, seed).err()).collect();
        let conflicts =
            errors.iter().filter(|error| !error.message().contains("budget ran out")).count();
        assert!(conflicts == 0 || conflicts == 12, "{text}\n{errors:?}");
        let is_named = |cause| errors[0].message().contains(cause);
        assert!(
            conflicts == 0 || is_named("a height of") || is_named("finds no map that keeps"),
            "{text}\n{errors:?}"
        );
        working += u32::from(errors.len() < 12);
        conflicting += u32::from(conflicts > 0);
    }
    assert!(working > 60 && conflicting > 60, "{working} work, {conflicting} conflict");
}

fn random_recipe(rng: &mut mapwright_core::Rng) -> String {
    let (width, height, siblings) = (rng.range(1..=4), rng.range(1..=6), rng.chance(0.3));
    let mut text = format!(
        "kind = \"route\"\nstart = \"end\"\nfinal = \"end\"\nwidth = {width}\nheight = {height}\n\
         siblings_differ = {siblings}\npaths = {{ min = 1, max = 4 }}\ntypes.end = {{}}\n\
         search = {{ steps_per_room = 10, attempts = 2 }}\n"
    );
    let kinds = ["a", "b", "c"];
    for kind in kinds {
        let (row, count, other) =
            (rng.range(1..=height), rng.range(1..=3), rng.pick(&kinds).unwrap());
        text += &format!("types.{kind}.weight = {}\n", rng.range(0..=4));
        let lines = [
            format!("earliest_row = {row}"),
            format!("latest_row = {row}"),
            format!("fixed_rows = [{row}]"),
            format!("min_count = {count}"),
            format!("max_count = {count}"),
            format!("not_after = [\"{other}\"]"),
        ];
        text.extend(
            lines.iter().filter(|_| rng.chance(0.12)).map(|line| format!("types.{kind}.{line}\n")),
        );
    }
    for rule in 0..rng.range(0..=2) {
        let choices = [
            &["count", "in_a_row"][..],
            &kinds,
            &["every_route", "some_route", "every_first_room"],
            &["at_least", "at_most"],
        ];
        let [measure, kind, on, bound] = choices.map(|choices| rng.pick(choices).unwrap());
        let limit = rng.range(1..=3);
        text += &format!(
            "rules.r{rule} = {{ type = \"{measure}\", of = [\"{kind}\"], on = \"{on}\", {bound} = {limit} }}\n"
        );
    }
    if rng.chance(0.2) {
        text += &format!(
            "rules.forks = {{ type = \"without_choice\", at_most = {} }}\n",
            rng.range(1..=4)
        );
    }
    text
}
