"""A designer's tileset goes into a cave, and comes out in Tiled, LDtk and Godot."""

import random
from pathlib import Path

from PIL import Image

from common import generate, load, names, tiled
from editors import assert_alike, ldtk_picture, read_in_godot

SIDE, MARGIN, SPACING, COLUMNS = 12, 1, 2, 3
LAVA, WALL = 3, 5
KEY = (255, 0, 255, 255)

TILESET = """<tileset name="crypt" tilewidth="12" tileheight="12" margin="1" spacing="2">
<transformations hflip="0" vflip="0" rotate="1"/>
<image source="crypt.png" trans="ff00ff" width="50" height="28"/>
<tile id="3" probability="0">
 <properties><property name="walkable" type="bool" value="false"/></properties>
 <animation><frame tileid="3" duration="250"/><frame tileid="4" duration="250"/></animation>
</tile>
<tile id="4" probability="0"/>
<tile id="5" type="wall" probability="0">
 <objectgroup><object id="1" x="0" y="0" width="12" height="12"/></objectgroup>
</tile></tileset>"""

VAULT = """<map orientation="orthogonal" width="5" height="4" tilewidth="12" tileheight="12">
<tileset firstgid="1" source="crypt.tsx"/>
<layer name="ground" width="5" height="4">
<data encoding="csv">6,6,6,6,6,6,4,1,4,6,6,2,1,2,6,6,6,1,6,6</data></layer>
<objectgroup><object id="1" type="entrance" x="30" y="42"/></objectgroup></map>"""

RECIPE = """extends = "caves"
remove = ["tiles", "pieces"]
width = 64
height = 48
tilesets.mine.path = "art/crypt.tsx"
pieces.vault = { file = "art/vault.tmx", rotate = true }
spawns."волк".count = 2
"""


def write_art() -> list[Image.Image]:
    """Tiles of noise, each with one pixel that stands for transparency, on a sheet with a rim."""
    Path("art").mkdir()
    Path("art/crypt.tsx").write_text(TILESET)
    Path("art/vault.tmx").write_text(VAULT)
    Path("crypt.toml").write_text(RECIPE)
    sheet, tiles, draw = Image.new("RGBA", (50, 28), "white"), [], random.Random(1)
    for number in range(6):
        tile = Image.frombytes("RGB", (SIDE, SIDE), draw.randbytes(3 * SIDE * SIDE)).convert("RGBA")
        tile.putpixel((2, 3), KEY)
        row, column = divmod(number, COLUMNS)
        sheet.paste(tile, (MARGIN + column * (SIDE + SPACING), MARGIN + row * (SIDE + SPACING)))
        tile.putpixel((2, 3), (0, 0, 0, 0))
        tiles.append(tile)
    sheet.save("art/crypt.png")
    return tiles


def check() -> str:
    tiles = write_art()
    document = generate("crypt.toml --seed 1", "map.tmx", "map.tmj", "map.ldtk", "map.tscn")
    layers, width = document["layers"], document["space"]["width"]
    ids = [WALL if it == "none" else int(it.removeprefix("mine/")) for it in names(layers["tile"])]
    lava = [cell for cell, number in enumerate(ids) if number == LAVA]
    assert [layers["walkable"]["cells"][cell] for cell in lava] == [0, 0]

    expected = Image.new("RGBA", (width * SIDE, document["space"]["height"] * SIDE))
    for cell, (number, turns) in enumerate(zip(ids, layers["rotation"]["cells"], strict=True)):
        row, column = divmod(cell, width)
        expected.paste(tiles[number].rotate(-90 * turns), (column * SIDE, row * SIDE))
    for file in ("map.tmx", "map.tmj"):
        tiled("tmxrasterizer", "--hide-layer", "markers", file, "drawn.png")
        assert_alike(Image.open("drawn.png"), expected)
    assert load("map.tmj")["tilesets"][0] == {"firstgid": 1, "source": "art/crypt.tsx"}

    assert_alike(ldtk_picture(load("map.ldtk")), expected)
    assert '"волк"' in Path("map.ldtk").read_text()

    in_godot = read_in_godot()["own_tiles"]
    assert (in_godot["none"], in_godot[f"mine/{LAVA}"]) == ([1, 1], [0, 2]), in_godot
    return "all three show the designer's pixels; Godot has the collision and the animation"
