//! Saves with several dimensions.

use mapwright::{Area, Options, Save};
use tempfile::TempDir;

use super::{blocks_in, realms};

fn new_save() -> (Save, TempDir) {
    let folder = TempDir::new().unwrap();
    (Save::create(folder.path().join("a.save"), &realms(&[]), 7).unwrap(), folder)
}

fn block_at(save: &Save, dimension: &str, [x, y, z]: [i32; 3]) -> String {
    let [across, down] = mapwright::Chunk::position_of(x, z);
    let chunk = save.dimension(dimension).unwrap().chunk(across, down).unwrap();
    chunk.block_at([x, y, z]).unwrap().name.to_owned()
}

#[test]
fn each_dimension_keeps_its_own_chunks_and_edits() {
    let (save, folder) = new_save();
    for name in save.recipe().dimensions() {
        let made =
            save.world().pregenerate(Area::new(0, 0, 32, 16), &Options::new().dimension(name));
        assert_eq!(made.unwrap(), 2);
    }
    // A block may be carried to a dimension whose recipe lacks it.
    save.dimension("nether").unwrap().set_blocks([([20, 80, 1], "cloud")]).unwrap();
    save.dimension("sky").unwrap().set_biome([16, 0, 0], [17, 9, 1], "wisps").unwrap();
    assert!(save.dimension("nether").unwrap().set_blocks([([0, 128, 0], "ash")]).is_err());
    drop(save);

    let save = Save::open_read_only(folder.path().join("a.save")).unwrap();
    assert_eq!(
        ["nether", "empty"].map(|name| block_at(&save, name, [20, 80, 1])),
        ["cloud", "air"]
    );
    let sky = save.dimension("sky").unwrap().chunk(1, 0).unwrap();
    assert_eq!(sky.biome(1, 9, 1).unwrap().name, "wisps");
    let summary = save.summary().unwrap();
    assert_eq!((summary.chunks(), summary.edited()), (8, 2));
    let verified = save.verify(&Options::new()).unwrap();
    assert!(
        verified.passed() && verified.to_string().starts_with("8 chunks read, 4 generated again")
    );

    let map = save.world().map(&blocks_in(20, 1, 2).dimension("nether")).unwrap();
    let top = |cell| map.layer("top").unwrap().entry(cell).unwrap().name;
    assert!(top(0) == "cloud" && top(1) != "bedrock", "{} {}", top(0), top(1));
}

#[test]
fn an_upgrade_adds_and_changes_dimensions_but_drops_none_that_has_chunks() {
    let (mut save, _folder) = new_save();
    save.dimension("empty").unwrap().set_blocks([([0, 9, 0], "stone")]).unwrap();
    let error = save.plan_upgrade(&realms(&["remove=['dimensions.empty']"]), &[]).unwrap_err();
    assert!(error.to_string().contains("has chunks of `empty`"), "{error}");

    let next = realms(&[
        "remove=['dimensions.empty.blocks.stone', 'dimensions.sky', 'gateways.cloud_gate']",
        "dimensions.empty={ blocks.slate = {}, base.solid = 'slate', parameters.density = '1 - y', blend = 0 }",
        "dimensions.attic={ base = { solid = 'a', air = 'b' }, blocks = { a = {}, b.class = 'air' }, parameters.density = 1 }",
    ]);
    let upgrade = save.plan_upgrade(&next, &[("stone", "slate")]).unwrap();
    let shown = upgrade.to_string();
    assert!(shown.contains("dimension attic"), "{shown}");
    save.upgrade(upgrade, &Options::new()).unwrap();
    let places = [[0, 9, 0], [0, 0, 0], [16, 0, 0]];
    assert_eq!(places.map(|at| block_at(&save, "empty", at)), ["slate", "air", "slate"]);
    assert_eq!(block_at(&save, "attic", [0; 3]), "a");
    assert!(save.dimension("sky").is_err() && save.verify(&Options::new()).unwrap().passed());
}

#[test]
fn an_upgrade_builds_the_far_end_of_a_stored_gateway() {
    let (mut save, _folder) = new_save();
    let found =
        save.world().generator().locate_gateway("ember_gate", [0, 0], 1024).unwrap().unwrap();
    assert_eq!(block_at(&save, "overworld", found.at), "ember_portal");
    let closed = realms(&["remove=['gateways', 'dimensions.nether']"]);
    let error = save.plan_upgrade(&closed, &[]).unwrap_err();
    assert!(error.to_string().contains("has a gateway to `nether`"), "{error}");

    let upgrade = save.plan_upgrade(&realms(&["remove=['gateways']"]), &[]).unwrap();
    save.upgrade(upgrade, &Options::new()).unwrap();
    assert_eq!(block_at(&save, "nether", found.to.unwrap().at), "ember_portal");
}
