"""What the checks share."""

import json
import os
import shutil
import socket
import subprocess
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
Json = Any


def program(name: str) -> str:
    path = shutil.which(name)
    assert path is not None, f"{name} is not installed"
    return path


def run(*command: str | Path, **options: Any) -> str:
    """All that a command prints. It must succeed."""
    ended = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
        timeout=240,
        **options,
    )
    output: str = ended.stdout + ended.stderr
    assert ended.returncode == 0, f"{command} failed:\n{output[-3000:]}"
    return output


def mapwright(*arguments: str | Path) -> str:
    return run(os.environ["MAPWRIGHT"], *arguments)


def tiled(name: str, *arguments: str) -> str:
    """Runs one of Tiled's programs without a screen."""
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "HOME": os.getcwd()}
    return run(program(name), *arguments, env=environment)


def load(path: str | Path) -> Json:
    return json.loads(Path(path).read_text())


def generate(recipe: str, *outputs: str) -> Json:
    """Writes the outputs of a recipe and its flags, and gives the map."""
    flags = [part for output in ("map.json", *outputs) for part in ("-o", output)]
    mapwright("generate", *recipe.split(), *flags)
    return load("map.json")


def names(layer: Json) -> list[str]:
    """Each cell's name, or else its number."""
    known = {state["value"]: state["name"] for state in layer.get("states", [])}
    known.update(enumerate(entry["name"] for entry in layer.get("legend", [])))
    return [known.get(cell, f"{cell:g}") for cell in layer["cells"]]


def blocks(volume: Json) -> list[int]:
    """Each block's place in the legend."""
    runs = volume["runs"]
    return [block for block, count in zip(runs[::2], runs[1::2], strict=True) for _ in range(count)]


def free_port(kind: socket.SocketKind) -> int:
    with socket.socket(type=kind) as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def every_block(dimension: str, output: str) -> Json:
    """Exports one column that has each block of a dimension once, and gives its volume."""
    flags = f"--seed 1 --area 0,0,1,1 --blocks --dimension {dimension}"
    document = generate(f"overworld {flags}", "map.png")
    volume = document["volume"]
    count = len(volume["legend"])
    runs = [number for block in range(count) for number in (block, 1)]
    every = {**volume, "origin": [0, 0, 0], "size": [1, count, 1], "runs": runs}
    Path("every.json").write_text(json.dumps({**document, "volume": every}))
    mapwright("convert", "every.json", "-o", output)
    return every
