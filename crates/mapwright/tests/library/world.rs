//! The `overworld` preset, the `World` handle, and recipes of a user's own.

use std::collections::BTreeSet;

use mapwright::{Area, Loader, Map, MemoryFiles, Options, Recipe, World, generate_with};
use mapwright_map::Color;
use mapwright_render::Raster;

fn overworld(seed: u32, area: Area, scale: u32) -> Map {
    let options = Options::new().area(area).scale(scale);
    generate_with(&Recipe::preset("overworld").unwrap(), seed, &options).unwrap()
}

/// The rivers of so much land would take minutes.
fn from_afar(area: Area, scale: u32) -> Map {
    let recipe = Recipe::parse("extends = 'overworld'\nrivers.enabled = false").unwrap();
    generate_with(&recipe, 7, &Options::new().area(area).scale(scale)).unwrap()
}

fn heights(map: &Map) -> Vec<f64> {
    map.layer("ground").unwrap().values().collect()
}

#[test]
fn the_overworld_has_oceans_plains_ranges_and_every_zone_with_a_rule() {
    let map = from_afar(Area::new(0, 0, 131_072, 131_072), 512);
    let metric = |name| map.report().metric(name).unwrap();
    assert!((0.45..0.7).contains(&metric("land_share")), "{}", metric("land_share"));
    assert!(metric("lowest_ground") < 20.0 && (230.0..319.0).contains(&metric("highest_ground")));
    for name in ["biome", "terrain"] {
        let layer = map.layer(name).unwrap();
        let seen = BTreeSet::from_iter(layer.values().map(|zone| zone as usize));
        let unseen = layer.legend().enumerate().filter(|(zone, _)| !seen.contains(zone));
        let unseen = Vec::from_iter(unseen.map(|(_, entry)| entry.name));
        assert!(
            unseen.iter().all(|name| name.ends_with("caves")
                || name.ends_with("river")
                || ["void", "nether_wastes"].contains(name)),
            "{unseen:?}"
        );
    }
}

#[test]
fn terrain_a_billion_blocks_out_is_as_detailed_as_at_the_origin() {
    let world = World::new(&Recipe::preset("overworld").unwrap(), 7).unwrap();
    let figures = |corner: i32| {
        let map = from_afar(Area::new(corner, corner, 262_144, 262_144), 4096);
        let mut figures = ["land_share", "mean_ground", "mean_slope"]
            .map(|name| map.report().metric(name).unwrap())
            .to_vec();
        // Rounded coordinates would show as steps between neighboring blocks, and so as bends.
        for name in ["continentalness", "elevation", "patches", "knolls"] {
            let bend = |place: i32| {
                let (x, z) = (corner + place % 32 * 1601, corner + place / 32 * 1601);
                let [a, b, c] =
                    [-1, 0, 1].map(|east| world.parameter(name, x + east, 0, z).unwrap());
                (a - 2.0 * b + c).abs()
            };
            let mut bends = Vec::from_iter((0..1024).map(bend));
            bends.sort_by(f64::total_cmp);
            figures.push(bends[512]);
        }
        figures
    };
    let near = figures(0);
    for far in [1_000_000_000, -1_000_000_000].map(figures) {
        assert!(
            far.iter().zip(&near).all(|(far, near)| (far / near - 1.0).abs() < 0.15),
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
        let (x, y, z) = (cell as i32 % 16, ground as i32, cell as i32 / 16);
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
    let png = Raster::of_cells([4, 2], 1, &Default::default(), |x, y| {
        Color([(x * 60 + y * 15) as u8; 3])
    })
    .unwrap()
    .to_png(&Default::default())
    .unwrap();
    let text = r#"
        extends = "overworld"
        rivers.enabled = false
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
    let rough =
        |&[x, z]: &[i32; 2]| world.parameter("roughness", x * 16, 0, z * 16).unwrap() > 12.0;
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
fn whole_chunks_are_the_same_in_any_order_on_any_threads_with_any_cache() {
    let recipe = Recipe::preset("overworld").unwrap();
    let whole = |world: &World, [x, z]: [i32; 2]| {
        let chunk = world.chunk(x, z);
        (chunk.block_indices(), format!("{:?}", Vec::from_iter(chunk.markers())))
    };
    for (seed, corner) in [(7, -130), (8, 62_500_000)] {
        let places = Vec::from_iter((0..16).map(|index| [corner + index % 4, 50 + index / 4]));
        let first = World::new(&recipe, seed).unwrap();
        let expected = Vec::from_iter(places.iter().map(|&place| whole(&first, place)));
        for cache in [16, 1024] {
            let world = World::with_cache(&recipe, seed, cache).unwrap();
            std::thread::scope(|threads| {
                for stride in [5, 15] {
                    let (world, places, expected) = (&world, &places, &expected);
                    let same = move |at: usize| whole(world, places[at]) == expected[at];
                    threads.spawn(move || assert!((0..16).all(|step| same(step * stride % 16))));
                }
            });
        }
    }
}

#[test]
fn every_cave_biome_turns_up_in_a_chunk() {
    let world = World::new(&Recipe::preset("overworld").unwrap(), 7).unwrap();
    for biome in ["caves", "lush_caves", "dripstone_caves", "glimmering_caves"] {
        let name = format!("biome.{biome}");
        let there = |&x: &i32| world.parameter(&name, x * 16, -20, 0) == Some(1.0);
        let x = (0..200).map(|step| step * 40).find(there).expect(biome);
        assert_eq!(world.chunk(x, 0).biome(0, -20, 0).unwrap().name, biome);
    }
}

#[test]
fn no_wall_stands_where_a_biome_shapes_the_land() {
    let text = "
        extends = 'overworld'
        rivers.enabled = false
        parameters.density = '100 - y + 16 * interpolate(at_y(if biome.desert then 1 else 0, top), 32)'
    ";
    let options = Options::new().area(Area::new(0, 2000, 16_384, 1)).scale(1);
    let ground = heights(&generate_with(&Recipe::parse(text).unwrap(), 7, &options).unwrap());
    assert!(ground.contains(&99.0) && ground.contains(&115.0));
    let walls = ground.windows(2).filter(|pair| pair.iter().all(|y| (99.0..=115.0).contains(y)));
    assert!(walls.into_iter().all(|pair| (pair[0] - pair[1]).abs() <= 1.0));
}
