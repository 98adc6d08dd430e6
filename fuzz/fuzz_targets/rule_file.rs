//! A MapLab file makes a map or is refused.
#![no_main]

use mapwright::{Loader, generate};

/// Large maps are slow, and no parser's concern.
const SMALL: [&str; 2] = ["width=10", "height=10"];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let loader = SMALL.into_iter().fold(Loader::default(), Loader::set);
    if let Err(error) = loader.load_text("rules.txt", text).and_then(|it| generate(&it, 1)) {
        assert!(!error.to_string().is_empty());
    }
});
