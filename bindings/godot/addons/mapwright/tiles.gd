class_name MapwrightTiles
extends TileMapLayer
## Generates a map off the main thread, and paints one of its layers with your own tile set.
##
## A name of the map gets its entry in [member tiles], or else the tiles that have it as their
## custom data [code]name[/code], or else the terrain that has it as its name.

## Emitted when a new map has been painted.
signal generated(map: MapwrightMap)
## Emitted when a map cannot be made or painted. The cells stay as they were.
signal failed(message: String)

const _DIAGONAL := TileSetAtlasSource.TRANSFORM_TRANSPOSE
const _ACROSS := TileSetAtlasSource.TRANSFORM_FLIP_H
const _DOWN := TileSetAtlasSource.TRANSFORM_FLIP_V
## The transforms that make each number of quarter turns clockwise.
const _TURNS := [0, _DIAGONAL | _ACROSS, _ACROSS | _DOWN, _DIAGONAL | _DOWN]
const _USUAL_LAYERS := {
	"cave": "tile", "dungeon": "tile", "hex": "terrain", "rules": "state", "world": "top"
}

## A preset's name or a recipe's path. If there is one, the node generates when it is ready.
@export var recipe := ""
## Any text. If it is empty, the recipe's seed is used, or one is drawn.
@export var map_seed := ""
## Overrides and pack options, by dotted key.
@export var overrides := {}
## The layer to paint. If it is empty: [code]tile[/code] for caves and dungeons, [code]terrain[/code]
## for hex maps, [code]state[/code] for rule maps and [code]top[/code] for worlds.
@export var layer := ""
## By name or number: atlas coordinates in the first source as a [Vector2i], a source's id and
## coordinates as a [Vector3i], or null for no tile. [code]"*"[/code] stands for all other names.
@export var tiles := {}
## Whether a cave's tiles are turned as its layer [code]rotation[/code] says.
@export var rotate_tiles := true

## The map that was painted last.
var map: MapwrightMap

var _task: MapwrightTask


func _ready() -> void:
	if recipe:
		generate()


# Leaving the tree cancels nothing, as the node may only be moving to another parent.
func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _task:
		_task.cancel()
		_task.wait()


## Stops the map that is being made, if any. The cells stay as they are, and no signal is emitted.
func cancel() -> void:
	if _task:
		_task.cancel()


## Makes and paints the map, and gives it when awaited. It gives null if that fails or is canceled,
## as it is by a later call. [param options] are those of [code]MapwrightRecipe.generate[/code].
func generate(options := {}) -> MapwrightMap:
	cancel()
	var seed_given: Variant = map_seed
	if map_seed.is_empty():
		seed_given = null
	var work := _make.bind(recipe, overrides.duplicate(true), seed_given, options.duplicate(true))
	var task := MapwrightTask.run(work)
	_task = task
	var made: MapwrightMap = await task.finished
	if task.is_canceled():
		return null
	if not made:
		failed.emit(task.error.text)
	elif paint(made) == OK:
		generated.emit(made)
		return made
	return null


## Paints a map that is already made, such as another layer's.
func paint(from: MapwrightMap) -> Error:
	if from.shape == "graph":
		return _fail("this %s map is a graph, and has no rows of tiles" % from.kind)
	if not tile_set:
		return _fail("%s has no tile set" % name)
	var layer_name: String = layer if layer else _USUAL_LAYERS[from.kind]
	var cells := from.get_layer(layer_name)
	if cells.is_empty():
		failed.emit(Mapwright.get_last_error().text)
		return FAILED

	var by_name := _coords_by_name(from, cells)
	var palette := Palette.new(tile_set, tiles)
	var missing := by_name.keys().filter(palette.lacks)
	if missing:
		var fault := "the layer `%s` has %s, for which %s has no tile" % [layer_name, missing, name]
		return _fail(fault + "\nhelp: give tiles the custom data `name`, or add entries to `tiles`")

	var is_turned := rotate_tiles and layer_name == "tile" and "rotation" in from.layer_names
	var turns: PackedInt32Array = from.get_layer("rotation").values if is_turned else []
	clear()
	for tile_name: String in by_name:
		_lay(by_name[tile_name], palette.choice(tile_name), turns, from)
	map = from
	return OK


func _lay(
	all: Array[Vector2i], choice: Choice, turns: PackedInt32Array, from: MapwrightMap
) -> void:
	if choice.terrain_set >= 0:
		set_cells_terrain_connect(all, choice.terrain_set, choice.terrain)
	if choice.tiles.is_empty():
		return
	var random := RandomNumberGenerator.new()
	random.seed = from.seed.hash()
	for coords in all:
		var tile := choice.tiles[maxi(0, random.rand_weighted(choice.weights))]
		var turn: int = _TURNS[turns[from.get_cell(coords)] & 3] if turns else 0
		set_cell(coords, tile.x, Vector2i(tile.y, tile.z), tile.w | turn)


func _fail(message: String) -> Error:
	push_error(message)
	failed.emit(message)
	return FAILED


static func _make(
	path: String, values: Dictionary, seed_given: Variant, options: Dictionary
) -> MapwrightMap:
	var loaded := MapwrightRecipe.open(path, {"set": values})
	return loaded.generate(seed_given, options) if loaded else null


static func _coords_by_name(from: MapwrightMap, cells: Dictionary) -> Dictionary:
	var names := {}
	for index: int in cells.legend.size():
		names[float(index)] = cells.legend[index].name
	for state: Dictionary in cells.get("states", []):
		names[float(state.value)] = state.name
	var by_name := {}
	for cell in from.cell_count:
		var value: Variant = cells.values[cell]
		var tile_name: String = names.get(float(value), str(value))
		if tile_name not in by_name:
			by_name[tile_name] = [] as Array[Vector2i]
		by_name[tile_name].append(from.get_coords(cell))
	return by_name


## What a name is painted with: one of some tiles, a terrain, or nothing.
class Choice:
	## Each tile's source, atlas coordinates and alternative.
	var tiles: Array[Vector4i]
	var weights: PackedFloat32Array
	var terrain_set := -1
	var terrain := -1

	func add(tile: Vector4i, weight: float) -> void:
		tiles.append(tile)
		weights.append(weight)


## The choice for each name.
class Palette:
	var _choices := {"none": Choice.new()}

	func _init(tile_set: TileSet, stated: Dictionary) -> void:
		for terrain_set in tile_set.get_terrain_sets_count():
			for terrain in tile_set.get_terrains_count(terrain_set):
				var connected := Choice.new()
				connected.terrain_set = terrain_set
				connected.terrain = terrain
				_choices[tile_set.get_terrain_name(terrain_set, terrain)] = connected
		if tile_set.get_custom_data_layer_by_name("name") >= 0:
			_choices.merge(_named_tiles(tile_set), true)
		for key: Variant in stated:
			_choices[str(key)] = _stated_tile(tile_set, stated[key])

	func choice(tile_name: String) -> Choice:
		return _choices.get(tile_name, _choices.get("*"))

	func lacks(tile_name: String) -> bool:
		return choice(tile_name) == null

	## Null if the tile set has no such tile.
	func _stated_tile(tile_set: TileSet, place: Variant) -> Choice:
		var stated := Choice.new()
		if place == null:
			return stated
		if place is Vector2i and tile_set.get_source_count() > 0:
			place = Vector3i(tile_set.get_source_id(0), place.x, place.y)
		if place is not Vector3i or not tile_set.has_source(place.x):
			return null
		stated.add(Vector4i(place.x, place.y, place.z, 0), 1)
		return stated if tile_set.get_source(place.x).has_tile(Vector2i(place.y, place.z)) else null

	func _named_tiles(tile_set: TileSet) -> Dictionary:
		var named := {}
		for id: int in range(tile_set.get_source_count()).map(tile_set.get_source_id):
			var atlas := tile_set.get_source(id) as TileSetAtlasSource
			for index in atlas.get_tiles_count() if atlas else 0:
				var coords := atlas.get_tile_id(index)
				for variant in atlas.get_alternative_tiles_count(coords):
					var alternative := atlas.get_alternative_tile_id(coords, variant)
					var data := atlas.get_tile_data(coords, alternative)
					var tile := Vector4i(id, coords.x, coords.y, alternative)
					var tile_name := str(data.get_custom_data("name"))
					named.get_or_add(tile_name, Choice.new()).add(tile, data.probability)
		return named
