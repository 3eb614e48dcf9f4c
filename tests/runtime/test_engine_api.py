"""Classes, singletons, enums and functions."""

import godot
import pytest
from godot import Control, Key, Node, Node2D, Node3D, Vector2, Vector3

from tests.runtime.support import in_tree


def test_properties_methods_and_defaults():
    node = in_tree(Node3D.new())
    node.position = Vector3(1, 2, 3)
    node.translate(Vector3.UP)
    node.name = "Größe 猫"
    assert (node.position, node.name, node.get_child_count()) == (Vector3(1, 3, 3), "Größe 猫", 0)
    assert type(node.name) is str and isinstance(node, Node)


def test_keyword_arguments():
    parent = in_tree(Node())
    parent.add_child(Node(), internal=Node.INTERNAL_MODE_BACK)
    assert (parent.get_child_count(), parent.get_child_count(include_internal=True)) == (0, 1)
    assert godot.lerpf(from_=0, to=10, weight=0.5) == 5


def test_indexed_and_privately_bound_properties():
    control = in_tree(Control())
    control.offset_left, control.anchor_right = 3, 0.5
    assert (control.get_offset(godot.SIDE_LEFT), control.anchor_right) == (3, 0.5)
    control.anchor_right = 0
    control.position = Vector2(4, 5)
    assert control.position == Vector2(4, 5)


def test_static_and_variadic_methods():
    assert godot.Image.create_empty(4, 2, False, godot.Image.FORMAT_RGB8).get_width() == 4
    assert godot.Color.from_hsv(0, 1, 1) == godot.Color.RED
    assert in_tree(Node()).call("is_class", "Node") is True
    assert godot.max(1, 5, 3) == 5
    assert godot.str(1, "a") == "1a"


def test_singletons_are_instances():
    assert godot.Engine.get_version_info()["major"] == 4
    assert godot.Input is godot.Engine.get_singleton("Input")
    assert not hasattr(godot, "EditorInterface")


def test_enums_are_constants_and_classes():
    assert Key.KEY_A == godot.KEY_A == 65 and Key(65).name == "KEY_A"
    assert Node.ProcessMode.PROCESS_MODE_ALWAYS == Node2D.PROCESS_MODE_ALWAYS == 3
    assert Control.SizeFlags.SIZE_FILL | Control.SIZE_EXPAND == Control.SIZE_EXPAND_FILL
    assert godot.typeof(1) == godot.Variant.Type.TYPE_INT
    assert Vector3.Axis.AXIS_Z == Vector3.AXIS_Z == 2


def test_star_import_hides_none_of_pythons_own_names():
    names = {}
    exec("from godot import *", names)
    assert {"Node3D", "exposed", "Vector3", "KEY_A", "lerpf", "Input"} <= set(names)
    assert not {"print", "str", "min", "round", "globals"} & set(names)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda n: n.translate("up"), "Node3D.translate\\(\\) argument 'offset': expected Vector3"),
        (lambda n: n.translate(), "missing the argument 'offset'"),
        (lambda n: n.get_child_count(1, 2), "too many arguments"),
        (lambda n: n.get_child_count(deep=True), "no argument 'deep'"),
        (lambda n: n.get_child(1.5), "expected int, got float"),
        (lambda n: n.add_child(godot.Resource()), "expected Node, got Resource"),
        (lambda n: n.add_child(None), "expected Node, got None"),
        (lambda n: setattr(n, "position", None), "expected Vector3, got None"),
        (lambda n: setattr(n, "name", 3), "expected str, got int"),
        (lambda n: godot.var_to_str([object()]), "cannot save or send a Python object"),
        (lambda n: Node2D.get_position(n), "cannot be called on"),
        (lambda n: godot.CanvasItem(), "does not let scripts create a CanvasItem"),
        (lambda n: Node(1), "takes no arguments"),
        (lambda n: godot.Resource().free(), "reference-counted"),
        (lambda n: godot.Input.free(), "singleton"),
    ],
)
def test_a_wrong_argument_raises_type_error(mistake, message):
    with pytest.raises(TypeError, match=message):
        mistake(in_tree(Node3D()))


def test_an_integer_too_large_for_the_engine_is_refused():
    with pytest.raises(OverflowError):
        in_tree(Node()).set_meta("big", 2**70)


def test_a_misspelt_attribute_raises():
    node = in_tree(Node3D())
    with pytest.raises(AttributeError, match="postion"):
        _ = node.postion
    with pytest.raises(AttributeError, match="postion"):
        node.postion = Vector3()


def test_changing_a_temporary_copy_raises():
    node = in_tree(Node3D())
    with pytest.raises(TypeError, match="is a copy"):
        node.position.x = 1
    with pytest.raises(TypeError, match="is a copy"):
        node.position.x += 1


def test_load_names_what_is_wrong():
    with pytest.raises(FileNotFoundError, match=r"res://nothing\.tscn"):
        godot.load("res://nothing.tscn")
    with pytest.raises(TypeError, match="is a PackedScene, not a Texture2D"):
        godot.load("res://samples/gadget.tscn", godot.Texture2D)
