# The library compiles for macOS, iOS and Android, without the features that need a C compiler for them. Nothing is run.
source .ci/tools.sh
find_cross_rust
triples=(aarch64-apple-darwin aarch64-apple-ios x86_64-linux-android)
if [ -d "$target/cross-rust" ]; then
  packages=("${triples[@]/#/rust-std-}")
  micromamba install --quiet --yes --no-deps -p "$target/cross-rust" -c conda-forge "${packages[@]/%/=$(rustc --version | cut -d ' ' -f 2)}"
else
  rustup target add "${triples[@]}"
fi
cargo check --quiet "${triples[@]/#/--target=}" --package mapwright --no-default-features --features generators,pictures,system,threads
echo "it compiles for ${triples[*]}"
