extends Node2D
## A map in this project's own tiles, with a flag on each start.

const FLAG: PackedVector2Array = [
	Vector2(-5, 8), Vector2(-5, -16), Vector2(12, -9), Vector2(-2, -3), Vector2(-2, 8)
]

@onready var _tiles: MapwrightTiles = $Tiles


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_accept"):
		_tiles.map_seed = ""
		_tiles.generate()
	elif event.is_action_pressed("ui_focus_next"):
		get_tree().change_scene_to_file("res://demo/game.tscn")


func _on_generated(map: MapwrightMap) -> void:
	$Status.text = "Seed %s. Space makes another map; Tab enters a block world." % map.seed
	for flag in $Flags.get_children():
		flag.free()
	for start in map.get_markers("start"):
		var flag := Polygon2D.new()
		flag.polygon = FLAG
		flag.color = [Color.CRIMSON, Color.NAVY_BLUE][start.player]
		flag.position = _tiles.map_to_local(map.get_coords(start.cell))
		$Flags.add_child(flag)
