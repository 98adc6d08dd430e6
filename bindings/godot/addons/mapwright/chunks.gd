class_name MapwrightChunks
extends Node3D
## Shows the chunks of a world around a node, nearest first. They are made off the main thread.

## Emitted when a chunk has come into view or has been meshed again.
signal chunk_shown(at: Vector2i, node: MeshInstance3D)
## Emitted just before a chunk's node is freed.
signal chunk_hidden(at: Vector2i, node: MeshInstance3D)
## Emitted when a save cannot give a chunk. It is left out until it is refreshed.
signal failed(message: String)

const SIDE := 16

## The node that the chunks follow. Without one they lie around the origin.
@export var viewer: Node3D
## How many chunks away from the viewer the world is shown.
@export_range(0, 32) var radius := 6
## Materials by a block's name, or by its class: [code]solid[/code], [code]fluid[/code] or
## [code]plant[/code]. Each face has its block's colour, and UVs from 0 to 1.
@export var materials: Dictionary[String, Material] = {}
## Whether solid blocks get a [StaticBody3D].
@export var collisions := true

## The world to show.
var world: MapwrightWorld:
	set(value):
		world = value
		_tasks.clear()
		_nodes.keys().map(_hide)
		_wanted.clear()

## Null for a chunk that failed.
var _nodes: Dictionary[Vector2i, MeshInstance3D] = {}
var _tasks: Dictionary[Vector2i, MapwrightTask] = {}
## Nearest first.
var _wanted: Array[Vector2i] = []
var _wanted_radius := 0
var _plain := {"solid": _coloured(1.0), "plant": _coloured(1.0), "fluid": _coloured(0.75)}


func _process(_delta: float) -> void:
	if not world:
		return
	var centre := chunk_at(to_local(viewer.global_position)) if viewer else Vector2i.ZERO
	if _wanted.is_empty() or _wanted[0] != centre or _wanted_radius != radius:
		_move_to(centre)
	for at in _wanted:
		if _tasks.size() >= OS.get_processor_count():
			break
		if at not in _nodes and at not in _tasks:
			_load(at)


func _exit_tree() -> void:
	for task: MapwrightTask in _tasks.values():
		task.wait()


## The chunk that holds a place.
static func chunk_at(place: Vector3) -> Vector2i:
	return Vector2i(floori(place.x / SIDE), floori(place.z / SIDE))


## Meshes again whatever shows a block, after it was changed in a save.
func refresh(block: Vector3i) -> void:
	var touched := {}
	for step: Vector3i in [Vector3i.LEFT, Vector3i.RIGHT, Vector3i.FORWARD, Vector3i.BACK]:
		touched[chunk_at(block + step)] = true
	for at: Vector2i in touched:
		if at in _nodes or at in _tasks:
			_load(at)


func _move_to(centre: Vector2i) -> void:
	_wanted.clear()
	_wanted_radius = radius
	for x in range(-radius, radius + 1):
		for z in range(-radius, radius + 1):
			if x * x + z * z <= radius * radius:
				_wanted.append(centre + Vector2i(x, z))
	_wanted.sort_custom(
		func(a: Vector2i, b: Vector2i) -> bool: return centre.distance_to(a) < centre.distance_to(b)
	)
	# The margin spares a viewer who turns back from loading the same chunks again.
	for at: Vector2i in _nodes.keys() + _tasks.keys():
		if centre.distance_to(at) > radius + 1:
			_tasks.erase(at)
			_hide(at)


func _load(at: Vector2i) -> void:
	var task := MapwrightTask.run(world.mesh_chunk.bind(at, PackedStringArray(materials.keys())))
	_tasks[at] = task
	var meshed: Dictionary = await task.finished
	if _tasks.get(at) != task:
		return
	_tasks.erase(at)
	_hide(at)
	if task.error:
		_nodes[at] = null
		failed.emit(task.error.text)
		return
	var node := _node_of(meshed)
	node.position = Vector3(at.x, 0, at.y) * SIDE
	_nodes[at] = node
	add_child(node)
	chunk_shown.emit(at, node)


func _hide(at: Vector2i) -> void:
	var node: MeshInstance3D = _nodes.get(at)
	_nodes.erase(at)
	if node:
		chunk_hidden.emit(at, node)
		node.queue_free()


func _node_of(meshed: Dictionary) -> MeshInstance3D:
	var mesh := ArrayMesh.new()
	for surface: String in meshed.surfaces:
		var index := mesh.get_surface_count()
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, meshed.surfaces[surface])
		mesh.surface_set_name(index, surface)
		mesh.surface_set_material(index, materials.get(surface, _plain.get(surface)))
	var node := MeshInstance3D.new()
	node.mesh = mesh
	if collisions and meshed.faces:
		var shape := ConcavePolygonShape3D.new()
		shape.set_faces(meshed.faces)
		var body := StaticBody3D.new()
		body.shape_owner_add_shape(body.create_shape_owner(body), shape)
		node.add_child(body)
	return node


static func _coloured(opacity: float) -> Material:
	var material := StandardMaterial3D.new()
	material.vertex_color_use_as_albedo = true
	material.vertex_color_is_srgb = true
	material.albedo_color.a = opacity
	if opacity < 1:
		material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
		material.cull_mode = BaseMaterial3D.CULL_DISABLED
	return material
