"""Python scripts in the real editor. scripting_steps.py does what these tests judge."""

import pytest

from tests.editor.drive import Sightings
from tests.runtime.scratch import SETTINGS, Scratch, scene

pytestmark = pytest.mark.slow  # The script editor needs a window.

LAMP = '''\
import enum

from godot import Color, Node2D, Texture2D, export, exposed, signal
from godot.classes import Shade

Mood = enum.Enum("Mood", "CALM BRIGHT")


@exposed
class Lamp(Node2D):
    # A note
    glow = export(float, default=1.0, range=(0, 5, 0.5))
    """How far the light reaches."""
    tint = export(Color)
    mood = export(Mood)
    bulb = export(Texture2D)
    shade = export(Shade, group="Looks")
    lit = signal(level=int)

    def _ready(self) -> None:
        self.set_meta("ran", True)
        blow()


def blow() -> None:
    raise RuntimeError("the fuse has blown")
'''
TOOL = """\
from godot import Node, exposed


@exposed(tool=True)
class Tool(Node):
    def _process(self, delta: float) -> None:
        self.set_meta("ran", "first")
"""
SHADE = """\
from cloth import weave
from godot import Resource, exposed


@exposed(class_name="Shade")
class Shade(Resource):
    pass
"""
NODES = """glow = 2.0

[node name="Tool" type="Node" parent="."]
script = ExtResource("2")

[node name="Bare" type="Sprite2D" parent="."]
"""


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    tool = '\n[ext_resource type="Script" path="res://tool.py" id="2"]\n\n[node'
    files = {
        "project.godot": SETTINGS + '[editor]\nrun/main_run_args="--headless"\n',
        "main.tscn": scene("lamp.py", "Node2D").replace("\n[node", tool) + NODES,
        "lamp.py": LAMP,
        "tool.py": TOOL,
        "shade.py": SHADE,
        "cloth.py": "def weave():\n    return 1\n",
    }
    scratch = Scratch(tmp_path_factory.mktemp("editor"), files)
    return Sightings(scratch, "tests.editor.scripting_steps", render=True)


def test_only_tool_scripts_run(seen):
    assert seen["scripts_that_run"] == {"lamp": False, "tool": "first"}


def test_exports_show_with_their_hints_and_docstrings(seen):
    assert seen["inspector"]["editors"] == {
        "glow": "EditorPropertyFloat",
        "tint": "EditorPropertyColor",
        "mood": "EditorPropertyEnum",
        "bulb": "EditorPropertyResource",
    }
    assert seen["inspector"]["range"] == [0, 5, 2]
    assert "How far the light reaches." in seen["inspector"]["help"]


def test_an_edited_export_survives_save_and_reopen(seen):
    assert "glow = 4.5" in seen["inspector"]["stored"] and "tint" not in seen["inspector"]["stored"]
    assert seen["inspector"]["reopened"] == 4.5


def test_keywords_comments_strings_and_engine_classes_have_their_own_colours(seen):
    assert len(set(seen["highlighting"].values())) == 5


def test_a_syntax_error_is_marked_at_its_line_without_running_the_file(seen):
    assert seen["syntax_error"] == {"lines": [4], "ran": False}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Sprite2", "Sprite2D"),
        ("self.global_posi", "global_position"),
        ("Vector2.ZE", "ZERO"),
        ("Input.is_action_j", "is_action_just_pressed"),
        ("self.glo", "glow"),
        ("self.bulb.get_wi", "get_width"),
    ],
)
def test_names_are_completed(seen, typed, name):
    assert name in seen["completion"][typed][:5]


def test_looking_up_an_engine_name_opens_its_help(seen):
    assert seen["definition"]["page"] == "Object"


def test_a_global_class_is_offered_for_creation_and_alone_for_its_export(seen):
    assert seen["global_class"]["allowed"] == ["Shade"]
    assert any(text.split()[0] == "Shade" for text in seen["global_class"]["offered"])


def test_a_module_that_another_program_edits_reaches_its_importers(seen):
    assert seen["editing_elsewhere"]["woven"] == 2


def test_a_breakpoint_in_the_gutter_stops_the_game_and_shows_its_members(seen):
    assert "Members/glow" in seen["debugger"]["variables"]


def test_saving_reloads_refreshes_the_inspector_and_keeps_spaces(seen):
    assert seen["saving_reloads"]["values"] == [12, 4.5]
    assert "\t" not in seen["saving_reloads"]["file"]


def test_a_broken_script_keeps_its_nodes_values(seen):
    assert "glow = 4.5" in seen["broken_script"]["stored"]
    assert seen["broken_script"]["mended"] == 4.5


def test_connecting_a_signal_writes_a_method_inside_the_class(seen):
    method = "blow()\n\n    def _on_lit(self, level: int) -> None:\n        pass\n\n\ndef blow"
    assert method in seen["connecting_a_signal"]["file"]
    assert 'signal="lit" from="." to="." method="_on_lit"' in seen["connecting_a_signal"]["stored"]


def test_attach_script_offers_python_with_a_template(seen):
    attached = seen["attach_script"]
    assert (attached["path"], attached["base"]) == ("res://bare.py", "Sprite2D")
    assert "@exposed\nclass Bare(Sprite2D):\n    def _ready(self)" in attached["file"]


def test_an_exception_in_the_running_game_appears_in_the_debugger(seen):
    line = LAMP.count("\n") + 4  # the export and the method that the steps added
    rows = seen["debugger"]["rows"]
    assert any(f"lamp.py:{line}" in row for row in rows), rows
    assert seen["debugger"]["is_playing"]


def test_the_editor_reports_nothing_but_the_planted_mistakes(seen):
    planted = ("SyntaxError: expected ':'", "the fuse has blown")
    problems = [each for each in seen.problems if not any(p in each for p in planted)]
    assert (seen.result.returncode, problems) == (0, [])
