//! The manual's world recipes do what it says of them.

use std::collections::BTreeSet;

use mapwright::{Area, Loader, Map, MemoryFiles, Options, World, WorldMap};
use mapwright_map::Color;
use mapwright_render::Raster;

/// The worlds of the recipes on a page, with the seed 7.
pub fn worlds_on<const N: usize>(page: &str, files: &MemoryFiles) -> [World; N] {
    let page = std::fs::read_to_string(format!("../../docs/{page}.md")).unwrap();
    let texts = page.split("```toml").skip(1).filter_map(|rest| rest.split("```").next());
    let world = |text| {
        World::new(&Loader::new(files.clone()).load_text("world.toml", text).unwrap(), 7).unwrap()
    };
    Vec::from_iter(texts.map(world)).try_into().unwrap()
}

/// A square with its blocks, which must keep every promise.
fn around(world: &World, [x, _, z]: [i32; 3], side: u32) -> WorldMap {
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

fn on_the_page_of_worlds(elevation: Color) -> [World; 3] {
    let cancel = &Default::default();
    let picture = Raster::new(2, 2, elevation, cancel).unwrap().to_png(cancel).unwrap();
    worlds_on("worlds", &MemoryFiles::new().with("elevation.png", picture))
}

fn overview(world: &World, [x, _, z]: [i32; 3], side: u32, scale: u32) -> Map {
    let half = (side / 2) as i32;
    world.map(&Options::new().area(Area::new(x - half, z - half, side, side)).scale(scale)).unwrap()
}

#[test]
fn a_picture_sets_the_height_of_the_land() {
    for (color, height) in [(Color::BLACK, 55.0), (Color::WHITE, 195.0)] {
        let [_, painted, _] = on_the_page_of_worlds(color);
        assert_eq!(painted.parameter("land", 700, 0, -90), Some(height));
        // Crags stand on it, and rivers cut into it.
        let mean = overview(&painted, [0; 3], 4096, 128).report().metric("mean_ground").unwrap();
        assert!((mean - height).abs() < 10.0, "{mean}");
    }
}

#[test]
fn dunes_rise_from_brine_and_a_new_biome_follows_its_rule() {
    let [dunes, _, cold] = on_the_page_of_worlds(Color::WHITE);
    let map = overview(&dunes, [0; 3], 1024, 32);
    let top = map.layer("top").unwrap();
    let tops = BTreeSet::from_iter((0..map.cell_count()).map(|at| top.entry(at).unwrap().name));
    assert_eq!((tops, dunes.heights()), (["brine", "sand"].into(), 0..=127));

    let [x, y, z] = nearest(&cold, "glacier");
    let holds = |category| cold.parameter(category, x, y, z) == Some(1.0);
    let is_bitter = holds("temperature.bitter") && (holds("weirdness.0") || holds("weirdness.odd"));
    assert!(is_bitter || (holds("mountains.peaks") && holds("humidity.wet")));
    around(&cold, [x, y, z], 16);
}

#[test]
fn marble_lies_in_the_mountains_and_beaches_are_of_basalt() {
    let [world] = worlds_on("processors", &MemoryFiles::new());
    assert!(blocks(&around(&world, nearest(&world, "jagged_peaks"), 16)).contains("marble"));
    let beach =
        around(&world, world.locate_biome("beach", [1200, 1200], 4096).unwrap().unwrap().at, 32);
    assert!(blocks(&beach).contains("basalt") && !blocks(&beach).contains("marble"));
}

#[test]
fn silver_trees_and_clover_grow_where_the_command_looks_and_moose_live_in_bogs() {
    let [silver, signposts, bogs] = worlds_on("features", &MemoryFiles::new());
    let page = include_str!("../../../../docs/features.md");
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
