//! Every preset of 0.1.0, as that release resolved it, still gives the maps that it gave.
//!
//! A line of `digests/PRESET.tsv` has a seed, the options, the map's digest, what the place shows,
//! and a short digest after each stage. A world's places are one chunk each: land, a river, a lake,
//! a cave, each structure and both ends of each gateway, near the origin and far from it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex};

use mapwright::{Area, Options, Recipe, World, generate_with, internal};
use serde_json::Value as Json;

const FOLDER: &str = "tests/library/released";
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

type Stages = Vec<(String, String)>;

fn of_whole_map(recipe: &Recipe, seed: &str) -> (String, Stages) {
    let stages = Arc::new(Mutex::new(Stages::new()));
    let seen = stages.clone();
    let options = Options::new()
        .threads(1)
        .on_stage(move |stage, digest| seen.lock().unwrap().push((stage.into(), digest.into())));
    let digest = generate_with(recipe, seed, &options).unwrap().digest();
    (digest, stages.lock().unwrap().clone())
}

fn of_place(world: &World, options: &str) -> (String, Stages) {
    let options: Json = serde_json::from_str(options).unwrap();
    let world = world.dimension(options["dimension"].as_str().unwrap_or("overworld")).unwrap();
    let (x, z, width, depth) = serde_json::from_value(options["area"].clone()).unwrap();
    let place =
        Options::new().area(Area::new(x, z, width, depth)).blocks(options["blocks"] == true);
    let place =
        options["scale"].as_u64().into_iter().fold(place, |place, scale| place.scale(scale as u32));
    let digest = world.map(&place.threads(1)).unwrap().digest();
    if options["blocks"] != true {
        return (digest, Stages::new());
    }
    let stages = internal::digests_by_stage(&world, x / 16, z / 16).into_iter();
    (digest, stages.map(|(stage, digest)| (stage.to_owned(), digest)).collect())
}

/// Where a preset's maps are no longer the recorded ones.
fn changes(preset: &str) -> Vec<String> {
    let recipe = Recipe::open(format!("{FOLDER}/recipes/{preset}.json")).unwrap();
    let recorded = fs::read_to_string(format!("{FOLDER}/digests/{preset}.tsv")).unwrap();
    let (mut worlds, mut now, mut changes) = (BTreeMap::new(), String::new(), Vec::new());
    for line in recorded.lines() {
        let [seed, options, _, place, earlier] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("`{line}` lacks a field");
        };
        let (digest, stages) = match recipe.kind() {
            "world" => {
                let world =
                    worlds.entry(seed).or_insert_with(|| World::new(&recipe, seed).unwrap());
                of_place(world, options)
            }
            _ => of_whole_map(&recipe, seed),
        };
        let stages = Vec::from_iter(stages.iter().map(|(stage, it)| format!("{stage}={it:.8}")));
        let shown = if stages.is_empty() { "-".to_owned() } else { stages.join(" ") };
        let new_line = format!("{seed}\t{options}\t{digest}\t{place}\t{shown}");
        if new_line != line {
            let first = stages.iter().zip(earlier.split(' ')).find(|(now, earlier)| now != earlier);
            let stage = first.map_or("the map", |(now, _)| now.split('=').next().unwrap());
            changes.push(format!("{preset}, seed {seed}, {place}: differs from {stage} on"));
        }
        now += &(new_line + "\n");
    }
    fs::write(Path::new(SCRATCH).join(format!("{preset}.tsv")), now).unwrap();
    assert!(recorded.lines().count() >= 2);
    changes
}

fn hold(presets: &[&str]) {
    let changes = Vec::from_iter(presets.iter().flat_map(|preset| changes(preset)));
    assert!(changes.is_empty(), "{}\nThe present digests are in {SCRATCH}", changes.join("\n"));
}

macro_rules! each_holds {
    ($($test:ident: $($preset:literal)+;)*) => {$(
        #[test]
        fn $test() {
            hold(&[$($preset),+]);
        }
    )*};
}

each_holds! {
    the_overworld_and_its_dimensions: "overworld";
    the_world_of_islands: "islands";
    the_world_of_mountains: "mountains";
    the_world_of_plains: "plains";
    the_world_of_large_biomes: "large-biomes";
    the_world_of_one_biome: "single-biome";
    the_world_in_a_box: "box";
    the_flat_world: "superflat";
    hex_maps: "archipelago" "continents" "freeciv" "inland-sea" "mirrored" "pangaea" "terra";
    maps_from_rules: "arena" "globe" "hex-arena" "sites";
    caves: "caverns" "caves" "tunnels";
    routes: "spire" "three-acts" "trail";
}
