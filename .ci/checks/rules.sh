# The rule presets and the gallery keep their promises on many seeds.
source .ci/sweeps.sh

for preset in arena hex-arena globe sites; do sweep 500 "$preset"; done
for file in examples/rules/*.txt; do sweep 100 "$file"; done
