//! The overworld's structures.

use mapwright::{Area, Map, Options, Recipe, World};

#[test]
fn each_structure_is_found_and_built_with_every_promise_kept() {
    let world = World::new(&Recipe::preset("overworld").unwrap(), 7).unwrap();
    let names = [
        "village",
        "desert_village",
        "northern_village",
        "savanna_village",
        "jungle_village",
        "forest_remains",
        "underground_remains",
        "mine",
        "shipwreck",
        "deep_ruin",
    ];
    for (index, name) in names.into_iter().enumerate() {
        let from = if index % 2 == 0 { [0, 0] } else { [1_000_000_000, -1_000_000_000] };
        let [x, y, z] = world.locate_structure(name, from, 16_384).unwrap().expect(name).at;
        let map = world
            .map(&Options::new().area(Area::new(x - 48, z - 48, 96, 96)).blocks(true))
            .unwrap();
        assert!(map.report().passed(), "{name}: {}", map.report());
        let marked = |marker: mapwright::Marker| {
            marker.fields.text("name") == Some(name)
                && marker.fields.numbers("at") == Some([x, y, z].map(|along| along as f64).into())
        };
        assert!(map.markers().any(marked), "{name}");
        assert!(map.markers().any(|marker| marker.kind == "loot"), "{name}");
    }
}

#[test]
fn the_manuals_shrine_is_built() {
    let page = include_str!("../../../../docs/structures.md");
    let recipe =
        Recipe::parse(page.split("```").nth(1).unwrap().trim_start_matches("toml")).unwrap();
    let world = World::new(&recipe, 7).unwrap();
    let [x, y, z] = world.locate_structure("shrine", [0, 0], 8192).unwrap().unwrap().at;
    assert!(world.describe(x, y + 1, z).unwrap().block.unwrap().starts_with("chest"));
}

/// The blocks around a place.
fn around(seed: u64, [x, z]: [i32; 2], side: u32) -> Map {
    let world = World::new(&Recipe::preset("overworld").unwrap(), seed).unwrap();
    world
        .map(
            &Options::new()
                .area(Area::new(x - side as i32 / 2, z - side as i32 / 2, side, side))
                .blocks(true),
        )
        .unwrap()
}

#[test]
fn no_street_hangs_over_a_cave_and_no_house_stands_on_a_tower() {
    for (seed, place) in [(11, [1065, 2245]), (42, [-3841, -3060])] {
        let world = World::new(&Recipe::preset("overworld").unwrap(), seed).unwrap();
        let chunks = (-4..=4)
            .flat_map(|z| (-4..=4).map(move |x| [(place[0] >> 4) + x, (place[1] >> 4) + z]));
        for chunk in chunks.map(|[x, z]| world.chunk(x, z)) {
            for (x, z) in (0..256).map(|column| (column % 16, column / 16)) {
                let column = Vec::from_iter((30..160).map(|y| chunk.block(x, y, z).unwrap().name));
                assert!(!column.windows(2).any(|pair| pair == ["air", "dirt_path"]), "{seed}");
                let above = &column[(chunk.ground(x, z).unwrap() - 30).max(0) as usize..];
                assert!(
                    above.iter().take(16).filter(|it| **it == "cobblestone").count() <= 12,
                    "{seed}"
                );
            }
        }
        assert!(around(seed, place, 160).report().passed());
    }
}

#[test]
fn a_door_that_is_walled_in_is_caught() {
    let world = World::new(&Recipe::preset("overworld").unwrap(), 7).unwrap();
    let [x, _, z] = world.locate_structure("village", [0, 0], 16_384).unwrap().unwrap().at;
    let map = around(7, [x, z], 144);
    let door = map.markers().find(|it| it.kind == "door").unwrap().fields.numbers("at").unwrap();
    let mut document: serde_json::Value = serde_json::from_str(&map.to_json()).unwrap();
    let holds = |document: &serde_json::Value| {
        let report = mapwright::check(&Map::from_json(&document.to_string()).unwrap()).unwrap();
        report.promises().find(|it| it.name == "doors_are_reached").unwrap().held
    };
    assert!(holds(&document));

    let inner = mapwright_map::Map::from_json(&map.to_json()).unwrap();
    let is_wall =
        |at: [i64; 3]| (0..3).map(|axis| (at[axis] - door[axis] as i64).abs()).max() == Some(2);
    let walled =
        crate::world_engine::checker::edited(&inner, |at, _| is_wall(at).then_some("stone"));
    document["volume"] = serde_json::json!(walled.volume);
    assert!(!holds(&document));
}
