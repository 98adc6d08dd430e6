# Loads map.tscn, and writes what Godot sees in it to read.json.
extends SceneTree

const DIAGONAL = TileSetAtlasSource.TRANSFORM_TRANSPOSE
const ACROSS = TileSetAtlasSource.TRANSFORM_FLIP_H
const DOWN = TileSetAtlasSource.TRANSFORM_FLIP_V
const TURNS = [0, DIAGONAL | ACROSS, ACROSS | DOWN, DIAGONAL | DOWN]


func _init() -> void:
	var space = JSON.parse_string(FileAccess.get_file_as_string("res://map.json"))["space"]
	var scene: Node = load("res://map.tscn").instantiate()
	var layers := scene.find_children("*", "TileMapLayer")
	var size: Vector2i = layers[0].tile_set.tile_size
	var read := {"tile_size": [size.x, size.y], "layers": {}, "markers": []}
	for layer in layers:
		read["layers"][layer.name] = cells(layer, space["width"], space["height"])
	for marker in scene.get_node("markers").get_children():
		var cell: Vector2i = layers[0].local_to_map(marker.position)
		var middle: Vector2 = layers[0].map_to_local(cell)
		read["markers"].append(
			{"groups": marker.get_groups(), "cell": [cell.x, cell.y], "at": [middle.x, middle.y]}
		)
	FileAccess.open("res://read.json", FileAccess.WRITE).store_string(JSON.stringify(read))
	scene.free()
	quit()


func cells(layer: TileMapLayer, width: int, height: int) -> Array:
	var found := []
	for index in width * height:
		var cell := Vector2i(index % width, index / width)
		var tile := layer.get_cell_tile_data(cell)
		var turns := TURNS.find(layer.get_cell_alternative_tile(cell))
		found.append([tile.get_custom_data("name"), turns] if tile else null)
	return found
