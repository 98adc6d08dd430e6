//! Where the land of a new recipe meets stored land.

use mapwright::{Area, Loader, MemoryFiles, Options, Recipe, Save, World, WorldMap};

use crate::saves::{moor, new_save};

fn released(more: &str) -> Recipe {
    let files = MemoryFiles::new()
        .with("old.json", include_bytes!("../released/recipes/overworld.json").to_vec());
    let loader =
        [more].into_iter().filter(|it| !it.is_empty()).fold(Loader::new(files), Loader::set);
    loader.load("old.json").unwrap()
}

fn upgrade(save: &mut Save, recipe: &Recipe) {
    save.upgrade(save.plan_upgrade(recipe, &[]).unwrap(), &Options::new()).unwrap();
}

fn map_of(save: &Save, area: Area) -> WorldMap {
    WorldMap::new(save.world().map(&Options::new().area(area).blocks(true)).unwrap()).unwrap()
}

/// The mean and the greatest step of the surface between some x and the next, along a strip.
fn steps(map: &WorldMap, xs: impl Iterator<Item = i32>) -> (f64, i32) {
    let [left, top] = map.origin();
    let rows = map.cell_count() as i32
        / (0..).take_while(|&x| map.cell_over(left + x, top).is_some()).count() as i32;
    let level = |x, z| map.cell_over(x, z).unwrap().water();
    let all = Vec::from_iter(
        xs.flat_map(|x| (top..top + rows).map(move |z| (level(x + 1, z) - level(x, z)).abs())),
    );
    (f64::from(all.iter().sum::<i32>()) / all.len() as f64, *all.iter().max().unwrap())
}

fn assert_kept(map: &WorldMap, names: &[&str]) {
    let report = map.report();
    for name in names {
        assert!(report.promises().any(|it| it.name == *name && it.held), "{name} in {report}");
    }
}

#[test]
fn a_released_overworld_meets_the_eroded_one_without_a_step() {
    let (mut save, path, _folder) = new_save(&released(""));
    let [x, _, z] = save
        .world()
        .explorer()
        .locate_biome("forest", [0, 0], 8192)
        .unwrap()
        .unwrap()
        .at
        .map(|it| it & !15);
    let stored = Area::new(x - 48, z - 32, 48, 96);
    save.world().pregenerate(stored, &Options::new()).unwrap();
    let (strip, chunk) = (Area::new(x - 48, z - 16, 368, 64), |save: &Save| {
        save.world().chunk((x >> 4) - 1, z >> 4).unwrap().block_indices()
    });
    let (before, blocks) = (map_of(&save, strip), chunk(&save));
    upgrade(
        &mut save,
        &Recipe::parse("extends = 'overworld'\ndefinitions.land_bias = 0.3").unwrap(),
    );

    let after = map_of(&save, strip);
    assert!(chunk(&save) == blocks);
    assert_eq!(steps(&after, x - 1..x + 8), steps(&before, x - 1..x + 8));
    assert!((x - 2..x + 2).all(|x| after.cell_over(x, z).unwrap().biome().name
        == before.cell_over(x, z).unwrap().biome().name));
    assert_kept(
        &after,
        &["fluid_is_held", "trees_are_whole", "rivers_reach_water", "roads_can_be_walked"],
    );

    let new = WorldMap::new(
        World::new(save.recipe(), "fen")
            .unwrap()
            .map(&Options::new().area(strip).blocks(true))
            .unwrap(),
    )
    .unwrap();
    let ground = |map: &WorldMap, east| map.cell_over(x + east, z).unwrap().ground();
    assert!(
        (ground(&new, 0) - ground(&before, 0)).abs() > 5
            && ground(&after, 300) == ground(&new, 300)
    );
    let [blended, old, new] = [&after, &before, &new].map(|map| steps(map, x..x + 280).0);
    assert!(blended < 1.25 * old.max(new), "{blended} against {old} and {new}");

    save.world().pregenerate(strip, &Options::new()).unwrap();
    save.close().unwrap();
    let save = Save::open_read_only(&path).unwrap();
    assert!(
        save.verify(&Options::new()).unwrap().passed()
            && map_of(&save, strip).digest() == after.digest()
    );
}

#[test]
fn seas_and_heights_that_change_again_and_again_leave_no_cliff_and_no_leak() {
    let (mut save, _, _folder) = new_save(&moor(&[]));
    let changes: [&[&str]; 4] = [
        &["parameters.density='38 + 6 * noise.hills(x, z) - y'", "blend=96"],
        &["sea_level=30", "blend=128"],
        &["parameters.density='8 + 4 * noise.hills(z, x) - y'", "sea_level=6", "blend=128"],
        &["blend=64"],
    ];
    for (round, sets) in (1..).zip(changes) {
        save.world()
            .pregenerate(Area::new(0, 0, 48 * round, 16 + 16 * round), &Options::new())
            .unwrap();
        upgrade(&mut save, &moor(sets));
        let map = map_of(&save, Area::new(-160, -32, 520, 160));
        assert_kept(&map, &["fluid_is_held"]);
        assert!(steps(&map, -160..358).1 <= 3, "{round}: {:?}", steps(&map, -160..358));
        let coarse = save
            .world()
            .map(&Options::new().area(Area::new(-160, -32, 520, 160)).scale(4))
            .unwrap();
        let coarse = WorldMap::new(coarse).unwrap();
        let alike = coarse
            .cells()
            .filter(|it| it.ground() == map.cell_over(it.at()[0], it.at()[2]).unwrap().ground());
        assert!(alike.count() * 100 >= coarse.cell_count() * 97);
    }
    assert!(save.verify(&Options::new()).unwrap().passed());
}

#[test]
fn blended_chunks_are_the_same_in_any_order() {
    let chunks = |order: [i32; 6]| {
        let (mut save, _, _folder) = new_save(&moor(&[]));
        save.world().chunk(0, 0).unwrap();
        upgrade(&mut save, &moor(&["sea_level=25", "blend=80"]));
        std::collections::BTreeMap::from(
            order.map(|x| (x, save.world().chunk(x, 1).unwrap().block_indices())),
        )
    };
    assert!(chunks([0, 1, 2, 3, 4, 5]) == chunks([4, 2, 5, 0, 3, 1]));
}

#[test]
fn a_new_structure_keeps_clear_of_stored_land_and_without_blending_the_lands_meet_at_a_step() {
    let fence = [
        "structure_sets.fences.at=[[16, 8], [400, 8]]",
        "structures.fence={ set = 'fences', start = 'fences', y_from = 'zero', y = [40, 40], rotate = false }",
        "pools.fences.pieces.fence=1",
        "palettes.all.I.block=post",
        "pieces.fence={ palette = 'all', layers = 'IIIIII', foundation = 'peat' }",
    ];
    let (mut save, _, _folder) = new_save(&moor(&[]));
    save.world().chunk(0, 0).unwrap();
    upgrade(&mut save, &moor(&fence));
    assert_eq!(
        [17, 400].map(|x| super::name_at(save.world(), [x, 40, 8])),
        ["air", "post[axis=y]"]
    );
    assert_eq!(
        save.world().explorer().locate_structure("fence", [0, 0], 999).unwrap().unwrap().at[0],
        400
    );

    let (mut save, _, _folder) = new_save(&moor(&[]));
    save.world().chunk(0, 0).unwrap();
    upgrade(&mut save, &moor(&["parameters.density='45.5 - y'", "blend=0"]));
    assert_eq!(save.world().chunk(1, 0).unwrap().ground(0, 0), Some(45));
}

#[test]
fn a_new_gateway_never_leads_into_stored_land() {
    let (mut save, _, _folder) =
        new_save(&Recipe::parse("extends = 'plains'\nremove = ['gateways']").unwrap());
    let next = Recipe::preset("plains").unwrap();
    let world = World::new(&next, "fen").unwrap();
    let name = serde_json::from_str::<serde_json::Value>(&next.to_json()).unwrap()["gateways"]
        .as_object()
        .unwrap()
        .keys()
        .next()
        .unwrap()
        .clone();
    let end = world.locate_gateway(&name, [0, 0], 8192).unwrap().unwrap();
    let there = end.to.as_ref().unwrap();
    save.dimension(&there.dimension).unwrap().chunk(there.at[0] >> 4, there.at[2] >> 4).unwrap();
    upgrade(&mut save, &next);
    assert_eq!(save.world().chunk(end.at[0] >> 4, end.at[2] >> 4).unwrap().gateways().count(), 0);
    let other =
        save.world().explorer().locate_gateway(&name, [0, 0], 8192).unwrap().unwrap().to.unwrap();
    assert_eq!(
        save.dimension(&other.dimension)
            .unwrap()
            .chunk(other.at[0] >> 4, other.at[2] >> 4)
            .unwrap()
            .gateways()
            .count(),
        1
    );
}

/// The released generator cut no valleys into a density like this one's, and now it does.
#[test]
fn a_released_save_that_meets_a_corrected_generator_goes_on_without_a_step() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("1.save");
    std::fs::write(&path, include_bytes!("../released/stored/format-1-corrected.save")).unwrap();
    let (around, stored) = (Area::new(-232, -32, 640, 256), Area::new(64, 80, 48, 32));
    let digests = [Save::open_read_only, Save::open].map(|open| {
        let save: Save = open(&path).unwrap();
        let map = map_of(&save, around);
        assert!(map.report().passed(), "{}", map.report());
        let now = World::new(save.recipe(), save.world().generator().seed().clone()).unwrap();
        let ground = |x, z| map.cell_over(x, z).unwrap().ground();
        assert!(ground(111, 95) - now.chunk(6, 5).ground(15, 15).unwrap() > 10);
        assert!((80..112).all(|z| (ground(111, z) - ground(112, z)).abs() <= 1
            && (ground(63, z) - ground(64, z)).abs() <= 1));
        assert!((64..112).all(|x| (ground(x, 79) - ground(x, 80)).abs() <= 1
            && (ground(x, 111) - ground(x, 112)).abs() <= 1));

        let overview =
            WorldMap::new(save.world().map(&Options::new().area(stored)).unwrap()).unwrap();
        assert!(overview.cells().all(|it| it.ground() == ground(it.at()[0], it.at()[2])));
        assert_eq!(
            save.world().view(2, 2, 2).unwrap().cells().last().unwrap().ground,
            ground(95, 95)
        );
        map.digest()
    });
    assert_eq!(digests[0], digests[1]);
}

#[test]
fn a_map_lists_the_new_rivers_up_to_older_land() {
    let rivers = |lift: i32| {
        let land = format!(
            "rivers={{ land = '{lift} + 20 * swell', fluid = 'water', flowing = 'water[flowing=true]' }}"
        );
        moor(&[
            &land,
            "parameters.swell='noise.hills(x / 12, z / 12)'",
            "blocks.water.states.flowing=['false', 'true']",
            "parameters.density='rivers.ground - y'",
            "sea_level=4",
            "blend=64",
        ])
    };
    let (mut save, _, _folder) = new_save(&rivers(20));
    save.world().pregenerate(Area::new(-256, -256, 512, 16), &Options::new()).unwrap();
    upgrade(&mut save, &rivers(26));
    let map =
        save.world().map(&Options::new().area(Area::new(-256, -512, 512, 1024)).scale(1)).unwrap();
    assert!(map.report().passed(), "{}", map.report());
    assert!(map.to_json().contains("older_land"));
    assert!(WorldMap::new(map).unwrap().rivers().count() > 10);
}

/// Here a river with fish changes its level, and a tree stands in a cave.
#[test]
fn every_promise_holds_between_a_released_overworld_and_the_eroded_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut save = Save::create(folder.path().join("7.save"), &released(""), 7).unwrap();
    save.world().pregenerate(Area::new(-2000, 900, 16, 600), &Options::new()).unwrap();
    upgrade(&mut save, &Recipe::preset("overworld").unwrap());
    for (x, z) in [(-1822, 1048), (-1872, 1332)] {
        let report = map_of(&save, Area::around(x, z, 48)).report().clone();
        assert!(report.passed(), "{report}");
    }
}
