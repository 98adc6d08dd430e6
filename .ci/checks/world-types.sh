# Each world type keeps its own promises and those of every world, on many seeds and far from the origin.
keeps() { # SEEDS AREA PRESET [FLAGS...]
  local seeds=$1 area=$2
  shift 2
  printf '%s at %s: ' "$*" "$area"
  "$MAPWRIGHT" check "$@" --seeds "0..$seeds" --area "$area" | sed -n '1,/^$/{/./p}'
}
far=999999990,-1000000010

# Blocks: held fluids, whole trees, nothing afloat.
for type in islands mountains plains large-biomes; do
  keeps 4 "$far,32,32" "$type" --blocks
done
keeps 8 "$far,32,32" single-biome --set biome=random --blocks
keeps 6 "$far,48,48" superflat --set biome=random --set features=true --set structures=true --blocks \
  --set 'layers=bedrock,40*stone,3*dirt,grass_block'

# A corner of the box, far enough from its middle to have sea and lakes on the rim.
for outside in void ocean water wall; do
  keeps 4 1480,1480,32,32 box --set size=3000 --set "outside=$outside" --blocks
done

# Rivers, column by column.
for type in islands mountains plains box; do
  keeps 2 0,0,520,520 "$type" --scale 1 --set enabled.structures=false
done

# The promises about regions, with options at the ends of their ranges.
keeps 6 "$far,1024,1024" islands --set land_size=128 --scale 4 --set enabled.structures=false
keeps 6 "$far,16384,16384" mountains --set mountain_frequency=0.4 --set mountain_size=0.5 --scale 256
keeps 6 "$far,8192,8192" plains --scale 128 --set enabled.structures=false
keeps 6 "$far,65536,65536" large-biomes --scale 512
