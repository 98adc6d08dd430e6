@tool
extends EditorPlugin
## An export holds only resources, and images only as textures. This adds the recipes' files as
## they are.

const SETTING := "mapwright/recipe_folders"
const USUAL_FOLDERS: PackedStringArray = ["res://recipes"]

var _exporter := RecipeExporter.new()


func _enter_tree() -> void:
	if not ProjectSettings.has_setting(SETTING):
		ProjectSettings.set_setting(SETTING, USUAL_FOLDERS)
	ProjectSettings.set_initial_value(SETTING, USUAL_FOLDERS)
	ProjectSettings.set_as_basic(SETTING, true)
	add_export_plugin(_exporter)


func _exit_tree() -> void:
	remove_export_plugin(_exporter)


class RecipeExporter:
	extends EditorExportPlugin

	func _get_name() -> String:
		return "Mapwright"

	func _export_begin(
		_features: PackedStringArray, _debug: bool, _path: String, _flags: int
	) -> void:
		for folder: String in ProjectSettings.get_setting(SETTING):
			if DirAccess.dir_exists_absolute(folder):
				_add_folder(folder)
			else:
				push_warning(
					"No recipes are exported from %s, which `%s` names." % [folder, SETTING]
				)

	func _add_folder(folder: String) -> void:
		for file in DirAccess.get_files_at(folder):
			if file.get_extension() not in ["import", "uid"]:
				var path := folder.path_join(file)
				add_file(path, FileAccess.get_file_as_bytes(path), false)
		for inner in DirAccess.get_directories_at(folder):
			_add_folder(folder.path_join(inner))
