extends "suite.gd"

var duel := (
	MapwrightRecipe.open("pangaea", {"set": {"width": 24, "height": 16, "players": 2}}).generate(7)
)
var trail := MapwrightRecipe.open("trail")
var overworld := MapwrightRecipe.open("overworld")


func test_a_seed_is_text_or_an_int() -> void:
	same(trail.generate(7).get_digest(), trail.generate("7").get_digest())
	var drawn := trail.generate()
	same(trail.generate(drawn.seed).get_digest(), drawn.get_digest())
	refuses(func(): return trail.generate(1.5), "1.5 is no seed")


func test_a_recipe_loads_from_memory_and_its_data_reaches_the_map() -> void:
	var files := {
		"run.toml": "extends = 'trail'\npacks = ['mod']",
		"mod/boss.toml": "types.boss.data.color = '#102030'".to_utf8_buffer()
	}
	var typed: Dictionary[String, Array] = {"types.boss.data.at": [1, 2, 3]}
	var recipe := MapwrightRecipe.open("run.toml", {"files": files, "set": typed})
	var legend: Array = recipe.generate(1).get_layer("type").legend
	var boss: Dictionary = legend.filter(func(entry): return entry.name == "boss")[0]
	same(boss.data, {"at": [1, 2, 3], "color": "#102030"})
	holds(boss.color is Color)
	same(MapwrightRecipe.parse(recipe.to_json()).to_json(), recipe.to_json())
	holds(
		Mapwright.get_presets().any(
			func(preset): return preset.name == "caves" and preset.kind == "cave"
		)
	)


func test_a_bad_recipe_gives_the_message_of_the_command_line() -> void:
	var path := ProjectSettings.globalize_path("user://bad.toml")
	FileAccess.open(path, FileAccess.WRITE).store_string("extends = 'pangaea'\nplayrs = 4\n")
	var error := refusal(func(): return MapwrightRecipe.open(path))
	same("error: %s\n" % error.text, mapwright(["generate", path]))
	same(
		refusal(func(): return MapwrightRecipe.open("user://bad.toml")).location,
		{"column": 1, "file": "bad.toml", "line": 2}
	)
	MapwrightRecipe.open("trail")
	same(Mapwright.get_last_error(), {})


func test_wrong_arguments_are_refused() -> void:
	var endless := {}
	endless.set = endless
	refuses(func(): return MapwrightRecipe.open("trail", endless), "nested so deeply")
	endless.clear()
	refuses(func(): return MapwrightRecipe.open("res://nowhere.toml"), "nowhere.toml")
	refuses(
		func(): return MapwrightRecipe.open("trail", {"set": {"rows": Vector2.ONE}}),
		"`rows` cannot be"
	)
	refuses(func(): return trail.generate(1, {"scael": 2}), "scael")
	refuses(func(): return duel.get_layer("terain"), "terrain")
	refuses(func(): return trail.create_world(1), "not `world`")


func test_a_map_reads_as_its_document() -> void:
	var document: Dictionary = JSON.parse_string(duel.to_json())
	same(duel.size, Vector2i(24, 16))
	same(duel.layer_names, PackedStringArray(document.layers.keys()))
	same(duel.get_layer("terrain").values, PackedInt32Array(document.layers.terrain.cells))
	same(duel.get_markers("start").map(func(start): return start.player), [0, 1])
	same(duel.get_links().size(), document.links.size())
	var middle := duel.get_cell(Vector2i(10, 5))
	same(
		[duel.get_coords(middle), duel.get_cell(Vector2i(-1, 0)), duel.get_cell(Vector2i(0, -1))],
		[Vector2i(10, 5), 23, -1]
	)
	var positions := duel.get_positions()
	same(
		Array(duel.get_neighbours(middle)).map(
			func(cell): return roundi(1000 * positions[cell].distance_to(positions[middle]))
		),
		[1000, 1000, 1000, 1000, 1000, 1000]
	)


func test_a_map_is_checked_outlined_and_exported() -> void:
	holds(duel.check().passed and duel.get_report().metrics.has("start_spread"))
	var edited := duel.to_json().replace(duel.get_digest(), "0".repeat(32))
	holds(not MapwrightMap.from_json(edited).check().passed)
	var outlines := duel.get_outlines(duel.get_layer("homeland").values)
	holds(
		outlines.any(
			func(outline): return outline.owner == 1 and outline.points is PackedVector2Array
		)
	)
	same(duel.export("user://duel.tmx").keys(), ["user://duel.tmx", "user://duel.tmx.png"])


func test_fog_lifts_for_good_and_is_saved() -> void:
	var cave := MapwrightRecipe.open("caves", {"set": ["width=64", "height=48"]}).generate(7)
	var start: int = cave.get_markers("start")[0].cell
	var fog := MapwrightFog.create(cave)
	var picture := func():
		return cave.export("cave.png", {"view": "minimap", "fog": fog})["cave.png"]
	var dark: PackedByteArray = picture.call()
	same(fog.reveal(start), fog.get_visible_from(start))
	same(
		[
			fog.reveal(start).size(),
			fog.reveal(-1).size(),
			fog.is_explored(start),
			fog.get_light(start)
		],
		[0, 0, true, 1.0]
	)
	same(MapwrightFog.from_json(cave, fog.to_json()).get_explored(), fog.get_visible_from(start))
	holds(picture.call() != dark and Image.new().load_png_from_buffer(dark) == OK)


func test_progress_follows_the_paths_and_is_saved() -> void:
	var map := trail.generate(7)
	var progress := MapwrightProgress.create(map)
	refuses(func(): return progress.move_to(progress.get_node().id), "no path leads")
	while not progress.is_finished():
		same(progress.move_to(progress.get_choices()[0].id), OK)
	same(progress.get_node().type.name, "boss")
	same(MapwrightProgress.from_json(map, progress.to_json()).get_visited(), progress.get_visited())


func located(flags: Array) -> Vector3i:
	var printed := mapwright(["world", "locate", "overworld", "--seed=7", "--json"] + flags)
	var at: Array = JSON.parse_string(printed).at
	return Vector3i(at[0], at[1], at[2])


func test_a_recipe_offers_options_and_dimensions() -> void:
	var text := "extends = 'arena'\nplayers = 'options.rivals'\n"
	text += "player_options.rivals = { type = 'integer', min = 2, max = 8, default = 4, required = true }"
	refuses(func(): return MapwrightRecipe.parse(text), "rivals")
	var option := MapwrightRecipe.parse(text, {"accept_defaults": true}).player_options[0]
	same([option.max, option.value], [8, 4])
	var chosen := MapwrightRecipe.parse(text, {"set": {option.key: 2}})
	same(chosen.generate(1).get_markers("start").size(), 2)
	same(
		overworld.create_world(7, {"dimension": overworld.dimensions[1]}).dimension,
		overworld.dimensions[1]
	)


func test_a_world_answers_as_the_command_line_does() -> void:
	var home := located(["--spawn"])
	var near := [home.x + 3, home.z - 2]
	var world := MapwrightRecipe.open("overworld", {"set": {"spawn.near": near}}).create_world(7)
	same(world.get_spawn().at, located(["--spawn", "--set=spawn.near=[%d,%d]" % near]))
	# Each search begins near its answer, which keeps it short in a slow build.
	for query in [["biome", "forest"], ["structure", "mine"], ["gateway", "ember_gate"]]:
		var far := located(["--%s=%s" % query])
		var from := Vector2i(far.x + 3, far.z - 2)
		same(
			world.call("locate_" + query[0], query[1], from).at,
			located(["--%s=%s" % query, "--near=%d,%d" % [from.x, from.y]])
		)
	same(
		[world.locate_structure("village", Vector2i.ZERO, 1), Mapwright.get_last_error()], [{}, {}]
	)
	var chunk := world.get_chunk(Vector2i(-2, 5))
	var y := chunk.get_ground()[16 + 3]
	var there := world.describe(Vector3i(-29, y, 81))
	same(
		[chunk.get_block(Vector3i(3, y, 1)), chunk.get_biome(Vector3i(3, y, 1))],
		[there.block, there.biome.name]
	)
	same(world.blocks[chunk.get_blocks()[(y - world.bottom) * 256 + 16 + 3]].name, there.block)
	same(
		world.get_map({"area": Rect2i(-32, 80, 16, 16), "scale": 1}).get_layer("ground").values,
		chunk.get_ground()
	)
	refuses(func(): return world.set_blocks({Vector3i.ZERO: "stone"}), "no save")


func test_a_save_keeps_edits() -> void:
	var save := MapwrightSave.create("user://home.save", overworld, 7)
	var world := save.get_world()
	same(world.set_blocks({Vector3i(3, 200, -1): "stone"}), OK)
	same(world.set_biome(Vector3i(0, 190, -4), Vector3i(4, 210, -1), "desert"), OK)
	same(world.pregenerate(Rect2i(0, 0, 32, 16)), OK)
	refuses(func(): return world.set_blocks({Vector3i(3, 200, -1): "stoen"}), "stone")
	save.close()
	refuses(func(): return world.get_chunk(Vector2i.ZERO), "closed")
	refuses(func(): return MapwrightSave.create("user://home.save", overworld, 7), "home.save")

	save = MapwrightSave.open("user://home.save")
	var chunk := save.get_world().get_chunk(Vector2i(0, -1))
	same(
		[chunk.get_block(Vector3i(3, 200, 15)), chunk.get_biome(Vector3i(3, 200, 15))],
		["stone", "desert"]
	)
	same([save.get_summary().chunks, save.get_summary().edited, save.verify().passed], [3, 1, true])
	var update := MapwrightRecipe.open("overworld", {"set": {"blocks.ruby.color": "#cc0033"}})
	save.upgrade(update)
	same(save.get_summary().recipe_version, 1)
	save.upgrade(update, {}, true)
	same(save.get_world().set_blocks({Vector3i(3, 201, -1): "ruby"}), OK)
