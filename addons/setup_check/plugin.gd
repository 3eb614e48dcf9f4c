@tool
extends EditorPlugin
## Says what to run when the Python addon has not been built. No Python can run then, hence GDScript.
## A scene saved in that state would lose its scripts, so none may stay open.

# The command comes first, because the import's progress bar covers the dialog's middle.
const ADVICE := """The Python addon is not built yet. Run:  python3 run.py edit

Run it in the project's folder, once this editor has closed.
It builds the addon and opens the editor again.

Until then no script can load. No scene has been changed."""


func _ready() -> void:
	if "py" in ResourceLoader.get_recognized_extensions_for_type("Script"):
		return
	printerr(ADVICE)
	scene_changed.connect(_close_scene, CONNECT_DEFERRED)
	if DisplayServer.get_name() != "headless":
		_show_advice()


func _close_scene(root: Node) -> void:
	if is_instance_valid(root):
		EditorInterface.close_scene()


func _show_advice() -> void:
	var dialog := AcceptDialog.new()
	dialog.title = "Build the Python addon first"
	dialog.dialog_text = ADVICE
	dialog.ok_button_text = "Close the Editor"
	dialog.confirmed.connect(get_tree().quit)
	dialog.canceled.connect(get_tree().quit)
	EditorInterface.popup_dialog_centered(dialog)
