//! Edits by id, with a game's data and markers.

use mapwright::{Area, Edit, Options, Recipe, Save};
use serde_json::{Value as Json, json};

use super::{name_at, put, workshop, workshop_recipe};
use crate::saves::new_save;

#[test]
fn a_looted_chest_stays_looted() {
    let (save, path, _folder) = new_save(&Recipe::preset("overworld").unwrap());
    let world = save.world();
    let [x, _, z] = world.explorer().locate_structure("village", [0, 0], 8192).unwrap().unwrap().at;
    let chunks =
        (0..81).map(|it| world.chunk((x >> 4) + it % 9 - 4, (z >> 4) + it / 9 - 4).unwrap());
    let at = chunks.into_iter().find_map(|chunk| chunk.loot().next().map(|it| it.at)).unwrap();
    let position = [at[0] >> 4, at[2] >> 4];
    let looted =
        Edit::new().remove_markers("loot", at).block_data(at, &json!({"opened_by": "Åsa \"7\""}));
    world
        .apply(looted.chunk_data(position, &[1, 2]).add_marker("grave", at, &json!({"name": "Bo"})))
        .unwrap();
    drop(save);

    let save = Save::open_read_only(&path).unwrap();
    let chunk = save.world().chunk(position[0], position[1]).unwrap();
    assert!(chunk.loot().all(|it| it.at != at) && chunk.markers().any(|it| it.kind == "grave"));
    assert_eq!(chunk.block_data(at).unwrap(), Some(json!({"opened_by": "Åsa \"7\""})));
    assert_eq!(
        (chunk.data().unwrap(), chunk.block_data::<Json>([0; 3]).unwrap()),
        (Some([1, 2]), None)
    );
    assert!(chunk.data::<String>().is_err());
    let map =
        save.world().map(&Options::new().area(Area::around(at[0], at[2], 8)).blocks(true)).unwrap();
    assert_eq!(map.markers().filter(|it| it.kind == "block_data").count(), 1);
}

#[test]
fn data_stays_with_a_block_that_changes_its_state_and_goes_with_the_block() {
    let (save, _, _folder) = workshop();
    let (world, at) = (save.world(), [-3, 9, 20]);
    let data = || world.chunk(-1, 1).unwrap().block_data::<u8>(at).unwrap();
    world
        .apply(Edit::new().block(at, world.block_id("crate").unwrap()).block_data(at, &7))
        .unwrap();
    put(world, [(at, "crate[open=true]")]);
    assert_eq!(data(), Some(7));
    put(world, [(at, "air")]);
    assert_eq!(data(), None);
    world.apply(Edit::new().block_data(at, &1).block_data(at, &())).unwrap();
    assert_eq!(world.chunk(-1, 1).unwrap().markers().len(), 0);
}

#[test]
fn an_edit_with_one_wrong_change_makes_none() {
    let (save, _, _folder) = workshop();
    let (world, good) = (save.world(), || Edit::new().block([0, 9, 0], 1));
    let deep = (0..70).fold(json!(1), |inner, _| json!([inner]));
    for (edit, said) in [
        (good().block([40, 9, 0], 60_000), "no block has the id 60000"),
        (good().block_data([40, 44, 0], &1), "outside the world"),
        (good().block_data([40, 9, 0], &deep), "nested too deeply"),
        (good().chunk_data([3, 0], &"x".repeat(9 << 20)), "too much data"),
        (good().add_marker("loot", [40, 9, 0], &()), "`items`"),
        (good().add_marker("flag", [40, 9, 0], &json!({"type": 1})), "fields of a marker"),
        (good().drop_chunk([i32::MAX, 0]), "edge of the world"),
    ] {
        let error = world.apply(edit).unwrap_err();
        assert!(error.message().contains(said), "{error}");
    }
    assert_eq!(save.summary().unwrap().chunks(), 0);
}

#[test]
fn a_dropped_chunk_is_made_again_by_the_recipe_that_made_it() {
    let (mut save, _, _folder) = workshop();
    put(save.world(), [([1, 9, 1], "brick"), ([17, 9, 1], "brick")]);
    save.world().apply(Edit::new().drop_chunk([1, 0])).unwrap();
    assert_eq!(
        (save.summary().unwrap().chunks(), name_at(save.world(), [17, 9, 1])),
        (1, "air".to_owned())
    );

    let next = workshop_recipe(&["base.solid=brick"]).unwrap();
    save.upgrade(save.plan_upgrade(&next, &[]).unwrap(), &Options::new()).unwrap();
    save.world()
        .apply(
            Edit::new().drop_chunk([0, 0]).block([2, 9, 2], save.world().block_id("pane").unwrap()),
        )
        .unwrap();
    assert_eq!(
        [[1, 9, 1], [1, 0, 1], [2, 9, 2]].map(|at| name_at(save.world(), at)),
        ["air", "clay", "pane"]
    );
    assert!(save.verify(&Options::new()).unwrap().passed());
}

#[test]
fn edits_reach_the_file_without_a_flush() {
    let (save, path, _folder) = workshop();
    put(save.world(), [([1, 9, 1], "brick")]);
    let reader = Save::open_read_only(&path).unwrap();
    while name_at(reader.world(), [1, 9, 1]) != "brick" {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert_eq!(reader.summary().unwrap().edited(), 1);
}
