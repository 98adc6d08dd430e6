extends SceneTree
## The time that the chunks of the demo's game take of each frame, in half a minute's flight.

const FRAMES := 1800
const SAVE := "user://flight.save"


func _initialize() -> void:
	Engine.max_fps = 60
	_fly.call_deferred()


func _fly() -> void:
	var game: Node = load("res://demo/game.tscn").instantiate()
	game.save_path = SAVE
	root.add_child(game)
	var chunks: MapwrightChunks = game.get_node("Chunks")
	var player: Node3D = game.get_node("Player")
	player.flies = true
	chunks.set_process(false)
	while not chunks.world:
		await process_frame
	var times: Array[float] = []
	for frame in FRAMES:
		player.position = Vector3(frame * 2.0 / 3 - 2000, 150, 1600)
		var start := Time.get_ticks_usec()
		chunks._process(0)
		times.append((Time.get_ticks_usec() - start) / 1000.0)
		await process_frame
	times.sort()
	var figures := [times[FRAMES / 2], times[FRAMES * 99 / 100], times[-1]]
	print("Milliseconds a frame: median %.2f, 99th percentile %.2f, worst %.2f" % figures)
	game.free()
	DirAccess.remove_absolute(SAVE)
	quit()
