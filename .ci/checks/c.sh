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

awk '/^```/ { inside = /csharp/; next } inside' ../docs/c.md >"$work/manual.cs"
mcs -out:"$work/manual.exe" csharp/Mapwright/*.cs "$work/manual.cs"
mono "$work/manual.exe" | grep -c '^player . starts on ' | grep -qx 6 || { echo "The manual's C# example fails."; exit 1; }
