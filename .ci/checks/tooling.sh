# The benchmarks and the fuzz targets are workspaces of their own, which the main lints pass over.
source .ci/tools.sh
# One of the noise's peers builds its C++ even to be linted.
install_packages cmake make g++ libclang-dev
CARGO_TARGET_DIR=$(realpath -m "${CARGO_TARGET_DIR:-target}")
export CARGO_TARGET_DIR

for folder in fuzz benchmarks; do
  (cd "$folder" && cargo fmt --check && cargo clippy --quiet --workspace --all-targets -- -D warnings)
done

find_python_tools
cd release
ruff check --no-cache .
ruff format --no-cache --check .
mypy --cache-dir "$target/mypy" packing
