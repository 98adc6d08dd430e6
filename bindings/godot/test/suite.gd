extends Node
## What the suites share.

var failures := 0


func same(found: Variant, expected: Variant, about := "") -> void:
	if not (typeof(found) == typeof(expected) and found == expected):
		failures += 1
		printerr(
			"%s found %s, expected %s" % [about, str(found).left(400), str(expected).left(400)]
		)


func holds(condition: bool, about := "") -> void:
	same(condition, true, about)


## The error of a call that must fail, which is kept out of the log.
func refusal(work: Callable) -> Dictionary:
	Engine.print_error_messages = false
	var result: Variant = work.call()
	Engine.print_error_messages = true
	holds(not result or is_same(result, FAILED), "a failed call gives nothing:")
	return Mapwright.get_last_error()


func refuses(work: Callable, words: String) -> void:
	var text: String = refusal(work).get("text", "")
	holds(words in text, "`%s` in `%s`:" % [words, text])


## What the command line prints, to either stream.
func mapwright(arguments: PackedStringArray) -> String:
	var output := []
	OS.execute(OS.get_environment("MAPWRIGHT"), arguments, output, true)
	return output[0]
