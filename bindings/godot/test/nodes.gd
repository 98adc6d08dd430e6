extends "suite.gd"
## The addon's nodes and the demo. These also run from the exported pack.

const VAST := {"area": Rect2i(0, 0, 2048, 2048), "scale": 1}


func painter(properties: Dictionary) -> MapwrightTiles:
	var tiles := MapwrightTiles.new()
	tiles.tile_set = load("res://demo/tiles.tres").duplicate(true)
	add_child(tiles)
	for key in properties:
		tiles.set(key, properties[key])
	return tiles


func test_a_task_runs_off_the_main_thread_and_carries_its_error() -> void:
	var thread: int = await MapwrightTask.run(func(): return OS.get_thread_caller_id()).finished
	holds(thread != OS.get_main_thread_id())
	Engine.print_error_messages = false
	var task := MapwrightTask.run(
		MapwrightRecipe.open("arena", {"set": {"algorithm": "water"}}).generate.bind(1)
	)
	var map: MapwrightMap = await task.finished
	Engine.print_error_messages = true
	same([map, task.error.kind, task.error.promise], [null, "unkept", "starts"])


func test_a_canceled_task_stops_and_the_next_does_not() -> void:
	var task := MapwrightTask.run(MapwrightRecipe.open("overworld").generate.bind(1, VAST))
	await get_tree().create_timer(0.2).timeout
	task.cancel()
	same([await task.finished, task.error.kind, task.is_canceled()], [null, "canceled", true])
	for _each in OS.get_processor_count() + 1:
		holds(MapwrightTask.run(MapwrightRecipe.open("trail").generate.bind(1)).wait() != null)


func test_tiles_cancel_their_map_for_a_later_one_and_when_freed() -> void:
	var tiles := MapwrightTiles.new()
	add_child(tiles)
	tiles.failed.connect(func(message: String) -> void: holds(false, message))
	tiles.recipe = "overworld"
	tiles.generate(VAST)
	var first := tiles._task
	tiles.generate(VAST)
	var second := tiles._task
	await first.finished
	tiles.cancel()
	await second.finished
	await get_tree().process_frame
	# Not by `generate`: Godot leaks the locals of a coroutine whose object is freed.
	var third := MapwrightTask.run(MapwrightRecipe.open("overworld").generate.bind(1, VAST))
	tiles._task = third
	tiles.free()
	for task: MapwrightTask in [first, second, third]:
		same(task.error.kind, "canceled")


func test_the_demo_paints_its_recipe_with_its_own_tiles() -> void:
	var demo: Node = load("res://demo/valley.tscn").instantiate()
	add_child(demo)
	var tiles: MapwrightTiles = demo.get_node("Tiles")
	same(tiles.get_used_cells().size(), 0, "it does not block:")
	var map: MapwrightMap = await tiles.generated
	same(map.get_digest(), OS.get_environment("VALLEY"))
	var state := map.get_layer("state")
	var names := {}
	for entry in state.states:
		names[int(entry.value)] = entry.name
	var painted := range(map.cell_count).map(
		func(cell): return tiles.get_cell_tile_data(map.get_coords(cell)).get_custom_data("name")
	)
	same(painted, Array(state.values).map(func(value): return names[value]))
	var grasses := [1, 2].map(
		func(column): return tiles.get_used_cells_by_id(0, Vector2i(column, 0)).size()
	)
	holds(
		grasses[0] > 3 * grasses[1] and grasses[1] > 0,
		"tiles of one name follow their probability:"
	)
	same(demo.get_node("Flags").get_child_count(), 2)
	demo.queue_free()


func test_an_image_of_a_recipe_is_read_as_it_is() -> void:
	var tileset := {"image": "recipes/dot.png", "size": [2, 2], "ids": {"state": {"*": 0}}}
	var map := MapwrightRecipe.open("arena", {"set": {"export.tiles.tileset": tileset}}).generate(1)
	same(map.export("map.tmx").values()[1], FileAccess.get_file_as_bytes("res://recipes/dot.png"))


func test_a_cave_is_painted_with_stated_and_turned_tiles() -> void:
	var tiles := painter(
		{
			"recipe": "caves",
			"map_seed": "7",
			"overrides": {"width": 64, "height": 48},
			"tiles": {"*": Vector2i(4, 0)}
		}
	)
	var cave := await tiles.generate()
	var open: PackedInt32Array = cave.get_layer("open").values
	var turns: PackedInt32Array = cave.get_layer("rotation").values
	same(tiles.get_used_cells_by_id(0, Vector2i(4, 0)).size(), open.count(1))
	var turned := cave.get_coords(turns.find(1))
	holds(
		(
			tiles.is_cell_transposed(turned)
			and tiles.is_cell_flipped_h(turned)
			and not tiles.is_cell_flipped_v(turned)
		)
	)
	var walls := painter({"layer": "open", "tiles": {0: Vector3i(0, 5, 0), 1: null}})
	same(walls.paint(cave), OK)
	same(walls.get_used_cells().size(), open.count(0))


func test_a_name_may_be_a_terrain() -> void:
	var tiles := painter(
		{"recipe": "arena", "tiles": {"grass": null, "wood": null, "rock": null, "cliff": null}}
	)
	tiles.tile_set.remove_custom_data_layer(0)
	tiles.tile_set.add_terrain_set()
	tiles.tile_set.add_terrain(0)
	tiles.tile_set.set_terrain_name(0, 0, "water")
	var water: TileData = tiles.tile_set.get_source(0).get_tile_data(Vector2i.ZERO, 0)
	water.terrain_set = 0
	water.terrain = 0
	tiles.map_seed = "7"
	var map := await tiles.generate()
	var lakes: int = map.get_layer("state").values.count(-1)
	holds(lakes > 0 and tiles.get_used_cells().size() == lakes)


func test_a_failure_leaves_the_cells_and_the_last_call_wins() -> void:
	var tiles := painter({"recipe": "arena", "map_seed": "1"})
	var heard := []
	tiles.generated.connect(func(map): heard.append(map.seed))
	tiles.failed.connect(func(message): heard.append(message.get_slice("\n", 0)))
	tiles.generate()
	tiles.map_seed = "2"
	await tiles.generate()
	var before := tiles.tile_map_data
	Engine.print_error_messages = false
	tiles.tiles = {"wood": Vector2i(9, 9)}
	await tiles.generate()
	tiles.recipe = "arnea"
	await tiles.generate()
	Engine.print_error_messages = true
	same(
		heard,
		[
			"2",
			'the layer `state` has ["wood"], for which %s has no tile' % tiles.name,
			"`arnea` is neither a preset nor a file"
		]
	)
	same(tiles.tile_map_data, before)


func test_a_mesh_has_a_face_wherever_a_solid_block_meets_another_kind() -> void:
	var world := MapwrightRecipe.open("overworld").create_world(7)
	var around := world.get_map({"area": Rect2i(-17, 15, 18, 18), "scale": 1, "blocks": true})
	var is_solid: Array = around.get_info().volume.legend.map(
		func(entry): return entry["class"] == "solid"
	)
	var blocks := around.get_blocks()
	var solid := func(at: Vector3i) -> bool:
		return (
			at.y >= world.bottom
			and at.y <= world.top
			and is_solid[blocks[((at.y - world.bottom) * 18 + at.z + 1) * 18 + at.x + 1]]
		)
	var expected := 0
	for index in 256 * (world.top - world.bottom + 1):
		var at := Vector3i(index & 15, (index >> 8) + world.bottom, index >> 4 & 15)
		if solid.call(at):
			for step in [
				Vector3i.LEFT,
				Vector3i.RIGHT,
				Vector3i.UP,
				Vector3i.DOWN,
				Vector3i.FORWARD,
				Vector3i.BACK
			]:
				expected += int(not solid.call(at + step))
	var meshed := world.mesh_chunk(Vector2i(-1, 1), ["bedrock"])
	same(_area(Array(meshed.faces)), float(expected))
	holds("bedrock" in meshed.surfaces and "solid" in meshed.surfaces, "a block is set apart:")
	for first in range(0, meshed.faces.size(), 3):
		var corners: PackedVector3Array = meshed.faces.slice(first, first + 3)
		var middle := corners[0] * 0.31 + corners[1] * 0.3517 + corners[2] * 0.3383
		var outward := Plane(corners[0], corners[1], corners[2]).normal / 2
		holds(
			(
				solid.call(Vector3i((middle - outward).floor()))
				and not solid.call(Vector3i((middle + outward).floor()))
			)
		)


func test_the_sea_has_no_hole_over_a_plant() -> void:
	var path := "user://%d.save" % randi()
	var world := MapwrightSave.create(path, MapwrightRecipe.open("overworld"), 7).get_world()
	var weed: Dictionary = world.blocks.filter(func(block): return block.get("waterlogged"))[0]
	world.set_blocks({Vector3i(4, 250, 4): "water", Vector3i(5, 250, 4): weed.name})
	var arrays: Array = world.mesh_chunk(Vector2i.ZERO).surfaces.fluid
	var corners := Array(arrays[Mesh.ARRAY_INDEX]).map(func(at): return arrays[Mesh.ARRAY_VERTEX][at])
	var seen_from_above := corners.filter(func(corner): return corner.y >= 250).map(
		func(corner): return corner * Vector3(1, 0, 1)
	)
	same(_area(seen_from_above), 4.0, "two tops and two bottoms:")


func test_chunks_follow_the_viewer_collide_and_show_edits() -> void:
	var save := MapwrightSave.create("user://%d.save" % randi(), MapwrightRecipe.open("overworld"), 7)
	var world := save.get_world()
	var chunks := MapwrightChunks.new()
	chunks.viewer = Node3D.new()
	chunks.add_child(chunks.viewer)
	chunks.radius = 1
	chunks.world = world
	var shown := {}
	chunks.chunk_shown.connect(func(at, node): shown[at] = node)
	chunks.chunk_hidden.connect(func(at, _node): shown.erase(at))
	add_child(chunks)
	while shown.size() < 5:
		await chunks.chunk_shown

	world.set_blocks({Vector3i(-8, 250, 8): "stone"})
	chunks.refresh(Vector3i(-8, 250, 8))
	await chunks.chunk_shown
	for frame in 2:
		await get_tree().physics_frame
	var ray := PhysicsRayQueryParameters3D.create(Vector3(-7.5, 300, 8.3), Vector3(-7.5, 0, 8.3))
	holds(
		chunks.get_world_3d().direct_space_state.intersect_ray(ray).position.is_equal_approx(
			Vector3(-7.5, 251, 8.3)
		)
	)

	chunks.radius = 0
	chunks.viewer.position.x = -100
	await chunks.chunk_shown
	same(shown.keys(), [Vector2i(-7, 0)])
	chunks.queue_free()


func _area(corners: Array) -> float:
	var area := 0.0
	for at in range(0, corners.size(), 3):
		area += (corners[at + 1] - corners[at]).cross(corners[at + 2] - corners[at]).length() / 2
	return area
