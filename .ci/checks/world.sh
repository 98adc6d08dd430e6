# The overworld keeps its promises about blocks on many seeds, at the origin and far from it.
for corner in -24,-24 999999990,-1000000010; do
  "$MAPWRIGHT" check overworld --seeds 0..1000 --area "$corner,48,48" --blocks
done

# Rivers run downhill and stay wet in every column of wider areas.
"$MAPWRIGHT" check overworld --seeds 0..60 --area 5000,-7000,1024,1024 --scale 1 > /dev/null
