# The sky and the nether keep their promises about blocks on many seeds, at the origin and far from it.
source .ci/sweeps.sh

for dimension in sky nether; do
  for corner in -24,-24 999999990,-1000000010; do
    sweep 120 overworld --blocks --dimension "$dimension" --area "$corner,48,48"
  done
done

# Structures and gateways are rare, so here they are made to stand in the area.
sweep 40 overworld --blocks --dimension nether --area -40,-40,80,80 --set 'dimensions.nether.structure_sets.fortresses.at=[[0,0]]' \
  --set 'remove=["dimensions.nether.structures.fortress.when"]'
sweep 200 overworld --blocks --dimension sky --area -24,-24,48,48 --set 'dimensions.sky.structure_sets.temples.at=[[0,0]]'
for gateway in ember_gate cloud_gate; do
  sweep 60 overworld --blocks --area 0,0,64,64 --set "gateways.$gateway.ends.overworld.spacing=64"
done
