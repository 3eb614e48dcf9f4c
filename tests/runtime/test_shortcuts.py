"""Reused objects and short call paths change no result."""

import pytest
from godot import Color, FreedObjectError, Node, Node2D, Node3D, Vector2, Vector3, lerpf, signal

from tests.runtime.support import in_tree


def test_a_result_that_is_kept_is_never_overwritten():
    node = in_tree(Node2D())
    kept = []
    for number in range(50):
        node.position = Vector2(number, 0)
        kept.append((node.position, node.position.x, node.position * 2.0, lerpf(0, number, 0.5)))
    assert kept == [(Vector2(n, 0), n, Vector2(2 * n, 0), n / 2) for n in range(50)]


def test_a_passing_copy_is_refused_each_time_and_a_kept_one_never():
    node = in_tree(Node2D())
    for _ in range(50):
        with pytest.raises(TypeError, match="is a copy"):
            node.position.x = 1
        kept = [node.position]
        kept[0].x = 1
    for _ in range(50):
        _ = node.position
    kept[0].y = 2
    assert kept == [Vector2(1, 2)]


def test_a_repeated_call_keeps_its_checks_and_defaults():
    parent = Node3D()
    parent.add_child(Node(), internal=Node.INTERNAL_MODE_BACK)
    for _ in range(3):
        assert (parent.get_child_count(), parent.get_child_count(True)) == (0, 1)
        assert Vector3(3, 0, 0).limit_length() == Vector3.RIGHT
        for wrong in ((), (Vector3.ONE, 1), (1.0,)):
            with pytest.raises(TypeError):
                parent.translate(*wrong)
        with pytest.raises(TypeError, match="cannot be called on"):
            Node3D.translate(Vector3.ONE, Vector3.ONE)
    parent.free()
    with pytest.raises(FreedObjectError):
        parent.get_child_count()


def test_a_colours_channels_are_apart_from_its_other_members():
    colour = Color(0, 0, 0, 1)
    colour.g, colour.b8 = 0.5, 255
    assert (colour.r, colour.g, colour.b, colour.a, colour.v) == (0, 0.5, 1, 1, 1)


def test_each_object_emits_its_own_signal():
    class Bell(Node):
        rung = signal(object)

    first, second, heard = in_tree(Bell()), in_tree(Bell()), []
    first.rung.connect(heard.append)
    for bell, value in ((first, 1), (second, 2), (first, 2**40), (first, -0.5), (first, True)):
        bell.rung.emit(value)
    assert list(map(repr, heard)) == ["1", str(2**40), "-0.5", "True"]
    first.free()
    with pytest.raises(FreedObjectError):
        _ = first.rung
