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
	read.merge(references(scene.get_node("markers")))
	read["own_tiles"] = own_tiles(layers[0].tile_set)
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


# By name, the collision polygons and the frames of each tile of a designer's tileset.
func own_tiles(tile_set: TileSet) -> Dictionary:
	var found := {}
	if tile_set.get_physics_layers_count() == 0:
		return found
	var atlas: TileSetAtlasSource = tile_set.get_source(0)
	for index in atlas.get_tiles_count():
		var at := atlas.get_tile_id(index)
		var tile := atlas.get_tile_data(at, 0)
		found[tile.get_custom_data("name")] = [
			tile.get_collision_polygons_count(0), atlas.get_tile_animation_frames_count(at)
		]
	return found


# The places of each gate and its keys among the markers, and the box of each area.
func references(markers: Node) -> Dictionary:
	var found := {"opened_by": [], "boxes": []}
	for marker in markers.get_children():
		for path in marker.get_meta("opened_by", []):
			found["opened_by"].append([marker.get_index(), marker.get_node(path).get_index()])
		if marker is Area2D:
			var size: Vector2 = marker.get_node("shape").shape.size
			var corner: Vector2 = marker.position - size / 2
			found["boxes"].append([corner.x, corner.y, size.x, size.y])
	return found
