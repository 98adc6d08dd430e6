//! Work that is done in parts, as on a cluster.

use mapwright::internal::{RemoteGenerator, Search, search_part};
use mapwright::*;

use crate::saves::{moor, new_save};

#[test]
fn a_search_in_parts_has_the_answer_of_a_whole_one() {
    let (recipe, options) = (Recipe::preset("trail").unwrap(), Options::new());
    let seeds = Vec::from_iter((0..60).map(|seed| seed.to_string()));
    let even = Query::new().condition("nodes % 2 == 0");
    for query in [even.clone(), even.clone().limit(9), even.best("nodes").limit(5)] {
        let whole = search(&recipe, &seeds, &query, &options).unwrap();
        let mut parted = Search::new(query.clone()).unwrap();
        let mut parts = seeds.chunks(7).map(|some| search_part(&recipe, some, &query, &options));
        parts.any(|part| parted.merge(&part.unwrap()).unwrap());
        assert!(whole.matches().len() >= 5);
        assert_eq!(parted.found().to_json(), whole.to_json());
        assert_eq!(parted.found().to_string(), whole.to_string());
    }
}

#[test]
fn batches_fill_an_upgraded_save_as_pregeneration_does() {
    let (area, options) = (Area::new(-40, -70, 80, 200), Options::new());
    let [(here, _, _folder), (there, _, _other)] = [(); 2].map(|()| {
        let (mut save, path, folder) = new_save(&moor(&[]));
        let next = moor(&["blocks.clay={}", "base.solid=clay"]);
        save.upgrade(save.plan_upgrade(&next, &[]).unwrap(), &options).unwrap();
        save.world().set_blocks([([0, 40, 0], "post")]).unwrap();
        (save, path, folder)
    });
    let made = here.world().pregenerate(area, &options).unwrap();

    let generator = RemoteGenerator::new(&there.world().generator_spec()).unwrap();
    let mut batches = there.world().batches(area).unwrap();
    assert_eq!(batches.total, made);
    while let Some(missing) = there.world().next_missing(&mut batches).unwrap() {
        there.world().store_batch(&generator.generate(&missing, &options).unwrap()).unwrap();
    }
    there.world().store_batch(&generator.generate(&[[0, 0]], &options).unwrap()).unwrap();
    let digest = |save: &Save| save.verify(&options).unwrap().digest().to_owned();
    assert_eq!(digest(&there), digest(&here));
}

#[test]
fn a_damaged_or_foreign_batch_stores_nothing() {
    let ((save, _, _folder), (other, _, _other)) =
        (new_save(&moor(&[])), new_save(&moor(&["sea_level=20"])));
    let batch = |save: &Save| {
        RemoteGenerator::new(&save.world().generator_spec())
            .unwrap()
            .generate(&[[0, 0], [0, 1]], &Options::new())
    };
    let refusal = |batch: &[u8]| save.world().store_batch(batch).unwrap_err().to_string();
    assert!(refusal(&batch(&other).unwrap()).contains("belongs to another world"));
    assert!(refusal(&batch(&save).unwrap()[..100]).contains("is damaged"));
    assert_eq!(save.summary().unwrap().chunks(), 0);

    let older = save.world().generator_spec().replace(env!("CARGO_PKG_VERSION"), "0.0.1");
    assert!(RemoteGenerator::new(&older).err().unwrap().message().contains("Mapwright 0.0.1"));
}
