extends "suite.gd"
## Plays the scripts of the manual, which the check puts into the project of docs/start/godot.md.


func test_the_player_walks_through_the_roguelike_up_to_a_wall() -> void:
	var game: Node2D = load("res://roguelike.gd").new()
	add_child(game)
	var level: MapwrightTiles = game.level
	var map: MapwrightMap = await level.generated
	await get_tree().process_frame
	var start := map.get_coords(map.get_markers("start")[0].cell)
	same(level.local_to_map(game.player.position), start)
	for cell in map.cell_count:
		var is_grass := level.get_cell_atlas_coords(map.get_coords(cell)) == Vector2i(1, 0)
		same(is_grass, game.walkable[cell] == 1, "what looks like floor can be walked on:")

	var right := InputEventAction.new()
	right.action = "ui_right"
	right.pressed = true
	for _step in map.size.x:
		get_viewport().push_input(right)
	var end := level.local_to_map(game.player.position)
	holds(end.x > start.x, "the player moves:")
	same([game.walkable[map.get_cell(end)], game.walkable[map.get_cell(end) + 1]], [1, 0])
	game.queue_free()


func test_the_block_world_has_its_torch() -> void:
	var game: Node3D = load("res://blocks.gd").new()
	var player := Node3D.new()
	var chunks := MapwrightChunks.new()
	player.name = "Player"
	chunks.name = "Chunks"
	chunks.radius = 0
	game.add_child(player)
	game.add_child(chunks)
	add_child(game)
	while not chunks.is_ready_at(player.position):
		await get_tree().process_frame
	var at := Vector3i(player.position)
	var chunk := chunks.world.get_chunk(MapwrightChunks.chunk_at(player.position))
	same(chunk.get_block(Vector3i(at.x & 15, at.y, at.z & 15)), "torch")
	game.queue_free()
