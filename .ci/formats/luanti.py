"""A Luanti world in the real server, and in minetestmapper."""

import os
import shutil
import socket
from pathlib import Path

from PIL import Image

from common import (
    HERE,
    Json,
    blocks,
    every_block,
    free_port,
    generate,
    load,
    mapwright,
    program,
    run,
)

# Debian's launcher among the games would add a system-wide configuration.
SERVER = "/usr/lib/minetest/minetestserver"


def probe(world: str, volume: Json) -> Json:
    """What the server sees in an area. It listens on the loopback address alone."""
    (x, y, z), (width, height, depth) = volume["origin"], volume["size"]
    mod = Path(world, "worldmods/probe")
    mod.mkdir()
    shutil.copy(HERE / "probe.lua", mod / "init.lua")
    Path("server.conf").write_text(
        f"bind_address = 127.0.0.1\nport = {free_port(socket.SOCK_DGRAM)}\n"
        "ipv6_server = false\nenable_ipv6 = false\nserver_announce = false\n"
        f"probe_low = ({x},{y},{-z - depth})\n"
        f"probe_high = ({x + width - 1},{y + height - 1},{-1 - z})\n"
    )
    flags = "--config", "server.conf", "--world", Path(world).resolve(), "--logfile", ""
    output = run(program(SERVER), *flags, env={"HOME": os.getcwd()})
    assert "ERROR" not in output and "[mapwright]" not in output, output
    read = load(Path(world, "read.json"))
    assert not read["unknown"], read["unknown"]
    return read


def check_picture(world: str, volume: Json, nodes: list[str]) -> None:
    """minetestmapper shows the highest node of each column, with north at the top."""
    (x, _, z), (width, _, depth) = volume["origin"], volume["size"]
    flags = "--noshading", "--geometry", f"{x}:{-z - depth}+{width}+{depth}"
    run(program("minetestmapper"), "-i", world, "-o", "top.png", *flags)
    lines = (line.split() for line in Path(world, "colors.txt").read_text().splitlines())
    colors = {name: bytes(map(int, color)) for name, *color in lines}
    columns = (reversed(nodes[column :: width * depth]) for column in range(width * depth))
    tops = (next(colors[node] for node in column if node in colors) for column in columns)
    assert Image.open("top.png").convert("RGB").tobytes() == b"".join(tops)


def check() -> str:
    document = generate("overworld --seed 1 --area -48,-32,80,80", "map.luanti")
    volume = document["volume"]
    read = probe("map.luanti", volume)
    ours = (volume["legend"][block]["name"] for block in blocks(volume))
    pairs = set(zip(ours, read["nodes"], strict=True))
    assert len(pairs) == len(dict(pairs)), "one block became several nodes"
    assert {("air", "air"), ("stone", "default:stone")} <= pairs, pairs
    assert read["lit"] > 0 and read["relit"] == 0, (read["lit"], read["relit"], read["example"])
    check_picture("map.luanti", volume, read["nodes"])

    probe("every.luanti", every_block("overworld", "every.luanti"))
    return (
        f"the server read {len(read['nodes'])} nodes and agrees with their light; "
        f"it knows all {len(volume['legend'])} states; minetestmapper draws the world"
    )


def check_whole_world() -> str:
    """A streamed world has the nodes of the map's own export, its light, and a sea around it."""
    area = "--seed 1 --area -48,-32,80,80"
    volume = generate(f"overworld {area}", "map.luanti")["volume"]
    for folder in ("whole", "shore"):
        mapwright("world", "export", "overworld", *area.split(), "--format", "luanti", "-o", folder)
    read = probe("whole", volume)
    assert read["nodes"] == probe("map.luanti", volume)["nodes"]
    assert read["lit"] > 0 and read["relit"] == 0, (read["lit"], read["relit"], read["example"])

    beyond = probe("shore", {"origin": [32, 0, 0], "size": [1, 80, 1]})["nodes"]
    assert beyond == ["default:stone"] * 40 + ["default:water_source"] * 24 + ["air"] * 16, beyond
    return f"the server read {len(read['nodes'])} nodes with their light, and made a sea beyond"
