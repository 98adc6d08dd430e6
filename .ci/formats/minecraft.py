"""Whole worlds for Minecraft, in prismarine-provider-anvil and against minecraft-data."""

import json
import os
from pathlib import Path

from common import HERE, Json, mapwright, program, run

# Where the library's tests leave a world, with every block and biome as the generator has it.
VILLAGE = Path(os.environ["MAPWRIGHT"]).parents[1] / "tmp/whole-worlds/village"
BIOMES = ["jungle", "desert", "mangrove_swamp", "warm_ocean", "flower_forest", "lush_caves"]


def read(folder: Path) -> Json:
    return json.loads(run(program("node"), HERE / "anvil.js", folder.resolve()))


def check() -> str:
    assert (VILLAGE / "expected.json").exists(), "run `cargo test --workspace` first"
    village = read(VILLAGE)
    assert all(village[key] for key in ("compared", "stacks", "creatures", "lit", "plants"))
    for biome in BIOMES:
        flags = f"--seed 1 --set biome={biome} --dimension overworld --area -24,-24,32,32"
        mapwright("world", "export", "single-biome", *flags.split(), "-o", biome)
        assert read(Path(biome))["chunks"] == 9
    blocks = int(run(program("node"), HERE / "block_facts.js"))
    return (
        f"read {village['compared']} blocks in {village['states']} valid states, with their light, "
        f"and {len(BIOMES)} other lands; the table is right for all {blocks} blocks"
    )
