#!/usr/bin/env bash
# The wheel, in a new virtual environment outside the checkout.
set -euo pipefail
source .ci/tools.sh
MAPWRIGHT=$(realpath "$MAPWRIGHT")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export MAPWRIGHT MYPY_CACHE_DIR=$work/mypy RUFF_NO_CACHE=true

python3 -m venv "$work/venv"
source "$work/venv/bin/activate"
install() { pip install --quiet --no-compile --disable-pip-version-check "$@"; }
install 'maturin==1.*'
install distributed numpy 'mypy==2.5.*' 'pytest==9.*' 'ruff==0.17.*' &
installing=$!

lint_while_building
cd bindings/python
package=$PWD
cargo fmt --check --package mapwright-python
# Naming a feature leaves out those of pyproject.toml: the studio has a check of its own.
maturin build --quiet --features pyo3/extension-module --compatibility linux --compression-method stored --out "$work"
wait "$installing"
install "$(echo "$work"/mapwright-*-abi3-*.whl)[dask]"

lint() {
  local config=$package/pyproject.toml benchmark=../../benchmarks/bindings
  ruff check --config "$config" . "$benchmark"
  ruff format --check --config "$config" . "$benchmark"
  mypy mapwright "$benchmark"
  cd "$work"
  python -m mypy.stubtest --mypy-config-file "$config" --allowlist <(echo mapwright._native.__all__) mapwright._native
}
lint &
linting=$!
cd "$work"
pytest --quiet -p no:cacheprovider -o faulthandler_timeout=600 -o faulthandler_exit_on_timeout=true "$package/tests"
wait "$linting"
