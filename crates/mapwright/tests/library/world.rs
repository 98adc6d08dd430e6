//! The `overworld` preset, the `World` handle, and recipes of a user's own.

use std::collections::BTreeSet;

use mapwright::{Area, Loader, Map, MemoryFiles, Options, Recipe, World, generate_with};
use mapwright_map::Color;
use mapwright_render::Raster;

fn overworld(seed: u32, area: Area, scale: u32) -> Map {
    let options = Options::new().area(area).scale(scale);
    generate_with(&Recipe::preset("overworld").unwrap(), seed, &options).unwrap()
}

fn heights(map: &Map) -> Vec<f64> {
    map.layer("ground").unwrap().values().collect()
}

#[test]
fn the_overworld_has_oceans_plains_ranges_and_every_zone_with_a_rule() {
    let map = overworld(7, Area::new(0, 0, 131_072, 131_072), 512);
    let metric = |name| map.report().metric(name).unwrap();
    assert!((0.45..0.7).contains(&metric("land_share")), "{}", metric("land_share"));
    assert!(metric("lowest_ground") < 20.0 && (230.0..319.0).contains(&metric("highest_ground")));
    for name in ["biome", "terrain"] {
        let layer = map.layer(name).unwrap();
        let seen = BTreeSet::from_iter(layer.values().map(|zone| zone as usize));
        let unseen = layer.legend().enumerate().filter(|(zone, _)| !seen.contains(zone));
        let unseen = Vec::from_iter(unseen.map(|(_, entry)| entry.name));
        assert!(
            unseen
                .iter()
                .all(|name| name.ends_with("caves") || ["void", "nether_wastes"].contains(name)),
            "{unseen:?}"
        );
    }
}

#[test]
fn terrain_a_billion_blocks_out_is_as_detailed_as_at_the_origin() {
    // Over many short strips: the mean height, and how often neighbours differ.
    let figures = |corner: i64| {
        let (mut height, mut steps) = (0.0, 0.0);
        let recipe = Recipe::preset("overworld").unwrap();
        let world = World::new(&recipe, 7).unwrap();
        for place in 0..1024 {
            let [x, z] = [place % 32, place / 32].map(|step| (corner / 16 + step * 401) as i32);
            let chunk = world.chunk(x, z);
            let row = Vec::from_iter((0..16).map(|x| chunk.ground(x, 0).unwrap()));
            height += f64::from(row[0]) / 1024.0;
            steps += row.windows(2).filter(|pair| pair[0] != pair[1]).count() as f64;
        }
        [height, steps]
    };
    let near = figures(0);
    for corner in [1_000_000_000, -1_000_000_000] {
        let far = figures(corner);
        assert!(
            (0..2).all(|figure| (far[figure] / near[figure] - 1.0).abs() < 0.15),
            "{near:?} {far:?}"
        );
    }
}

#[test]
fn a_chunk_agrees_with_the_map_and_has_caves_below_its_surface_biome() {
    let world = World::new(&Recipe::preset("overworld").unwrap(), 7).unwrap();
    let (chunk, map) = (world.chunk(-2, 5), overworld(7, Area::new(-32, 80, 16, 16), 1));
    let (blocks, indices) = (Vec::from_iter(world.blocks()), chunk.block_indices());
    assert_eq!(indices.len(), 16 * 16 * 384);
    for (cell, ground) in heights(&map).into_iter().enumerate() {
        let (x, y, z) = (cell % 16, ground as i32, cell / 16);
        let name = |layer| map.layer(layer).unwrap().entry(cell).unwrap().name;
        assert_eq!(chunk.ground(x, z), Some(y));
        assert_eq!(chunk.biome(x, y, z).unwrap().name, name("biome"));
        assert_eq!(chunk.terrain(x, z).unwrap().name, name("terrain"));
        assert!(chunk.biome(x, -60, z).unwrap().name.ends_with("caves"));
        let above = blocks[usize::from(indices[(y + 65) as usize * 256 + cell])].name;
        assert_eq!(chunk.block(x, y + 1, z).unwrap().name, above);
    }
    assert!(chunk.block(16, 0, 0).is_none() && chunk.biome(0, 320, 0).is_none());
}

#[test]
fn a_grey_picture_shapes_a_world() {
    let png =
        Raster::of_cells([4, 2], 1, |x, y| Color([(x * 60 + y * 15) as u8; 3])).unwrap().to_png();
    let text = r#"
        extends = "overworld"
        images.land = { file = "land.png" }
        parameters.density = "64.5 + 255 * image.land(x / 10, z / 10) - y"
    "#;
    let files = MemoryFiles::new().with("land.png", png).with("painted.toml", text);
    let recipe = Loader::new(files).load("painted.toml").unwrap();
    let options = Options::new().area(Area::new(0, 0, 40, 20)).scale(10);
    let expected = [64.0, 124.0, 184.0, 244.0, 79.0, 139.0, 199.0, 259.0];
    assert_eq!(heights(&generate_with(&recipe, 1, &options).unwrap()), expected);
    let alone = Recipe::parse(&recipe.to_json()).unwrap();
    assert_eq!(heights(&generate_with(&alone, 1, &options).unwrap()), expected);
}

#[test]
fn a_fault_in_an_expression_is_placed_at_its_line_and_column() {
    let text =
        "extends = \"overworld\"\n[parameters]\ndensity = \"depth + noise.hills(x * x, z)\"\n";
    let place = Recipe::parse(text).unwrap_err().location().unwrap();
    assert_eq!((place.line, place.column), (3, 32));
}

#[test]
fn mountains_have_overhangs() {
    let world = World::new(&Recipe::preset("overworld").unwrap(), 7).unwrap();
    let places = (0..100 * 100).map(|place| [place % 100 * 16, place / 100 * 16]);
    let rough = |&[x, z]: &[i32; 2]| {
        world.parameter("roughness", i64::from(x) * 16, 0, i64::from(z) * 16).unwrap() > 12.0
    };
    let overhangs = |&[x, z]: &[i32; 2]| {
        let chunk = world.chunk(x, z);
        let hollow = |x, z| {
            (64..chunk.ground(x, z).unwrap()).any(|y| chunk.block(x, y, z).unwrap().name == "air")
        };
        (0..256).any(|column| hollow(column % 16, column / 16))
    };
    let found = places.filter(rough).take(20).filter(overhangs).count();
    assert!(found >= 5, "{found} of 20 rough chunks");
}

#[test]
fn the_recipes_in_the_manual_make_worlds() {
    let files =
        MemoryFiles::new().with("elevation.png", Raster::new(2, 2, Color::WHITE).unwrap().to_png());
    let manual = std::fs::read_to_string("../../docs/worlds.md").unwrap();
    let recipes =
        Vec::from_iter(manual.split("```toml").skip(1).filter_map(|rest| rest.split("```").next()));
    assert_eq!(recipes.len(), 3);
    for text in recipes {
        let recipe =
            Loader::new(files.clone().with("world.toml", text)).load("world.toml").unwrap();
        let map =
            generate_with(&recipe, 7, &Options::new().area(Area::new(0, 0, 16, 16)).blocks(true));
        assert!(map.unwrap().report().passed());
    }
}
