//! What the bindings share: work done in parts, and handles that borrow nothing.

use mapwright::binding::{self, AnyWorld, Search, SharedSave, Workshop, search_part};
use mapwright::*;
use serde_json::{Value as Json, json};

use crate::saves::{moor, new_save};

#[test]
fn a_search_in_parts_has_the_answer_of_a_whole_one() {
    let (recipe, options) = (Recipe::preset("trail").unwrap(), Options::new());
    let seeds = Vec::from_iter((0..60).map(|seed| seed.to_string()));
    let even = Query::new().condition("nodes % 2 == 0");
    for query in [even.clone(), even.clone().limit(9), even.best("nodes").limit(5)] {
        let whole = search(&recipe, &seeds, &query, &options).unwrap();
        let mut parted = Search::new(&recipe, &seeds[..16], query.clone(), &options).unwrap();
        let mut parts = seeds.chunks(7).map(|some| search_part(&recipe, some, &query, &options));
        parts.any(|part| parted.merge(&part.unwrap()).unwrap());
        assert!(whole.matches().len() >= 5);
        assert_eq!(parted.found().to_json(), whole.to_json());
        assert_eq!(parted.found().to_string(), whole.to_string());
    }
}

#[test]
fn parcels_fill_an_upgraded_save_as_pregeneration_does() {
    let (area, options) = (Area::new(-40, -70, 80, 200), Options::new());
    let [(here, _, _folder), (there, _, _other)] = [(); 2].map(|()| {
        let (mut save, path, folder) = new_save(&moor(&[]));
        let next = moor(&["blocks.clay={}", "base.solid=clay"]);
        save.upgrade(save.plan_upgrade(&next, &[]).unwrap(), &options).unwrap();
        save.world().set_blocks([([0, 40, 0], "post")]).unwrap();
        (save, path, folder)
    });
    let made = here.world().pregenerate(area, &options).unwrap();

    let workshop = Workshop::new(&there.world().blueprint()).unwrap();
    let mut batches = there.world().batches(area).unwrap();
    assert_eq!(batches.total, made);
    while let Some(missing) = batches.next_missing(there.world()).unwrap() {
        there.world().store_parcel(&workshop.parcel(&missing, &options).unwrap()).unwrap();
    }
    there.world().store_parcel(&workshop.parcel(&[[0, 0]], &options).unwrap()).unwrap();
    let digest = |save: &Save| save.verify(&options).unwrap().digest().to_owned();
    assert_eq!(digest(&there), digest(&here));
}

#[test]
fn a_damaged_or_foreign_parcel_stores_nothing() {
    let ((save, _, _folder), (other, _, _other)) =
        (new_save(&moor(&[])), new_save(&moor(&["sea_level=20"])));
    let parcel = |save: &Save| {
        Workshop::new(&save.world().blueprint()).unwrap().parcel(&[[0, 0], [0, 1]], &Options::new())
    };
    let refusal = |parcel: &[u8]| save.world().store_parcel(parcel).unwrap_err().to_string();
    assert!(refusal(&parcel(&other).unwrap()).contains("belongs to another world"));
    assert!(refusal(&parcel(&save).unwrap()[..100]).contains("is damaged"));
    assert_eq!(save.summary().unwrap().chunks(), 0);

    let older = save.world().blueprint().replace(env!("CARGO_PKG_VERSION"), "0.0.1");
    assert!(Workshop::new(&older).err().unwrap().message().contains("Mapwright 0.0.1"));
}

#[test]
fn a_shared_world_ends_with_its_save_or_its_recipe() {
    let (save, path, _folder) = new_save(&moor(&[]));
    let save = SharedSave::new(save);
    let refusal = |world: &AnyWorld| world.chunk(0, 0).unwrap_err().message().to_owned();
    let (before, next) = (save.world(None).unwrap(), moor(&["sea_level=20"]));
    save.upgrade(&next, &[], false).unwrap();
    before.chunk(0, 0).unwrap();
    save.upgrade(&next, &[], true).unwrap();
    assert_eq!(refusal(&before), "the save has been upgraded since");

    let after = save.world(None).unwrap();
    save.close();
    assert_eq!(refusal(&after), "the save is closed");
    assert_eq!(Save::open(path).unwrap().summary().unwrap().recipe_version(), 2);
}

#[test]
fn records_are_those_of_the_map_document() {
    let map = generate(&Recipe::preset("pangaea").unwrap(), 7).unwrap();
    let document: Json = serde_json::from_str(&map.to_json()).unwrap();
    assert_eq!(json!(Vec::from_iter(map.markers())), document["markers"]);
    assert_eq!(json!(Vec::from_iter(map.links())), document["links"]);
    let resources = binding::layer_info(map.layer("resource").unwrap());
    assert_eq!(resources["legend"], document["layers"]["resource"]["legend"]);
}

#[test]
fn a_wrong_option_is_named() {
    for (json, key) in
        [(r#"{"scale": 2, "aria": 1}"#, "aria"), (r#"{"area": [0, 0, -1, 1]}"#, "area")]
    {
        let error = binding::options(json).err().unwrap();
        assert!(error.message().starts_with(&format!("the option `{key}` is wrong")), "{error}");
    }
}
