extends Node3D
## A flight over an endless world, from above its spawn point.

const SPEED := 20.0
const HEIGHT := 24

@onready var _camera: Camera3D = $Camera


func _ready() -> void:
	var world := MapwrightRecipe.open("overworld").create_world(7)
	var spawn: Dictionary = await MapwrightTask.run(world.get_spawn).finished
	_camera.position = spawn.at + Vector3i.UP * HEIGHT
	$Chunks.world = world


func _process(delta: float) -> void:
	var way := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	_camera.position += Vector3(way.x, 0, way.y).rotated(Vector3.UP, _camera.rotation.y) * SPEED * delta


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_focus_next"):
		get_tree().change_scene_to_file("res://demo/valley.tscn")
