# The hex presets keep their promises on many seeds and at many sizes.
source .ci/sweeps.sh

for preset in continents pangaea archipelago; do
  sweep 1000 "$preset"
  for size in 24,16,2 40,24,2 56,36,4 66,42,6 80,52,7 104,64,10 128,80,12; do
    IFS=, read -r width height players <<< "$size"
    sweep 20 "$preset" --set width="$width" --set height="$height" --set players="$players"
  done
done
for preset in terra inland-sea mirrored; do sweep 100 "$preset"; done
sweep 50 continents --set wrap=false --set land.continents=3
sweep 1 continents --set width=512 --set height=512 --set players=64 --set promises.widening=0.03
