import json
import pickle
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pytest

import mapwright
from mapwright import Fog, InputError, Map, Progress, Recipe, Routes, generate

PNG = b"\x89PNG"


def start_of(map):
    return next(marker for marker in map.markers if marker.type == "start")


def test_the_catalogues_digest_comes_out(catalogued):
    preset, seed, digest, *overrides = catalogued
    recipe = Recipe(preset, overrides)
    world = {"area": (-40, -24, 64, 48), "scale": 1, "blocks": True}
    assert generate(recipe, seed, **(world if recipe.kind == "world" else {})).digest == digest


def test_a_number_and_its_text_are_one_seed():
    seeds = 2**64 - 1, np.uint64(2**64 - 1), "18446744073709551615"
    assert len({generate("trail", seed).digest for seed in seeds}) == 1
    assert generate(Recipe("trail", {"seed": "home"})).seed == "home"
    with pytest.raises(TypeError):
        generate("trail", 7.5)


def test_a_recipe_loads_from_memory_with_a_pack_and_overrides(fixtures):
    files = {
        "maps/run.toml": "extends = 'trail'\npacks = ['loot']",
        "maps/loot/shop.toml": b"types.shop.data.stock = 9007199254740993",
    }
    overrides = {"height": np.int8(5), "types.shop.data": {"sign": 'the "Ø"', "odds": [0.5, True]}}
    map = generate(Recipe("maps/run.toml", overrides, files=files), 7)
    shop = next(entry for entry in map.layers["type"].legend if entry.name == "shop")
    assert shop.data == {"stock": 9007199254740993, "sign": 'the "Ø"', "odds": [0.5, True]}
    assert map.layers["row"].values.max() == 6
    with pytest.raises(InputError):
        Recipe(fixtures / "moor.toml", files=files)


def test_player_options_are_listed_and_set(fixtures):
    (option,) = Recipe(fixtures / "moor.toml", {"height": 12}).player_options
    assert (option["key"], option["default"], option["value"]) == ("options.height", 6, 12)
    required = {"player_options.height.required": True}
    with pytest.raises(InputError, match="height"):
        Recipe(fixtures / "moor.toml", required)
    (option,) = Recipe(fixtures / "moor.toml", required, accept_defaults=True).player_options
    assert option["value"] == 6


def test_a_bad_recipe_raises_the_command_lines_message(fixtures, command):
    with pytest.raises(InputError) as raised:
        Recipe(fixtures / "misspelt.toml")
    error = pickle.loads(pickle.dumps(raised.value))
    assert f"error: {error}\n" == command("generate", fixtures / "misspelt.toml").stderr
    assert (error.location.line, error.location.column) == (2, 1)
    assert "`players`" in error.help


def test_an_unkept_promise_raises_the_command_lines_message(fixtures, command):
    with pytest.raises(mapwright.UnkeptError) as raised:
        generate(fixtures / "unkept.toml", 7)
    done = command("generate", fixtures / "unkept.toml", "--seed", 7)
    assert f"error: {raised.value}\n" == done.stderr
    assert raised.value.promise in done.stderr


def test_bad_arguments_are_named(duel, tmp_path):
    with pytest.raises(InputError, match="`thread`"):
        generate("trail", 7, thread=1)
    with pytest.raises(InputError, match="no cell -1"):
        duel.neighbours(-1)
    with pytest.raises(ValueError, match="no `sea`"):
        duel.layers["water"].mask("sea")
    with pytest.raises(mapwright.OutputError, match="folder does not exist"):
        duel.save(tmp_path / "absent" / "map.json")


def test_arrays_and_records_are_those_of_the_document():
    map = generate(Recipe("continents", {"width": 40, "height": 24, "players": 2}), 7)
    document = json.loads(map.to_json())
    assert list(map.layers) == list(document["layers"])
    for name, layer in document["layers"].items():
        assert np.array_equal(map.layers[name], np.reshape(layer["cells"], (24, 40)))
    assert [{"type": m.type, "cell": m.cell, **m.fields} for m in map.markers] == document[
        "markers"
    ]
    rivers = [(link["from"], link["to"]) for link in document["links"]]
    assert rivers and [(link.from_cell, link.to_cell) for link in map.links] == rivers


def test_cells_have_entries_positions_and_neighbours(duel):
    cell, water = start_of(duel).cell, duel.layers["water"]
    row, column = divmod(cell, 24)
    assert duel.cell(column, row) == cell and duel.cell(0, 16) is None
    assert water.entry(cell).name == "land" and water.mask("land", "lake")[row, column]
    steps = duel.positions[duel.neighbours(cell)] - duel.positions[cell]
    assert np.allclose(np.linalg.norm(steps, axis=1), [1] * 6)


def test_a_check_catches_an_edited_map(duel):
    assert duel.report.passed and len(duel.report.tables["players"]) == 2
    document = json.loads(duel.to_json())
    document["layers"]["food"]["cells"][0] += 1
    report = Map.from_json(json.dumps(document)).check()
    assert "intact" in [promise.name for promise in report.promises if not promise.held]
    assert "BROKEN" in str(report)


def test_maps_and_recipes_are_pickled(duel):
    map, recipe = pickle.loads(pickle.dumps((duel, duel.recipe)))
    assert map.digest == generate(recipe, map.seed).digest == duel.digest


def test_one_cells_outline_is_a_hexagon_around_it(duel):
    owners = np.full((16, 24), -1)
    owners[1, 3] = 5
    (outline,) = duel.outlines(owners)
    assert outline.owner == 5 and outline.points.shape == (7, 2)
    assert np.allclose(outline.points[:6].mean(axis=0), duel.positions[duel.cell(3, 1), :2])


def test_an_export_is_what_is_saved(duel, tmp_path):
    files = duel.export(tmp_path / "map.tmj")
    assert len(files) == 2 and not any(tmp_path.iterdir())
    duel.save(tmp_path / "map.tmj")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files
    duel.save(tmp_path / "map", "json")
    assert Map.open(tmp_path / "map").digest == duel.digest
    assert mapwright.check_file(tmp_path / "map").passed


def test_a_notebook_gets_pictures(duel):
    sheet = mapwright.sheet(duel.recipe, [7], layer="water")
    shown = duel, duel.layers["food"], duel.picture(pixels=4), sheet
    pictures = {thing._repr_png_() for thing in shown}
    assert len(pictures) == 4 and all(picture.startswith(PNG) for picture in pictures)


def test_fog_lifts_and_is_restored():
    map = generate(Recipe("caves", {"width": 64, "height": 48}), 7)
    fog, start = Fog(map), start_of(map).cell
    dark = map.picture(view="minimap", pixels=1, fog=fog)
    seen = fog.reveal(start)
    assert seen == fog.visible_from(start) and fog.reveal(start) == []
    assert np.flatnonzero(Fog(map, fog.to_json()).explored_mask()).tolist() == seen
    assert fog.light()[divmod(start, 64)] > 0.9
    assert map.picture(view="minimap", pixels=1, fog=fog) != dark


def test_a_route_is_walked_and_restored():
    routes = Routes(generate("spire", 7))
    assert routes.start.routes == routes.map.report.metrics["routes"]
    progress = Progress(routes)
    with pytest.raises(InputError, match="no path leads"):
        progress.move_to(routes.final_node)
    while not progress.is_finished:
        progress.move_to(progress.choices[-1])
    assert progress.node.type.name == "boss"
    assert Progress(routes, progress.to_json()).visited == progress.visited


def test_python_runs_while_a_map_is_made():
    recipe, turns = Recipe("pangaea"), 0
    thread = threading.Thread(target=generate, args=(recipe, 7))
    thread.start()
    while thread.is_alive():
        time.sleep(0)
        turns += 1
    assert turns > 50


def test_the_wheel_carries_the_command(command):
    own = Path(sys.executable).with_name("mapwright")
    for words in ["generate", "trail", "--seed", "7", "-o", "-"], ["generate", "trial"], ["--help"]:
        done = subprocess.run([own, *words], capture_output=True, text=True, check=False)
        expected = command(*words)
        assert (done.returncode, done.stdout, done.stderr) == (
            expected.returncode,
            expected.stdout,
            expected.stderr,
        )
