//! Worlds that repeat.

use mapwright::{Area, Edit, Map, Options, Recipe, Streaming, World, WorldMap, check};

use super::{name_at, put, workshop_recipe};
use crate::saves::{moor, new_save};

fn torus(more: &str, seed: u32) -> World {
    World::new(
        &Recipe::parse(&format!("extends = 'plains'\nwrap = {{ x = 1536, z = 3072 }}\n{more}"))
            .unwrap(),
        seed,
    )
    .unwrap()
}

fn layers(map: &Map) -> Vec<Vec<f64>> {
    ["ground", "water", "biome", "top"]
        .map(|name| map.layer(name).unwrap().values().collect())
        .into()
}

#[test]
fn land_rivers_and_structures_are_the_same_one_period_on() {
    for (recipe, period) in [
        ("extends = 'planet'", [12_288, 0]),
        ("extends = 'mountains'\nwrap = { x = 2304, z = 1536 }", [-2304, 3072]),
    ] {
        let world = World::new(&Recipe::parse(recipe).unwrap(), 5).unwrap();
        let [here, there] = [[0, 0], period].map(|[x, z]| {
            world
                .map(&Options::new().area(Area::around(period[0] / 2 - x, 700 - z, 2560)).scale(10))
                .unwrap()
        });
        assert!(
            here.report().passed()
                && here.report().promises().any(|it| it.name == "wraps_without_a_seam")
        );
        assert!(layers(&here) == layers(&there));
        let marked =
            |map: &Map| Vec::from_iter(map.markers().map(|it| (it.kind.to_owned(), it.cell)));
        let sorted = |map| std::collections::BTreeSet::from_iter(marked(map));
        assert!(sorted(&here) == sorted(&there) && here.links().count() == there.links().count());
        assert!(here.report().metric("river_length").unwrap() > 1000.0);
    }
}

#[test]
fn trees_villages_roads_and_rivers_cross_the_seam_whole() {
    let (mut straddling, mut roads) = (0, 0);
    for seed in 0..3 {
        let world = torus(
            "structure_sets.villages.at = [[760, 1530], [600, 1400]]\nremove = ['structure_sets.villages.spacing', 'structure_sets.villages.gap', 'structure_sets.villages.chance', 'structure_sets.villages.prefer']",
            seed,
        );
        let map = WorldMap::new(
            world.map(&Options::new().area(Area::around(768, 1536, 192)).blocks(true)).unwrap(),
        )
        .unwrap();
        assert!(map.report().passed(), "{}", map.report());
        straddling += usize::from(
            map.doors().any(|it| it.at[0] >= 768) && map.doors().any(|it| it.at[0] < 768),
        );

        let world = torus("", seed);
        let wide = WorldMap::new(
            world.map(&Options::new().area(Area::new(512, -1536, 512, 3072)).scale(4)).unwrap(),
        )
        .unwrap();
        for step in
            wide.roads().filter(|it| (it.from.at()[0] < 768) != (it.to.at()[0] < 768)).take(1)
        {
            let map = world
                .map(&Options::new().area(Area::around(768, step.from.at()[2], 96)).blocks(true))
                .unwrap();
            assert!(map.report().passed(), "{}", map.report());
            roads += 1;
        }
    }
    assert!(straddling > 0 && roads > 0, "{straddling} villages and {roads} roads");
}

#[test]
fn the_checker_catches_a_step_at_the_seam() {
    let recipe = moor(&["wrap.x=512"]);
    let map = World::new(&recipe, 1)
        .unwrap()
        .map(&Options::new().area(Area::around(256, 0, 64)))
        .unwrap();
    assert!(check(&map).unwrap().passed());
    let slope = moor(&["wrap.x=512", "parameters.density='24 + x / 16 - y'"]);
    let error = mapwright::generate_with(&slope, 1, &Options::new().area(Area::around(256, 0, 64)))
        .unwrap_err();
    assert_eq!(error.promise(), Some("wraps_without_a_seam"));
}

#[test]
fn an_edit_is_in_every_copy_and_lights_across_the_seam() {
    let (mut save, _, _folder) = new_save(&workshop_recipe(&["wrap.x=512"]).unwrap());
    let (world, streaming) = (save.world(), Streaming::new().radius(0).distance(0));
    let stream = world.stream(&streaming).unwrap();
    stream.set_viewers(&[[1024 - 250, 0]]).unwrap();
    while stream.wait().is_some() {}
    put(world, [([255 - 512, 4, 3], "candle")]);
    assert_eq!(stream.wait().unwrap().show[0].light.as_ref().unwrap().block(0, 4, 3), Some(8));
    world.apply(Edit::new().block_data([255 + 512, 4, 3], &1)).unwrap();
    assert_eq!(
        (
            name_at(world, [255, 4, 3]).as_str(),
            world.chunk(-17, 0).unwrap().block_data([-257, 4, 3]).unwrap()
        ),
        ("candle", Some(1))
    );
    world.pregenerate(Area::new(100, -16, 5000, 48), &Options::new()).unwrap();
    assert_eq!(save.summary().unwrap().chunks(), 96);

    assert!(
        save.plan_upgrade(&workshop_recipe(&[]).unwrap(), &[])
            .unwrap_err()
            .message()
            .contains("wraps in another way")
    );
    let next = workshop_recipe(&["wrap.x=512", "parameters.density='30 - y'", "blend=96"]).unwrap();
    save.upgrade(save.plan_upgrade(&next, &[]).unwrap(), &Options::new()).unwrap();
    let map =
        save.world().map(&Options::new().area(Area::new(200, 0, 112, 160)).blocks(true)).unwrap();
    assert!(
        map.report().passed() && map.report().metric("highest_ground") == Some(29.0),
        "{}",
        map.report()
    );
    assert!(save.verify(&Options::new()).unwrap().passed());
}

#[test]
fn a_length_that_cannot_repeat_is_refused_with_one_that_can() {
    for (lines, said) in [
        ("wrap.x = 10000", "such as 10752"),
        ("wrap = {}", "no length"),
        ("wrap.z = 0", "wrap"),
        ("wrap.x = 768\nborder.size = [99, 99]", "border"),
    ] {
        let error =
            Recipe::parse(&format!("extends = 'overworld'\n{lines}")).unwrap_err().to_string();
        assert!(error.contains(said), "{error}");
    }
}
