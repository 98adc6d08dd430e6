# The rule presets and the gallery keep their promises on many seeds.
source .ci/sweeps.sh

for preset in arena hex-arena globe sites maze woodland town ruins; do sweep 500 "$preset"; done
for file in examples/rules/*.txt; do sweep 100 "$file"; done
for example in coast pipes chips crates weave; do
  printf 'Dimensions: 256x256\nCollapse: %s; rotate; mirror; wraps\n' "$PWD/examples/collapse/$example.txt" > "target/collapse-$example.txt"
  sweep 1000 "target/collapse-$example.txt"
done
sweep 10000 capture-the-flag
