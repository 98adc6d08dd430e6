# The overworld keeps its promises about blocks on many seeds, at the origin and far from it.
source .ci/sweeps.sh

for corner in -24,-24 999999990,-1000000010; do
  sweep 400 overworld --area "$corner,48,48" --blocks
done

# Rivers run downhill and stay wet in every column of wider areas.
sweep 60 overworld --area 5000,-7000,1024,1024 --scale 1

# Structures are rare, so each is first found. `generate` fails on a broken promise.
map=$(mktemp --suffix=.json)
trap 'rm "$map"' EXIT
seeds=$(sweep_size 20)
for structure in village desert_village northern_village savanna_village jungle_village forest_remains underground_remains mine shipwreck deep_ruin; do
  for ((seed = 0; seed < seeds; seed++)); do
    area=$("$MAPWRIGHT" world locate overworld --seed "$seed" --structure "$structure" --json |
      python3 -c 'import json, sys; x, _, z = json.load(sys.stdin)["at"]; print(f"{x - 56},{z - 56},112,112")')
    "$MAPWRIGHT" generate overworld --seed "$seed" --area "$area" --blocks -o - > "$map"
    grep -q "\"name\": *\"$structure\"" "$map"
  done
  echo "$structure: $seeds of $seeds keep every promise"
done
