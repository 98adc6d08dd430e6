extends Node3D
## A small game: walk, dig and place torches in a world that is saved as it changes.

## How far the player's arm reaches, in blocks.
const REACH := 6.0
## The chunk whose data says where the player is.
const HOME := Vector2i.ZERO

@export var save_path := "user://home.save"
@export var recipe := "overworld"
@export var world_seed := "7"

var _save: MapwrightSave
var _world: MapwrightWorld

@onready var _player: CharacterBody3D = $Player
@onready var _eye: Camera3D = $Player/Eye
@onready var _chunks: MapwrightChunks = $Chunks


func _ready() -> void:
	if FileAccess.file_exists(save_path):
		_save = MapwrightSave.open(save_path)
	else:
		_save = MapwrightSave.create(save_path, MapwrightRecipe.open(recipe), world_seed)
	if not _save:
		$Status.text = Mapwright.get_last_error().text
		return
	var world := _save.get_world()
	var left: Variant = world.get_chunk(HOME).get_data()
	if left:
		_player.position = Vector3(left.x, left.y, left.z)
		_player.rotation.y = left.turn
	else:
		var spawn: Dictionary = await MapwrightTask.run(world.get_spawn).finished
		_player.position = Vector3(spawn.at) + Vector3(0.5, 0.0, 0.5)
	_world = world
	_chunks.world = world


func _physics_process(_delta: float) -> void:
	# Nobody falls through ground that has yet to come.
	_player.set_physics_process(_player.flies or _chunks.is_ready_at(_player.position))


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		get_tree().quit()
	elif event is InputEventMouseButton and event.pressed:
		if Input.mouse_mode != Input.MOUSE_MODE_CAPTURED:
			Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
		elif event.button_index == MOUSE_BUTTON_LEFT:
			dig()
		elif event.button_index == MOUSE_BUTTON_RIGHT:
			place_torch()


func _exit_tree() -> void:
	if _world:
		var at := _player.position
		var left := {"x": at.x, "y": at.y, "z": at.z, "turn": _player.rotation.y}
		_world.apply({"chunk_data": {HOME: left}})
	if _save:
		_save.close()


## Takes away the block in sight, with any plant or torch on it.
func dig() -> void:
	var hit := _in_sight()
	if not hit:
		return
	var at := Vector3i((hit.position - hit.normal * 0.01).floor())
	var blocks := {at: _world.get_block_id("air")}
	if at.y < _world.top and _class_at(at + Vector3i.UP) == "plant":
		blocks[at + Vector3i.UP] = blocks[at]
	# The lowest blocks keep the player in the world.
	if at.y > _world.bottom:
		_world.apply({"blocks": blocks})


## Puts a torch before the block in sight.
func place_torch() -> void:
	var hit := _in_sight()
	if not hit:
		return
	var at := Vector3i((hit.position + hit.normal * 0.01).floor())
	if at.y <= _world.top and _class_at(at) in ["air", "plant"]:
		_world.apply({"blocks": {at: _world.get_block_id("torch")}})


func _in_sight() -> Dictionary:
	var end := _eye.global_position - _eye.global_basis.z * REACH
	var ray := PhysicsRayQueryParameters3D.create(_eye.global_position, end)
	ray.exclude = [_player.get_rid()]
	return get_world_3d().direct_space_state.intersect_ray(ray)


func _class_at(at: Vector3i) -> String:
	var chunk := _world.get_chunk(MapwrightChunks.chunk_at(at))
	var name_there := chunk.get_block(Vector3i(at.x & 15, at.y, at.z & 15))
	return _world.blocks[_world.get_block_id(name_there)]["class"]
