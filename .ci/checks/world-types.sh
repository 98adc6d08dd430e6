# Each world type keeps its own promises and those of every world, on many seeds and far from the origin.
source .ci/sweeps.sh
far=999999990,-1000000010

# Blocks: held fluids, whole trees, nothing afloat.
for type in islands mountains plains large-biomes; do
  sweep 40 "$type" --area "$far,32,32" --blocks
done
sweep 100 single-biome --area "$far,32,32" --set biome=random --blocks
sweep 60 superflat --area "$far,48,48" --set biome=random --set features=true --set structures=true --blocks \
  --set 'layers=bedrock,40*stone,3*dirt,grass_block'

# A corner of the box, far enough from its middle to have sea and lakes on the rim.
for outside in void ocean water wall; do
  sweep 40 box --area 1480,1480,32,32 --set size=3000 --set "outside=$outside" --blocks
done

# Across the seam.
sweep 20 planet --area 6120,0,48,48 --blocks
sweep 10 planet --area 5888,0,512,512 --scale 1

# Rivers, column by column.
for type in islands mountains plains box; do
  sweep 20 "$type" --area 0,0,520,520 --scale 1 --set enabled.structures=false
done

# The promises about regions, with options at the ends of their ranges.
sweep 60 islands --area "$far,1024,1024" --set land_size=128 --scale 4 --set enabled.structures=false
sweep 60 mountains --area "$far,16384,16384" --set mountain_frequency=0.4 --set mountain_size=0.5 --scale 256
sweep 60 plains --area "$far,8192,8192" --scale 128 --set enabled.structures=false
sweep 60 large-biomes --area "$far,65536,65536" --scale 512 --set rivers.enabled=false
