class_name MapwrightChunks
extends Node3D
## Shows the chunks of a world around a node, nearest first. They are made off the main thread.

## Emitted when a whole chunk has come into view or has been meshed again.
signal chunk_shown(at: Vector2i, node: MeshInstance3D)
## Emitted just before a whole chunk's node is freed.
signal chunk_hidden(at: Vector2i, node: MeshInstance3D)
## Emitted when a save cannot give a chunk. It is left out until it is refreshed.
signal failed(message: String)

const SIDE := 16
## After so many microseconds of a frame, no further update is begun.
const FRAME_SHARE := 2000

const _SHADERS := {
	"solid": preload("solid.gdshader"),
	"cutout": preload("solid.gdshader"),
	"plant": preload("plant.gdshader"),
	"clear": preload("clear.gdshader"),
	"fluid": preload("fluid.gdshader"),
}

## The node that the chunks follow. Without one they lie around the origin.
@export var viewer: Node3D
## How many chunks away from the viewer they are whole.
@export_range(0, 32) var radius := 6
## How many blocks away coarse chunks reach. With 0 there are none.
@export_range(0, 16384) var distance := 0
## The most memory for all that is shown. Beyond it, the farthest chunks are left out.
@export var megabytes := 2048
## Materials by a block's name, or by its surface: [code]solid[/code], [code]cutout[/code],
## [code]plant[/code], [code]clear[/code] or [code]fluid[/code]. Textures must repeat. In a shader,
## [code]UV2[/code] holds the sky light and the block light, and [code]CUSTOM0.r[/code] the ambient
## occlusion. For a fluid's flow, see [code]fluid.gdshader[/code].
@export var materials: Dictionary[String, Material] = {}
## Whether solid blocks get a [StaticBody3D].
@export var collisions := true
## How many chunks away from the viewer they do. Each costs the main thread some milliseconds.
@export_range(0, 64) var collision_radius := 64

## The world to show.
var world: MapwrightWorld

var _stream: MapwrightStream
## The world and the settings that the stream was made with.
var _settings := []
## By x, scale and z.
var _nodes: Dictionary[Vector3i, MeshInstance3D] = {}
## The triangles of the whole chunks that have no body yet.
var _faces: Dictionary[Vector3i, PackedVector3Array] = {}
var _plain: Dictionary[String, Material] = {}


func _init() -> void:
	for surface: String in _SHADERS:
		var material := ShaderMaterial.new()
		material.shader = _SHADERS[surface]
		_plain[surface] = material


func _process(_delta: float) -> void:
	var deadline := Time.get_ticks_usec() + FRAME_SHARE
	_follow_settings()
	if not _stream:
		return
	_stream.set_viewers([_place()])
	for id: Vector3i in _faces.keys().filter(_is_within_reach):
		if Time.get_ticks_usec() < deadline:
			_add_body(id)
	while _stream and Time.get_ticks_usec() < deadline:
		var update := _stream.poll()
		if not update:
			break
		update.hide.map(_hide)
		update.show.map(_show)
		for id: Vector3i in update.failed:
			_hide(id)
			failed.emit(update.failed[id].text)


## The chunk that holds a place.
static func chunk_at(place: Vector3) -> Vector2i:
	return Vector2i(floori(place.x / SIDE), floori(place.z / SIDE))


## Whether all that the viewer needs is shown.
func is_settled() -> bool:
	return _stream != null and _stream.is_settled()


## Whether the chunk that holds a place is shown, with its body if there are to be any.
func is_ready_at(place: Vector3) -> bool:
	var at := chunk_at(place)
	return Vector3i(at.x, 1, at.y) in _nodes and Vector3i(at.x, 1, at.y) not in _faces


## Meshes again whatever shows a block. Edits of this program need no call.
func refresh(block: Vector3i) -> void:
	if _stream:
		_stream.refresh(block)


func _place() -> Vector3:
	return to_local(viewer.global_position) if viewer else Vector3.ZERO


func _follow_settings() -> void:
	var options := {
		"radius": radius, "distance": distance, "megabytes": megabytes, "collisions": collisions
	}
	var settings := [world, options, materials.keys()]
	if settings != _settings:
		_settings = settings
		_nodes.keys().map(_hide)
		_stream = world.create_stream(options, materials.keys()) if world else null


func _show(view: MapwrightView) -> void:
	_hide(view.id)
	var mesh := ArrayMesh.new()
	var surfaces := view.get_surfaces()
	for surface: String in surfaces:
		var index := mesh.get_surface_count()
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, surfaces[surface])
		mesh.surface_set_name(index, surface)
		mesh.surface_set_material(index, _material_of(surface))
	var node := MeshInstance3D.new()
	node.mesh = mesh
	node.position = view.origin
	_nodes[view.id] = node
	add_child(node)
	if view.id.y > 1:
		node.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
		return
	var faces := view.get_faces()
	if faces:
		_faces[view.id] = faces
		if _is_within_reach(view.id):
			_add_body(view.id)
	chunk_shown.emit(Vector2i(view.id.x, view.id.z), node)


func _hide(id: Vector3i) -> void:
	var node: MeshInstance3D = _nodes.get(id)
	_nodes.erase(id)
	_faces.erase(id)
	if node:
		if id.y == 1:
			chunk_hidden.emit(Vector2i(id.x, id.z), node)
		node.queue_free()


func _material_of(surface: String) -> Material:
	var like := "solid" if surface == "cutout" else surface
	return materials.get(surface, materials.get(like, _plain.get(surface)))


func _is_within_reach(id: Vector3i) -> bool:
	return chunk_at(_place()).distance_to(Vector2i(id.x, id.z)) <= collision_radius


func _add_body(id: Vector3i) -> void:
	var shape := ConcavePolygonShape3D.new()
	shape.set_faces(_faces[id])
	_faces.erase(id)
	var body := StaticBody3D.new()
	body.shape_owner_add_shape(body.create_shape_owner(body), shape)
	_nodes[id].add_child(body)
