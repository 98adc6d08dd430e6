#!/usr/bin/env bash
# Opens each format in the program that it is for. Arguments pick some of the checks.
#   GODOT        a Godot 4.3 or later; without it, one is unpacked from Debian unstable
#   LDTK_SCHEMA  LDtk's JSON_SCHEMA.json, which no package holds
set -euo pipefail
MAPWRIGHT=$(realpath "$MAPWRIGHT")
source .ci/tools.sh
tools=$target/format-tools
cd "$(dirname "$0")/../formats"
mkdir -p "$tools"

install_packages tiled minetest-server minetestmapper freeciv-server freeciv-data python3-venv ||
  echo "could not install the programs: their checks will be skipped"
find_godot || echo "could not unpack Godot: its check will be skipped"

[ -d "$tools/python" ] || python3 -m venv "$tools/python"
export PATH=$tools/python/bin:$PATH:/usr/games
pip install --quiet --disable-pip-version-check --requirement requirements.txt
npm ci --silent --no-audit --no-fund

ruff check --no-cache .
ruff format --no-cache --check .
mypy --cache-dir "$tools/mypy" .
npx eslint .
MAPWRIGHT=$MAPWRIGHT python -B run.py "$@"
