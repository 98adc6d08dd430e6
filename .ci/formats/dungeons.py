"""Terrain sets tile dungeons and caves, and the editors get rooms, gates and keys as their own."""

import itertools
import json
import os
import subprocess
from collections.abc import Iterator
from pathlib import Path

from ldtkpy.api import ldtk_json_from_dict
from PIL import Image, ImageDraw

from common import Json, generate, load, mapwright, names, tiled
from editors import read_in_godot

SIDE, COLUMNS = 12, 16
COLORS = {"wall": (200, 30, 30, 255), "floor": (30, 200, 30, 255), "lake": (30, 30, 200, 255)}
# The thirds of a tile, clockwise from the top edge.
THIRDS = [(1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0)]
MAPS = [
    "dungeon --seed 4 --set growth.rooms=14 --set growth.loops=1",
    "caves --seed 1 --set width=64 --set height=48",
]


def rims(style: str) -> Iterator[tuple[int, ...]]:
    """Every tile of a set whose color 1 borders on color 2."""
    for rim in itertools.product((1, 2), repeat=8):
        edges, corners = rim[::2], rim[1::2]
        if style == "mixed":
            if all(rim[at] == 2 or rim[at - 1] == rim[(at + 1) % 8] == 1 for at in (1, 3, 5, 7)):
                yield rim
        elif (corners if style == "edge" else edges) == (1, 1, 1, 1):
            yield tuple(
                it if (at % 2 == 0) == (style == "edge") else 0 for at, it in enumerate(rim)
            )


def picture(style: str, inner: str, rim: tuple[int, ...]) -> Image.Image:
    tile = Image.new("RGBA", (SIDE, SIDE), COLORS[inner if 1 in rim else "floor"])
    part = SIDE // 2 if style == "corner" else SIDE // 3
    for (column, row), color in zip(THIRDS, rim, strict=True):
        x, y = (along * (SIDE - part) // 2 for along in (column, row))
        if color:
            fill = COLORS[inner if color == 1 else "floor"]
            ImageDraw.Draw(tile).rectangle((x, y, x + part - 1, y + part - 1), fill)
    return tile


def write_tileset(style: str) -> None:
    """A set of walls and one of lakes, each with a tile of its class for a cell that is alone."""
    sheet, sets, classes, count = Image.new("RGBA", (COLUMNS * SIDE, 8 * SIDE)), "", "", 0
    for inner in ("wall", "lake"):
        sets += f'<wangset name="{inner}s" type="{style}" tile="-1">'
        for name in (inner.title(), "Floor"):
            sets += f'<wangcolor name="{name}" color="#ff0000" tile="-1" probability="1"/>'
        for rim in [*rims(style), None]:
            tile = picture(style, inner, rim or (1,) * 8)
            sheet.paste(tile, (count % COLUMNS * SIDE, count // COLUMNS * SIDE))
            if rim:
                sets += f'<wangtile tileid="{count}" wangid="{",".join(map(str, rim))}"/>'
            else:
                classes += f'<tile id="{count}" type="{inner}"/>'
            count += 1
        sets += "</wangset>"
    sheet.save("own.png")
    Path("own.tsx").write_text(
        f'<tileset name="own" tilewidth="{SIDE}" tileheight="{SIDE}" columns="{COLUMNS}">'
        f'<image source="own.png" width="{sheet.width}" height="{sheet.height}"/>'
        f"{classes}<wangsets>{sets}</wangsets></tileset>"
    )


def wanted(document: Json) -> list[str | None]:
    """The terrain that each cell must show, unless a tile of another sort lies on it."""
    tiles = names(document["layers"]["tile"])
    if document["kind"] == "cave":
        free = document["layers"]["walkable"]["cells"]
        return [
            "wall" if it == "none" else "floor" if free[at] else None for at, it in enumerate(tiles)
        ]
    alike = {"rock": "wall", "corridor": "floor", "doorway": "floor"}
    return [it if it in COLORS else alike.get(it) for it in tiles]


def compare(document: Json, drawn: Image.Image, style: str) -> int:
    """Each cell shows its terrain, and so does the rim that it shares with one of the same."""
    width, cells = document["space"]["width"], wanted(document)
    margin = drawn.width - width * SIDE
    for cell, name in enumerate(cells[: -width - 1]):
        x, y = (along * SIDE + margin for along in reversed(divmod(cell, width)))
        places = [(x + 4, y + 4)]
        places += [(x + SIDE - 1, y + 4)] * (cells[cell + 1] == name and cell % width < width - 1)
        places += [(x + 4, y + SIDE - 1)] * (cells[cell + width] == name)
        # In sets of corners, the walls' floor covers the half of a lake's cell beside them.
        around = [cells[cell + down * width + east] for down in (-1, 0, 1) for east in (-1, 0, 1)]
        if name and not (style == "corner" and name == "lake" and "wall" in around):
            assert all(drawn.getpixel(it) == COLORS[name] for it in places), (style, name, x, y)
    return len(cells)


def check_terrains() -> str:
    cells = 0
    for style, recipe in itertools.product(("corner", "edge", "mixed"), MAPS):
        write_tileset(style)
        flags = f"{recipe} --set export.tiles.tilesets.own.path=own.tsx"
        document = generate(flags, "map.tmx")
        hidden = ["--hide-layer", "markers", "--hide-layer", "passages"]
        tiled("tmxrasterizer", *hidden, "map.tmx", "drawn.png")
        cells += compare(document, Image.open("drawn.png").convert("RGBA"), style)
        view = "tiles" if document["kind"] == "dungeon" else "export"
        mapwright("convert", "map.json", "--view", view, "-o", "view.png")
        compare(document, Image.open("view.png").convert("RGBA"), style)
        if document["kind"] == "dungeon":
            assert (
                json.loads(mapwright("check", "map.tmx", "--json"))["metrics"]
                == document["metrics"]
            )
    return f"Tiled shows the right terrain on {cells} cells, from sets of corners, edges and both"


def check_objects() -> str:
    document = generate("temple --seed 1", "map.tmx", "map.ldtk", "map.tscn")
    markers = document["markers"]
    pairs = {
        (at, other)
        for at, gate in enumerate(markers)
        for other, key in enumerate(markers)
        if (gate["type"], key["type"]) == ("gate", "key") and gate["needs"] == key["name"]
    }
    tiled("tiled", "--export-map", "json", "map.tmx", "saved.json")
    saved = load("saved.json")
    objects = next(it for it in saved["layers"] if it["name"] == "markers")["objects"]
    fields = [(it["id"] - 1, field) for it in objects for field in it.get("properties", [])]
    opened = [(at, it) for at, it in fields if it["name"].startswith("opened_by")]
    assert {(at, it["value"] - 1) for at, it in opened if it["type"] == "object"} == pairs
    boxes = [
        [it[key] / 16 for key in ("x", "y", "width", "height")] for it in objects if it["width"]
    ]
    assert boxes == [it["bounds"] for it in markers if "bounds" in it]

    entities = ldtk_json_from_dict(load("map.ldtk")).levels[0].layer_instances[0].entity_instances
    cells = {it.iid: it.grid[1] * document["space"]["width"] + it.grid[0] for it in entities}
    lists = [(it, field) for it in entities for field in it.field_instances]
    referred = {
        (cells[it.iid], cells[other["entityIid"]])
        for it, field in lists
        if field.identifier == "opened_by"
        for other in field.value
    }
    assert referred == {(markers[gate]["cell"], markers[key]["cell"]) for gate, key in pairs}

    scene = read_in_godot()
    assert {tuple(pair) for pair in scene["opened_by"]} == pairs
    assert [[it / 16 for it in box] for box in scene["boxes"]] == boxes

    # A designer moves every key to the exit.
    way_out = next(it for it in objects if it["name"] == "exit")
    for key in (it for at, it in enumerate(objects) if markers[at]["type"] == "key"):
        key.update(x=way_out["x"], y=way_out["y"])
    Path("edited.tmj").write_text(json.dumps(saved))
    command = [os.environ["MAPWRIGHT"], "check", "edited.tmj"]
    ended = subprocess.run(command, capture_output=True, text=True, check=False)
    assert ended.returncode == 1 and "the exit cannot be reached" in ended.stdout, ended
    return f"all three link {len(pairs)} pairs of gates and keys, and have {len(boxes)} boxes"
