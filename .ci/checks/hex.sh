# The hex presets keep their promises on many seeds, at many sizes and under any lobby settings.
source .ci/sweeps.sh

for preset in continents pangaea archipelago; do
  sweep 1000 "$preset"
  for size in 24,16,2 40,24,2 56,36,4 66,42,6 80,52,7 104,64,10 128,80,12; do
    IFS=, read -r width height players <<< "$size"
    sweep 20 "$preset" --set width="$width" --set height="$height" --set players="$players"
  done
done
for preset in terra inland-sea mirrored freeciv; do sweep 100 "$preset"; done
sweep 50 continents --set wrap=false --set land.continents=3
sweep 1 continents --set width=512 --set height=512 --set players=64 --set promises.widening=0.03

# choose KEY VALUE...   adds one of the values to the lobby. The draws are the same in every run.
state=1
choose() {
  state=$(((state * 48271) % 2147483647))
  chosen=${*:2 + state % ($# - 1):1}
  lobby+=(--set "$1=$chosen")
}

# Every type has room for so many players at each size.
declare -A room=([duel]=4 [tiny]=8 [small]=12 [standard]=14 [large]=18 [huge]=22)
for _ in $(seq "$(sweep_size 1200)"); do
  lobby=()
  choose size duel tiny small standard large huge
  mapfile -t counts < <(seq 2 "${room[$chosen]}")
  choose players "${counts[@]}"
  choose teams "[]" "[[$(seq -s, 0 2 $((chosen - 1)))],[$(seq -s, 1 2 $((chosen - 1)))]]"
  choose team_layout together apart facing mixed
  choose map_type continents pangaea archipelago terra inland_sea fractal small_continents lakes highlands \
    seven_seas four_corners ring
  choose sea_level low normal high
  choose age young normal old
  choose temperature cold temperate hot
  choose rainfall arid normal wet
  choose resources sparse standard abundant
  choose wrap true false
  choose flat_tops true false
  sweep 20 continents "${lobby[@]}"
done
