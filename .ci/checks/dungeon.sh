# No dungeon traps its player, on many seeds.
source .ci/sweeps.sh

for preset in dungeon temple screens keep crypt; do
  sweep 100000 "$preset"
done
sweep 200 dungeon --set growth.rooms=300 --set growth.loops=30 --set 'limits.solution_steps=[60, 4000]'
