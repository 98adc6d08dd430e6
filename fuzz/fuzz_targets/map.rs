//! A map document is refused, or can be checked, drawn and exported without a panic.
#![no_main]

use mapwright::{DungeonMap, Export, Fog, Map, Routes, check};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(map) = Map::from_json(text) else { return };
    let again = Map::from_json(&map.to_json()).expect("what was written can be read");
    assert_eq!(again.digest(), map.digest());
    drop((check(&map), Fog::new(&map), Routes::new(map.clone()), DungeonMap::new(map.clone())));
    // One format an input keeps each run short.
    let formats = map.formats();
    let export = Export::new().format(formats[text.len() % formats.len()]).pixels(2);
    drop(map.export("map", &export));
});
