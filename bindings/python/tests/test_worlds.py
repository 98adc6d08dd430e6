from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from mapwright import Destination, InputError, OutputError, Recipe, Save, World, generate


@pytest.fixture(scope="module")
def overworld():
    return Recipe("overworld")


@pytest.fixture
def save(fixtures, tmp_path):
    with Save.create(tmp_path / "moor.save", fixtures / "moor.toml", "fen") as save:
        yield save


def test_a_chunks_arrays_are_those_of_the_map(fixtures):
    world = World(fixtures / "moor.toml", "fen")
    with ThreadPoolExecutor() as threads:
        west, east = threads.map(world.chunk, [-1, 0], [2, 2])
    map = world.map(area=(-16, 32, 32, 16), blocks=True)
    assert map.volume.origin == (-16, world.bottom, 32)
    assert np.array_equal(np.dstack([west.blocks, east.blocks]), map.volume.blocks)
    assert np.array_equal(np.hstack([west.ground, east.ground]), map.layers["ground"])
    assert np.array_equal(np.hstack([west.water, east.water]), map.layers["water"])
    assert east.block(3, east.ground[9, 3], 9).data["names"] == ["tørv", "turf"]
    with pytest.raises(IndexError):
        east.block(0, world.bottom - 1, 0)


def test_what_is_located_is_in_its_chunk(overworld):
    world = World(overworld, 7)
    x, y, z = world.spawn().at
    assert world.chunk(x // 16, z // 16).block(x % 16, y, z % 16).name == "air"

    x, y, z = world.locate_biome("desert").at
    chunk = world.chunk(x // 16, z // 16)
    assert world.biomes[chunk.biomes[y - world.bottom, z % 16, x % 16]].name == "desert"
    terrain = world.terrains[chunk.terrains[z % 16, x % 16]]
    assert terrain.name == world.describe(x, y, z)["terrain"]["name"]

    x, y, z = world.locate_structure("village").at
    markers = world.chunk(x // 16, z // 16).markers
    assert ("village", (x, y, z)) in [(m["name"], m.at) for m in markers if m.type == "structure"]
    assert world.locate_structure("village", (x + 100, z), radius=10) is None


def test_a_gateway_leads_to_another_dimension_and_back(overworld):
    there = World(overworld, 7).locate_gateway("cloud_gate")
    dimension, (x, _, z) = there.to.dimension, there.to.at
    sky = World(overworld, 7, dimension=dimension)
    assert sky.dimension in overworld.dimensions[1:]
    assert sky.locate_gateway("cloud_gate", (x, z)).to == Destination("overworld", there.at)
    assert sky.map(area=(x, z, 4, 4)).dimension == dimension


def test_edits_outlast_the_save_being_closed(save, tmp_path):
    world = save.world()
    world.set_blocks({(-1, 30, 2): "post[axis=x]"})
    world.set_biome((-1, 30, 2), (-4, 0, 9), "blighted")
    with pytest.raises(InputError, match="`peat`"):
        world.set_blocks([((-2, 30, 2), "peat"), ((0, 0, 0), "pet")])
    with pytest.raises(OutputError):
        Save.open(tmp_path / "moor.save")
    save.close()
    with pytest.raises(InputError, match="closed"):
        world.chunk(0, 0)

    with Save.open(tmp_path / "moor.save", read_only=True) as again:
        world = again.world()
        chunk = world.chunk(-1, 0)
        assert [chunk.block(x, 30, 2).name for x in (14, 15)] == ["air", "post[axis=x]"]
        assert world.biomes[chunk.biomes[30 - world.bottom, 2, 15]].name == "blighted"
        assert again.summary().edited == 1 and again.verify().passed


def test_a_copy_of_an_open_save_has_its_edits_and_says_that_it_was_open(save, tmp_path):
    save.world().set_blocks({(0, 30, 0): "peat"})
    (tmp_path / "copy.save").write_bytes((tmp_path / "moor.save").read_bytes())
    with Save.open(tmp_path / "copy.save") as copy:
        assert copy.summary().edited == 1 and "was not closed" in copy.summary().warnings[0]


def test_a_map_is_not_saved_over_its_recipe(tmp_path):
    path = tmp_path / "recipe.json"
    path.write_text('{"extends": "arena"}')
    with pytest.raises(OutputError, match="which this map is made from"):
        generate(path, 1).save(path)
    assert path.read_text() == '{"extends": "arena"}'


def test_an_upgrade_is_shown_and_then_made(save, fixtures):
    save.world().set_blocks({(0, 30, 0): "peat"})
    next = Recipe(fixtures / "moor.toml", {"blocks.turf": {}})
    assert save.upgrade(next, {"peat": "turf"})["renamed"] == [["peat", "turf"]]
    assert save.summary().recipe_version == 1
    save.upgrade(next, {"peat": "turf"}, apply=True)
    assert save.world().chunk(0, 0).block(0, 30, 0).name == "turf"
    assert save.recipe.to_json() == next.to_json()


def test_pregeneration_goes_on_where_it_was_cut_short(save):
    def interrupt(done, total):
        assert (done, total) == (12, 40)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        save.world().pregenerate((0, 0, 32, 320), progress=interrupt)
    assert save.world().pregenerate((0, 0, 32, 320)) == 28


def test_a_stream_shows_an_edit_which_a_backup_keeps(save, tmp_path):
    world, at = save.world(), (-1, 30, 0)
    stream = world.stream(radius=0, distance=64)
    stream.set_viewers([(-8, 8)])
    shown = {view.id: view for update in stream for view in update.show}
    assert stream.is_settled
    assert stream.poll() is None
    assert {len(view.cells) for view in shown.values()} == {0, 256}

    world.apply(
        blocks={at: world.block_id("peat")},
        block_data={at: {"owner": "Åsa"}},
        add_markers=[{"type": "flag", "at": at}],
    )
    [view] = [view for update in stream for view in update.show if view.id.scale == 1]
    assert (view.parts["solid"].positions[:, 1] >= 30).sum() == 24
    assert view.light[29 - world.bottom, 0, 15] == 14 << 4
    assert view.collision.indices.max() == len(view.collision.positions) - 1
    assert view.chunk.markers[0].data == {"owner": "Åsa"}
    with pytest.raises(InputError, match="no block has the id 99"):
        world.apply(blocks={at: 99})

    save.flush()
    save.backup(tmp_path / "copy.save")
    assert Save.repair(tmp_path / "copy.save").kept is None
    with Save.open(tmp_path / "copy.save") as copy:
        assert np.array_equal(copy.world().view(-1, 0).light, view.light)
