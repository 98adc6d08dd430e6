//! At any extreme of any setting the command makes a map or refuses: it does not panic, hang or
//! use up the memory.

mod settings;

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::user::{Ended, User};
use settings::{Extreme, extremes};

/// Small maps that between them have each table of each kind.
const SUBJECTS: [&str; 13] = [
    "overworld",
    "box",
    "single-biome",
    "continents --set width=40 --set height=24 --set players=2 --set attempts=4",
    "caves --set width=96 --set height=96",
    "tunnels --set width=96 --set height=96",
    "caverns --set width=96 --set height=96",
    "arena",
    "globe",
    "sites",
    "trail",
    "spire",
    "three-acts",
];

/// Each subject's resolved recipe, with those of its extremes that no earlier one has.
static CASES: LazyLock<Vec<(Value, Vec<Extreme>)>> = LazyLock::new(|| {
    let mut known = Vec::new();
    let case = |subject: &str| {
        let mut words = subject.split(' ').step_by(2);
        let preset = words.next().unwrap();
        let loader = words.fold(mapwright::Loader::default(), mapwright::Loader::set);
        let recipe = loader.accept_defaults().load(preset).unwrap();
        let schema = mapwright::internal::plain_schema(Some(recipe.kind())).unwrap().to_string();
        let json: Value = serde_json::from_str(&recipe.to_json()).unwrap();
        let mut found = extremes(&serde_json::from_str(&schema).unwrap(), &json);
        let name = |each: &Extreme| (json["kind"].clone(), each.path.clone(), each.value.clone());
        found.retain(|each| !known.contains(&name(each)));
        known.extend(found.iter().map(name));
        (json, found)
    };
    SUBJECTS.into_iter().map(case).filter(|(_, found)| !found.is_empty()).collect()
});

fn generate(recipe: &Value, extremes: &[&Extreme]) -> Ended {
    let (user, mut recipe) = (User::new(), recipe.clone());
    let is_world = recipe["kind"] == "world";
    if is_world {
        bring_into_view(&mut recipe, extremes);
    }
    for Extreme { path, value } in extremes {
        let (key, parents) = path.split_last().unwrap();
        match recipe.pointer_mut(&String::from_iter(parents.iter().map(|key| pointer(key)))) {
            Some(Value::Object(table)) => drop(table.insert(key.clone(), value.clone())),
            Some(Value::Array(list)) => list.fill(value.clone()),
            _ => {}
        }
    }
    user.write("recipe.json", recipe.to_string());
    let area = if is_world { "--area 0,0,16,16 --blocks" } else { "" };
    user.run_capped(&format!("generate recipe.json --seed 1 {area} -o map.png"))
}

/// What went wrong, if anything did.
fn fault(recipe: &Value, extremes: &[&Extreme]) -> Option<String> {
    let ended = generate(recipe, extremes);
    let is_clean = ended.status == 0 || (ended.status <= 2 && ended.err.contains("error: "));
    let settings = extremes.iter().map(|each| format!("{} = {}", each.path.join("."), each.value));
    let said = String::from_iter(ended.err.chars().take(300));
    (!is_clean).then(|| {
        format!(
            "{} {:?}: status {}\n{said}",
            recipe["kind"],
            Vec::from_iter(settings),
            ended.status
        )
    })
}

fn pointer(key: &str) -> String {
    format!("/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// Makes what is being changed appear in the one chunk that is generated.
fn bring_into_view(world: &mut Value, extremes: &[&Extreme]) {
    if extremes.iter().all(|each| each.path[0] != "gateways") {
        world["dimensions"] = json!({});
        world["gateways"] = json!({});
    }
    for Extreme { path, .. } in extremes {
        let [table, id, _, ..] = &path[..] else { continue };
        match table.as_str() {
            "shapes" => {
                let place = json!({"on": "ground", "spacing": 8});
                world["features"]["probe"] = json!({"grow": id, "place": place});
            }
            "features" | "spawn_tables" => world[table][id]["when"] = json!({}),
            "structure_sets" => world[table][id]["at"] = json!([[8, 8]]),
            "structures" => {
                let set = world[table][id]["set"].as_str().unwrap().to_owned();
                world["structure_sets"][set]["at"] = json!([[8, 8]]);
                world[table][id]["when"] = json!({});
            }
            _ => {}
        }
    }
}

#[test]
fn what_the_extremes_start_from_gives_a_map() {
    for (recipe, _) in &*CASES {
        assert_eq!(generate(recipe, &[]).err, "wrote map.png\n");
    }
    let (world, extremes) = &CASES[0];
    for table in ["shapes", "features", "spawn_tables", "structure_sets", "structures", "gateways"]
    {
        let mut settings = extremes.iter().filter(|each| each.path[0] == table);
        let one = settings.find(|each| each.path.len() > 2 && !stated(world, each).is_null());
        let one = one.expect(table);
        let unchanged = Extreme { value: stated(world, one).clone(), ..one.clone() };
        assert_eq!(generate(world, &[&unchanged]).err, "wrote map.png\n", "{unchanged:?}");
    }
}

fn stated<'a>(recipe: &'a Value, extreme: &Extreme) -> &'a Value {
    extreme.path.iter().fold(recipe, |table, key| &table[key])
}

proptest! {
    #![proptest_config(Config {
        cases: 64,
        max_shrink_iters: 8,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn settings_at_their_extremes_give_a_map_or_an_error(
        subject in select(Vec::from_iter(0..CASES.len())),
        picks in prop::collection::vec(any::<Index>(), 1..=2),
    ) {
        let (recipe, extremes) = &CASES[subject];
        let chosen = Vec::from_iter(picks.iter().map(|pick| pick.get(extremes)));
        prop_assert_eq!(fault(recipe, &chosen), None);
    }
}

#[test]
#[ignore = "it takes minutes; `THOROUGH=1 .ci/run` runs it"]
fn every_extreme_of_every_setting_gives_a_map_or_an_error() {
    let each = CASES.iter().flat_map(|(recipe, all)| all.iter().map(move |one| (recipe, one)));
    println!("{} extremes", each.clone().count());
    let faults = each.filter_map(|(recipe, extreme)| fault(recipe, &[extreme]));
    assert_eq!(faults.inspect(|fault| println!("{fault}")).count(), 0);
}
