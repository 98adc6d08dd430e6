# Caves keep their promises on many seeds of each preset, and under settings that strain them.
source .ci/sweeps.sh

for preset in caves tunnels caverns; do
  sweep 1000 "$preset" --set tiling.max_seam_ratio=0.5
done

small=(--set width=90 --set height=70 --set pieces.shrine.count=2)
sweep 300 caves "${small[@]}" --set walker_width=2 --set 'start=[1,1]' --set 'exit=[88,68]'
sweep 300 caves "${small[@]}" --set open_share=0.8 --set tiles.moss.walkable=false
sweep 300 tunnels "${small[@]}" --set walker_width=3 --set smoothing.passes=6
sweep 300 caves --set width=16 --set height=16

for preset in caves tunnels caverns; do sweep 10000 "$preset" --set width=40 --set height=25; done
sweep 10000 examples/caves/level.toml
