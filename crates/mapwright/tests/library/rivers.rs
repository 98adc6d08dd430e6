//! The overworld's rivers.

use mapwright::{Area, Options, Recipe, World};

#[test]
fn nearly_all_flow_reaches_the_sea_near_the_origin_and_far_from_it() {
    let recipe = Recipe::preset("overworld").unwrap();
    for (seed, corner) in [(1, -8192), (2, 1_000_000_000)] {
        let options = Options::new().area(Area::new(corner, corner, 16_384, 16_384)).scale(64);
        let map = World::new(&recipe, seed).unwrap().map(&options).unwrap();
        let metric = |name| map.report().metric(name).unwrap();
        let (sea, lakes) = (metric("river_flow_to_sea"), metric("river_flow_to_lakes"));
        assert!(sea > 1e7 && sea / (sea + lakes) >= 0.95, "{sea} and {lakes}");
    }
}

#[test]
fn river_biomes_lie_under_water_that_is_held() {
    let world = World::new(&Recipe::preset("overworld").unwrap(), 7).unwrap();
    for biome in ["river", "frozen_river"] {
        let [x, y, z] = world.locate_biome(biome, [-3000, 3000], 8192).unwrap().unwrap().at;
        let there = world.describe(x, y, z).unwrap();
        assert!(there.water > there.ground && there.biome.unwrap().name == biome);
        let blocks = Options::new().area(Area::new(x - 24, z - 24, 48, 48)).blocks(true);
        assert!(world.map(&blocks).unwrap().report().passed());
    }
}

#[test]
fn the_recipe_in_the_manual_has_rivers() {
    let world = crate::manual::world("rivers", "Add rivers to your own world");
    let map = world.map(&Options::new().area(Area::new(0, 0, 4096, 4096)).scale(64)).unwrap();
    assert!(map.report().metric("river_length").unwrap() > 5000.0);
}
