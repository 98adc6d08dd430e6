# The tests try a seeded sample of the settings' extremes. THOROUGH=1 tries them all.
if [ "${THOROUGH:-0}" != 1 ]; then
  echo "SKIPPED all but the tests' sample; run it with THOROUGH=1"
  exit 0
fi
cargo test --quiet --workspace --test cli -- --ignored
