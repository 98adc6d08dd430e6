//! A save answers from its stored chunks.

use mapwright::{Area, Options, Recipe, Save};

/// A save of the overworld around its origin, which is sea, that has since been given `plains`.
fn upgraded(folder: &tempfile::TempDir) -> Save {
    let mut save =
        Save::create(folder.path().join("a.save"), &Recipe::preset("overworld").unwrap(), 7)
            .unwrap();
    save.world().pregenerate(Area::new(-64, -64, 192, 192), &Options::new()).unwrap();
    let upgrade = save.plan_upgrade(&Recipe::preset("plains").unwrap(), &[]).unwrap();
    save.upgrade(upgrade, &Options::new()).unwrap();
    save
}

#[test]
fn after_an_upgrade_places_are_found_and_described_as_they_are_stored() {
    let folder = tempfile::tempdir().unwrap();
    let save = upgraded(&folder);
    let (world, explorer) = (save.world(), save.world().explorer());
    let there = explorer.describe(5, 60, 5).unwrap();
    assert_eq!((there.block.as_deref(), there.water), (Some("water"), 63));
    let sea = there.biome.unwrap().name;
    assert_eq!(explorer.locate_biome(&sea, [5, 5], 100).unwrap().unwrap().distance, 0);
    assert_eq!(world.generator().locate_biome(&sea, [5, 5], 100).unwrap(), None);

    let [x, y, z] = explorer.spawn().unwrap().at;
    let chunk = world.chunk(x >> 4, z >> 4).unwrap();
    assert_eq!(
        [y - 1, y].map(|y| chunk.block_at([x, y, z]).unwrap().fields.text("class").unwrap()),
        ["solid", "air"]
    );
}

#[test]
fn chunks_of_an_earlier_recipe_are_generated_again_when_a_save_is_verified() {
    let folder = tempfile::tempdir().unwrap();
    let found = upgraded(&folder).verify(&Options::new()).unwrap();
    let json: serde_json::Value = serde_json::from_str(&found.to_json()).unwrap();
    assert!(found.passed() && json["compared"].as_u64() >= Some(3), "{found}");
}

#[test]
fn a_structure_is_found_where_it_is_stored_and_not_where_a_new_recipe_would_put_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut save =
        Save::create(folder.path().join("a.save"), &Recipe::preset("plains").unwrap(), 7).unwrap();
    let nearest = |save: &Save| {
        save.world().explorer().locate_structure("village", [0, 0], 8192).unwrap().unwrap().at
    };
    let at @ [x, _, z] = nearest(&save);
    save.world().chunk(x >> 4, z >> 4).unwrap();
    let rare = Recipe::parse("extends = 'plains'\nstructure_sets.villages.chance = 0").unwrap();
    save.upgrade(save.plan_upgrade(&rare, &[]).unwrap(), &Options::new()).unwrap();
    assert_eq!(nearest(&save), at);
}

#[test]
fn ground_and_water_follow_edits() {
    let folder = tempfile::tempdir().unwrap();
    let save = Save::create(folder.path().join("a.save"), &Recipe::preset("superflat").unwrap(), 7)
        .unwrap();
    let after = |y: i32, block: &str| {
        save.world().set_blocks([([3, y, 4], block)]).unwrap();
        let there = save.world().explorer().describe(3, y, 4).unwrap();
        assert_eq!(there.block.as_deref(), Some(block));
        [there.ground, there.water]
    };
    assert_eq!(after(-61, "air"), [-62, -62]);
    assert_eq!(after(-61, "water"), [-62, -61]);
    assert_eq!(after(-63, "air"), [-62, -61]);
    assert_eq!(after(-62, "water"), [-64, -61]);
    assert_eq!(after(-50, "stone"), [-50, -50]);
    assert_eq!(after(-50, "air"), [-64, -61]);
}
