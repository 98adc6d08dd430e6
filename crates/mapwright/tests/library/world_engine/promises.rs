//! The same blocks, however they are asked for.

use mapwright_core::{Run, Stream, Workers};
use mapwright_field::Level;
use mapwright_world::{Area, Dimensions, Tuning, World, query};

use super::{MOON, map, moon, recipe, seeded};

#[test]
fn chunks_are_what_the_reference_evaluator_says_block_by_block() {
    let world = moon();
    for [chunk_x, chunk_z] in [[0, -1], [62_500_000, -62_500_000]] {
        let chunk = world.chunk(chunk_x, chunk_z);
        for (column, y) in (0..256).flat_map(|column| world.heights().map(move |y| (column, y))) {
            let [x, z] = [(chunk_x, column % 16), (chunk_z, column / 16)]
                .map(|(chunk, within)| i64::from(chunk) * 16 + within as i64);
            let holds = |name| world.value(name, [x, y.into(), z]).unwrap() > 0.0;
            let block = match (holds("density"), y <= 19) {
                (true, _) => "moon:rock[grain=fine,lit=no]",
                (false, true) => "mercury[flowing=false]",
                (false, false) => "vacuum",
            };
            let biome = match () {
                () if holds("depth.buried") && holds("pores.open") => "hollows",
                () if holds("dunes.0") => "lowland",
                () if holds("dunes.moon:high") => "highland",
                () => "strand",
            };
            let named =
                ["hollows", "lowland", "highland", "strand"].map(|id| format!("biome.{id}"));
            if column % 37 == 0 {
                let holding =
                    named.iter().filter(|name| world.value(name, [x, y.into(), z]) == Some(1.0));
                assert_eq!(Vec::from_iter(holding), [&format!("biome.{biome}")]);
            }
            let found = chunk.biomes.get(column, y).unwrap();
            assert_eq!(world.biomes().legend()[usize::from(found.0)].name, biome, "{x} {y} {z}");
            assert_eq!(world.blocks()[chunk.blocks.get(column, y).unwrap()].entry.name, block);
        }
        assert_eq!([-22, 91].map(|y| chunk.biomes.get(0, y)), [None, None]);
    }
}

#[test]
fn chunks_are_the_same_in_any_order_on_any_threads_and_vector_level() {
    let mut places = Vec::from_iter((-3..3).flat_map(|x| (-3..3).map(move |z| [x, z])));
    let plan = Dimensions::new(&recipe(MOON)).unwrap();
    let on = |level| World::new(&plan, 0, &7.into(), Tuning { level, ..Tuning::default() });
    let first = on(Level::SCALAR);
    let expected = Vec::from_iter(places.iter().map(|&[x, z]| first.chunk(x, z)));
    for (level, threads) in Level::available().into_iter().zip(1..) {
        let world = on(level);
        Stream::new(threads as u64).rng().shuffle(&mut places);
        let chunks =
            Workers::new(threads).map(places.len(), |at| world.chunk(places[at][0], places[at][1]));
        for chunk in chunks {
            assert!(expected.contains(&chunk), "{level}: {:?}", chunk.position);
        }
    }
}

#[test]
fn an_overview_shows_the_columns_of_the_blocks_at_every_scale() {
    let world = moon();
    let whole = map(&world, [-37, 11], [101, 70], 1, true);
    for scale in [1, 3, 8] {
        let overview = map(&world, [-37, 11], [101, 70], scale, false);
        for (name, layer) in &whole.layers {
            let rows = whole.whole(name).unwrap().chunks(101).step_by(scale as usize);
            let cells =
                Vec::from_iter(rows.flat_map(|row| row.iter().copied().step_by(scale as usize)));
            assert!(overview.whole(name).unwrap() == cells, "{name} at scale {scale}");
            assert_eq!(overview.layers[name].legend, layer.legend);
        }
    }
}

#[test]
fn an_area_of_any_shape_has_the_same_blocks() {
    let world = moon();
    let blocks =
        |origin, size| map(&world, origin, size, 1, true).volume.unwrap().expand(|block| block);
    let whole = blocks([-20, -20], [40, 40]);
    for ([x, z], [width, depth]) in [([3, 19], [1, 1]), ([0, 21], [40, 2]), ([5, 2], [17, 33])] {
        let rows = whole.chunks(40 * 40).flat_map(|layer| layer.chunks(40).skip(z).take(depth));
        let expected = Vec::from_iter(rows.flat_map(|row| &row[x..x + width]).copied());
        assert!(blocks([x as i64 - 20, z as i64 - 20], [width as u32, depth as u32]) == expected);
    }
}

#[test]
fn a_map_is_the_same_on_any_number_of_threads() {
    let (world, area) = (moon(), Area::new(Some(([5, 5], [90, 50])), None, true).unwrap());
    let on =
        |threads| query::map(&world, &area, &Run::watched(7.into(), Workers::new(threads), &()));
    assert!(on(1) == on(3));
}

#[test]
fn a_noise_follows_the_seed_and_its_own_key_alone() {
    let dunes = |text: &str, seed: u64| {
        seeded(&Dimensions::new(&recipe(text)).unwrap(), seed).value("dunes", [5, 0, 9]).unwrap()
    };
    assert_eq!(dunes(&MOON.replace("[noises]", "[noises]\n0 = {}"), 7), dunes(MOON, 7));
    assert_ne!(dunes(&MOON.replace("1.dunes", "2.dunes"), 7), dunes(MOON, 7));
    assert_ne!(dunes(MOON, 8), dunes(MOON, 7));
}

#[test]
fn a_column_without_ground_lies_below_the_world() {
    let mut void = recipe(MOON);
    void.parameters.insert("density".to_owned(), (-1.0).into());
    void.base.sea = None;
    let world = seeded(&Dimensions::new(&void).unwrap(), 7);
    for blocks in [false, true] {
        let map = map(&world, [0, 0], [1, 1], 1, blocks);
        assert_eq!([map.whole("ground"), map.whole("water")], [Ok(&[-22][..]), Ok(&[-22][..])]);
        let (legend, top) = map.named("top").unwrap();
        assert_eq!(legend[top[0] as usize].name, "vacuum");
    }
}
