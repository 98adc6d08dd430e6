//! A Freeciv scenario or a Tiled map is measured or refused.
#![no_main]

use std::io::ErrorKind;

use mapwright_formats::drawn::{TiledMap, tiled};
use mapwright_formats::freeciv;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let map = TiledMap::read(file, |_| Err(ErrorKind::NotFound.into()));
    for drawn in [freeciv::read(file), map.and_then(|map| tiled::read(&map))] {
        if let Ok(report) = drawn.and_then(|drawn| drawn.report()) {
            assert!(!report.tables.is_empty());
        }
    }
});
