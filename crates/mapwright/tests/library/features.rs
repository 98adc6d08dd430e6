//! What grows in the `overworld` preset.

use mapwright::{Area, Chunk, Options, Recipe, World, generate_with};

/// Each biome at the ground with a block that features put in its chunks. The last rows look for
/// the caves under biomes of the same climate.
const SIGNS: &str = "
    plains poppy, sunflower_plains sunflower, snowy_plains dry_grass, ice_spikes blue_ice,
    forest oak_log, flower_forest allium, birch_forest birch_log, dark_forest dark_oak_log,
    old_growth_birch_forest golden_birch_leaves, pale_garden hanging_moss, taiga spruce_log,
    snowy_taiga spruce_leaves, old_growth_pine_taiga pine_log, old_growth_spruce_taiga mossy_stone,
    jungle jungle_log, sparse_jungle palm_log, bamboo_jungle bamboo, swamp willow_log,
    mangrove_swamp mangrove_log, desert cactus, savanna acacia_log, savanna_plateau baobab_log,
    windswept_savanna dead_bush, meadow lupin, grove spruce_log, windswept_hills heather,
    windswept_gravelly_hills dry_grass, windswept_forest oak_log, stony_peaks edelweiss,
    ocean kelp, deep_ocean kelp, cold_ocean red_weed, deep_cold_ocean sea_pen,
    frozen_ocean red_weed, deep_frozen_ocean sea_pen, lukewarm_ocean tall_seagrass,
    deep_lukewarm_ocean sponge, warm_ocean yellow_coral, deep_warm_ocean sponge,
    jungle glow_berries, desert pointed_dripstone, plains glow_lichen, plains diamond_ore";

#[test]
fn each_biome_has_its_own_plants() {
    const CELLS: usize = 128;
    let recipe = Recipe::preset("overworld").unwrap();
    let options = Options::new().area(Area::new(0, 0, 65_536, 65_536)).scale(512);
    let rough =
        "extends = 'overworld'\nrivers.enabled = false\nparameters.highland = '0.6 * mountains'";
    let dry = Recipe::parse(rough).unwrap();
    let (map, world) = (generate_with(&dry, 7, &options).unwrap(), World::new(&recipe, 7).unwrap());
    let biomes = map.layer("biome").unwrap();
    for (biome, block) in SIGNS.split(',').map(|row| row.trim().split_once(' ').unwrap()) {
        let is_sign = |name: &str| name.split('[').next() == Some(block);
        let signs = Vec::from_iter(world.blocks().map(|entry| is_sign(entry.name)));
        let has_sign = |chunk: Chunk| chunk.block_indices().iter().any(|&at| signs[at as usize]);
        let cells = (0..CELLS * CELLS).filter(|&cell| biomes.entry(cell).unwrap().name == biome);
        let chunk = |cell| world.chunk((cell % CELLS * 32) as i32, (cell / CELLS * 32) as i32);
        // That map only guesses at erosion, so some of its places have another biome.
        let has_it = |chunk: &Chunk| {
            chunk.ground(0, 0).and_then(|y| chunk.biome(0, y, 0)).is_some_and(|it| it.name == biome)
        };
        assert!(cells.map(chunk).filter(has_it).take(64).any(has_sign), "no {block} in {biome}");
    }
}

#[test]
fn a_shape_that_outgrows_its_reach_is_an_error_at_its_line() {
    let text = "extends = \"overworld\"\n[features.isles]\nplace.spacing = 500\ngrow = \"volcano\"";
    let error = Recipe::parse(text).unwrap_err();
    assert!(error.to_string().contains("spreads up to 44 blocks"), "{error}");
    assert_eq!(error.location().unwrap().line, 4);
}
