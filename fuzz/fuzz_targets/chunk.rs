//! Any bytes under a right checksum are refused, or are a chunk that can be read and stored again.
#![no_main]

use std::sync::LazyLock;

use mapwright_core::Digest;
use mapwright_map::Entry;
use mapwright_store::{Names, decode, encode};

static NAMES: LazyLock<Names> = LazyLock::new(|| {
    let mut names = Names::default();
    let entries = Vec::from_iter((0..60_000).map(|id| Entry::new(id.to_string())));
    for table in [&mut names.blocks, &mut names.biomes, &mut names.terrains] {
        table.update(&entries, &[]).expect("there is room for them");
    }
    names
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for packed in [bytes.to_vec(), lz4_flex::compress_prepend_size(bytes)] {
        let data = [&Digest::of_bytes(&packed).to_le_bytes()[..], &packed].concat();
        let Some(chunk) = decode(&data, [0, 0], &NAMES) else { continue };
        assert!(chunk.blocks.heights().all(|y| chunk.blocks.get(255, y).is_some()));
        assert!(decode(&encode(&chunk), [0, 0], &NAMES).is_some_and(|again| again == chunk));
    }
});
