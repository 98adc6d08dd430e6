"""The entrant in Python; src/main.rs says what it prints."""

import sys
from time import thread_time

import mapwright


def times(recipe: mapwright.Recipe, seed: int) -> tuple[float, float]:
    start = thread_time()
    map = mapwright.generate(recipe, seed)
    made = thread_time()
    _ = map.layers, map.markers, map.links
    return made - start, thread_time() - start


recipe = mapwright.Recipe("continents")
for seed in range(int(sys.argv[1])):
    print(*times(recipe, seed))
