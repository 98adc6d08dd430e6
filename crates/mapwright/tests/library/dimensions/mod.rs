//! Dimensions, the gateways between them, and both in saves.

mod gateways;
mod saves;

use std::collections::BTreeSet;

use mapwright::{
    Area, Error, Export, Loader, Map, Options, Recipe, World, WorldMap, check, generate_with,
};

/// The recipe of `realms.toml`, with these changes.
fn try_realms(sets: &[&str]) -> Result<Recipe, Error> {
    let loader = sets.iter().fold(Loader::default(), |loader, set| loader.set(*set));
    loader.load_text("realms.toml", include_str!("realms.toml"))
}

fn realms(sets: &[&str]) -> Recipe {
    try_realms(sets).unwrap()
}

fn dimension(name: &str) -> World {
    World::new(&realms(&[]), 7).unwrap().dimension(name).unwrap()
}

fn blocks_in(x: i32, z: i32, side: u32) -> Options {
    Options::new().area(Area::new(x, z, side, side)).blocks(true)
}

/// The class of each block of a column, from the bottom up, by its first letter.
fn column(chunk: &mapwright::Chunk, world: &World, x: i32, z: i32) -> String {
    let class = |y| &chunk.block(x, y, z).unwrap().fields.text("class").unwrap()[..1];
    world.heights().map(class).collect()
}

/// The first column of chunks that lie far apart.
fn scattered_columns(world: &World) -> Vec<String> {
    let one = |index: i32| column(&world.chunk(index % 8 * 5, index / 8 * 5), world, 0, 0);
    (0..64).map(one).collect()
}

#[test]
fn the_overworld_preset_has_four_dimensions_and_only_the_main_one_has_rain() {
    let recipe = Recipe::preset("overworld").unwrap();
    assert_eq!(recipe.dimensions(), ["overworld", "empty", "nether", "sky"]);
    let main = World::new(&recipe, 7).unwrap();
    for name in recipe.dimensions() {
        let world = main.dimension(name).unwrap();
        assert_eq!(world.dimension_name(), name);
        assert_eq!(world.weather().contains(&"rain".to_owned()), name == "overworld");
    }
    assert!(main.dimension("skye").unwrap_err().to_string().contains("did you mean `sky`?"));
    assert!(Recipe::preset("arena").unwrap().dimensions().is_empty());
}

#[test]
fn a_change_in_one_dimension_changes_no_other() {
    let digests = |sets: &[&str]| {
        let recipe = realms(&[&["remove=['gateways']"], sets].concat());
        ["overworld", "sky", "nether"].map(|name| {
            generate_with(&recipe, 7, &blocks_in(0, 0, 16).dimension(name)).unwrap().digest()
        })
    };
    let (before, changed) = (digests(&[]), |before: &[String; 3], sets| {
        let after = digests(sets);
        [0, 1, 2].map(|index| after[index] != before[index])
    });
    assert_eq!(changed(&before, &["sea_level=40", "blocks.cloud={}"]), [true, false, false]);
    assert_eq!(changed(&before, &["dimensions.nether.sea_level=70"]), [false, false, true]);
}

#[test]
fn two_dimensions_with_the_same_settings_are_different_worlds() {
    let twin = |name| {
        format!(
            "dimensions.{name}={{ base = {{ solid = 'a', air = 'b' }}, blocks = {{ a = {{}}, b.class = 'air' }}, \
             noises.hills = {{}}, parameters.density = '20 * noise.hills(x, z) - y' }}"
        )
    };
    let recipe = realms(&[&twin("east"), &twin("west")]);
    let digest = |name, seed: u32| {
        let options = Options::new().area(Area::new(0, 0, 32, 32)).dimension(name);
        generate_with(&recipe, seed, &options).unwrap().digest()
    };
    assert_eq!(BTreeSet::from([digest("east", 7), digest("west", 7), digest("east", 8)]).len(), 3);
}

#[test]
fn the_recipes_in_the_manual_add_a_dimension_and_replace_the_overworld() {
    let [added, replaced] = ["Add a dimension", "Replace the main dimension"]
        .map(|it| crate::manual::world("dimensions", it));
    let moon = added.dimension("moon").unwrap();
    let found = moon.locate_gateway("moon_gate", [0, 0], 2048).unwrap().unwrap();
    assert_eq!(found.to.unwrap().dimension, "overworld");
    assert_eq!((replaced.dimension_name(), replaced.heights()), ("overworld", 0..=63));
    assert_eq!(replaced.chunk(0, 0).block(0, 0, 0).unwrap().name, "salt");
}

#[test]
fn a_fault_in_a_dimension_is_placed_at_its_line() {
    for (line, message) in [
        ("dimensions.sky.parameters.level = 'y - humidity'", "humidity"),
        ("dimensions.sky.features.lawns.grow = 'oak_log'", "oak_log"),
        ("dimensions.nether.roof = 20", "from 31 to 127"),
        ("dimensions.nether.weather = ['Ash']", "cannot be a name"),
        ("dimensions.empty.bottm = 3", "did you mean `bottom`?"),
        ("dimensions.empty.dimensions.inner = {}", "no `dimensions` of its own"),
        ("roof = 100", "no rivers"),
        ("gateways.ember_gate.ends.neither = {}", "did you mean `nether`?"),
        ("gateways.ember_gate.ends.sky = {}", "two ends"),
        ("gateways.ember_gate.ends.nether.piece = 'temple'", "`nether` has no piece `temple`"),
        ("gateways.ember_gate.ends.nether.when.biomes = ['plains']", "unknown biome"),
        ("gateways.ember_gate.ends.nether.spacing = 32", "from 71 to"),
    ] {
        let error = Recipe::parse(&format!("extends = 'overworld'\n{line}")).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
        assert_eq!(error.location().unwrap().line, 2, "{error}");
    }
    let rule = dimension("nether").describe(0, 60, 0).unwrap().biome.unwrap();
    assert!(rule.rule.unwrap().starts_with("dimensions.nether.biomes."));
    assert!(rule.written_at.unwrap().contains("nether/caverns.toml:"));
}

#[test]
fn the_empty_dimension_is_air_and_has_no_spawn_point() {
    let empty = dimension("empty");
    assert_eq!(column(&empty.chunk(-3, 9), &empty, 4, 4), "a".repeat(256));
    let map = WorldMap::new(empty.map(&blocks_in(0, 0, 32)).unwrap()).unwrap();
    assert_eq!(map.volume().unwrap().runs().count(), 1);
    assert_eq!(map.report().metric("land_share"), Some(0.0));
    let near = realms(&["dimensions.empty.spawn.radius=64"]);
    let error = World::new(&near, 7).unwrap().dimension("empty").unwrap().spawn().unwrap_err();
    assert!(error.to_string().contains("safe_spawn"), "{error}");
}

#[test]
fn clouds_lie_in_stacks_with_open_sky_between_and_say_what_a_game_should_do() {
    let sky = dimension("sky");
    let columns = scattered_columns(&sky);
    let decks = |column: &String| column.split('a').filter(|run| run.contains('s')).count();
    let with = |least| columns.iter().filter(|column| decks(column) >= least).count();
    assert!((16..=44).contains(&with(1)) && with(2) * 2 > with(1), "{} {}", with(1), with(2));
    assert!(columns.iter().all(|column| column.starts_with(&"a".repeat(16))));

    for block in sky.blocks().filter(|block| block.name.ends_with("cloud")) {
        let data = block.fields.table("data").unwrap();
        assert_ne!(data.number("regrows").is_some(), data.numbers("drifts").is_some());
    }
}

#[test]
fn the_nether_is_a_closed_cavern_whose_ground_is_its_floor() {
    let nether = dimension("nether");
    let columns = scattered_columns(&nether);
    assert!(columns.iter().all(|column| column.starts_with("ssss") && column.ends_with("ssss")));
    let share = |part: &str| columns.iter().filter(|column| column.contains(part)).count();
    assert!(share(&"a".repeat(24)) > 32 && (8..=40).contains(&share("fffa")));

    let [x, y, z] = nether.spawn().unwrap().at;
    let map = nether.map(&blocks_in(x, z, 1)).unwrap();
    let overview = nether.map(&Options::new().area(Area::new(x, z, 1, 1))).unwrap();
    for map in [map, overview] {
        assert_eq!(map.layer("ground").unwrap().value(0), Some(y as f64 - 1.0));
        assert_ne!(map.layer("top").unwrap().entry(0).unwrap().name, "bedrock");
    }
    let roof = Vec::from_iter((0..4).map(|x| nether.chunk(x, 0)));
    assert!(roof.iter().all(|chunk| chunk.block(0, 127, 0).unwrap().name == "bedrock"));
}

#[test]
fn each_structure_and_biome_is_found_and_keeps_the_promises() {
    for (name, structures) in [("sky", &["sky_temple", "balloon"][..]), ("nether", &["fortress"])] {
        let world = dimension(name);
        for structure in structures {
            let [x, _, z] = world.locate_structure(structure, [0, 0], 4096).unwrap().unwrap().at;
            let map = world.map(&blocks_in(x - 24, z - 24, 48)).unwrap();
            assert!(map.report().passed(), "{structure}: {}", map.report());
            assert!(map.report().metric(&format!("structures.{structure}")) >= Some(1.0));
            assert!(map.markers().any(|marker| marker.kind == "loot"), "{structure}");
        }
        let overview = world.map(&Options::new().area(Area::new(0, 0, 16_384, 8192)).scale(128));
        let overview = overview.unwrap();
        let biomes = overview.layer("biome").unwrap().legend().count();
        assert_eq!(overview.report().metric("biomes"), Some(biomes as f64), "{name}");
    }
}

#[test]
fn a_map_names_its_dimension_and_checks_and_draws_when_loaded() {
    let recipe = realms(&[]);
    for name in recipe.dimensions() {
        let map = generate_with(&recipe, 7, &blocks_in(-8, -8, 24).dimension(name)).unwrap();
        let loaded = WorldMap::from_json(&map.to_json()).unwrap();
        assert_eq!(loaded.dimension(), name);
        assert!(check(&loaded).unwrap().metrics().eq(map.report().metrics()), "{name}");
        for view in recipe.views() {
            let picture = |map: &Map| map.export("a.png", &Export::new().view(*view).pixels(1));
            assert!(picture(&loaded).unwrap() == picture(&map).unwrap(), "{name} {view}");
        }
    }
}
