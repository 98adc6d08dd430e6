extends "suite.gd"
## Catalog holds what bindings/catalogue prints.


func test_the_seed_catalogue_has_its_digests() -> void:
	var lines := OS.get_environment("CATALOGUE").split("\n", false)
	holds(lines.size() > 0, "CATALOGUE is set:")
	var tasks := Array(lines).map(
		func(line): return MapwrightTask.run(digest_of.bind(line.split("\t")))
	)
	for index in lines.size():
		same(tasks[index].wait(), lines[index].get_slice("\t", 2), lines[index])


func digest_of(fields: PackedStringArray) -> String:
	var recipe := MapwrightRecipe.open(fields[0], {"set": fields.slice(3)})
	var options := {"area": Rect2i(-40, -24, 64, 48), "scale": 1, "blocks": true}
	return recipe.generate(fields[1], options if recipe.kind == "world" else {}).get_digest()
