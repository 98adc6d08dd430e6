# A few seconds of each fuzz target, always from the same seed, so that a finding can be repeated.
source .ci/tools.sh
install_packages g++
CARGO_TARGET_DIR=$target/fuzz PROFILE=dev SECONDS_EACH=5 FUZZ_SEED=1 fuzz/run
