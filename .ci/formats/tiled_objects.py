"""A start lies in the cell where Tiled draws it, whichever features of the format place it."""

import base64
import json
import random
import struct
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from common import mapwright, tiled

SIDE, WIDTH, HEIGHT = 12, 64, 48
SQUARE = [(0, 0), (64, 0), (64, 48), (0, 48)]
DIAMOND = [(32, 0), (64, 24), (32, 48), (0, 24)]
HEXAGONAL = 'orientation="hexagonal" hexsidelength="24" staggeraxis='

# A map's attributes, and the outline of its tiles.
LAYOUTS = {
    'orientation="orthogonal"': SQUARE,
    'orientation="isometric"': DIAMOND,
    'orientation="staggered" staggeraxis="y" staggerindex="odd"': DIAMOND,
    'orientation="staggered" staggeraxis="x" staggerindex="even"': DIAMOND,
    f'{HEXAGONAL}"y" staggerindex="even"': [
        (32, 0),
        (64, 12),
        (64, 36),
        (32, 48),
        (0, 36),
        (0, 12),
    ],
    f'{HEXAGONAL}"x" staggerindex="odd"': [(20, 0), (44, 0), (64, 24), (44, 48), (20, 48), (0, 24)],
}
ALIGNMENTS = ["unspecified", "topleft", "top", "right", "center", "bottomright"]
TEMPLATE = """<template><tileset firstgid="1" source="flag.tsx"/>
<object gid="1" width="40" height="24"/></template>"""


def write_ground(outline: list[tuple[int, int]]) -> None:
    """A tile for each cell, whose red and green are its column and row."""
    sheet = Image.new("RGBA", (SIDE * WIDTH, SIDE * HEIGHT))
    for cell in range(SIDE * SIDE):
        row, column = divmod(cell, SIDE)
        tile = Image.new("RGBA", (WIDTH, HEIGHT))
        ImageDraw.Draw(tile).polygon(outline, (column, row, 0, 255))
        sheet.paste(tile, (column * WIDTH, row * HEIGHT))
    sheet.save("ground.png")


def ground_data(is_infinite: bool) -> str:
    """A zstd frame of one block that is not packed. Tiled packs it when it saves the map."""
    cells = struct.pack(f"<{SIDE * SIDE}I", *range(1, SIDE * SIDE + 1))
    frame = b"\x28\xb5\x2f\xfd\x60" + struct.pack("<H", len(cells) - 256)
    frame += (len(cells) << 3 | 1).to_bytes(3, "little") + cells
    text = base64.b64encode(frame).decode()
    if is_infinite:
        text = f'<chunk x="-2" y="-4" width="{SIDE}" height="{SIDE}">{text}</chunk>'
    return f'<data encoding="base64" compression="zstd">{text}</data>'


def write_map(layout: str, is_infinite: bool, draw: random.Random) -> None:
    """One start, which has its class from its tile, and a hidden one."""
    x, y, east, south, left, down = (draw.randint(-20, 20) for _ in range(6))
    Image.new("RGB", (40, 24), "blue").save("flag.png")
    Path("flag.tx").write_text(TEMPLATE)
    Path("flag.tsx").write_text(
        f"""<tileset name="flag" tilewidth="40" tileheight="24"
        objectalignment="{draw.choice(ALIGNMENTS)}"><tileoffset x="{left}" y="{down}"/>
        <image source="flag.png" width="40" height="24"/><tile id="0" type="start"/></tileset>"""
    )
    origin = draw.choice(['template="flag.tx"', 'gid="1000" width="60" height="36"'])
    Path("map.tmx").write_text(
        f"""<map version="1.8" {layout} width="{SIDE}" height="{SIDE}" tilewidth="{WIDTH}"
        tileheight="{HEIGHT}" infinite="{int(is_infinite)}">
        <tileset firstgid="1" name="ground" tilewidth="{WIDTH}" tileheight="{HEIGHT}">
        <image source="ground.png" width="{SIDE * WIDTH}" height="{SIDE * HEIGHT}"/></tileset>
        <tileset firstgid="1000" source="flag.tsx"/>
        <layer name="ground" width="{SIDE}" height="{SIDE}">{ground_data(is_infinite)}</layer>
        <group name="outer" offsetx="{east}"><objectgroup name="things" offsety="{south}">
        <object id="1" {origin} x="{150 + x}" y="{110 + y}" rotation="{draw.choice([0, 90, 200])}"/>
        <object id="2" type="start" x="10" y="10" visible="0"/></objectgroup></group></map>"""
    )


def drawn_cell() -> tuple[int, int] | None:
    """The ground under the middle of the start, unless that is at the edge of a cell."""
    # The rasterizer reads no templates, so the editor writes them into the map first.
    tiled("tiled", "--export-map", "tmx", "--detach-templates", "map.tmx", "plain.tmx")
    tiled("tmxrasterizer", "plain.tmx", "all.png")
    tiled("tmxrasterizer", "--hide-layer", "things", "plain.tmx", "bare.png")
    bare = Image.open("bare.png").convert("RGBA")
    box = ImageChops.difference(Image.open("all.png").convert("RGB"), bare.convert("RGB")).getbbox()
    assert box is not None
    x, y = (box[0] + box[2]) // 2, (box[1] + box[3]) // 2
    around = bare.crop((x - 2, y - 2, x + 3, y + 3)).tobytes()
    return (around[0], around[1]) if around == (around[:3] + b"\xff") * 25 else None


def check() -> str:
    draw, compared = random.Random(1), 0
    for layout, outline in LAYOUTS.items():
        write_ground(outline)
        for is_infinite in [False, True] * 4:
            write_map(layout, is_infinite, draw)
            if (cell := drawn_cell()) is None:
                continue
            wanted = f"{cell[0] - 2 * is_infinite},{cell[1] - 4 * is_infinite}"
            tiled("tiled", "--export-map", "json", "map.tmx", "saved.json")
            Path("saved.json").replace("saved.tmj")
            for file in ("map.tmx", "saved.tmj"):
                rows = json.loads(mapwright("check", file, "--json"))["tables"][0]["rows"]
                assert [row[1] for row in rows] == [wanted], (wanted, rows, Path(file).read_text())
            compared += 1
    assert compared >= 4 * len(LAYOUTS), compared
    return f"{compared} starts lie where Tiled draws them, also in the JSON that it saves"
