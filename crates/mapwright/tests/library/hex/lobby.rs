//! What players choose before a game, and what every choice keeps.

use std::collections::BTreeSet;

use mapwright::{Export, HexMap, Shape};

use super::*;

fn choices(option: &str) -> Vec<String> {
    let recipe = Recipe::preset("continents").unwrap();
    let option = recipe.player_options().iter().find(|it| it.id() == option).unwrap().to_json();
    let option: serde_json::Value = serde_json::from_str(&option).unwrap();
    let choices = option["choices"].as_array().unwrap().iter();
    choices.map(|it| it["id"].as_str().unwrap().to_owned()).collect()
}

fn count(maps: &[Map], layer: &str, test: impl Fn(&str) -> bool) -> usize {
    maps.iter().flat_map(|map| names(map, layer)).filter(|it| test(it)).count()
}

fn classes(map: &Map) -> Vec<Option<String>> {
    let layer = map.layer("resource").unwrap();
    let class = |cell| layer.entry(cell).unwrap().fields.text("class").map(str::to_owned);
    (0..map.cell_count()).map(class).collect()
}

#[test]
fn every_type_serves_a_duel_and_a_crowd_with_either_wrap() {
    assert_eq!(choices("map_type").len(), 12);
    for kind in choices("map_type").iter().map(|it| format!("map_type={it}")) {
        let duel = &maps("continents", &[&kind, "size=duel", "wrap=true"], 1)[0];
        assert_eq!((duel.size(), markers(duel, "start").len()), (Some([44, 26]), 2));
        let crowd = &maps("continents", &[&kind, "size=tiny", "players=8", "wrap=false"], 1)[0];
        assert_eq!(markers(crowd, "start").len(), 8);
    }
}

#[test]
fn a_stored_recipe_goes_from_one_type_to_any_other() {
    let stored = load("ring", &["size=duel"]).unwrap().to_json();
    for kind in choices("map_type").iter().map(|it| format!("map_type={it}")) {
        let changed = Loader::default().set(&kind).load_text("stored.json", &stored).unwrap();
        let fresh = &maps("continents", &[&kind, "size=duel"], 1)[0];
        assert_eq!(
            names(&generate(&changed, 0).unwrap(), "terrain"),
            names(fresh, "terrain"),
            "{kind}"
        );
    }
}

#[test]
fn each_option_moves_the_map_its_way() {
    let cases: [(&str, &str, &str, &[&str]); 5] = [
        ("sea_level=high", "sea_level=low", "water", &["land"]),
        ("age=old", "age=young", "shape", &["hills", "mountain"]),
        ("temperature=hot", "temperature=cold", "terrain", &["tundra", "snow"]),
        ("rainfall=wet", "rainfall=arid", "terrain", &["desert"]),
        ("resources=sparse", "resources=abundant", "resource", &["iron", "wheat", "stone"]),
    ];
    for (less, more, layer, things) in cases {
        let found = |choice| {
            count(&maps("pangaea", &[choice, "size=tiny"], 4), layer, |it| things.contains(&it))
        };
        assert!(
            found(less) * 6 < found(more) * 5,
            "{more}: {} against {}",
            found(more),
            found(less)
        );
    }
}

#[test]
fn an_option_that_names_only_the_layout_gives_each() {
    let text = "extends = 'continents'\nland.layout = 'options.kind'\n[player_options.kind]\n\
        type = 'choice'\ndefault = 'continents'\nchoices = { continents = {}, inland_sea = {}, archipelago = {} }";
    for kind in ["continents", "inland_sea", "archipelago"] {
        let recipe = Loader::default().set(format!("kind={kind}")).load_text("lobby.toml", text);
        let report = generate(&recipe.unwrap(), 1).unwrap().report();
        assert!(report.promises().any(|it| it.name == kind && it.held), "{kind}");
    }
}

#[test]
fn a_crowd_that_cannot_fit_is_told_a_size_that_does() {
    let recipe = load("pangaea", &["size=duel", "players=12"]).unwrap();
    let error = generate(&recipe, 1).unwrap_err();
    assert!(!error.message().contains("attempts"), "{error}");
    let survey = mapwright::check_seeds(&recipe, 0..1_u64, &Default::default()).unwrap();
    assert!(survey.failures()[0].reason.ends_with(error.help().unwrap()), "{survey}");
    let (width, height) =
        error.help().unwrap().split_once("use ").unwrap().1.split_once(" x ").unwrap();
    let larger = [&format!("width={width}"), &format!("height={height}"), "players=12"];
    assert_eq!(markers(&maps("pangaea", &larger, 1)[0], "start").len(), 12);
}

#[test]
fn the_most_crowded_and_rugged_lobbies_need_few_attempts() {
    for lobby in [
        "map_type=inland_sea size=small players=23 temperature=hot rainfall=arid wrap=true",
        "map_type=inland_sea size=tiny players=19 sea_level=high rainfall=wet",
        "map_type=seven_seas size=duel players=13 temperature=hot rainfall=arid",
        "map_type=continents size=tiny players=15 sea_level=low temperature=cold",
    ] {
        let settings = Vec::from_iter(lobby.split(' ').chain(["age=young", "attempts=25"]));
        for map in maps("continents", &settings, 2) {
            let (water, starts) = (names(&map, "water"), markers(&map, "start"));
            assert_eq!(markers(&map, "city_site").len(), 3 * starts.len(), "{lobby}");
            let banks = BTreeSet::from_iter(map.links().flat_map(|it| [it.from, it.to]));
            for start in starts {
                let is_beside_water = map.neighbours(start).any(|it| water[it] != "land");
                assert!(is_beside_water || banks.contains(&start), "{lobby}");
            }
        }
    }
}

#[test]
fn a_crowd_that_starts_on_rivers_finds_them_far_inland() {
    for map in maps("freeciv", &["size=large", "players=20", "attempts=25"], 2) {
        let banks = BTreeSet::from_iter(map.links().map(|it| it.from));
        assert_eq!(markers(&map, "start").iter().filter(|it| banks.contains(it)).count(), 20);
    }
}

#[test]
fn a_continent_without_players_has_room_beside_large_teams() {
    let teams = "teams=[[0,1,2,3],[4,5,6,7],[8,9,10]]";
    let settings = ["size=tiny", "players=11", teams, "sea_level=high", "attempts=8"];
    for map in maps("small-continents", &settings, 4) {
        assert!(map.report().promises().any(|it| it.name == "continents" && it.held));
    }
}

#[test]
fn teams_lie_apart_face_each_other_or_mix() {
    let lands = |teams: &str, layout: &str| {
        let map = &maps("continents", &[teams, layout], 1)[0];
        let (water, starts) = (names(map, "water"), markers(map, "start"));
        let company = |&start: &usize| {
            let land = walk(map, start, |cell| water[cell] == "land");
            Vec::from_iter((0..8).filter(|&player| land.contains_key(&starts[player])))
        };
        Vec::from_iter(BTreeSet::from_iter(starts.iter().map(company)))
    };
    let apart = lands("teams=[[0,1,2],[3,4,5],[6,7]]", "team_layout=apart");
    assert_eq!(apart, [vec![0, 1, 2], vec![3, 4, 5], vec![6, 7]]);
    for land in lands("teams=[[0,1,2,3],[4,5,6,7]]", "team_layout=facing") {
        assert_eq!((land.len(), land.iter().filter(|&&player| player < 4).count()), (4, 2));
    }
    let allied_neighbors = |layout| {
        let map = &maps("ring", &["teams=[[0,1,2,3],[4,5,6,7]]", layout], 1)[0];
        let starts = markers(map, "start");
        let has_one = |&player: &usize| {
            let tiles = walk(map, starts[player], |_| true);
            let nearest = (0..8).filter(|&it| it != player).min_by_key(|&it| tiles[&starts[it]]);
            nearest.unwrap() / 4 == player / 4
        };
        (0..8).filter(has_one).count()
    };
    assert!(
        allied_neighbors("team_layout=mixed") <= 2 && allied_neighbors("team_layout=facing") >= 4
    );
}

#[test]
fn a_crowded_homeland_has_every_strategic_resource_and_bonus_ones_on_land() {
    for map in maps("continents", &["size=duel", "players=8"], 3) {
        let (owner, resource, class) =
            (numbers(&map, "homeland"), names(&map, "resource"), classes(&map));
        let water = names(&map, "water");
        for player in 0..8 {
            let of = |wanted| {
                let own = (0..owner.len()).filter(|&cell| owner[cell] == player);
                Vec::from_iter(own.filter(|&cell| class[cell].as_deref() == Some(wanted)))
            };
            assert_eq!(
                BTreeSet::from_iter(of("strategic").iter().map(|&it| &resource[it])).len(),
                6
            );
            assert!(of("bonus").iter().filter(|&&cell| water[cell] == "land").count() >= 2);
        }
    }
}

#[test]
fn the_new_world_is_the_prize() {
    for map in maps("terra", &[], 3) {
        let (water, class, wonders) =
            (names(&map, "water"), classes(&map), markers(&map, "wonder"));
        let mass = |cell| Vec::from_iter(walk(&map, cell, |it| water[it] == "land").into_keys());
        let old = mass(markers(&map, "start")[0]);
        let abroad = wonders.iter().filter(|&&it| water[it] == "land" && !old.contains(&it));
        let new = abroad.map(|&cell| mass(cell)).max_by_key(Vec::len).unwrap();
        let density = |cells: &[usize]| {
            cells.iter().filter(|&&it| class[it].is_some()).count() as f64 / cells.len() as f64
        };
        assert!(density(&new) >= 1.5 * density(&old));
        assert!(2 * wonders.iter().filter(|it| new.contains(it)).count() >= wonders.len());
    }
}

#[test]
fn starts_are_alike_in_each_yield_and_can_grow() {
    for map in maps("pangaea", &[], 4) {
        let rings =
            Vec::from_iter(markers(&map, "start").into_iter().map(|it| walk(&map, it, |_| true)));
        let within = |layer: &str, radii: std::ops::RangeInclusive<u32>| {
            let amounts = numbers(&map, layer);
            let of = |ring: &BTreeMap<usize, u32>| {
                Vec::from_iter(
                    ring.iter().filter(|it| radii.contains(it.1)).map(|it| amounts[*it.0]),
                )
            };
            Vec::from_iter(rings.iter().map(of))
        };
        for layer in ["food", "production", "gold"] {
            let sums = Vec::from_iter(within(layer, 0..=3).iter().map(|it| it.iter().sum::<i32>()));
            let gap = sums.iter().max().unwrap() - sums.iter().min().unwrap();
            assert!(gap * 8 * 100 <= 12 * sums.iter().sum::<i32>(), "{layer}: {sums:?}");
        }
        for mut food in within("food", 1..=2) {
            food.sort_unstable();
            assert!(food.iter().rev().take(4).sum::<i32>() >= 8);
        }
    }
}

#[test]
fn flat_tops_have_their_own_neighbors_and_open_in_tiled() {
    for (preset, wrap) in [("continents", "wrap=true"), ("mirrored", "wrap=false")] {
        let map = maps(preset, &["flat_tops=true", "size=tiny", wrap], 1).remove(0);
        assert_eq!(map.shape(), Shape::FlatHex);
        let cell = |x: usize, y: usize| y * 60 + x;
        let wanted = [(6, 6), (5, 6), (4, 6), (4, 5), (5, 4), (6, 5)].map(|(x, y)| cell(x, y));
        assert_eq!(Vec::from_iter(map.neighbours(cell(5, 5))), wanted);
        assert!(mapwright::check(&Map::from_json(&map.to_json()).unwrap()).unwrap().passed());
        assert!(map.export("map.sav", &Export::new()).is_err());
        let tiled = map.export("map.tmx", &Export::new()).unwrap();
        assert!(String::from_utf8_lossy(&tiled[0].bytes).contains("staggeraxis=\"x\""));
        assert!(HexMap::new(map).unwrap().borders().len() >= 4);
    }
    let odd = load("continents", &["flat_tops=true", "width=81"]).unwrap_err();
    assert!(odd.message().contains("even width"), "{odd}");
}
