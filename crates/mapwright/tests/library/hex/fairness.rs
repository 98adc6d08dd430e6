//! Sizes, teams, biases and the settings that steer starts and homelands.

use super::*;

#[test]
fn every_preset_serves_other_sizes_and_odd_numbers() {
    for preset in ["continents", "pangaea", "archipelago", "terra", "inland-sea"] {
        for (width, height, players) in [(24, 16, 1), (40, 24, 2), (56, 36, 3), (66, 42, 5)] {
            let settings = [
                format!("width={width}"),
                format!("height={height}"),
                format!("players={players}"),
            ];
            for map in maps(preset, &settings.each_ref().map(String::as_str), 2) {
                assert_eq!(markers(&map, "start").len(), players);
            }
        }
    }
}

#[test]
fn the_limits_widen_for_many_players_only_if_the_recipe_asks() {
    let limit = |widening: &[&str]| {
        let settings = [&["width=128", "height=80", "players=22"], widening].concat();
        let report = maps("pangaea", &settings, 1)[0].report();
        report.promises().find(|promise| promise.name == "fair_starts").unwrap().detail.to_owned()
    };
    assert!(limit(&[]).ends_with("limit 5.0%"));
    assert!(
        limit(&["promises.widening=0.03"])
            .ends_with("limit 6.5% (widened from 5.0% for 22 players)")
    );
}

#[test]
fn teams_share_a_continent_with_no_enemy() {
    let cases: [(&[&str], &[usize]); 3] = [
        (&["teams=[[0,2,4,6],[1,3,5,7]]"], &[0, 2, 4, 6]),
        (&["width=60", "height=38", "players=4", "teams=[[0,1],[2,3]]"], &[0, 1]),
        (&["players=6", "teams=[[0,1,2,3],[4,5]]"], &[0, 1, 2, 3]),
    ];
    for (settings, allies) in cases {
        for map in maps("continents", settings, 3) {
            let (water, starts) = (names(&map, "water"), markers(&map, "start"));
            let land = walk(&map, starts[0], |cell| water[cell] == "land");
            let together = (0..starts.len()).filter(|&player| land.contains_key(&starts[player]));
            assert_eq!(Vec::from_iter(together), allies, "{settings:?}");
        }
    }
}

#[test]
fn a_ship_reaches_the_ocean_from_every_start_by_the_sea() {
    for map in maps("continents", &["starts.biases.others=sea"], 5) {
        let water = names(&map, "water");
        for start in markers(&map, "start") {
            let sailed =
                walk(&map, start, |cell| ["coast", "ocean"].contains(&water[cell].as_str()));
            assert!(sailed.keys().any(|&cell| water[cell] == "ocean"));
        }
    }
}

#[test]
fn locked_stages_give_the_same_land_whatever_is_rolled() {
    let land = |settings: &[String], seed: u64| {
        // Balancing would move the edge of the ocean, by which the land is known here.
        let settings = settings.iter().map(String::as_str).chain(["strategies.depth.weight=0"]);
        let recipe = load("continents", &Vec::from_iter(settings));
        generate(&recipe.unwrap(), seed)
            .map(|map| names(&map, "water").iter().map(|it| it == "ocean").collect::<Vec<_>>())
    };
    let mut kept = 0;
    for seed in 1..=6 {
        let usual = land(&[], seed).unwrap();
        let locks = ["regions", "land", "climate", "ground"].map(|it| format!("seeds.{it}={seed}"));
        for rolled in [land(&locks, seed + 100), land(&["seeds.starts=99".to_owned()], seed)] {
            match rolled {
                Ok(rolled) => {
                    assert!(rolled == usual, "seed {seed}");
                    kept += 1;
                }
                Err(error) => assert!(error.message().contains("locked"), "{error}"),
            }
        }
    }
    assert!(kept >= 9, "{kept}");
}

#[test]
fn a_crowded_map_has_fewer_city_states_unless_they_are_asked_for() {
    let crowded = load("terra", &["width=60", "height=38", "players=8"]).unwrap();
    assert!(markers(&generate(&crowded, 1).unwrap(), "city_state").len() < 16);
}

#[test]
fn a_strategic_resource_follows_its_weight() {
    let iron = |weight| {
        names(&maps("pangaea", &[weight], 1)[0], "resource")
            .iter()
            .filter(|it| *it == "iron")
            .count()
    };
    assert!(iron("resources.iron.weight=4") > 2 * iron("resources.iron.weight=0.1"));
}

#[test]
fn one_bias_serves_all_players_without_their_own() {
    for map in maps("pangaea", &["starts.biases.others=river", "starts.biases.0=sea"], 2) {
        let (starts, water) = (markers(&map, "start"), names(&map, "water"));
        assert!(map.neighbours(starts[0]).any(|cell| water[cell] == "coast"));
        for start in &starts[1..] {
            assert!(map.links().any(|link| [link.from, link.to].contains(start)));
        }
    }
}

#[test]
fn a_resource_keeps_its_distance_from_starts() {
    let nearest = |settings: &[&str]| {
        let map = &maps("pangaea", settings, 1)[0];
        let (resource, starts) = (names(map, "resource"), markers(map, "start"));
        let near = starts.into_iter().flat_map(|start| walk(map, start, |_| true));
        near.filter(|&(cell, _)| resource[cell] == "wheat").map(|(_, tiles)| tiles).min().unwrap()
    };
    assert!(nearest(&[]) < 5);
    assert!(nearest(&["resources.wheat.start_distance=5"]) >= 5);
}

#[test]
fn starts_meet_their_biases() {
    let biases = ["starts.biases.0=river", "starts.biases.1=sea", "starts.biases.2=jungle"];
    for map in maps("pangaea", &biases, 3) {
        let (starts, water, feature) =
            (markers(&map, "start"), names(&map, "water"), names(&map, "feature"));
        assert!(map.links().any(|link| [link.from, link.to].contains(&starts[0])));
        assert!(map.neighbours(starts[1]).any(|cell| water[cell] == "coast"));
        let near = walk(&map, starts[2], |_| true).into_iter().filter(|&(_, tiles)| tiles <= 3);
        assert!(near.filter(|&(cell, _)| feature[cell] == "jungle").count() >= 5);
    }
}

#[test]
fn starts_can_be_pulled_to_the_centre() {
    let distance = |pull| -> u32 {
        let from_middle = |map: &Map| {
            let tiles = walk(map, 26 * 80 + 40, |_| true);
            markers(map, "start").iter().map(|start| tiles[start]).sum::<u32>()
        };
        maps("pangaea", &["players=4", pull], 4).iter().map(from_middle).sum()
    };
    assert!(distance("starts.centre_pull=1") * 10 < distance("starts.centre_pull=0") * 8);
}

#[test]
fn homelands_tend_to_meet_at_rivers() {
    let share = |settings| mean_metric(&maps("pangaea", settings, 6), "borders_on_rivers");
    let (usual, blind) = (share(&[]), share(&["homelands.river_cost=0"]));
    assert!(usual > 2.0 * blind, "{usual} against {blind}");
}

#[test]
fn compact_homelands_have_shorter_borders() {
    let length = |compactness| -> usize {
        let borders = |map: &Map| {
            let owner = numbers(map, "homeland");
            let rivals =
                |cell: usize| map.neighbours(cell).filter(|&it| owner[it] > owner[cell]).count();
            (0..owner.len()).filter(|&cell| owner[cell] >= 0).map(rivals).sum::<usize>()
        };
        maps("pangaea", &["homelands.river_cost=0", compactness], 6).iter().map(borders).sum()
    };
    assert!(length("homelands.compactness=1") < length("homelands.compactness=0"));
}

#[test]
fn every_homeland_has_a_start_region_a_core_and_a_hinterland() {
    let map = &maps("continents", &[], 1)[0];
    let (owner, zone) = (numbers(map, "homeland"), names(map, "zone"));
    for player in 0..8 {
        let count =
            |name| (0..owner.len()).filter(|&it| owner[it] == player && zone[it] == name).count();
        assert!(count("start") == 37 && count("core") > 0 && count("hinterland") > 0, "{player}");
    }
}

#[test]
fn a_narrow_band_is_met_from_above_and_from_below() {
    for (low, high) in [(3.05, 3.3), (3.45, 3.7)] {
        let bands = ["lean", "ordinary", "rich", "capital"]
            .map(|it| format!("richness.{it}.score=[{low},{high}]"));
        let mut settings: Vec<_> = bands[..3].iter().map(String::as_str).collect();
        settings.extend(["starts.richness=ordinary", "width=56", "height=36", "players=4"]);
        let report = maps("pangaea", &settings, 1)[0].report().to_json();
        let table = &serde_json::from_str::<serde_json::Value>(&report).unwrap()["tables"][0];
        let column =
            table["columns"].as_array().unwrap().iter().position(|it| it == "score").unwrap();
        for row in table["rows"].as_array().unwrap() {
            assert!((low..=high).contains(&row[column].as_f64().unwrap()), "{row}");
        }
    }
}

#[test]
fn a_mirrored_map_gives_twins_the_same() {
    for map in maps("mirrored", &[], 3).iter().chain(&maps("inland-sea", &["mirrored=true"], 2)) {
        let (starts, food) = (markers(map, "start"), numbers(map, "food"));
        assert!(starts.iter().all(|start| starts.contains(&(map.cell_count() - 1 - start))));
        assert!(food.iter().eq(food.iter().rev()));
    }
}
