# Holds Mapwright to three files that are no part of it, and that no package has.
#   JUDGE          a program that checks map documents, and shares no code with Mapwright
#   MAPLAB_SAMPLE  MapLab's own settings file
#   LDTK_SCHEMA    LDtk's JSON Schema
source .ci/sweeps.sh
source .ci/tools.sh
judge=${JUDGE:-../shared/tools/judge}
sample=${MAPLAB_SAMPLE:-../shared/samples/maplab/settings.txt}
schema=${LDTK_SCHEMA:-../shared/samples/ldtk/ldtk.schema.json}
for file in "$judge" "$sample" "$schema"; do
  [ -f "$file" ] || { echo "$file is missing: name another, or run with WITHOUT=outside"; exit 1; }
done
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

(find_python_tools; LDTK_SCHEMA=$(realpath "$schema") MAPWRIGHT=$(realpath "$MAPWRIGHT") python -B .ci/formats/run.py ldtk-schema)

# judged SEEDS RECIPE [FLAG...]   makes the maps of a sweep, and passes them and the flags to the judge.
judged() {
  local seeds recipe=$2 seed
  seeds=$(sweep_size "$1")
  shift 2
  for ((seed = 0; seed < seeds; seed++)); do
    "$MAPWRIGHT" generate "$recipe" --seed "$seed" -o - > "$work/$seed.json"
  done
  python3 "$judge" "$work"/*.json "$@"
  rm "$work"/*.json
}

judged 40 caves
for preset in continents pangaea archipelago; do
  judged "${HEX_JUDGED:-200}" "$preset" --expect "$preset"
done
judged 200 trail
judged 200 three-acts
judged 1000 spire --expect spire

area=$("$MAPWRIGHT" world locate overworld --seed 0 --structure deep_ruin --json |
  python3 -c 'import json, sys; x, _, z = json.load(sys.stdin)["at"]; print(f"{x - 56},{z - 56},112,112")')
"$MAPWRIGHT" generate overworld --seed 0 --area "$area" --blocks -o - > "$work/world"
python3 "$judge" "$work/world"

# held_to RECIPE WORD...   makes some maps, and holds them to the judge's words.
held_to() {
  local recipe=$1 words=()
  shift
  for word in "$@"; do words+=(--expect "$word"); done
  for seed in $(seq "$(sweep_size 60)"); do
    "$MAPWRIGHT" generate "$recipe" --seed "$seed" -o "$work/$seed.json" 2> "$work/log" || { cat "$work/log"; exit 1; }
    # The judge wants exactly one piece, but a rule is free to make no 0 at all.
    if grep -q "no cell has a state" "$work/log"; then
      echo "seed $seed has no cell to connect, and is not judged"
      rm "$work/$seed.json"
    fi
  done
  python3 "$judge" "$work"/*.json "${words[@]}"
}

# alternative LINES WORD...   judges MapLab's file with those of its commented lines switched on.
alternative() {
  sed "$1s|^//||" "$sample" > "$work/on.txt"
  local keys
  keys=$(sed -n "$1s|^//\([A-Za-z]*\):.*|\1|p" "$sample" | paste -sd '|')
  [ -n "$keys" ]
  sed -E -e "$1!s/^($keys):/\/\/&/" "$work/on.txt" > "$work/settings.txt"
  echo "lines $1: $keys"
  shift
  held_to "$work/settings.txt" connected "$@"
}

held_to arena connected quarter-turn
for preset in hex-arena globe sites; do held_to "$preset"; done
held_to "$sample" connected quarter-turn
for lines in 6 8 9 10 11 13 14,16 13,16 24; do alternative "$lines" quarter-turn; done
alternative 20 mirror
alternative 21
alternative 22
