#!/usr/bin/env bash
# Opens each format in the program that it is for. Arguments pick some of the checks.
#   GODOT        a Godot 4.3 or later; without it, one is unpacked from Debian unstable
#   LDTK_SCHEMA  LDtk's JSON_SCHEMA.json, which no package holds
set -euo pipefail
MAPWRIGHT=$(realpath "$MAPWRIGHT")
tools=$(realpath -m "${CARGO_TARGET_DIR:-target}/format-tools")
cd "$(dirname "$0")/../formats"
mkdir -p "$tools"

install_programs() {
  local packages=(tiled minetest-server minetestmapper freeciv-server freeciv-data python3-venv)
  dpkg -s "${packages[@]}" >/dev/null 2>&1 && return
  local root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || root=(sudo -n "${root[@]}")
  "${root[@]}" apt-get -qq update
  "${root[@]}" apt-get -qq install -y --no-install-recommends "${packages[@]}" >/dev/null
}
install_programs || echo "could not install the programs: their checks will be skipped"

if [ -z "${GODOT:-}" ] && { [ -x "$tools/godot/run" ] || ./unpack-godot "$tools/godot"; }; then
  export GODOT=$tools/godot/run
fi

[ -d "$tools/python" ] || python3 -m venv "$tools/python"
export PATH=$tools/python/bin:$PATH:/usr/games
pip install --quiet --disable-pip-version-check --requirement requirements.txt
npm ci --silent --no-audit --no-fund

ruff check --no-cache .
ruff format --no-cache --check .
mypy --cache-dir "$tools/mypy" .
npx eslint .
MAPWRIGHT=$MAPWRIGHT python -B run.py "$@"
