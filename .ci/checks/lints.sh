# Format, clippy and the library's docs.
cargo fmt --all --check
cargo clippy --quiet --workspace --all-targets -- -D warnings
# Each generator builds by itself.
for features in route cave,pictures dungeon,system hex,system,formats rules world; do
  cargo clippy --quiet --package mapwright --no-default-features --features $features -- -D warnings
done
RUSTDOCFLAGS="-D warnings" cargo doc --quiet --workspace --no-deps

# The tests' build leaves out what a crate does not have. Whatever it gains must be switched on.
never_runs() { echo "$1 has $2, which its Cargo.toml or the workspace's switches off"; exit 1; }
for crate in crates/*; do
  has() { grep -rqE "$1" "$crate/src"; }
  lib() { sed -n '/^\[lib\]/,/^$/p' "$crate/Cargo.toml" | grep -qx "$1 = false"; }
  package=$(sed -n '0,/^name = "\(.*\)"/s//\1/p' "$crate/Cargo.toml")
  if lib test && has '#\[test\]'; then never_runs "$crate" "a unit test"; fi
  if lib doctest && has '//[/!] ```(rust)?$'; then never_runs "$crate" "a doc test"; fi
  if has debug_assert && ! grep -qE "^${package}[ .].*debug-assertions = true" Cargo.toml; then
    never_runs "$crate" "a debug assertion"
  fi
done
