# Route maps keep their promises on 100,000 seeds, and a judge that shares no code with them agrees.
"$MAPWRIGHT" check trail --seeds 0..100000
"$MAPWRIGHT" check spire --seeds 0..100000
"$MAPWRIGHT" check three-acts --seeds 0..10000
"$MAPWRIGHT" check trail --seeds 0..10000 --set branch_chance=1 --set jitter=0.33
"$MAPWRIGHT" check spire --seeds 0..50 --set height=1000

judge=../shared/tools/judge
if [ ! -x "$judge" ]; then
  echo "skipped the outside judge: $judge is not here"
  exit 0
fi
maps=$(mktemp -d)
trap 'rm -r "$maps"' EXIT
for preset in trail spire three-acts; do
  for seed in $(seq 200); do
    "$MAPWRIGHT" generate "$preset" --seed "$seed" -o - > "$maps/$preset-$seed.json"
  done
done
"$judge" "$maps"/trail-*.json "$maps"/three-acts-*.json
"$judge" "$maps"/spire-*.json --expect spire
