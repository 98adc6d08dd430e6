#!/usr/bin/env bash
# The addon in Godot, headless: in a copy of the demo project, and from its exported pack.
#   GODOT  a Godot 4.4 or later; without it, one is unpacked from Debian unstable
set -euo pipefail
source .ci/tools.sh
MAPWRIGHT=$(realpath "$MAPWRIGHT")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

find_godot
lint_while_building
cd bindings
# With Python's package beside it, the generators have the features that they were built with.
cargo build --quiet --package mapwright-godot --package mapwright-python
cargo fmt --check --package mapwright-godot

library=addons/mapwright/bin/libmapwright_godot.so
cp -r godot "$work/project"
for folder in project game; do
  install -D "${CARGO_TARGET_DIR:-target}/debug/libmapwright_godot.so" "$work/$folder/$library"
done
CATALOGUE=$(sh catalogue 7)
source manual.sh
follow start/godot
cd "$work/project"

# Any image will do, to show that a recipe's image is exported as it is.
"$MAPWRIGHT" generate arena --seed 1 --pixels 1 -o recipes/dot.png 2>/dev/null
VALLEY=$("$MAPWRIGHT" generate recipes/valley.toml --seed 7 -o - | grep -m1 -oP '"digest": ?"\K\w+')
export CATALOGUE VALLEY MAPWRIGHT HOME=$work GODOT_SILENCE_ROOT_WARNING=1

# Godot goes on after an error in a script, and exits with 0.
godot() {
  timeout 300 "$GODOT" --headless --no-header "$@" >"$work/log" 2>&1 && ! grep -q ERROR "$work/log" ||
    { cat "$work/log"; return 1; }
  grep '^ok ' "$work/log" || true
}

# Godot 4.6 aborts at the end of a first import that also finds a new extension.
mkdir -p .godot
echo res://addons/mapwright/mapwright.gdextension >.godot/extension_list.cfg
godot --import
godot --script test/run.gd -- catalogue library nodes game
godot --export-pack Linux ../game/demo.pck

echo "From the exported pack:"
cd ../game
rm -r ../project
godot --main-pack demo.pck --script res://test/run.gd -- nodes game

echo "The manual, in a new project:"
cd ../my-game
mkdir .godot recipes test
echo config_version=5 >project.godot
echo res://addons/mapwright/mapwright.gdextension >.godot/extension_list.cfg
blocks start/godot toml >recipes/level.toml
blocks start/godot gdscript >roguelike.gd
blocks godot gdscript >blocks.gd
cp "$bindings"/godot/test/{run,suite,manual}.gd test
godot --import
godot --script test/run.gd -- manual
