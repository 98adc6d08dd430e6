"""Tiled, LDtk and Godot."""

import json
import math
import os
from collections.abc import Iterator
from pathlib import Path

import jsonschema
from ldtkpy.api import ldtk_json_from_dict
from PIL import Image, ImageChops

from common import HERE, Json, generate, load, mapwright, names, run, tiled

SQUARES = [
    "overworld --seed 1 --area 0,0,2048,1536 --scale 32",
    "arena --seed 1",
    "caves --seed 1 --set width=96 --set height=64",
]
HEXAGONS = ["hex-arena --seed 1", "pangaea --seed 1 --set width=40 --set height=24 --set players=2"]

AWKWARD = "=\"<a & b>\" \\ ]\n'é'"


def maps(recipes: list[str], *outputs: str) -> Iterator[Json]:
    """Writes each recipe's map, with an awkward name in every legend and on a marker."""
    for recipe in recipes:
        document = generate(recipe)
        for layer in document["layers"].values():
            if "legend" in layer and layer["legend"][layer["cells"][-1]]["name"] != "none":
                layer["legend"][layer["cells"][-1]]["name"] += AWKWARD
        document["markers"].append({"type": AWKWARD, "cell": 3, "data": {AWKWARD: AWKWARD}})
        Path("map.json").write_text(json.dumps(document))
        mapwright("convert", "map.json", *(part for name in outputs for part in ("-o", name)))
        yield document


def corner(space: Json, cell: int, width: int, height: int) -> tuple[int, int]:
    """The top left pixel of a cell's tile."""
    row, column = divmod(cell, space["width"])
    if space["shape"] == "hex":
        return column * width + row % 2 * width // 2, row * height * 3 // 4
    return column * width, row * height


def turns(document: Json, layer: str) -> list[int]:
    layers = document["layers"]
    still = [0] * document["space"]["width"] * document["space"]["height"]
    return list(layers["rotation"]["cells"]) if layer == "tile" else still


def edges(document: Json, layer: str, cell: int) -> int | None:
    """For a cave's rock, a bit for each open side and each open corner between two shut ones."""
    if layer != "tile" or document["layers"]["open"]["cells"][cell]:
        return None
    width, height = document["space"]["width"], document["space"]["height"]
    row, column = divmod(cell, width)
    steps = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
    cells = document["layers"]["open"]["cells"]
    places = ((column + east, row + south) for east, south in steps)
    around = [0 <= x < width and 0 <= y < height and cells[y * width + x] for x, y in places]
    is_hidden = [bit % 2 and (around[bit - 1] or around[(bit + 1) % 8]) for bit in range(8)]
    return sum(1 << bit for bit in range(8) if around[bit] and not is_hidden[bit])


def expected_picture(document: Json, size: tuple[int, int]) -> Image.Image:
    """The visible layers, with each tile found by its name and turned as the map says."""
    saved, sheet = load("map.tmj"), Image.open("map.tmj.png")
    width, height, tileset = saved["tilewidth"], saved["tileheight"], saved["tilesets"][0]
    pictures, ids = {}, {}
    for tile in tileset["tiles"]:
        properties = {each["name"]: each["value"] for each in tile["properties"]}
        ids[properties["layer"], properties["name"], properties.get("edges")] = tile["id"]
        row, column = divmod(tile["id"], tileset["columns"])
        box = column * width, row * height, (column + 1) * width, (row + 1) * height
        pictures[tile["id"]] = sheet.crop(box)
    picture = Image.new("RGBA", size)
    for layer in (each for each in saved["layers"] if each["visible"] and "data" in each):
        name = layer["name"]
        if name in document["layers"]:
            named = enumerate(names(document["layers"][name]))
            laid = [ids.get((name, each, edges(document, name, at)), -1) for at, each in named]
        else:
            laid = [number - 1 for number in layer["data"]]
        for cell, (tile, turn) in enumerate(zip(laid, turns(document, name), strict=True)):
            if tile >= 0:
                place = corner(document["space"], cell, width, height)
                picture.alpha_composite(pictures[tile].rotate(-90 * turn), place)
    return picture


def assert_alike(drawn: Image.Image, expected: Image.Image) -> None:
    """Blending may round differently by a step or two."""
    assert expected.getchannel("A").histogram()[255] > 0.8 * expected.width * expected.height
    difference = ImageChops.difference(drawn.convert("RGBa"), expected.convert("RGBa"))
    assert max(difference.tobytes()) <= 3


def check_tiled() -> str:
    pixels = 0
    for document in maps(SQUARES + HEXAGONS, "map.tmx", "map.tmj"):
        for file in ("map.tmx", "map.tmj"):
            tiled("tmxrasterizer", "--hide-layer", "markers", file, "drawn.png")
            drawn = Image.open("drawn.png")
            assert_alike(drawn, expected_picture(document, drawn.size))
            pixels += drawn.width * drawn.height
    return f"tmxrasterizer drew the expected {pixels} pixels"


def ldtk_picture(project: Json) -> Image.Image:
    """As LDtk draws it: from each tile's id, on a sheet whose columns it counts rounding up."""
    level, sets = project["levels"][0], {it["uid"]: it for it in project["defs"]["tilesets"]}
    picture = Image.new("RGBA", (level["pxWid"], level["pxHei"]))
    for layer in (it for it in reversed(level["layerInstances"]) if it["gridTiles"]):
        side, tileset = layer["__gridSize"], sets[layer["__tilesetDefUid"]]
        sheet = Image.open(tileset["relPath"]).convert("RGBA")
        rim, step = tileset["padding"], side + tileset["spacing"]
        columns = math.ceil((sheet.width - 2 * rim) / step)
        for tile in layer["gridTiles"]:
            y, x = (rim + step * along for along in divmod(tile["t"], columns))
            assert tile["src"] == [x, y]
            image = sheet.crop((x, y, x + side, y + side))
            for bit, flip in enumerate(["FLIP_LEFT_RIGHT", "FLIP_TOP_BOTTOM"]):
                image = image.transpose(Image.Transpose[flip]) if tile["f"] >> bit & 1 else image
            picture.alpha_composite(image, tuple(tile["px"]))
    return picture


def check_ldtk() -> str:
    for document in maps(SQUARES, "map.ldtk", "map.tmj"):
        project = load("map.ldtk")
        entities = ldtk_json_from_dict(project).levels[0].layer_instances[0].entity_instances
        assert len(entities) == len(document["markers"]) + len(document["links"])
        drawn = ldtk_picture(project)
        assert_alike(drawn, expected_picture(document, drawn.size))
    return "ldtkpy reads it and its tiles give the expected pixels"


def check_ldtk_schema() -> str:
    validator = jsonschema.Draft7Validator(load(os.environ["LDTK_SCHEMA"]))
    for _ in maps([*SQUARES, "temple --seed 1"], "map.ldtk"):
        project = load("map.ldtk")
        validator.validate(project)
        del project["levels"][0]["layerInstances"][0]["__cWid"]
        assert not validator.is_valid(project), "the schema does not look into layers"
    return f"LDtk's schema accepts {len(SQUARES) + 1} projects"


def read_in_godot() -> Json:
    """What Godot sees in map.tscn."""
    godot = os.environ["GODOT"]
    Path("project.godot").write_text("config_version=5\n")
    environment = {"HOME": os.getcwd(), "GODOT_SILENCE_ROOT_WARNING": "1"}
    run(godot, "--headless", "--import", env=environment)
    output = run(godot, "--headless", "--script", HERE / "read_scene.gd", env=environment)
    assert "ERROR" not in output, output
    return load("read.json")


def check_godot() -> str:
    cells = 0
    for document in maps(SQUARES + HEXAGONS, "map.tscn"):
        scene, space = read_in_godot(), document["space"]
        width, height = scene["tile_size"]
        for name, layer in document["layers"].items():
            read = scene["layers"][name]
            for wanted, turn, found in zip(names(layer), turns(document, name), read, strict=True):
                # What has no picture, such as `none`, has no tile.
                is_blank = found is None and wanted.removesuffix(AWKWARD) in ("none", "flat")
                assert found == [wanted, turn] or is_blank, (name, wanted, turn, found)
            cells += len(read)
        for marker, node in zip(document["markers"], scene["markers"], strict=True):
            row, column = divmod(marker["cell"], space["width"])
            x, y = corner(space, marker["cell"], width, height)
            place = {"cell": [column, row], "at": [x + width / 2, y + height / 2]}
            assert node == {"groups": [marker["type"]], **place}, node
    return f"Godot read back {cells} cells"
