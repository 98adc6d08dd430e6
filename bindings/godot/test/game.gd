extends "suite.gd"
## The demo's game, played with its own keys.


func test_a_player_walks_digs_places_a_torch_and_finds_it_all_again() -> void:
	var path := "user://%d.save" % randi()
	var game := await _start(path)
	var player: CharacterBody3D = game.get_node("Player")
	var start := player.position
	await _hold(KEY_W, 20)
	holds(player.position.z < start.z - 0.5 and player.is_on_floor(), "walked:")

	game.get_node("Player/Eye").rotation.x = -PI / 2
	player.position = (player.position + Vector3.UP * 0.1).floor() + Vector3(0.5, 0.1, 0.5)
	await _settle(game)
	var feet := Vector3i((player.position + Vector3.UP * 0.1).floor())
	for depth in 2:
		game.dig()
		await _settle(game)
	game.place_torch()
	await _settle(game)
	var torch := feet + Vector3i.DOWN * 2
	same(roundi(player.position.y), torch.y, "stands in the pit:")
	var left := player.position
	game.free()

	game = await _start(path)
	holds(game.get_node("Player").position.distance_to(left) < 0.1, "is back:")
	var world: MapwrightWorld = game.get_node("Chunks").world
	var view := world.get_view(MapwrightChunks.chunk_at(torch))
	same(view.get_chunk().get_block(Vector3i(torch.x & 15, torch.y, torch.z & 15)), "torch")
	var cell := (torch.y + 1 - world.bottom) * 256 + (torch.z & 15) * 16 + (torch.x & 15)
	same(view.get_light()[cell] & 15, 13)
	var lights := Array(view.get_surfaces().solid[Mesh.ARRAY_TEX_UV2])
	holds(lights.any(func(light): return light.y > 0.8), "the mesh has the torch's light:")
	var far := game.get_node("Chunks").get_children().map(func(node): return node.position.length())
	holds(far.max() > 128, "sees coarse chunks:")
	game.free()


func test_a_stream_shows_an_edit_which_a_backup_keeps() -> void:
	var path := "user://%d.save" % randi()
	var save := MapwrightSave.create(path, MapwrightRecipe.open("superflat"), 7)
	var world := save.get_world()
	var stream := world.create_stream({"radius": 0, "distance": 0})
	stream.set_viewers([Vector3(-8, 0, 8)])
	same(stream.poll(true).show[0].id, Vector3i(-1, 1, 0))
	var at := Vector3i(-1, 30, 0)
	var edit := {"blocks": {at: world.get_block_id("glass")}, "block_data": {at: {"at": "home"}}}
	same(world.apply(edit.merged({"add_markers": [{"type": "flag", "at": at}]})), OK)
	var view: MapwrightView = stream.poll(true).show[0]
	same(view.get_surfaces().clear[Mesh.ARRAY_VERTEX].size(), 24)
	same(view.get_chunk().get_block_data(at), {"at": "home"})
	holds(not stream.poll(true) and stream.is_settled())
	refuses(world.apply.bind({"blocks": {at: "glass"}}), "`blocks`")
	same(world.get_view(Vector2i.ZERO, 8).get_cells().size(), 256)
	same([save.flush(), save.backup(path + ".copy"), save.close()], [OK, OK, OK])
	same(MapwrightSave.repair(path + ".copy"), {"chunks": [], "kept": null})


func _start(path: String) -> Node:
	var game: Node = load("res://demo/game.tscn").instantiate()
	game.save_path = path
	game.get_node("Chunks").radius = 1
	game.get_node("Chunks").distance = 160
	add_child(game)
	await _settle(game)
	return game


## Waits until all is shown and the player has come to rest.
func _settle(game: Node) -> void:
	await get_tree().process_frame
	while not game.get_node("Chunks").is_settled():
		await get_tree().process_frame
	for frame in 30:
		await get_tree().physics_frame


func _hold(key: Key, frames: int) -> void:
	for is_pressed in [true, false]:
		var event := InputEventKey.new()
		event.physical_keycode = key
		event.pressed = is_pressed
		Input.parse_input_event(event)
		for frame in frames:
			await get_tree().physics_frame
