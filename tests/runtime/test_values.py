"""The built-in types."""

import copy
import pickle
from collections.abc import MutableMapping, MutableSequence

import godot
import numpy
import pytest
from godot import (
    Array,
    Basis,
    Color,
    Dictionary,
    NodePath,
    PackedByteArray,
    PackedFloat32Array,
    PackedVector3Array,
    Transform3D,
    Vector2,
    Vector2i,
    Vector3,
)


def test_operators():
    a, b = Vector3(1, 2, 3), Vector3(4, 5, 6)
    assert (a + b, b - a, a * b) == (Vector3(5, 7, 9), Vector3(3, 3, 3), Vector3(4, 10, 18))
    assert a * 2 == 2 * a == 2.0 * a == a / 0.5 == numpy.float32(2) * a == Vector3(2, 4, 6)
    assert (-a, abs(-a), a < b, a != b) == (Vector3(-1, -2, -3), a, True, True)
    assert Vector2i(7, 9) % 4 == Vector2i(3, 1) and Vector2i(1, 2) * 0.5 == Vector2(0.5, 1)
    assert Transform3D(Basis(), b) * a == a + b
    assert Color(0.25, 0.5, 1, 1) * Color(2, 1, 0, 1) == Color(0.5, 0.5, 0, 1)
    assert a != Vector2(1, 2) and a != "text"
    with pytest.raises(TypeError):
        a + Vector2()


def test_integer_vectors_divided_by_zero_raise():
    for divisor in (0, Vector2i(1, 0)):
        with pytest.raises(ZeroDivisionError):
            Vector2i(1, 2) / divisor


def test_members_constants_and_methods():
    up = Vector3.UP
    up.y = 5
    assert (Vector3.UP.y, up.length(), tuple(up), up[1]) == (1, 5, (0, 5, 0), 5)
    assert Vector3(y=2) == Vector3(0, 2, 0)
    assert Color("#ff0000") == Color.RED and Color(Color.RED, 0.5).a == 0.5
    assert godot.String("cozy_cat").capitalize() == "Cozy Cat"
    assert NodePath("a/b:c").get_subname(0) == "c" and NodePath("a") == "a"


def test_values_print_hash_copy_and_pickle():
    value = Vector3(1, 2.5, 3)
    assert repr(value) == "Vector3(1, 2.5, 3)"
    assert {value: 1}[Vector3(1, 2.5, 3)] == 1
    assert copy.copy(value) == pickle.loads(pickle.dumps(value)) == value
    assert copy.copy(value) is not value


def test_an_array_acts_like_a_list():
    array = Array([1, "two", [3]])
    array.extend([4.0, None])
    array[0] += 1
    del array[1]
    assert array == [2, [3], 4.0, None] and isinstance(array, MutableSequence)
    assert (array[-1], array[1:3], array.pop(), array.index(4.0)) == (None, [[3], 4.0], None, 2)
    assert 2 in array and list(reversed(array)) == [4.0, [3], 2]
    with pytest.raises(IndexError):
        array[3]


def test_a_dictionary_acts_like_a_dict():
    dictionary = Dictionary({"a": 1, Vector2i(1, 2): None})
    dictionary.update(b=2)
    assert dict(dictionary) == {"a": 1, Vector2i(1, 2): None, "b": 2}
    assert (dictionary.pop("a"), dictionary.get("a", 5), "a" in dictionary) == (1, 5, False)
    assert isinstance(dictionary, MutableMapping) and dictionary[Vector2i(1, 2)] is None
    with pytest.raises(KeyError):
        dictionary["a"]


def test_a_list_that_holds_itself_is_refused():
    endless = []
    endless.append(endless)
    with pytest.raises(RecursionError):
        Array(endless)


def test_packed_arrays_share_memory_with_numpy():
    points = PackedVector3Array([Vector3(1, 2, 3), Vector3(4, 5, 6)])
    view = numpy.asarray(points)
    assert (view.shape, view.dtype) == ((2, 3), numpy.float32)
    view[1, 0] = 9
    assert points[1] == Vector3(9, 5, 6)
    assert bytes(PackedByteArray(b"purr")) == b"purr"
    assert PackedVector3Array(view * 2)[0] == Vector3(2, 4, 6)


def test_a_viewed_array_cannot_move_or_change_a_copy():
    numbers = PackedFloat32Array([1, 2])
    with memoryview(numbers) as view:
        held = Array([numbers])
        view[0] = 7
        with pytest.raises(BufferError):
            numbers.resize(1000)
    numbers.resize(3)
    assert (list(numbers), list(held[0])) == ([7, 2, 0], [1, 2])


def test_numpy_arrays_and_scalars_reach_the_engine():
    assert Array([numpy.int32(3), numpy.float32(0.5), numpy.bool_(True)]) == [3, 0.5, True]
    assert type(Array([numpy.zeros(2, numpy.float32)])[0]) is PackedFloat32Array
