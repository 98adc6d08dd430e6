#!/usr/bin/env bash
# The command and the C library, built for Windows and run under Wine.
set -euo pipefail
source .ci/tools.sh
MAPWRIGHT=$(realpath "$MAPWRIGHT")
checkout=$PWD
work=$(mktemp -d)

find_wine
install_packages curl jq
find_windows_rust
triple=x86_64-pc-windows-gnu
built=$CARGO_TARGET_DIR/$triple/debug
# As in a release, one build serves both, and Python's package turns the studio on.
lint_while_building
(cd bindings && cargo build --quiet --target $triple --package=mapwright-{c,cli,python} --features mapwright-python/studio)

mapwright() { wine64 "$built/mapwright.exe" "$@"; }
# refused WORDS ARGUMENT...   the command fails with those words.
refused() { ! mapwright "${@:2}" 2> "$work/refusal" && grep -q "$1" "$work/refusal" || { echo "not refused with '$1': ${*:2}"; cat "$work/refusal"; return 1; }; }

x86_64-w64-mingw32-gcc -std=c99 -I bindings/c/include bindings/c/tests/digest.c "$built/mapwright.dll" -o "$built/digest.exe"
sh bindings/catalogue north > "$work/catalogue"
while IFS=$'\t' read -r -a line; do
  [ "$(wine64 "$built/digest.exe" "${line[@]:0:2}" "${line[@]:3}" < /dev/null | tr -d '\r')" = "${line[2]}" ] ||
    { echo "${line[0]} has another digest on Windows"; exit 1; }
done < "$work/catalogue"
echo "$(wc -l < "$work/catalogue") digests are equal through mapwright.dll"

mkdir -p "$WINEPREFIX/drive_c/Meine Spiele/höhlen 地図/art"
cd "$WINEPREFIX/drive_c/Meine Spiele"
folder='höhlen 地図'
printf 'extends = "arena"\r\nwidth = 24\r\n' > "$folder/art/base.toml"
printf "extends = 'art\\\\base.toml'\r\nheight = 24\r\n" > "$folder/mine.toml"
"$MAPWRIGHT" generate "$folder/mine.toml" --seed ü -o linux.json -o linux.png
for path in "$folder\\" "C:\\Meine Spiele\\$folder\\" "$folder/" "\\\\?\\C:\\Meine Spiele\\$folder\\"; do
  echo old | tee "$folder/map.json" > "$folder/map.png"
  mapwright generate "${path}mine.toml" --seed ü -o "${path}map.json" -o "${path}map.png" 2> /dev/null
  cmp linux.json "$folder/map.json"
  cmp linux.png "$folder/map.png"
done
refused 'would replace' convert "$folder\\map.json" -o "C:\\MEINE SPIELE\\$folder\\MAP.json"
echo "paths with spaces, backslashes and other scripts give the same files, in place of old ones"

save="$folder\\Meine Welt.save"
mapwright world create superflat "$save" --seed 7
mapwright world pregen "$save" --area 0,0,64,64
mapwright world backup "$save" "$folder\\Kopie.save"
"$MAPWRIGHT" world verify "$folder/Kopie.save"
refused 'saved world' generate arena -o "$save" --format json
mapwright world export "$save" --area 0,0,32,32 -o "$folder\\Minecraft"
mapwright world export "$save" --area 0,0,32,32 -o "$folder\\Minecraft" --overwrite
[ -s "$folder/Minecraft/level.dat" ]
echo "a save is made, copied and exported, and Linux reads it"

# Wine turns SIGINT into the console's Ctrl-C.
wine64 "$built/mapwright.exe" world pregen "$save" --area 0,0,30000,30000 2> /dev/null &
until [ "$(stat -c %s "$folder/Meine Welt.save-wal" 2> /dev/null || echo 0)" -gt 200000 ]; do kill -0 $! && sleep 0.1; done
kill -INT $!
wait $! && { echo "Ctrl-C gave the exit status 0"; exit 1; }
[ ! -e "$folder/Meine Welt.save-wal" ] || { echo "Ctrl-C left the save's log"; exit 1; }
"$MAPWRIGHT" world verify "$folder/Meine Welt.save"
echo "Ctrl-C closes a save into one file"

exec 3< <(exec wine64 "$built/mapwright.exe" studio "$folder\\mine.toml" --port 0 --no-open 2> /dev/null)
IFS='#=' read -r address _ token <&3
call() { curl --silent --fail-with-body --noproxy '*' --oauth2-bearer "${token%%[!0-9a-zA-Z_]*}" --json "$2" "${address}api/$1"; }
curl --silent --fail --noproxy '*' "$address" | cmp - "$checkout/crates/studio/web/dist/index.html"
file=$(call read-file '{}')
call write-file "$(jq '.file | {path, before: .text, text: (.text + "players = 0\n")}' <<< "$file")" > /dev/null
grep -q $'^players = 0\r$' "$folder/mine.toml"
call map "$(jq '{source: (.file | {name, text, sets: []}), seed: "ü"}' <<< "$file")" | grep -aq "$(jq -r .digest linux.json)"
echo "the studio serves its page, makes the same map, and saves its file"

source "$ci/windows/shells.sh"
