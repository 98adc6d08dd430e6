#!/usr/bin/env bash
# Opens each format in the program that it is for. Arguments pick some of the checks.
#   GODOT  a Godot 4.3 or later; without it, one is unpacked from Debian unstable
set -euo pipefail
MAPWRIGHT=$(realpath "$MAPWRIGHT")
source .ci/tools.sh

install_packages tiled minetest-server minetestmapper freeciv-server freeciv-data
find_godot

find_python_tools
cd .ci/formats
PATH=$PATH:/usr/games
npm ci --silent --no-audit --no-fund

ruff check --no-cache .
ruff format --no-cache --check .
mypy --cache-dir "$target/mypy" .
npx eslint .
MAPWRIGHT=$MAPWRIGHT python -B run.py "$@"
