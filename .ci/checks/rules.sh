# The rule presets and the gallery keep their promises on many seeds.
source .ci/sweeps.sh

for preset in arena hex-arena globe sites; do sweep 500 "$preset"; done
for file in examples/rules/*.txt; do sweep 100 "$file"; done

has_judge || exit 0
sample=${MAPLAB_SAMPLE:-../shared/samples/maplab/settings.txt}
[ -f "$sample" ] || { echo "SKIPPED MapLab's own file: it is not at $sample"; exit 0; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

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
