//! Maps, descriptions, searches and the spawn point of a `World`.

use mapwright::{Area, ErrorKind, Export, Options, Recipe, World, generate_with};

/// Flat land with a round biome at x = 300, z = 400, another deep down, and sea west of x = 40.
const DISC: &str = r#"kind = "world"
bottom = 0
top = 63
sea_level = 10
base = { solid = "rock", air = "air", sea = "sea" }
blocks = { rock = { color = "red" }, air = { class = "air" }, sea = { class = "fluid" } }
parameters = { density = "(if x < 40 then 5 else 30) - y", away = "distance(300, 400)", up = "y" }
categories = { away = { near = { to = 50 }, nearby = { to = 60 } }, up = { low = { below = 4 } } }
[biomes]
disc = { when = [{ up = ["low"], away = ["near"] }, { away = ["near"] }] }
cellar = { order = 1, when = [{ up = ["low"] }] }
rest = { order = 2, when = [{}] }
never = { when = [] }
"#;

fn disc(more: &str) -> World {
    World::new(&Recipe::parse(&(DISC.replace("red", "#ff0000") + more)).unwrap(), 1).unwrap()
}

#[test]
fn a_world_maps_an_area_as_generate_does() {
    let recipe = Recipe::preset("overworld").unwrap();
    let world = World::new(&recipe, 7).unwrap();
    for x in [-2048, -1536] {
        let options = Options::new().area(Area::new(x, 700, 512, 512)).scale(8);
        let fresh = generate_with(&recipe, 7, &options).unwrap();
        assert!(world.map(&options).unwrap().to_json() == fresh.to_json());
    }
}

#[test]
fn a_parameter_becomes_a_layer_of_its_values_at_the_ground() {
    let options = Options::new().area(Area::new(0, -7, 70, 40)).scale(2);
    let map = disc("").map(&options.clone().parameter("away").parameter("up")).unwrap();
    let values = |name| Vec::from_iter(map.layer(name).unwrap().values());
    assert_eq!(values("up"), values("ground"));
    assert_eq!(Some(values("away")[19 * 35 + 33]), disc("").parameter("away", 66, 0, 31));
    let error = disc("").map(&options.parameter("awey")).unwrap_err();
    assert!(error.help().unwrap().contains("away"));
}

#[test]
fn a_description_names_the_categories_and_the_rule() {
    let there = disc("").describe(300, 29, 440).unwrap();
    let biome = there.biome.unwrap();
    assert_eq!(
        (biome.name.as_str(), biome.rule.unwrap().as_str()),
        ("disc", "biomes.disc.when[1]")
    );
    assert!(biome.written_at.unwrap().ends_with(":10"));
    let away = &there.parameters["away"];
    assert_eq!((away.value, away.categories.join(" ").as_str()), (40.0, "near nearby"));
    assert_eq!((there.block.as_deref(), there.ground), (Some("rock"), 29));
    assert!(disc("").describe(0, 64, 0).unwrap().biome.is_none());
}

#[test]
fn the_nearest_block_of_a_biome_is_found() {
    let world = disc("");
    for (from, distance) in [([0, 0], 450), ([300, 3400], 2950), ([310, 410], 0)] {
        let found = world.locate_biome("disc", from, 4000).unwrap().unwrap();
        assert!((distance..=distance + 1).contains(&found.distance), "{found}");
    }
    assert_eq!(world.locate_biome("cellar", [90, 9], 10).unwrap().unwrap().at, [90, 3, 9]);
    assert_eq!(world.locate_biome("disc", [0, 0], 440).unwrap(), None);
    assert_eq!(world.locate_biome("never", [0, 0], 65_536).unwrap(), None);
}

#[test]
fn the_spawn_point_keeps_away_from_the_sea_and_follows_the_recipe() {
    assert_eq!(disc("").spawn().unwrap().at, [48, 30, 0]);
    assert_eq!(disc("[spawn]\nwhen.biomes = ['disc']").spawn().unwrap().distance, 450);
    let error = disc("[spawn]\nradius = 30").spawn().unwrap_err();
    assert_eq!((error.kind(), error.promise()), (ErrorKind::Unkept, Some("safe_spawn")));
}

#[test]
fn a_player_can_stand_at_the_overworlds_spawn_point() {
    for seed in 0..6 {
        let world = World::new(&Recipe::preset("overworld").unwrap(), seed).unwrap();
        let [x, y, z] = world.spawn().unwrap().at;
        let chunk = world.chunk(x.div_euclid(16), z.div_euclid(16));
        let block = |y| chunk.block_at([x, y, z]).unwrap();
        let classes = [y - 1, y, y + 1].map(|y| block(y).fields.text("class").unwrap());
        assert_eq!(classes, ["solid", "air", "air"]);
    }
}

#[test]
fn views_of_blocks_show_them_and_need_them() {
    let options = Options::new().area(Area::new(30, 0, 24, 9));
    let [plain, blocks] =
        [false, true].map(|all| disc("").map(&options.clone().blocks(all)).unwrap());
    for view in ["slice", "isometric", "cutaway"] {
        let export = Export::new().view(view);
        assert!(
            plain
                .export("a.png", &export)
                .unwrap_err()
                .message()
                .contains("needs a map with blocks")
        );
        let png = |export: Export| blocks.export("a.png", &export).unwrap().remove(0).bytes;
        for pixels in [1, 6, 13] {
            let export = export.clone().pixels(pixels);
            assert!(
                png(export.clone().window(0, 0, 1, 1)) != png(export.clone().window(23, 8, 1, 1))
            );
            assert!(png(export.clone().window(12, 0, 5, 3)) == png(export.window(14, 2, 5, 3)));
        }
    }
}
