#!/usr/bin/env bash
# The C library, its header and the C# wrapper.
set -euo pipefail
source .ci/tools.sh
MAPWRIGHT=$(realpath "$MAPWRIGHT")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

install_packages cbindgen g++ mono-mcs valgrind &
installing=$!
lint_while_building
cd bindings
# With Python's package beside it, the generators are compiled once for both.
cargo build --quiet --package mapwright-c --package mapwright-python
cargo test --quiet --package mapwright-c --package mapwright-python
cargo fmt --check --package mapwright-c
wait "$installing"
LD_LIBRARY_PATH=$(realpath "${CARGO_TARGET_DIR:-target}/debug")
export LD_LIBRARY_PATH MAPWRIGHT

cbindgen --quiet --config c/cbindgen.toml c/src/lib.rs | diff c/include/mapwright.h - ||
  { echo "The header is out of date: c/cbindgen.toml says how to write it."; exit 1; }
strict=(-Wall -Wextra -Wpedantic -Werror)
c++ "${strict[@]}" -fsyntax-only -x c++ c/include/mapwright.h
for source in c/examples/*.c c/tests/*.c; do
  cc -std=c99 -g "${strict[@]}" -I c/include "$source" -L "$LD_LIBRARY_PATH" -lmapwright -o "$work/$(basename "$source" .c)"
done

clean() { valgrind --quiet --read-inline-info=no --leak-check=full --error-exitcode=9 "$@"; }
clean --suppressions=c/valgrind.supp "$work/abilities" fixtures/moor.toml "$work" &
abilities=$!
# Unoptimized drawing takes a minute under valgrind, so there the example writes JSON.
clean "$work/settle" 7 "$work/duel.json"
"$work/settle" 7 "$work/duel.png" >/dev/null
"$MAPWRIGHT" generate pangaea --seed 7 --set={width=24,height=16,players=2} --pixels 8 -o "$work/expected.png"
cmp "$work"/{duel,expected}.png

sh catalogue 7 >"$work/catalogue"
while IFS=$'\t' read -r -a line; do
  digest=$("$work/digest" "${line[@]:0:2}" "${line[@]:3}")
  [ "$digest" = "${line[2]}" ] || { echo "${line[0]} has the digest $digest through C, not ${line[2]}"; exit 1; }
done <"$work/catalogue"
echo "$(wc -l <"$work/catalogue") digests are equal through C"
for recipe in fixtures/{misspelt,unkept}.toml; do
  diff <("$work/digest" "$recipe" 7 2>&1 || echo $?) <("$MAPWRIGHT" generate "$recipe" --seed 7 2>&1 || echo $?)
done
wait "$abilities"

# The comments must be well formed, but a plain property needs none (1591).
mcs -warn:4 -warnaserror -nowarn:1591 -doc:"$work/docs.xml" -out:"$work/tests.exe" csharp/Mapwright/*.cs csharp/tests/*.cs
mono "$work/tests.exe" "$PWD/fixtures" "$work" <"$work/catalogue"

# The manual's programs.
source manual.sh
follow c >"$work/starts"
[ "$(grep -c '^player . starts on ' "$work/starts")" = 2 ] || { echo "The commands of docs/c.md fail."; exit 1; }

blocks c c >"$work/voxels.c"
blocks c csharp >"$work/voxels.cs"
cc -std=c99 "${strict[@]}" -I c/include "$work/voxels.c" -L "$LD_LIBRARY_PATH" -lmapwright -o "$work/voxels"
mcs -warnaserror -out:"$work/voxels.exe" csharp/Mapwright/*.cs "$work/voxels.cs"
# The first makes the save, and the second opens it.
(cd "$work" && ./voxels | sort >c.txt && mono voxels.exe | sort | diff c.txt -)
grep -qx torch "$work/c.txt" && [ "$(grep -c '^[1-9][0-9]* vertices$' "$work/c.txt")" -ge 5 ] ||
  { echo "The programs of docs/c.md fail."; exit 1; }

follow start/unity
assets=$work/my-game/Assets
blocks start/unity csharp |
  awk -v to="$assets" '/^using/ && !head { file++ } { head = /^using/; print >to "/" file ".cs" }'
mcs -warnaserror -out:"$work/unity.exe" "$assets"/{.,Mapwright}/*.cs csharp/tests/unity/Unity.cs
[ "$(LD_LIBRARY_PATH=$assets/Plugins mono "$work/unity.exe")" = "4160 tiles, 6 starts" ] ||
  { echo "The scene of docs/start/unity.md fails."; exit 1; }
echo "The manual's programs run"
