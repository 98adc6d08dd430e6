#!/usr/bin/env bash
# The wheel, in a new virtual environment outside the checkout.
set -euo pipefail
source .ci/tools.sh
MAPWRIGHT=$(realpath "$MAPWRIGHT")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export MAPWRIGHT PYTHONPYCACHEPREFIX=$work/bytecode MYPY_CACHE_DIR=$work/mypy RUFF_NO_CACHE=true

python3 -m venv "$work/venv"
source "$work/venv/bin/activate"
install() { pip install --quiet --no-compile --disable-pip-version-check "$@"; }
install 'maturin==1.*' 'mypy==2.5.*' 'pytest==9.*' 'ruff==0.17.*'

lint_while_building
cd bindings/python
package=$PWD
cargo fmt --check --package mapwright-python
ruff check --config pyproject.toml . ../../benchmarks/bindings
ruff format --check --config pyproject.toml . ../../benchmarks/bindings
# Naming a feature leaves out those of pyproject.toml: the studio has a check of its own.
maturin build --quiet --locked --features pyo3/extension-module --compatibility linux --out "$work"
install "$(echo "$work"/mapwright-*-abi3-*.whl)[dask]"
mypy mapwright ../../benchmarks/bindings

cd "$work"
python -m mypy.stubtest --mypy-config-file "$package/pyproject.toml" mapwright._native
pytest --quiet -p no:cacheprovider "$package/tests"
