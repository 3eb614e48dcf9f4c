@tool
extends EditorPlugin
## Closes the editor, after saying why, when the Python addon has not been built.
## It is GDScript because no Python can run then. A scene saved in that state would lose its
## scripts, so the only way on is to quit without saving.

const ADVICE := """The Python addon is not built yet, so this project's scripts cannot load.

Close the editor, and run this in the project's folder:

    python3 run.py edit

It builds the addon and opens the editor again. No file has been changed."""


func _ready() -> void:
	if "py" in ResourceLoader.get_recognized_extensions_for_type("Script"):
		return
	printerr(ADVICE)
	if DisplayServer.get_name() != "headless":
		_show_advice()


func _show_advice() -> void:
	var dialog := AcceptDialog.new()
	dialog.title = "Build the Python addon first"
	dialog.dialog_text = ADVICE
	dialog.ok_button_text = "Close the Editor"
	dialog.confirmed.connect(get_tree().quit)
	dialog.canceled.connect(get_tree().quit)
	EditorInterface.popup_dialog_centered(dialog)
