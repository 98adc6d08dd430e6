extends SceneTree
## Runs each method named test_ of the suites that follow "--" on the command line.

## Seconds after which a test is taken to await a signal that will never come.
const PATIENCE := 120.0


func _initialize() -> void:
	await process_frame
	var watchdog := Timer.new()
	watchdog.timeout.connect(quit.bind(1))
	root.add_child(watchdog)
	var failures := 0
	for suite_name in OS.get_cmdline_user_args():
		var suite: Node = load("res://test/%s.gd" % suite_name).new()
		root.add_child(suite)
		for method in suite.get_method_list():
			if method.name.begins_with("test_"):
				var before: int = suite.failures
				watchdog.start(PATIENCE)
				await suite.call(method.name)
				await process_frame
				print("ok    " if suite.failures == before else "FAILED", " ", method.name)
		failures += suite.failures
		suite.free()
	quit(1 if failures else 0)
