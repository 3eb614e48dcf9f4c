"""A mistake in a script is reported, and the engine goes on."""

import godot
import pytest
from godot import FreedObjectError, Node, Node2D, is_instance_valid, load
from samples.gadget import Gadget

from tests.runtime.support import frames, gadget, in_tree  # noqa: F401


def with_script(path, node=None):
    node = in_tree(node or Node())
    node.set_script(load(path))
    return node


def test_an_exception_prints_its_file_line_and_source(gadget, expect_error):
    line = Gadget.fail.__code__.co_firstlineno + 1
    expect_error("ValueError: out of order")
    expect_error(f'File "res://samples/gadget.py", line {line}, in fail\n    raise ValueError(')
    expect_error(f"at: fail (res://samples/gadget.py:{line})")
    assert gadget.call("fail") is None
    assert gadget.call("add", 1, 1) == 2


def test_a_failing_handler_does_not_stop_the_next(gadget, expect_error):
    expect_error("out of order")
    gadget.removed.connect(gadget.fail)
    gadget.removed.connect(gadget.on_pressed)
    gadget.removed.emit()
    assert gadget.log[-1] == "pressed"


def test_a_syntax_error_is_reported_and_the_scene_loads(expect_error):
    expect_error("at: <module> (res://broken/syntax.py:5)")
    scene = in_tree(load("res://broken/scene.tscn").instantiate())
    assert scene.get_node("Whole").points == 7


@pytest.mark.parametrize(
    ("name", "message"), [("raises", "RuntimeError: not today"), ("plain", "no @exposed class")]
)
def test_a_file_that_gives_no_class_is_reported(name, message, expect_error):
    expect_error(message)
    assert with_script(f"res://broken/{name}.py").is_inside_tree()


def test_a_failing_init_leaves_a_working_node(expect_error):
    expect_error("ValueError: no start")
    assert with_script("res://broken/init.py").ping() == "pong"


def test_a_script_on_the_wrong_class_is_refused(expect_error):
    expect_error("Gadget extends Node3D, so it cannot be the script of a Node2D")
    assert not with_script("res://samples/gadget.py", Node2D()).has_method("add")


def test_a_stored_value_of_the_wrong_type_is_refused(gadget, expect_error):
    expect_error("Gadget.speed: expected float, got str")
    gadget.set("speed", "fast")
    assert gadget.speed == 1


def test_endless_recursion_through_the_engine_is_stopped(expect_error):
    class Echo(Node):
        def again(self):
            self.call("again")

    expect_error("RecursionError")
    in_tree(Echo()).call("again")


@pytest.mark.parametrize("cls", [Node, Gadget])
def test_a_freed_object_raises(cls):
    node, parent = cls(), in_tree(Node())
    signal = node.renamed
    node.free()
    assert not is_instance_valid(node) and not node and "freed" in repr(node)
    for use in (node.get_name, node.free, lambda: node.name, lambda: parent.add_child(node)):
        with pytest.raises(FreedObjectError):
            use()
    assert signal.get_object() is None


async def test_an_object_that_the_engine_freed_raises(gadget):
    label, held = gadget.label, godot.Array([gadget])
    gadget.queue_free()
    await frames(2)
    with pytest.raises(FreedObjectError, match="this Label has been freed"):
        label.text = "late"
    assert held[0] is None


def test_a_node_cannot_be_freed_under_the_engines_feet():
    class Rash(Node):
        def _ready(self):
            with pytest.raises(RuntimeError, match="queue_free"):
                self.free()
            self.survived = True

    assert in_tree(Rash()).survived
