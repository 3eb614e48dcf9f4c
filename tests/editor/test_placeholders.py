"""In the editor a script that is no tool has a placeholder, whose address passes through Python."""

from tests.runtime.scratch import SETTINGS, Scratch, main_script, scene

TOOL = """\
import godot

@godot.exposed(tool=True)
class Inspector(godot.Node):
    def _ready(self):
        node = godot.load("res://lamp.tscn").instantiate()
        print("GLOW", node.get("glow"))
        node.get_script().reload(True)
        node.free()
"""
LAMP = """\
import godot

@godot.exposed
class Lamp(godot.Node):
    glow = godot.export(int, default=7)
"""
ENABLED = '[autoload]\nInspector="*res://inspector.py"\n'


def test_the_editor_gets_a_placeholder_for_a_script_that_is_no_tool(tmp_path):
    files = {"main.py": main_script("pass"), "inspector.py": TOOL, "lamp.py": LAMP}
    files |= {"lamp.tscn": scene("lamp.py"), "project.godot": SETTINGS + ENABLED}
    result = Scratch(tmp_path, files).run("--editor", "--quit-after", "5")
    assert (result.returncode, result.problems) == (0, [])
    assert "GLOW 7" in result.lines
