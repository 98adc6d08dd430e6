//! The overworld's structures.

use mapwright::{Area, Options, Recipe, World};

#[test]
fn each_structure_is_found_and_built_with_every_promise_kept() {
    let world = World::new(&Recipe::preset("overworld").unwrap(), 7).unwrap();
    let names = [
        "village",
        "desert_village",
        "northern_village",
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
