"""glTF and Sponge schematics, whose readers are npm packages."""

from common import HERE, blocks, every_block, generate, load, program, run

MESHES = [
    "overworld --seed 1 --area 0,0,96,64 --blocks",
    "overworld --seed 1 --area 0,0,4096,2048 --scale 16",
    "arena --seed 1",
    "hex-arena --seed 1",
    "continents --seed 1",
    "globe --seed 1",
    "sites --seed 1",
]


def check_gltf() -> str:
    triangles = 0
    for recipe in MESHES:
        generate(recipe, "map.glb")
        run(program("node"), HERE / "read.js", "map.glb")
        report = load("read.json")
        issues = report["issues"]
        assert issues["numErrors"] + issues["numWarnings"] == 0, (recipe, issues["messages"][:5])
        triangles += report["info"]["totalTriangleCount"]
    return f"the Khronos validator finds no fault in {len(MESHES)} files of {triangles} triangles"


def check_schem() -> str:
    document = generate("overworld --seed 1 --area -20,-9,48,40", "map.schem")
    volume = document["volume"]
    run(program("node"), HERE / "read.js", "map.schem")
    read = load("read.json")
    assert read["size"] == volume["size"]
    ours = (volume["legend"][block]["name"] for block in blocks(volume))
    pairs = set(zip(ours, read["blocks"], strict=True))
    # What hangs where Minecraft cannot hold it becomes leaves.
    pairs -= {pair for pair in pairs if pair[1].endswith("leaves") and "leaves" not in pair[0]}
    assert len(pairs) == len(dict(pairs)), "one block became several"
    assert {("air", "air"), ("stone", "stone")} <= pairs

    count, kinds = len(read["blocks"]), 0
    for dimension in ("overworld", "sky", "nether"):
        kinds += len(every_block(dimension, "every.schem")["legend"])
        run(program("node"), HERE / "read.js", "every.schem")
        assert not load("read.json")["unknown"], load("read.json")["unknown"]
    return f"prismarine-schematic read {count} blocks; Minecraft has all {kinds} states"
