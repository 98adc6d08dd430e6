# The tests try a seeded sample of the settings' extremes. This tries them all.
cargo test --quiet --workspace --test cli -- --ignored
