"""What the script editor is told to offer, and where it is told to go."""

import godot
import pytest
from godot import ScriptLanguageExtension as Language
from godot._editor import completion

CARET = "\uffff"
PATH = "res://samples/draft.py"
DRAFT = """\
import json
from godot import KEY_A, Input, Label, Node2D, Timer, Vector2, clampf, export, exposed, load, onready, signal
from samples.gadget import Gadget

open("ran.txt", "w")

@exposed
class Draft(Node2D):
    label = onready(Label, "Label")
    gadget = onready(Gadget, "Gadget")
    reach = export(Vector2)
    moved = signal()

    def _ready(self):
        timer = Timer.new()
        {}
"""  # noqa: E501


def complete(typed):
    return completion.complete(DRAFT.format(typed + CARET), PATH)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("self.glo", "global_position"),
        ("self.", "reach"),
        ("self.reach.", "normalized"),
        ("self.moved.", "emit"),
        ("self.label.get_theme_font('font').", "get_height"),
        ("self.gadget.label.te", "text"),
        ("self.gadget.", "double_later"),
        ("self.get_tree().create_timer(1).", "timeout"),
        ("(self.position + Vector2.UP).", "angle"),
        ("timer.", "wait_time"),
        ("load('res://a.tscn', Gadget).", "tints"),
        ("Input.", "is_action_pressed"),
        ("Color.", "RED"),
        ("json.", "dumps"),
        ("self.label.text.", "startswith"),
        ("from samples.gadget import ", "Size"),
        ("Sprite2", "Sprite2D"),
        ("pass\n    def _phys", "_physics_process"),
    ],
)
def test_completion_follows_types(typed, name):
    offered = [each["display"] for each in complete(typed)["options"]]
    assert name in offered
    assert "." not in typed or "Sprite2D" not in offered
    assert not godot.FileAccess.file_exists("res://ran.txt")


def test_a_comment_gets_no_offers_and_a_call_shows_its_arguments():
    assert complete("# self.")["options"] == []
    assert f"{CARET}force_readable_name" in complete("self.add_child(timer, ")["call_hint"]


def look_up(text):
    """The symbol is the word around the bar."""
    before, after = text.split("|")
    symbol = before.rpartition(".")[2].rpartition(" ")[2] + after.partition("(")[0]
    return completion.look_up(DRAFT.format(before + CARET + after), symbol, PATH)


@pytest.mark.parametrize(
    ("text", "kind", "page"),
    [
        ("self.label.te|xt", "CLASS_PROPERTY", ["Label", "text"]),
        ("self.gadget.add_ch|ild()", "CLASS_METHOD", ["Node", "add_child"]),
        ("timer.time|out", "CLASS_SIGNAL", ["Timer", "timeout"]),
        ("Vector2.U|P", "CLASS_CONSTANT", ["Vector2", "UP"]),
        ("Input.get_ax|is()", "CLASS_METHOD", ["Input", "get_axis"]),
        ("Tim|er", "CLASS", ["Timer", None]),
        ("Inp|ut", "CLASS", ["Input", None]),
        ("cla|mpf()", "CLASS_METHOD", ["@GlobalScope", "clampf"]),
        ("KEY|_A", "CLASS_CONSTANT", ["@GlobalScope", "KEY_A"]),
        ("pass\n    def _pro|cess(self): ...", "CLASS_METHOD", ["Node", "_process"]),
    ],
)
def test_an_engine_name_leads_to_its_help(text, kind, page):
    found = look_up(text)
    assert found["type"] == getattr(Language, f"LOOKUP_RESULT_{kind}")
    assert [found["class_name"], found.get("class_member")] == page


def test_a_scripts_name_leads_to_its_line():
    found = look_up("self.gadget.on_pres|sed()")
    lines = found["script"].source_code.splitlines()
    assert lines[found["location"] - 1] == "    def on_pressed(self):"
    own = look_up("self.rea|ch")
    assert (own["script"], own["location"]) == (None, 11)
    assert look_up("self.unkn|own")["result"] == godot.ERR_CANT_RESOLVE
