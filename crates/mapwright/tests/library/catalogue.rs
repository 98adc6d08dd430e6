//! What holds for every preset. The snapshots are the seed catalog: a change in one is a change
//! in users' maps.

use std::fmt::Write;
use std::sync::{Arc, LazyLock, Mutex};

use mapwright::{
    Area, Export, Loader, Map, Options, Preset, Recipe, check, generate_with, presets,
};

fn loader() -> Loader {
    Loader::default().accept_defaults()
}

fn options(recipe: &Recipe) -> Options {
    match recipe.kind() {
        "world" => Options::new().area(Area::new(-40, -24, 64, 48)).scale(1).blocks(true),
        _ => Options::new(),
    }
}

fn each_preset(test: impl Fn(&str, &Recipe, &Map)) {
    static MAPS: LazyLock<Vec<(String, Recipe, Map)>> = LazyLock::new(|| {
        let make = |preset: Preset| {
            let recipe = loader().load(preset.name()).unwrap();
            let map = generate_with(&recipe, 7, &options(&recipe)).unwrap();
            (preset.name().to_owned(), recipe, map)
        };
        presets().into_iter().map(make).collect()
    });
    MAPS.iter().for_each(|(name, recipe, map)| test(name, recipe, map));
}

fn page(recipe: &Recipe, options: &Options) -> String {
    // `bindings/catalogue` hands these lines to tests that load the preset as a user does.
    let required = recipe.player_options().iter().filter(|option| option.is_required());
    let overrides = required.map(|option| format!("set   {}={}\n", option.key(), option.value()));
    let page = Arc::new(Mutex::new(String::from_iter(overrides)));
    for seed in ["7", "north"] {
        let stages = page.clone();
        let options = options.clone().on_stage(move |stage, digest| {
            writeln!(stages.lock().unwrap(), "{seed:5} {stage:16} {}", &digest[..16]).unwrap();
        });
        let map = generate_with(recipe, seed, &options).unwrap();
        let mut page = page.lock().unwrap();
        writeln!(page, "{seed:5} {:16} {}", "(map)", map.digest()).unwrap();
        for (name, value) in map.report().metrics().take(6) {
            writeln!(page, "{seed:5}   {name} = {value:.3}").unwrap();
        }
    }
    page.lock().unwrap().clone()
}

#[test]
fn the_seed_catalogue_is_unchanged() {
    for preset in presets() {
        let recipe = loader().load(preset.name()).unwrap();
        insta::assert_snapshot!(preset.name(), page(&recipe, &options(&recipe)));
    }
}

#[test]
fn the_seed_catalogue_of_the_other_dimensions_is_unchanged() {
    let recipe = Recipe::preset("overworld").unwrap();
    for name in &recipe.dimensions()[1..] {
        // A strip this long crosses clouds on any seed.
        let options = options(&recipe).area(Area::new(-256, 0, 512, 16)).dimension(*name);
        insta::assert_snapshot!(format!("overworld-{name}"), page(&recipe, &options));
    }
}

#[test]
fn the_recipe_in_a_map_makes_the_same_map_on_one_thread() {
    each_preset(|name, _, map| {
        let document: serde_json::Value = serde_json::from_str(&map.to_json()).unwrap();
        let resolved = Recipe::parse(&document["recipe"].to_string()).unwrap();
        let again =
            generate_with(&resolved, resolved.seed().unwrap(), &options(&resolved).threads(1));
        assert!(again.unwrap().to_json() == map.to_json(), "{name}");
    });
}

/// Every number gets a point.
fn as_godot_saves(text: &str) -> String {
    fn pointed(json: &mut serde_json::Value) {
        match json {
            serde_json::Value::Number(number) => *json = number.as_f64().into(),
            serde_json::Value::Array(items) => items.iter_mut().for_each(pointed),
            serde_json::Value::Object(table) => table.values_mut().for_each(pointed),
            _ => {}
        }
    }
    let mut json = serde_json::from_str(text).unwrap();
    pointed(&mut json);
    json.to_string()
}

#[test]
fn what_godot_has_saved_again_is_read_as_it_was() {
    for preset in ["continents", "caves", "spire"] {
        let map = mapwright::generate(&Recipe::preset(preset).unwrap(), "a\"1.0, b").unwrap();
        let loaded = Map::from_json(&as_godot_saves(&map.to_json())).unwrap();
        assert_eq!((loaded.digest(), loaded.seed()), (map.digest(), map.seed()), "{preset}");
        assert!(check(&loaded).unwrap().passed(), "{preset}");
    }
}

#[test]
fn a_loaded_map_checks_and_draws_as_a_fresh_one() {
    each_preset(|name, _, map| {
        let loaded = Map::from_json(&map.to_json()).unwrap();
        let report = check(&loaded).unwrap();
        assert!(report.passed(), "{name}: {report}");
        assert!(report.metrics().eq(map.report().metrics()), "{name}");
        assert!(loaded.to_json() == map.to_json(), "{name}");
        let picture = |map: &Map| map.export("map.svg", &Export::new().pixels(4)).unwrap();
        assert!(picture(&loaded) == picture(map), "{name}");
    });
}

#[test]
fn a_copy_of_a_preset_is_the_same_recipe() {
    for preset in presets() {
        let copy = loader().load_text("copy", preset.text()).unwrap();
        assert!(
            copy.to_json() == loader().load(preset.name()).unwrap().to_json(),
            "{}",
            preset.name()
        );
        assert!((20..=100).contains(&preset.description().len()), "{}", preset.name());
    }
}
