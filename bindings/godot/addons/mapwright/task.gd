class_name MapwrightTask
extends RefCounted
## Work that is done off the main thread.
##
## [codeblock]
## var map: MapwrightMap = await MapwrightTask.run(func(): return recipe.generate(7)).finished
## [/codeblock]

## Emitted on the main thread, in a later frame, with what the work returned.
signal finished(result: Variant)

## What the work returned, once it has ended.
var result: Variant
## What [code]Mapwright.get_last_error()[/code] gave when the work ended: empty if all went well.
var error: Dictionary

var _id := -1
var _token := MapwrightCancelToken.new()


## Starts the work. Call this on the main thread.
static func run(work: Callable) -> MapwrightTask:
	var task := MapwrightTask.new()
	task._id = WorkerThreadPool.add_task(task._work.bind(work, work.get_object()))
	_announce(task)
	return task


## Stops the work's long calls, and returns at once. They fail, without logging, with an
## [member error] of the kind [code]canceled[/code]. [signal finished] is still emitted.
func cancel() -> void:
	_token.cancel()


## Whether [method cancel] was called. Work with a long loop of its own can ask this.
func is_canceled() -> bool:
	return _token.is_canceled()


## Blocks until the work has ended, and gives its result.
func wait() -> Variant:
	if _id >= 0:
		WorkerThreadPool.wait_for_task_completion(_id)
		_id = -1
	return result


# A Callable does not keep its object alive, so that is passed along.
func _work(work: Callable, _object: Object) -> void:
	Mapwright.clear_last_error()
	result = _token.run(work)
	error = Mapwright.get_last_error()


# Being static, this holds the task until it has ended, even if nobody else does.
static func _announce(task: MapwrightTask) -> void:
	var tree := Engine.get_main_loop() as SceneTree
	await tree.process_frame
	while task._id >= 0 and not WorkerThreadPool.is_task_completed(task._id):
		await tree.process_frame
	task.finished.emit(task.wait())
