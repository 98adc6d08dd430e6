"""Freeciv scenarios in the real server.

Run by itself, it measures fairness: `freeciv.py FIRST_SEED MAPS GAMES RECIPE...`. A recipe may have
flags, and `cloned` stands for Freeciv's own maps of one island for each player.
"""

import json
import os
import re
import shutil
import socket
import statistics
import sys
import tempfile
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path

from common import HERE, Json, free_port, generate, mapwright, names, program, run

TURNS = 60
SCENARIOS = Path("/usr/share/games/freeciv/scenarios")
WITHOUT_STARTS = {"hagworld", "italy", "tutorial"}

# The server's generator of such maps fails on rows of hexagons, so these have its usual topology.
CLONED = {"generator": "FAIR", "mapsize": "XYSIZE", "xsize": 52, "ysize": 80}
CLONES = 8

Place = tuple[int, int]


@dataclass
class Game:
    # On the first turn: each tile's terrain, resource, river and the places around it.
    tiles: dict[Place, list[str]]
    # After the last, by start.
    scores: dict[Place, int]


def play(scenario: str | int, players: int, seed: int) -> Game:
    """A game among hard computer players, on a scenario or on the cloned islands of a seed.

    The server listens on the loopback address alone.
    """
    settings = {
        **({**CLONED, "mapseed": scenario} if isinstance(scenario, int) else {}),
        "minplayers": 0,
        "aifill": players,
        "timeout": -1,
        "endturn": TURNS,
        "gameseed": seed,
        "autosaves": "GAMEOVER",
        "compresstype": "PLAIN",
    }
    script = [f"set {key} {value}" for key, value in settings.items()]
    with tempfile.TemporaryDirectory() as home:
        Path(home).chmod(0o777)
        shutil.copy(HERE / "observe.lua", home)
        lines = [*script, "lua file observe.lua", "hard", "start", ""]
        Path(home, "game.serv").write_text("\n".join(lines))
        port = free_port(socket.SOCK_STREAM)
        flags = f"-b 127.0.0.1 -p {port} -A none -e -r game.serv"
        if isinstance(scenario, str):
            shutil.copy(scenario, Path(home, "map.sav"))
            flags += " -f map.sav"
        # The server refuses to run as root.
        user = "nobody" if os.getuid() == 0 else None
        server, environment = program("freeciv-server"), {"HOME": home, "LANG": "C"}
        output = run(server, *flags.split(), cwd=home, env=environment, user=user)
        (save,) = Path(home).glob("*T*.sav")
        text = save.read_text(errors="replace")
    assert int(re.findall(r"^turn=(\d+)", text, re.M)[0]) >= TURNS, output[-2000:]
    totals = dict(re.findall(r"^\[score(\d+)\]\n(?:.+\n)*?total=(\d+)", text, re.M))
    tiles = re.findall(r"TILE (\d+) (\d+) (.*)", output)
    starts = re.findall(r"START (\d+) (\d+) (\d+)", output)
    return Game(
        {(int(x), int(y)): rest.split("|") for x, y, rest in tiles},
        {(int(x), int(y)): int(totals[player]) for player, x, y in starts},
    )


def place(document: Json, cell: int) -> Place:
    row, column = divmod(cell, document["space"]["width"])
    return column, row


def starts_of(document: Json) -> set[Place]:
    return {
        place(document, each["cell"]) for each in document["markers"] if each["type"] == "start"
    }


def check_game() -> str:
    document = generate("freeciv --seed 1 --set export.freeciv.even_openings=false", "map.sav")
    game = play("map.sav", len(starts_of(document)), 1)
    assert set(game.scores) == starts_of(document)
    assert min(game.scores.values()) > 0
    layers = {name: names(layer) for name, layer in document["layers"].items()}
    rivers = {link["from"] for link in document["links"]}
    for cell, resource in enumerate(layers["resource"]):
        x, y = place(document, cell)
        terrain, extra, river, beside = game.tiles[x, y]
        parts = (layers[name][cell] for name in ("feature", "shape", "terrain"))
        wanted = next(part for part in parts if part not in ("none", "flat"))
        assert terrain.lower().replace(" ", "_") == wanted, (x, y)
        assert (extra.lower(), river == "true") == (resource, cell in rivers), (x, y)
        if 0 < x < document["space"]["width"] - 1 and 0 < y < document["space"]["height"] - 1:
            sides = [(x + y % 2 - left, y + down) for left in (0, 1) for down in (-1, 1)]
            around = {f"{u},{v}" for u, v in [(x - 1, y), (x, y), (x + 1, y), *sides]}
            assert set(beside.split()) == around, (x, y)
    return f"the server played {TURNS} turns on our {len(game.tiles)} tiles and our starts"


def check_scenarios() -> str:
    files = sorted(SCENARIOS.glob("*.sav.gz"))
    assert files, "freeciv-data is not installed"
    measured = [file for file in files if file.name.split(".")[0] not in WITHOUT_STARTS]
    for file in measured:
        report = json.loads(mapwright("check", file, "--json"))
        assert len(report["tables"][0]["rows"]) == report["metrics"]["players"] > 1, file
        assert report["metrics"]["start_spread"] > 0, file
    return f"measured the {len(measured)} of {len(files)} in freeciv-data that have starts"


def spread_of_scores(recipe: str, seed: int, games: int) -> float:
    """(most - least) / mean, of the mean score at each start."""
    if recipe == "cloned":
        played = [play(seed, CLONES, game).scores for game in range(1, games + 1)]
    else:
        players = len(starts_of(generate(f"{recipe} --seed {seed}", "map.sav")))
        played = [play("map.sav", players, game).scores for game in range(1, games + 1)]
    means = [statistics.mean(scores[start] for scores in played) for start in sorted(played[0])]
    spread = (max(means) - min(means)) / statistics.mean(means)
    print(f"{recipe} {seed}: {spread:.1%}", *(f"{mean:.1f}" for mean in means), flush=True)
    return float(spread)


if __name__ == "__main__":
    first, count, games = map(int, sys.argv[1:4])
    recipes = sys.argv[4:]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        rows = [
            [spread_of_scores(recipe, seed, games) for recipe in recipes]
            for seed in range(first, first + count)
        ]
    for recipe, spreads in zip(recipes, zip(*rows, strict=True), strict=True):
        print(f"{recipe}, mean: {statistics.mean(spreads):.1%}")
