//! A single biome.

use std::collections::BTreeSet;

use mapwright::{Area, Options, World};
use serde_json::json;

use super::{PLACES, broken_by, keeps, load, metric, overview, try_load};

#[test]
fn the_biome_must_be_chosen() {
    let error = try_load("single-biome", &[]).unwrap_err();
    assert_eq!(error.message(), "the option `biome` must be set");
    assert!(error.help().unwrap().contains("--set biome=random"));
}

#[test]
fn the_chosen_biome_is_everywhere_and_has_land_that_suits_it() {
    for place in PLACES {
        let [desert, ocean, peaks] = ["desert", "deep_ocean", "jagged_peaks"].map(|biome| {
            let map =
                overview(&load("single-biome", &[&format!("biome={biome}")]), place, 16_384, 512);
            assert!(keeps(&map, "one_biome") && metric(&map, &format!("biome.{biome}")) == 1.0);
            map
        });
        assert!(metric(&desert, "land_share") > 0.7 && metric(&ocean, "land_share") < 0.05);
        assert!(metric(&peaks, "mean_ground") > metric(&desert, "mean_ground") + 25.0);
    }
}

#[test]
fn it_reaches_from_the_bottom_to_the_top_and_no_other_is_found() {
    let world = World::new(&load("single-biome", &["biome=nether_wastes"]), 7).unwrap();
    let chunk = world.chunk(0, 0);
    assert!(world.heights().all(|y| chunk.biome(3, y, 9).unwrap().name == "nether_wastes"));
    assert_eq!(world.locate_biome("nether_wastes", [0, 0], 100).unwrap().unwrap().distance, 0);
    assert!(world.locate_biome("plains", [0, 0], 65_536).unwrap().is_none());
}

#[test]
fn a_random_biome_follows_from_the_seed_and_is_the_world_of_that_choice() {
    let recipe = load("single-biome", &["biome=random", "enabled.structures=false"]);
    let options = Options::new().area(Area::new(0, 0, 1024, 1024)).scale(256);
    let map = |recipe, seed| World::new(recipe, seed).unwrap().map(&options).unwrap();
    let drawn = |seed| map(&recipe, seed).layer("biome").unwrap().entry(0).unwrap().name.to_owned();
    let seen = BTreeSet::from_iter((0..40).map(drawn));
    assert!(seen.len() > 20 && !seen.contains("void") && !seen.contains("caves"), "{seen:?}");

    let chosen =
        load("single-biome", &[&format!("biome={}", drawn(3)), "enabled.structures=false"]);
    assert_eq!(map(&recipe, 3).digest(), map(&chosen, 3).digest());
}

#[test]
fn a_second_biome_is_caught() {
    let map = overview(&load("overworld", &[]), [0, 0], 16_384, 2048);
    let broken = broken_by(&map, |map| map["recipe"]["only_biome"] = json!({"id": "random"}));
    // The overworld's biomes shape its dunes and swamps, so its ground no longer fits the recipe either.
    assert_eq!(broken, ["one_biome", "coarse_maps_match"]);
}
