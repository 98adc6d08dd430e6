//! The overworld with other heights, another density and other scales.

use std::collections::BTreeSet;

use mapwright::{Area, Map, Options, Recipe, World, check, check_seeds, generate_with};

fn world(lines: &str) -> World {
    World::new(&Recipe::parse(&format!("extends = 'overworld'\n{lines}")).unwrap(), 7).unwrap()
}

fn layer(map: &Map, name: &str) -> Vec<i32> {
    map.layer(name).unwrap().values().map(|value| value as i32).collect()
}

#[test]
fn land_caves_and_ores_follow_the_heights_of_the_world() {
    for (bottom, top, sea_level) in [(0, 127, 32i32), (0, 255, 100), (-512, 63, 0)] {
        let heights = format!("bottom = {bottom}\ntop = {top}\nsea_level = {sea_level}\n");
        let far = Options::new().area(Area::new(-32_768, -32_768, 65_536, 65_536)).scale(256);
        let ground =
            layer(&world(&format!("{heights}rivers.enabled = false")).map(&far).unwrap(), "ground");
        let (lowest, highest) = (*ground.iter().min().unwrap(), *ground.iter().max().unwrap());
        assert!(
            lowest > bottom + 4 && highest < top && highest > sea_level.midpoint(top),
            "{lowest} to {highest}"
        );

        let world = world(&heights);
        let [x, _, z] = world.spawn().unwrap().at;
        let chunks =
            Vec::from_iter((0..64).map(|at| world.chunk((x >> 4) + at % 8, (z >> 4) + at / 8)));
        let places =
            (0..256).flat_map(|at| (bottom..sea_level).map(move |y| (at % 16, y, at / 16)));
        let found = places
            .flat_map(|(x, y, z)| chunks.iter().map(move |it| it.block(x, y, z).unwrap().name));
        let found = BTreeSet::from_iter(found);
        for block in ["air", "deepslate", "diamond_ore", "gold_ore", "iron_ore", "coal_ore"] {
            assert!(found.contains(block), "{block} in {heights}");
        }
    }
}

#[test]
fn rivers_follow_a_density_that_is_not_built_on_them() {
    for density in ["depth + 25", "depth + 10 + 30 * knolls", "(90 + 18 * elevation - y) / 10"] {
        let world =
            world(&format!("parameters.density = '{density}'\nrivers.erosion.deposits = 0"));
        let [x, _, z] = world.locate_biome("river", [0, 0], 8192).unwrap().unwrap().at;
        let map = world.map(&Options::new().area(Area::new(x - 128, z - 128, 256, 256))).unwrap();
        assert!(map.report().passed(), "{}", map.report());
        let (ground, water) = (layer(&map, "ground"), layer(&map, "water"));
        let is_river = |at| map.layer("biome").unwrap().entry(at).unwrap().name == "river";
        let banks = (1..ground.len() - 8).filter(|&at| at % 256 < 248 && is_river(at));
        let banks = banks.filter(|&at| (1..=6).all(|on| water[at + on] == ground[at + on]));
        let steps = Vec::from_iter(banks.map(|at| (ground[at + 6] - water[at]).abs()));
        let steep = steps.iter().filter(|&&step| step > 6).count();
        assert!(
            steps.len() > 50 && steep * 20 < steps.len(),
            "{density}: {steep} of {}",
            steps.len()
        );
    }
}

#[test]
fn a_coarse_map_has_the_same_land_and_the_large_rivers() {
    let [fine, coarse] = [32, 128].map(|scale| {
        world("")
            .map(&Options::new().area(Area::new(-4096, -4096, 8192, 8192)).scale(scale))
            .unwrap()
    });
    for name in ["ground", "water", "biome"] {
        let fine = layer(&fine, name);
        assert!(
            layer(&coarse, name)
                .iter()
                .eq(fine.chunks(256).step_by(4).flat_map(|row| row.iter().step_by(4)))
        );
    }
    let widest = |map: &Map| map.report().metric("widest_river").unwrap();
    assert!(coarse.report().passed() && widest(&coarse) > 0.7 * widest(&fine));
    let error = world("").map(&Options::new().scale(4096)).unwrap_err();
    assert!(error.help().unwrap().contains("rivers.enabled"), "{error}");
}

#[test]
fn the_nearest_column_of_a_narrow_biome_is_not_stepped_over() {
    let world = world("");
    let map = world.map(&Options::new().area(Area::new(-768, -768, 1536, 1536)).scale(1)).unwrap();
    let (biomes, mut nearest) = (map.layer("biome").unwrap(), std::collections::BTreeMap::new());
    for cell in 0..map.cell_count() {
        let [x, z] = [cell % 1536, cell / 1536].map(|along| along as i64 - 768);
        let known = nearest.entry(biomes.entry(cell).unwrap().name).or_insert(i64::MAX);
        *known = (x * x + z * z).min(*known);
    }
    nearest.retain(|_, square| *square < 768 * 768);
    assert!(nearest.len() >= 5, "{nearest:?}");
    for (name, square) in nearest {
        let [x, y, z] = world.locate_biome(name, [0, 0], 768).unwrap().unwrap().at;
        assert!(i64::from(x * x + z * z) <= square, "{name} at {x}, {z}");
        assert_eq!(world.describe(x, y, z).unwrap().biome.unwrap().name, name);
    }
}

#[test]
fn a_promise_whose_figure_the_map_lacks_is_an_error() {
    let recipe =
        Recipe::parse("extends = 'overworld'\npromises.woods = { metric = 'trees', max = 9999 }")
            .unwrap();
    let area = Options::new().area(Area::new(0, 0, 32, 32));
    let error = generate_with(&recipe, 7, &area).unwrap_err();
    assert!(error.message().contains("`woods` limits `trees`"), "{error}");
    assert!(generate_with(&recipe, 7, &area.blocks(true)).is_ok());
}

#[test]
fn a_check_without_blocks_tests_the_promises_about_them_on_a_sample() {
    // The door of this hut is walled up.
    let hut = "structure_sets.huts = { order = -1, at = [[8, 8]] }\nstructures.hut = { set = 'huts', start = 'huts' }\n\
        pools.huts.pieces.hut = 1\npalettes.hut.D = { block = 'stone', door = true }\npieces.hut = { palette = 'hut', layers = 'D' }";
    let area = Options::new().area(Area::new(0, 0, 64, 64));
    for (more, is_sound) in [("", true), (hut, false)] {
        let recipe = Recipe::parse(&format!("extends = 'plains'\n{more}")).unwrap();
        let report = check(&generate_with(&recipe, 7, &area).unwrap()).unwrap();
        assert!(
            report.promises().any(|it| it.name == "fluid_is_held" && it.detail.contains("sample"))
        );
        assert_eq!(
            [report.passed(), check_seeds(&recipe, 7..8, &area).unwrap().passed()],
            [is_sound; 2]
        );
    }
}

#[test]
fn a_setting_that_can_have_no_effect_is_refused() {
    for (lines, key) in [
        ("border = { size = [64, 64], height = 90 }", "`height` has no effect"),
        ("pieces.gallery.max_rise = 9", "`max_rise` has no effect"),
        ("structure_sets.villages = { at = [[0, 0]], chance = 0.5 }", "`chance` has no effect"),
    ] {
        let error = Recipe::parse(&format!("extends = 'overworld'\n{lines}")).unwrap_err();
        assert!(error.message().starts_with(key), "{error}");
    }
}
