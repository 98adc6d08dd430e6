# The sky and the nether keep their promises about blocks on many seeds, at the origin and far from it.
check() { "$MAPWRIGHT" check overworld --blocks "$@" | sed -n '1,/^$/p'; }
for dimension in sky nether; do
  for corner in -24,-24 999999990,-1000000010; do
    check --dimension "$dimension" --seeds 0..24 --area "$corner,48,48"
  done
done

# Structures and gateways are rare, so here they are made to stand in the area.
check --dimension nether --seeds 0..6 --area -40,-40,80,80 --set 'dimensions.nether.structure_sets.fortresses.at=[[0,0]]' \
  --set 'remove=["dimensions.nether.structures.fortress.when"]'
check --dimension sky --seeds 0..30 --area -24,-24,48,48 --set 'dimensions.sky.structure_sets.temples.at=[[0,0]]'
for gateway in ember_gate cloud_gate; do
  check --seeds 0..8 --area 0,0,64,64 --set "gateways.$gateway.ends.overworld.spacing=64"
done
