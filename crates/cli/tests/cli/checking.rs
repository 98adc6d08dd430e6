use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::user::{SMALL, User, pixels};

#[test]
fn a_fresh_map_passes_and_an_edited_one_fails() {
    let user = User::new();
    user.ok(&format!("generate {SMALL} --seed 7 -o a.json"));
    let mut map = user.json("a.json");
    let report = user.ok("check a.json --json").json();
    assert_eq!((&report["passed"], &report["metrics"]), (&json!(true), &map["metrics"]));

    map["layers"]["water"]["cells"][5] = json!(-1000);
    user.write("a.json", map.to_string());
    let ended = user.run("check a.json");
    let broken: Vec<_> = ended.out.lines().filter(|line| line.starts_with("BROKEN")).collect();
    assert_eq!(ended.status, 1);
    assert!(broken.len() >= 2 && broken.last().unwrap().contains("intact"), "{}", ended.out);
}

#[test]
fn a_survey_is_the_same_on_any_number_of_threads() {
    let user = User::new();
    let survey = |threads| {
        user.ok(&format!("check {SMALL} --seeds -3..5 --json --threads {threads}")).json()
    };
    let one = survey(1);
    assert_eq!(json!([one["tried"], one["failures"]]), json!([8, []]));
    assert!(
        one["metrics"]["highest_ground"]["min"].as_f64()
            < one["metrics"]["highest_ground"]["max"].as_f64()
    );
    assert_eq!(survey(3), one);
}

fn peaks(found: &Value) -> Vec<(String, i64)> {
    let pair = |each: &Value| {
        (
            each["seed"].as_str().unwrap().to_owned(),
            each["metrics"]["highest_ground"].as_f64().unwrap() as i64,
        )
    };
    found.as_array().unwrap().iter().map(pair).collect()
}

#[test]
fn a_search_filters_ranks_and_limits() {
    let user = User::new();
    let search = |flags: &str| {
        peaks(&user.ok(&format!("search {SMALL} --seeds 0..40 --json {flags}")).json())
    };
    let mut all = search("");
    assert_eq!(all.len(), 40);

    let bar = all.iter().map(|(_, peak)| peak).sum::<i64>() / 40;
    let high: Vec<_> = all.iter().filter(|(_, peak)| *peak > bar).cloned().collect();
    assert_eq!(search(&format!("--where highest_ground>{bar}")), high);
    assert_eq!(search(&format!("--where highest_ground>{bar} --limit 2")), high[..2]);

    all.sort_by_key(|&(_, peak)| peak);
    assert_eq!(search("--best -highest_ground --limit 4 --threads 3 --sheet low.png"), all[..4]);
    search("--best -highest_ground --limit 1 --sheet one.png");
    let [(four, bytes), (one, _)] = ["low.png", "one.png"].map(|name| pixels(&user.read(name)));
    assert!(four[0] * four[1] > 3 * one[0] * one[1], "{four:?} and {one:?}");
    assert!(BTreeSet::from_iter(bytes.chunks(4)).len() > 20);
}

#[test]
fn a_wrong_condition_is_underlined() {
    let user = User::new();
    let said = user.refused(&format!("search {SMALL} --seeds 0..1000000 --where 3<higest_ground"));
    assert!(
        said.contains("--where:1:3") && said.contains("did you mean `highest_ground`?"),
        "{said}"
    );
    assert!(
        user.refused(&format!("search {SMALL} --seeds 0..9 --where highest_ground"))
            .contains("expected a condition")
    );
}

#[test]
fn a_search_that_finds_nothing_fails() {
    let ended =
        User::new().run(&format!("search {SMALL} --seeds 0..3 --where highest_ground>9999"));
    assert_eq!((ended.status, ended.out.as_str()), (1, "found 0 in 3 seeds\n"));
}

#[test]
fn a_save_is_checked_and_a_broken_promise_in_it_fails_generate_too() {
    let user = User::new();
    let recipe = mapwright::Recipe::preset("superflat").unwrap();
    let save = mapwright::Save::create(user.path("a.save"), &recipe, 1).unwrap();
    save.world().set_blocks([([3, 0, 3], "water")]).unwrap();
    drop(save);
    assert!(user.ok("check a.save").out.contains("1 chunks read"));
    assert!(user.ok("world info a.save --at 3,0,3 --threads 2").out.contains("water"));
    assert_eq!(user.run("generate a.save --area 0,0,16,16 --blocks -o a.json").status, 1);
    assert_eq!(user.run("check a.json").status, 1);
}
