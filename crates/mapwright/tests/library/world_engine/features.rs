//! Features and creatures, in a pack written from nothing.

use std::collections::{BTreeMap, BTreeSet};

use mapwright_core::{Seed, Seeds, Stream, Workers};
use mapwright_map::{Map, Marker};
use mapwright_world::{Dimensions, Recipe, World, check};

use super::checker::{broken, edited};
use super::{MOON, map, recipe, seeded, with_cache};

const FEATURES: &str = include_str!("moon_features.toml");

fn garden() -> Recipe {
    recipe(&format!("{MOON}\n{FEATURES}"))
}

fn world(recipe: &Recipe, seed: u64) -> World {
    seeded(&Dimensions::new(recipe).unwrap(), seed)
}

/// The garden on level ground at y = 30, with only these features.
fn lawn(features: &[&str]) -> Recipe {
    let mut lawn = garden();
    lawn.parameters.insert("density".to_owned(), "30.5 - y".into());
    lawn.features.retain(|id, _| features.contains(&id.as_str()));
    lawn
}

fn names(map: &Map) -> Vec<&str> {
    let volume = map.volume.as_ref().unwrap();
    volume.expand(|block| volume.legend[block as usize].name.as_str())
}

fn markers<'a>(map: &'a Map, name: &'a str) -> impl Iterator<Item = &'a Marker> {
    map.markers.iter().filter(move |marker| marker.text("name") == Some(name))
}

fn at(marker: &Marker) -> [i64; 3] {
    [0, 1, 2].map(|axis| marker.fields["at"][axis].as_i64().unwrap())
}

#[test]
fn every_promise_holds_on_many_seeds_near_and_far_and_every_block_turns_up() {
    let (plan, mut seen) = (Dimensions::new(&garden()).unwrap(), BTreeSet::new());
    let mut marked = BTreeSet::new();
    for seed in 0..24 {
        let corner = [[-40, -40], [999_999_990, -1_000_000_010]][seed as usize % 2];
        let map = map(&seeded(&plan, seed), corner, [80, 80], 1, true);
        let report = check(&map).unwrap();
        assert_eq!(report.broken().next(), None, "seed {seed}");
        let volume = map.volume.as_ref().unwrap();
        let blocks = BTreeSet::from_iter(volume.pairs().iter().map(|pair| pair[0] as usize));
        seen.extend(blocks.into_iter().map(|block| volume.legend[block].name.clone()));
        let source =
            |marker: &Marker| marker.text("table").or(marker.text("name")).map(String::from);
        marked.extend(map.markers.iter().filter_map(source));
    }
    let wanted = "frond crystal ember nugget silt tar ribbon[waterlogged=true] thread[end=yes] \
        wisp[glow=1] wisp[glow=2] stem[axis=x,bark=rough] stem[axis=y,bark=smooth] \
        stem[axis=z,bark=rough]";
    assert_eq!(wanted.split(' ').find(|name| !seen.contains(*name)), None);
    let wanted = "cave_trees hangers hollow pits plain roost sea trees vents";
    assert_eq!(Vec::from_iter(marked).join(" "), wanted);
}

#[test]
fn chunks_are_the_same_in_any_order_with_any_threads_and_cache() {
    let mut places = Vec::from_iter((-2..2).flat_map(|x| (-2..2).map(move |z| [x, z])));
    let first = world(&garden(), 3);
    let expected = Vec::from_iter(places.iter().map(|&[x, z]| first.chunk(x, z)));
    for (threads, cache_size, count) in [(1, 0, 1), (2, 24, 4), (3, 1024, 16)] {
        let world = with_cache(&Dimensions::new(&garden()).unwrap(), 3, cache_size);
        Stream::new(threads as u64).rng().shuffle(&mut places);
        for chunk in
            Workers::new(threads).map(count, |at| world.chunk(places[at][0], places[at][1]))
        {
            assert!(expected.contains(&chunk), "cache {cache_size}: {:?}", chunk.position);
        }
    }
}

#[test]
fn a_tree_has_the_same_blocks_wherever_the_chunk_borders_fall() {
    let fixed = r#"
        [shapes.fixed]
        type = "tree"
        wood = "stem"
        height = [4, 4]
        branches = { count = [1, 1], along = [1, 1], length = [15, 15], square = true, crown = 0 }
        [features.fixed]
        grow = "fixed"
        place = { spacing = 41, gap = 32 }"#;
    let mut recipe = recipe(&format!("{MOON}\n{FEATURES}\n{fixed}"));
    recipe.parameters = lawn(&[]).parameters;
    recipe.features.retain(|id, _| id == "fixed");
    let map = map(&world(&recipe, 1), [-139, -139], [246, 246], 1, true);
    let wood = names(&map).iter().filter(|name| name.starts_with("stem")).count();
    assert_eq!((markers(&map, "fixed").count(), wood), (36, 36 * 19));
}

#[test]
fn taking_features_away_leaves_the_others_where_they_were() {
    let mut fewer = garden();
    fewer.features.retain(|id, _| ["trees", "pits"].contains(&id.as_str()));
    let [all, few] = [garden(), fewer].map(|it| map(&world(&it, 5), [0, 0], [96, 96], 1, true));
    for name in ["trees", "pits"] {
        assert!(markers(&few, name).count() > 0);
        assert!(markers(&all, name).eq(markers(&few, name)), "{name}");
    }
    assert_eq!(markers(&all, "trees").next().unwrap().fields["data"]["fells"], true);
}

#[test]
fn features_and_creatures_each_have_a_seed_of_their_own() {
    let plan = Dimensions::new(&garden()).unwrap();
    let rolled = |stage: &str| {
        let seeds = Seeds::new(7.into(), BTreeMap::from([(stage.to_owned(), Seed::from(8))]));
        seeded(&plan, seeds).chunk(1, 1)
    };
    let (usual, features, creatures) = (rolled("none"), rolled("features"), rolled("creatures"));
    assert!(features.blocks != usual.blocks && features.biomes == usual.biomes);
    assert!(creatures.blocks == usual.blocks && creatures.markers != usual.markers);
}

#[test]
fn chance_and_patches_cover_the_share_that_they_state() {
    let map = map(&world(&lawn(&["wisps"]), 1), [0, 0], [192, 192], 1, true);
    let wisps = names(&map).iter().filter(|name| name.starts_with("wisp")).count();
    let share = wisps as f64 / (192.0 * 192.0);
    assert!((0.13..0.17).contains(&share), "{share}");
}

#[test]
fn an_ore_is_commonest_at_its_richest_height_and_keeps_to_its_band() {
    let map = map(&world(&lawn(&["nuggets"]), 1), [0, 0], [160, 160], 1, true);
    let names = names(&map);
    let count = |y: i32| {
        let layer = &names[(y + 21) as usize * 160 * 160..][..160 * 160];
        layer.iter().filter(|name| **name == "nugget").count()
    };
    assert!(count(-14) > 2 * count(-3) && count(-3) > 0 && count(4) == 0);
}

#[test]
fn a_lake_moves_the_ground_and_water_layers_and_no_tree_stands_in_it() {
    let map = map(&world(&lawn(&["pits", "trees"]), 2), [0, 0], [96, 96], 1, true);
    let (ground, water) = (map.whole("ground").unwrap(), map.whole("water").unwrap());
    assert!(markers(&map, "pits").count() > 5 && broken(&map).is_empty());
    for pit in markers(&map, "pits").map(|pit| pit.cell.0 as usize) {
        assert!(ground[pit] < 30 && water[pit] == 30);
    }
    assert!(markers(&map, "trees").all(|tree| ground[tree.cell.0 as usize] == 30));
}

#[test]
fn creatures_keep_to_their_tables() {
    let map = map(&world(&garden(), 4), [0, 0], [128, 128], 1, true);
    let (ground, water) = (map.whole("ground").unwrap(), map.whole("water").unwrap());
    let (legend, biomes) = map.named("biome").unwrap();
    let mut tables = BTreeSet::new();
    for creature in map.markers.iter().filter(|marker| marker.kind == "creature") {
        let (cell, y) = (creature.cell.0 as usize, at(creature)[1] as i32);
        let (table, name) = (creature.text("table").unwrap(), creature.text("name").unwrap());
        let is_right = match table {
            "plain" => y == ground[cell] + 1 && legend[biomes[cell] as usize].name == "highland",
            "sea" => name == "eel" && ground[cell] < y && y <= water[cell],
            _ => name != "eel" && y < ground[cell],
        };
        assert!(is_right, "{creature:?}");
        tables.insert(table);
    }
    assert_eq!(tables.len(), 4);
    assert_eq!(markers(&map, "strider").next().unwrap().fields["data"]["speed"], 4);
}

#[test]
fn the_checker_catches_a_cut_tree_a_floating_block_and_a_misplaced_creature() {
    let map = map(&world(&lawn(&["trees"]), 1), [0, 0], [64, 64], 1, true);
    assert_eq!(broken(&map), [""; 0]);
    let leafless = edited(&map, |[x, ..], name| {
        ((16..32).contains(&x) && name == "frond").then_some("vacuum")
    });
    assert!(broken(&leafless).contains(&"trees_are_whole".to_owned()));
    for block in ["frond", "wisp[glow=0]"] {
        let floating = edited(&map, |place, _| (place == [30, 80, 30]).then_some(block));
        assert_eq!(broken(&floating), ["nothing_floats"]);
    }
    for (y, fault) in [(29, "has no room"), (70, "is in the air")] {
        let mut moved = map.clone();
        let creature = moved.markers.iter_mut().find(|marker| marker.kind == "creature").unwrap();
        creature.fields["at"][1] = y.into();
        assert!(check(&moved).unwrap().broken().next().unwrap().detail.ends_with(fault));
    }
}

#[test]
fn a_wrong_setting_is_named_and_explained() {
    for (from, to, key, said) in [
        ("reach = 30, ", "", "features.vents.grow", "give the feature `reach = 30`"),
        ("reach = 30", "reach = 65", "features.vents.reach", "from 0 to 64"),
        ("lean = [0, 4]", "lean = [0, 9]", "features.trees.grow.antler", "past a reach of 16"),
        ("antler = 1", "antlr = 1", "features.trees.grow.antlr", "did you mean `antler`?"),
        ("antler = 1", "antler = -1", "features.trees.grow.antler", "out of range"),
        ("antler = 1", "pit = 1", "features.trees.grow.pit", "needs dry ground"),
        ("{ cap = 1, spike", "{ pit = 1, spike", "features.cave_trees.grow", "mixed"),
        ("grow = \"pit\"", "grow = { pit = 0 }", "features.pits.grow", "nothing to choose"),
        ("glow=*", "glw=*", "features.wisps.grow", "did you mean `glow`?"),
        ("glow=*", "glow=*,glow=*", "features.wisps.grow", "given twice"),
        ("\"wisp[glow=*]\"", "\"tar\"", "features.wisps.grow", "the class `fluid`"),
        ("\"wisp[glow=*]\"", "\"ribbon\"", "features.wisps.grow", "cannot grow in air"),
        ("grow = \"ribbon\"", "grow = \"thread\"", "features.ribbons.grow", "waterlogged"),
        ("replaces = [\"moon:rock\"], ", "", "features.nuggets.grow", "`replaces`"),
        ("grow = \"nugget\"", "grow = \"spike\"", "features.nuggets.grow", "type `blob`"),
        ("richest = -15", "richest = 1", "features.nuggets.place.richest", "from -20 to 0"),
        ("spacing = 11", "spacing = 1", "features.trees.place", "raise `place.spacing`"),
        ("spacing = 11", "spacing = 0", "features.trees.place.spacing", "from 1 to 4096"),
        ("spacing = 11", "spacing = 11, gap = 12", "features.trees.place.gap", "from 1 to 11"),
        ("height = [1, 12]", "height = [12, 1]", "shapes.antler.height[1]", "from 12 to 96"),
        ("\"stem[bark=*]\"", "\"wisp\"", "shapes.antler.wood", "the class `solid`"),
        (
            "\"thread\", chance = 0.2",
            "\"fir\", chance = 0.2",
            "shapes.antler.trim[0].grow",
            "column",
        ),
        ("fluid = \"tar\"", "fluid = \"silt\"", "shapes.pit.fluid", "not `fluid`"),
        (
            "[\"highland\"], place",
            "[\"higland\"], place",
            "spawn_tables.plain.when.biomes[0]",
            "highland",
        ),
        ("creatures = \"eel\"", "creatures = \"eal\"", "spawn_tables.sea.creatures", "`eel`?"),
        ("place.spacing = 12", "place.spacing = 2", "spawn_tables.plain.place", "groups a chunk"),
        ("group = [2, 5]", "group = [0, 5]", "creatures.strider.group[0]", "from 1 to 32"),
    ] {
        assert!(FEATURES.contains(from), "{from}");
        let text = format!("{MOON}\n{}", FEATURES.replacen(from, to, 1));
        let problem = Dimensions::new(&recipe(&text)).expect_err(to);
        let told = format!("{} {}", problem.message, problem.help.unwrap_or_default());
        assert!(problem.key.to_string() == key && told.contains(said), "{}: {told}", problem.key);
    }
}
