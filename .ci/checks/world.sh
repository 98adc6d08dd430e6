# The overworld keeps its promises about blocks on many seeds, at the origin and far from it.
for corner in -24,-24 999999990,-1000000010; do
  "$MAPWRIGHT" check overworld --seeds 0..400 --area "$corner,48,48" --blocks | sed -n '1,/^$/p'
done

# Rivers run downhill and stay wet in every column of wider areas.
"$MAPWRIGHT" check overworld --seeds 0..60 --area 5000,-7000,1024,1024 --scale 1 > /dev/null

# Structures are rare, so each set in turn is made to stand at the origin, on whatever ground is there.
for set in villages forest_remains underground_remains mines shipwrecks; do
  "$MAPWRIGHT" check overworld --seeds 0..40 --area -48,-48,96,96 --blocks --set "structure_sets.$set.at=[[0,0]]" \
    --set 'remove=["structures.village.when", "structures.forest_remains.when"]' | sed -n '1,/^$/p'
done
