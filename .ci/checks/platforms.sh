#!/usr/bin/env bash
# Same seed, same map: the seed catalog on x86-64 at each vector level, on aarch64, and on wasm.
# Arguments pick some of x86_64, aarch64 and wasm.
#   SEED      the catalog's seed to make; an empty one stands for all
#   EMULATED  a pattern for the catalog's lines to make under qemu, which is slow; `.` stands for all
set -euo pipefail
source .ci/tools.sh
export SEED=${SEED-north}
EMULATED=${EMULATED:-'^(arena|caves|continents|globe|spire|.*/overworld.json)\t'}

if [ "$(uname -sm)" != "Linux x86_64" ]; then
  echo "the emulators are set up for Linux on x86-64 alone"
  exit 1
fi
install_packages qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross

# digests LEVEL PATTERN COMMAND...: the command must pick that level, and make the catalog's maps.
digests() {
  local level=$1 pattern=$2 report
  shift 2
  report=$(sh bindings/catalogue --all "$SEED" | grep -P "$pattern" | "$@" 2>&1) ||
    { echo "$report"; return 1; }
  echo "${report##*$'\n'}"
  [[ $report == *" with $level: "* ]] || { echo "that should have been $level"; return 1; }
}

# The tests' own build. It picks its instructions at run time, so each older processor is emulated.
x86_64() {
  local program=$target/debug/examples/digests
  cargo test --quiet --workspace --no-run
  digests sse2 "$EMULATED" qemu-x86_64 -cpu qemu64 "$program"
  digests sse4.2 "$EMULATED" qemu-x86_64 -cpu Nehalem "$program"
  if grep -qw avx512_vbmi2 /proc/cpuinfo && grep -qw xsaves /proc/cpuinfo; then
    digests avx2 "$EMULATED" qemu-x86_64 -cpu Haswell "$program"
    digests avx512 . "$program"
  else
    digests avx2 . "$program"
    echo "NOT RUN: AVX-512, which needs all the instructions of Ice Lake, which this machine lacks and qemu cannot emulate"
  fi
}

aarch64() {
  local triple=aarch64-unknown-linux-gnu
  find_cross_rust
  CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
    cargo build --quiet --target "$triple" \
    --package mapwright-binding --no-default-features --features generators,system,threads --example digests
  digests neon "$EMULATED" qemu-aarch64 -L /usr/aarch64-linux-gnu \
    "$CARGO_TARGET_DIR/$triple/debug/examples/digests"
}

wasm() {
  find_cross_rust
  build_npm_package site
  node --test --test-reporter=dot bindings/js/test/catalogue.test.js
  echo "wasm32 with simd128: every digest is equal"
}

[ $# -gt 0 ] || set -- x86_64 wasm aarch64
(find_cross_rust)
started=()
for platform; do
  case $platform in
  x86_64 | aarch64 | wasm) "$platform" & started+=($!) ;;
  *) echo "unknown platform \`$platform\`: the choices are x86_64, aarch64 and wasm"; exit 2 ;;
  esac
done
status=0
for job in "${started[@]}"; do wait "$job" || status=1; done
exit "$status"
