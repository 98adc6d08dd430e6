extends CharacterBody3D
## Walks, jumps and flies.

const WALKING := 5.0
const FLYING := 40.0
## Enough for one block.
const JUMP := 8.2
const GRAVITY := 26.0
const TURN := 0.003

var flies := false


func _physics_process(delta: float) -> void:
	var way := Vector3(_held(KEY_D) - _held(KEY_A), 0, _held(KEY_S) - _held(KEY_W)).normalized()
	if flies:
		position += ($Eye.global_basis * way + Vector3.UP * _held(KEY_SPACE)) * FLYING * delta
		return
	var fall := JUMP if is_on_floor() and _held(KEY_SPACE) else velocity.y - GRAVITY * delta
	velocity = basis * way * WALKING + Vector3.UP * fall
	move_and_slide()


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		rotation.y -= event.relative.x * TURN
		$Eye.rotation.x = clampf($Eye.rotation.x - event.relative.y * TURN, -PI / 2, PI / 2)
	elif event is InputEventKey and event.pressed and not event.echo:
		flies = flies != (event.physical_keycode == KEY_F)


static func _held(key: Key) -> float:
	return 1.0 if Input.is_physical_key_pressed(key) else 0.0
