//! The manual's world recipes do what it says of them.

use std::collections::BTreeSet;

use mapwright::{Area, Loader, Map, MemoryFiles, Options, World, WorldMap};
use mapwright_map::Color;
use mapwright_render::Raster;

fn page(name: &str) -> String {
    std::fs::read_to_string(format!("../../docs/{name}.md")).unwrap()
}

fn recipes(text: &str) -> impl Iterator<Item = &str> {
    text.split("```toml").skip(1).filter_map(|rest| rest.split("```").next())
}

/// The world of the first recipe under a heading of a page, with the seed 7.
pub fn world_on(name: &str, heading: &str, files: &MemoryFiles) -> World {
    let page = page(name);
    let (_, section) = page.split_once(&format!("# {heading}\n")).expect(heading);
    let text = recipes(section).next().expect(heading);
    World::new(&Loader::new(files.clone()).load_text("world.toml", text).unwrap(), 7).unwrap()
}

/// The same for a recipe that reads no file.
pub fn world(name: &str, heading: &str) -> World {
    world_on(name, heading, &MemoryFiles::new())
}

/// A square with its blocks, which must keep every promise.
pub fn around(world: &World, [x, _, z]: [i32; 3], side: u32) -> WorldMap {
    let map = world.map(&Options::new().area(Area::around(x, z, side)).blocks(true)).unwrap();
    assert!(map.report().passed(), "{}", map.report());
    WorldMap::new(map).unwrap()
}

fn blocks(map: &WorldMap) -> BTreeSet<&str> {
    let volume = map.volume().unwrap();
    let legend = Vec::from_iter(volume.legend().map(|block| block.name));
    volume.runs().map(|(block, _)| legend[block]).collect()
}

fn nearest(world: &World, biome: &str) -> [i32; 3] {
    world.locate_biome(biome, [0, 0], 16_384).unwrap().expect(biome).at
}

fn overview(world: &World, [x, _, z]: [i32; 3], side: u32, scale: u32) -> Map {
    let half = (side / 2) as i32;
    world.map(&Options::new().area(Area::new(x - half, z - half, side, side)).scale(scale)).unwrap()
}

#[test]
fn every_recipe_loads() {
    let pages = "worlds rivers processors features structures roads playing world-types \
                 dimensions expressions noise packs";
    let packs = page("packs");
    let frost = recipes(&packs).find(|text| text.contains("# frost/blocks.toml")).unwrap();
    let files = MemoryFiles::new().with("frost/blocks.toml", frost);
    for name in pages.split(' ') {
        // Those that read a picture or a model have tests of their own.
        let stands_alone = |text: &&str| !text.contains(".png\"") && !text.contains(".vox\"");
        for text in recipes(&page(name)).filter(stands_alone).filter(|text| *text != frost) {
            let loaded = Loader::new(files.clone()).load_text("world.toml", text);
            loaded.unwrap_or_else(|error| panic!("docs/{name}.md: {error}"));
        }
    }
}

#[test]
fn a_picture_sets_the_height_of_the_land() {
    for (color, height) in [(Color::BLACK, 55.0), (Color::WHITE, 195.0)] {
        let cancel = &Default::default();
        let picture = Raster::new(2, 2, color, cancel).unwrap().to_png(cancel).unwrap();
        let files = MemoryFiles::new().with("elevation.png", picture);
        let painted = world_on("worlds", "Use a heightmap", &files);
        assert_eq!(painted.parameter("land", 700, 0, -90), Some(height));
        // Crags stand on it, and rivers cut into it.
        let mean = overview(&painted, [0; 3], 4096, 128).report().metric("mean_ground").unwrap();
        assert!((mean - height).abs() < 10.0, "{mean}");
    }
}

#[test]
fn dunes_rise_from_brine_and_a_new_biome_follows_its_rule() {
    let [dunes, cold] = ["Shape the terrain yourself", "Add a biome"].map(|it| world("worlds", it));
    let map = overview(&dunes, [0; 3], 1024, 32);
    let top = map.layer("top").unwrap();
    let tops = BTreeSet::from_iter((0..map.cell_count()).map(|at| top.entry(at).unwrap().name));
    assert_eq!((tops, dunes.heights()), (["brine", "sand"].into(), 0..=127));

    let [x, y, z] = nearest(&cold, "glacier");
    let holds = |category| cold.parameter(category, x, y, z) == Some(1.0);
    assert!(holds("temperature.bitter") || (holds("mountains.peaks") && holds("humidity.wet")));
    around(&cold, [x, y, z], 16);
}

#[test]
fn marble_lies_in_the_mountains_and_beaches_are_of_basalt() {
    let world = world("processors", "Change the surface or the rock");
    assert!(blocks(&around(&world, nearest(&world, "jagged_peaks"), 16)).contains("marble"));
    let beach =
        around(&world, world.locate_biome("beach", [1200, 1200], 4096).unwrap().unwrap().at, 32);
    assert!(blocks(&beach).contains("basalt") && !blocks(&beach).contains("marble"));
}

#[test]
fn silver_trees_and_clover_grow_where_the_command_looks_and_moose_live_in_bogs() {
    let [silver, signposts, bogs] =
        ["Add a tree or a plant", "Draw your own shape", "Spawn creatures"]
            .map(|it| world("features", it));
    let page = page("features");
    let area = page.split_once("silver.toml --seed 7 --area ").unwrap().1.split([',', ' ']);
    let [x, z, side] = Vec::from_iter(area.take(3).map(|it| it.parse::<i32>().unwrap()))[..] else {
        panic!("the command has no area")
    };
    let wood = around(&silver, [x + side / 2, 0, z + side / 2], side as u32);
    for block in ["silver_log[axis=y]", "silver_leaves", "clover[leaves=3]", "clover[leaves=4]"] {
        assert!(blocks(&wood).contains(block), "{block}");
    }

    assert!(blocks(&around(&signposts, nearest(&signposts, "desert"), 160)).contains("fence"));

    let middle @ [x, _, z] = nearest(&bogs, "snowy_taiga");
    let map = overview(&bogs, middle, 2048, 16);
    let biomes = map.layer("biome").unwrap();
    let mut taiga = (0..128 * 128).filter(|&at| biomes.entry(at).unwrap().name.ends_with("taiga"));
    let has_moose = |cell: usize| {
        let [x, z] = [(x, cell % 128), (z, cell / 128)]
            .map(|(middle, along)| middle.div_euclid(16) - 64 + along as i32);
        bogs.chunk(x, z).markers().any(|it| {
            let health = it.fields.table("data").and_then(|data| data.number("health"));
            [it.fields.text("name"), it.fields.text("table")] == [Some("moose"), Some("bogs")]
                && health == Some(40.0)
        })
    };
    assert!(taiga.any(has_moose));
}

#[test]
fn rubies_lie_underground_and_clay_along_rivers() {
    assert!(blocks(&around(&world("features", "Add an ore"), [0; 3], 32)).contains("ruby_ore"));
    let banks = world("rivers", "Place things near rivers");
    let map = around(&banks, nearest(&banks, "river"), 16);
    assert!(map.cells().any(|cell| cell.is_dry() && cell.top().name == "clay"));
}

#[test]
fn a_wall_grows_from_its_joints() {
    let walled = world("structures", "Join pieces together");
    let middle = walled.locate_structure("wall", [0, 0], 8192).unwrap().unwrap().at;
    let map = around(&walled, middle, 64);
    let along = |axis: usize| {
        let paved = map.cells().filter(|cell| cell.top().name == "cobblestone");
        BTreeSet::from_iter(paved.map(|cell| cell.at()[axis])).len()
    };
    assert!(along(0).max(along(2)) > 10);
}
