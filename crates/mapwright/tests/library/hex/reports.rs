//! What players report of other generators.

use std::collections::BTreeSet;

use super::*;

#[test]
fn no_start_is_on_a_tiny_island_on_snow_or_walled_in() {
    for (preset, least) in [("continents", 400), ("archipelago", 10)] {
        for map in maps(preset, &[], 4) {
            let (walkable, terrain) = (numbers(&map, "walkable"), names(&map, "terrain"));
            for start in markers(&map, "start") {
                assert_ne!(terrain[start], "snow");
                let reach = walk(&map, start, |cell| walkable[cell] == 1).len();
                assert!(reach >= least, "{preset}: {reach} tiles");
            }
        }
    }
}

#[test]
fn continents_share_the_players_and_do_not_crumble() {
    let cases: [(&[&str], &[usize]); 3] =
        [(&[], &[4, 4]), (&["players=7"], &[3, 4]), (&["land.continents=3"], &[2, 3, 3])];
    for (settings, wanted) in cases {
        for map in maps("continents", settings, 2) {
            let (water, starts) = (names(&map, "water"), markers(&map, "start"));
            let mass = |&start: &usize| {
                Vec::from_iter(walk(&map, start, |it| water[it] == "land").into_keys())
            };
            let masses: BTreeSet<_> = starts.iter().map(mass).collect();
            let settlers = |mass: &Vec<usize>| starts.iter().filter(|it| mass.contains(it)).count();
            let mut found: Vec<_> = masses.iter().map(settlers).collect();
            found.sort();
            assert_eq!(found, wanted);
            let land = water.iter().filter(|it| *it == "land").count();
            assert!(masses.iter().map(Vec::len).sum::<usize>() * 10 >= land * 9);
        }
    }
}

#[test]
fn the_smallest_pangaea_is_made_with_and_without_a_wrap() {
    for wrap in ["wrap=true", "wrap=false"] {
        for map in maps("pangaea", &["width=24", "height=16", "players=2", wrap], 10) {
            assert_eq!(markers(&map, "start").len(), 2);
        }
    }
}

#[test]
fn the_wrap_leaves_no_seam() {
    let mut changes = [0; 80];
    for map in maps("archipelago", &[], 6) {
        for layer in ["water", "terrain", "biome"].map(|name| numbers(&map, name)) {
            for (x, y) in (0..80).flat_map(|x| (0..52).map(move |y| (x, y))) {
                changes[x] += u32::from(layer[y * 80 + x] != layer[y * 80 + (x + 1) % 80]);
            }
        }
    }
    let mean = f64::from(changes.iter().sum::<u32>()) / 80.0;
    assert!((f64::from(changes[79]) / mean - 1.0).abs() < 0.35, "{changes:?}");
}

#[test]
fn rivers_leave_the_coast_alone_and_reach_water_with_tributaries() {
    for map in maps("pangaea", &[], 3) {
        let water = names(&map, "water");
        let edges: BTreeSet<_> = map.links().map(|link| (link.from, link.to)).collect();
        let ahead = |(left, right): (usize, usize)| {
            let around: Vec<_> = map.neighbours(left).collect();
            around[(around.iter().position(|&it| it == right).unwrap() + 5) % 6]
        };
        let next = |&(left, right): &(usize, usize)| {
            let cell = ahead((left, right));
            [(left, cell), (cell, right)].into_iter().find(|edge| edges.contains(edge))
        };
        for &edge in &edges {
            assert!(water[edge.0] == "land" && water[edge.1] == "land");
            let mouth = std::iter::successors(Some(edge), next).take(edges.len()).last().unwrap();
            assert_ne!(water[ahead(mouth)], "land");
        }
        let fed: Vec<_> = edges.iter().filter_map(next).collect();
        assert!(BTreeSet::from_iter(&fed).len() + 2 < fed.len(), "no tributaries");
    }
}

#[test]
fn no_luxury_is_everywhere_and_few_are_absent() {
    for map in maps("continents", &[], 5) {
        assert!(map.report().metric("luxury_kinds").unwrap() >= 14.0);
        assert!(map.report().metric("most_sharing_a_luxury").unwrap() <= 3.0);
    }
}

#[test]
fn every_homeland_has_two_city_states_and_at_most_one_wonder() {
    for map in maps("pangaea", &[], 3) {
        let homeland = numbers(&map, "homeland");
        let owners = |kind| markers(&map, kind).into_iter().map(|cell| homeland[cell]);
        assert!((0..8).all(|player| owners("city_state").filter(|&it| it == player).count() == 2));
        assert_eq!(owners("wonder").collect::<BTreeSet<_>>().len(), 5);
    }
}

#[test]
fn rolling_the_resources_again_changes_nothing_else() {
    let rolled = maps("continents", &["seeds.resources=another"], 6);
    for (first, second) in maps("continents", &[], 6).iter().zip(&rolled) {
        for layer in ["water", "terrain", "shape", "feature", "homeland", "elevation"] {
            assert!(numbers(first, layer) == numbers(second, layer), "{layer}");
        }
        assert_eq!(markers(first, "start"), markers(second, "start"));
        assert!(numbers(first, "resource") != numbers(second, "resource"));
    }
}

#[test]
fn iron_and_horses_lie_within_six_tiles_of_everyone() {
    for map in maps("archipelago", &[], 2) {
        let resource = names(&map, "resource");
        for start in markers(&map, "start") {
            let tiles = walk(&map, start, |_| true);
            let is_near =
                |name| tiles.iter().any(|(&cell, &far)| far <= 6 && resource[cell] == name);
            assert!(is_near("iron") && is_near("horses"));
        }
    }
}
