"""A .py file as a node's script."""

import godot
import pytest
from godot import Color, Label, Node, Node2D, Node3D, PackedScene, ResourceSaver, Vector3, load
from samples.gadget import Gadget, Size
from samples.item import Item
from samples.ticker import Ticker

from tests.runtime.support import frames, gadget, in_tree  # noqa: F401


def test_init_runs_then_stored_values_arrive_then_ready(gadget):
    assert gadget.log == ["init", "age 4", "ready blue"]


def test_get_node_returns_the_python_instance(gadget):
    twin = gadget.get_node("Twin")
    twin.log.append("marked")
    del twin
    assert type(gadget.get_node("Twin")) is Gadget
    assert gadget.get_child(2).log[-1] == "marked"
    assert gadget.get_node("Twin").get_parent() is gadget


def test_exports_arrive_as_python_values(gadget):
    assert type(gadget.color) is str
    assert gadget.size is Size.EXTRA_LARGE
    assert gadget.tints == [Color.RED] and type(gadget.tints) is list
    assert isinstance(gadget.picture, godot.GradientTexture1D)
    assert gadget.partner == gadget.get_node("Caption")
    assert gadget.friends == [gadget.get_node("Button"), gadget.get_node("Twin")]


def test_mutable_defaults_are_per_instance(gadget):
    twin = gadget.get_node("Twin")
    gadget.notes["tags"].append("mine")
    gadget.shared.append(2)
    offset = gadget.offset
    offset.x = 9
    assert (twin.notes, twin.shared, twin.offset) == ({"tags": []}, [1], Vector3(1, 2, 3))
    assert gadget.offset.x == 9


def test_the_engine_sees_exports_with_their_hints(gadget):
    listed = {each["name"]: each for each in gadget.get_property_list()}
    assert (listed["speed"]["hint"], listed["speed"]["hint_string"]) == (1, "0,5,0.1")
    assert listed["size"]["hint_string"] == "Small:1,Extra Large:5"
    assert listed["picture"]["hint"] == godot.PROPERTY_HINT_RESOURCE_TYPE
    assert listed["age"]["type"] == godot.TYPE_INT
    assert "serial" not in listed


def test_a_saved_scene_stores_changed_exports_only(gadget):
    gadget.speed = 2.5
    gadget.notes["tags"].append("kept")
    scene = PackedScene()
    scene.pack(gadget)
    ResourceSaver.save(scene, "user://saved.tscn")
    text = godot.FileAccess.get_file_as_string("user://saved.tscn")
    assert "speed = 2.5" in text and "offset" not in text

    copy = in_tree(load("user://saved.tscn").instantiate())
    assert (copy.speed, copy.age, copy.notes) == (2.5, 4, {"tags": ["kept"]})
    assert copy.friends == [copy.get_node("Button"), copy.get_node("Twin")]


def test_a_duplicate_has_the_script_and_its_exports(gadget):
    copy = in_tree(gadget.duplicate())
    assert (type(copy), copy.color) == (Gadget, "blue")
    assert copy.partner == copy.get_node("Caption")


def test_a_resource_script_saves_and_loads():
    item = Item()
    item.price = 12
    ResourceSaver.save(item, "user://item.tres")
    loaded = load("user://item.tres", Item)
    assert loaded is not item and loaded.price == 12


def test_a_class_makes_nodes_that_have_its_script():
    made = in_tree(Gadget.new(serial=5))
    assert made.serial == 5 and made.get_script() == load("res://samples/gadget.py")
    assert in_tree(load("res://samples/gadget.py").new(6)).serial == 6


def test_a_script_can_be_set_and_removed():
    node = in_tree(Node3D.new())
    node.set_script(load("res://samples/gadget.py"))
    assert type(godot.instance_from_id(node.get_instance_id())) is Gadget
    assert node.add(1, 2) == 3
    node.set_script(None)
    assert type(godot.instance_from_id(node.get_instance_id())) is Node3D
    assert not node.has_method("add")


def test_a_subclass_inherits_exports_signals_and_methods():
    class Better(Gadget):
        extra = godot.export(int, default=2)

    better = in_tree(Better())
    assert (better.get("color"), better.get("extra"), better.call("add", 1)) == ("red", 2, 11)
    assert better.has_signal("moved")
    assert better.get_script().get_base_script() == load("res://samples/gadget.py")


async def test_only_scripts_that_define_process_are_processed(gadget):
    ticker = in_tree(Ticker())
    await frames(3)
    assert ticker.deltas and ticker.deltas[-1] == pytest.approx(1 / 60)
    assert Node.NOTIFICATION_READY in ticker.notifications
    assert not gadget.is_processing()


async def test_a_tween_drives_a_python_property(gadget):
    tween = gadget.create_tween()
    tween.tween_property(gadget, "speed", 3.0, 0.05)
    await tween.finished
    assert gadget.speed == 3.0


def test_onready_finds_and_checks_its_node(gadget):
    assert isinstance(gadget.label, Label)

    class Mistaken(Node):
        missing = godot.onready(Node, "Nowhere")
        wrong = godot.onready(Node2D, "..")

    with pytest.raises(LookupError, match=r"Mistaken\.missing: there is no node at 'Nowhere'"):
        _ = in_tree(Mistaken()).missing
    with pytest.raises(TypeError, match="is a Window, not a Node2D"):
        _ = in_tree(Mistaken()).wrong


def test_dynamic_properties_reach_the_engine():
    class Dynamic(Node):
        stored = 0

        def _get_property_list(self):
            return [{"name": "magic", "type": godot.TYPE_INT}]

        def _get(self, name):
            return self.stored if name == "magic" else None

        def _set(self, name, value):
            if name == "magic":
                self.stored = value * 2
            return name == "magic"

        def __str__(self):
            return "dynamic!"

    node = in_tree(Dynamic())
    node.set("magic", 4)
    node.set("name", "Renamed")
    assert (node.get("magic"), node.name, node.to_string()) == (8, "Renamed", "dynamic!")
    assert "magic" in [each["name"] for each in node.get_property_list()]


def test_autoloads_are_in_globals_even_when_imported_early():
    assert godot.globals.Score.points == 7
    assert godot.globals.Early.points() == 7
    with pytest.raises(AttributeError, match="no autoload named 'Nobody'"):
        _ = godot.globals.Nobody


def test_reloading_keeps_instances_and_their_state():
    source = "from godot import *\n@exposed\nclass Live(Node):\n    def say(self): return {}\n"
    script = godot.PythonScript.new()
    script.source_code = source.format("1")
    assert script.reload() == godot.OK
    node = in_tree(script.new())
    node.kept = 5
    script.source_code = source.format("self.kept") + "    def more(self): pass\n"
    script.reload()
    assert node.call("say") == 5 and node.has_method("more")
