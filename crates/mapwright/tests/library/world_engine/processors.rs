//! Surface rules, replacements, carvers and fluids.

use std::sync::Arc;

use mapwright_core::{Seed, Seeds, Workers};
use mapwright_field::Level;
use mapwright_world::{Chunk, Dimensions, Tuning, World, check};

use super::{MOON, map, moon, recipe, seeded};

fn text() -> String {
    let hollows = "[parameters]\nhollows = 'interpolate(noise.hollows(x, y, z), 4, 4)'";
    MOON.replace("[parameters]", hollows) + include_str!("moon_processors.toml")
}

fn plan() -> Arc<Dimensions> {
    Dimensions::new(&recipe(&text())).unwrap()
}

fn name<'a>(world: &'a World, chunk: &Chunk, column: usize, y: i32) -> &'a str {
    &world.blocks()[chunk.blocks.get(column, y).unwrap()].entry.name
}

#[test]
fn fluids_stay_sealed_across_chunk_borders_near_and_far() {
    let plan = plan();
    for seed in 0..24 {
        let corner = [-40, 999_999_990, -1_000_000_010][seed as usize % 3];
        let map = map(&seeded(&plan, seed), [corner, -corner], [80, 80], 1, true);
        let report = check(&map).unwrap();
        assert_eq!(report.broken().next(), None, "seed {seed}");
        let volume = map.volume.unwrap();
        let has =
            |name| volume.pairs().iter().any(|run| volume.legend[run[0] as usize].name == name);
        assert!(has("tar") && has("slag"), "seed {seed} tests nothing");
    }
}

#[test]
fn each_block_is_what_its_processors_say() {
    let (world, before) = (seeded(&plan(), 7), moon());
    let (mut candidates, mut changed, mut ores, mut carved) = (0.0, 0.0, 0.0, 0);
    for [chunk_x, chunk_z] in [[0, 0], [3, -2], [-5, 4], [9, 9]] {
        let (chunk, bare) = (world.chunk(chunk_x, chunk_z), before.chunk(chunk_x, chunk_z));
        for (column, y) in
            (0..256).flat_map(|column| (-21..=bare.ground[column]).map(move |y| (column, y)))
        {
            let ([x, z], found) = (chunk.coordinates(column), name(&world, &chunk, column, y));
            let (was, depth) = (name(&before, &bare, column, y), bare.ground[column] - y);
            let hollows = world.value("hollows", [x, y.into(), z]).unwrap();
            let biome =
                &world.biomes().legend()[usize::from(chunk.biomes.get(column, y).unwrap().0)];
            if !was.starts_with("moon:rock") {
                assert!(found == was || found == "frost", "{was} became {found}");
            } else if y < -18 {
                assert_eq!(found, "glass");
            } else if hollows > 0.2 {
                carved += usize::from(found == "vacuum");
                assert!(
                    y <= 20 || ["vacuum", "tar", "slag"].contains(&found),
                    "{found} at {x} {y} {z}"
                );
            } else if hollows < -0.1 && depth >= 3 && y <= 10 && biome.name == "lowland" {
                candidates += 1.0;
                changed += f64::from(found != was);
                ores += f64::from(found == "ore");
            } else {
                assert!(found == was || (found == "dust" && depth < 3), "{found} at {x} {y} {z}");
            }
        }
    }
    assert!(carved > 1000 && candidates > 2000.0, "{carved} {candidates}");
    assert!(
        (changed / candidates - 0.5_f64).abs() < 0.03 && (ores / changed - 0.25_f64).abs() < 0.04
    );
}

#[test]
fn a_column_takes_the_first_surface_rule_that_holds() {
    let mut only_cover = recipe(&text());
    only_cover.processors.retain(|id, _| id == "cover");
    let world = seeded(&Dimensions::new(&only_cover).unwrap(), 7);
    let mut seen = [0; 4];
    for chunk in (0..36).map(|index| world.chunk(index % 6, index / 6)) {
        for column in 0..256 {
            let (ground, water) = (chunk.ground[column], chunk.water[column]);
            let terrain = &world.terrains().legend()[usize::from(chunk.terrains[column].0)].name;
            let rule = [water - ground >= 6, chunk.slopes[column] >= 1.0, terrain != "crest", true];
            let rule = rule.iter().position(|&holds| holds).unwrap();
            assert_eq!(name(&world, &chunk, column, ground) == "dust", rule == 2);
            assert_eq!(name(&world, &chunk, column, water) == "frost", rule == 0);
            seen[rule] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
    let [full, overview] = [true, false].map(|blocks| map(&world, [0, 0], [96, 96], 1, blocks));
    let tops = full.whole("top").unwrap().iter().zip(overview.whole("top").unwrap());
    assert!(tops.filter(|(full, overview)| full == overview).count() > 96 * 96 * 9 / 10);
}

#[test]
fn landscapes_are_the_same_for_any_order_threads_cache_size_and_vector_level() {
    let (plan, place) = (plan(), |index: usize| [index as i32 % 5 - 2, index as i32 / 5 - 2]);
    let first =
        World::new(&plan, 0, &7.into(), Tuning { level: Level::SCALAR, ..Tuning::default() });
    let expected = Vec::from_iter((0..25).map(place).map(|[x, z]| first.chunk(x, z)));
    for (level, (threads, room)) in
        Level::available().into_iter().cycle().zip([(1, 0), (3, 2), (2, 7), (4, 30), (2, 999)])
    {
        let world = World::new(&plan, 0, &7.into(), Tuning { level, cache_size: room });
        let same = Workers::new(threads).map(25, |index| {
            let [x, z] = place(index * 7 % 25);
            world.chunk(x, z) == expected[index * 7 % 25]
        });
        assert!(!same.contains(&false), "{level}, room for {room}");
    }
}

#[test]
fn another_seed_for_the_processors_rolls_the_ore_and_keeps_the_land() {
    let rolled = Seeds::new(Seed::from(7), [("processors".to_owned(), Seed::from(8))].into());
    let [first, second] = [7.into(), rolled].map(|seeds| seeded(&plan(), seeds).chunk(0, 0));
    assert!(first.ground == second.ground && first.blocks != second.blocks);
}

#[test]
fn a_wrong_processor_or_condition_is_named_and_explained() {
    let cases = "
        order = 3\\nwhen.test | order = 9\\nwhen.test | processors.caves.order | would let it out
        blocks.glass = 1 | blocks.tar = 1 | processors.floor.blocks.tar | not `solid`
        blocks.glass = 1 | blocks.glass = 0 | processors.floor.blocks | no block to place
        chance = 0.5 | chance = 50 | processors.ore.chance | from 0 to 1
        !#hard | !#herd | processors.caves.replaces[0] | did you mean `#hard`?
        !#hard | #fluid | processors.caves.replaces | no solid block
        level = -12 | level = 'y' | processors.more_mercury.level | cannot change with y
        thickness = 2 | thickness = 0 | processors.cover.rules.dusty.layers[0].thickness | from 1 to 256
        level = \"crust\" | level = 'crest' | processors.ore.when.level | did you mean `crust`?
        level = \"crust\" | level = 'crust', min_y = 11 | processors.ore.when | holds nowhere
        biomes = [\"lowland\"] | biomes = ['lowlands'] | processors.ore.when.biomes[0] | did you mean `lowland`?
        categories.dunes = [\"0\"] | categories.dunes = ['1'] | processors.ore.when.categories.dunes[0] | unknown category
        \"hollows > 0.2\" | 'hollows' | processors.caves.when.test | expected a condition
        \"hollows > 0.2\" | 'noise.hollows(x, y, z) > 0' | processors.caves.when.test | only in a parameter
        min_depth = 3, | min_slope = 3, | levels.crust.when.min_slope | a band of heights";
    for case in cases.trim().lines().map(|line| line.trim().replace("\\n", "\n")) {
        let [from, to, key, said] = case.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let problem = Dimensions::new(&recipe(&text().replacen(from, to, 1))).expect_err(&case);
        let words = format!("{} {}", problem.message, problem.help.unwrap());
        assert!(problem.key.to_string() == key && words.contains(said), "{}: {words}", problem.key);
    }
}
