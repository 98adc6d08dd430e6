# Caves keep their promises on 1,000 seeds of each preset, and under settings that strain them.
sweep() {
  echo "-- $*"
  "$MAPWRIGHT" check "$@" | sed -n '1p; /^seam_ratio/p; /^loops/p'
}

for preset in caves tunnels caverns; do
  sweep "$preset" --seeds 0..1000 --set tiling.max_seam_ratio=0.5
done

small=(--seeds 0..300 --set width=90 --set height=70 --set pieces.shrine.count=2)
sweep caves "${small[@]}" --set walker_width=2 --set 'start=[1,1]' --set 'exit=[88,68]'
sweep caves "${small[@]}" --set open_share=0.8 --set tiles.moss.blocks=true
sweep tunnels "${small[@]}" --set walker_width=3 --set smoothing.passes=6
sweep caves --seeds 0..300 --set width=16 --set height=16

judge=../shared/tools/judge
if [ -x "$judge" ]; then
  maps=$(mktemp -d)
  trap 'rm -r "$maps"' EXIT
  for seed in $(seq 0 9); do
    "$MAPWRIGHT" generate caves --seed "$seed" -o - > "$maps/$seed.json"
  done
  "$judge" "$maps"/*.json
else
  echo "skipped: there is no outside judge at $judge"
fi
