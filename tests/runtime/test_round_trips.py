"""Every Variant type goes to GDScript and comes back equal, and of the same type."""

import godot
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.runtime.support import peer  # noqa: F401

reals = st.floats(allow_nan=False, width=32)
int32s = st.integers(-(2**31), 2**31 - 1)
int64s = st.integers(-(2**63), 2**63 - 1)
# The engine's strings end at NUL, and hold no half of a surrogate pair.
texts = st.text(st.characters(exclude_categories=["Cs"], min_codepoint=1))


def made_of(name, part, count):
    return st.builds(getattr(godot, name), *[part] * count)


def packed(name, item):
    return st.lists(item, max_size=5).map(getattr(godot, f"Packed{name}Array"))


vector2s, vector3s, vector4s = (made_of(f"Vector{size}", reals, size) for size in (2, 3, 4))
bases, colors = made_of("Basis", vector3s, 3), made_of("Color", reals, 4)
plain = st.none() | st.booleans() | int64s | texts | vector3s
VALUES = {
    "NIL": st.none(),
    "BOOL": st.booleans(),
    "INT": int64s,
    "FLOAT": st.floats(allow_nan=False),
    "STRING": texts,
    "VECTOR2": vector2s,
    "VECTOR2I": made_of("Vector2i", int32s, 2),
    "RECT2": made_of("Rect2", reals, 4),
    "RECT2I": made_of("Rect2i", int32s, 4),
    "VECTOR3": vector3s,
    "VECTOR3I": made_of("Vector3i", int32s, 3),
    "TRANSFORM2D": made_of("Transform2D", vector2s, 3),
    "VECTOR4": vector4s,
    "VECTOR4I": made_of("Vector4i", int32s, 4),
    "PLANE": made_of("Plane", reals, 4),
    "QUATERNION": made_of("Quaternion", reals, 4),
    "AABB": made_of("AABB", vector3s, 2),
    "BASIS": bases,
    "TRANSFORM3D": st.builds(godot.Transform3D, bases, vector3s),
    "PROJECTION": made_of("Projection", vector4s, 4),
    "COLOR": colors,
    "STRING_NAME": texts.map(godot.StringName),
    "NODE_PATH": st.from_regex(r"/?\w+(/\w+){0,2}(:\w+)?", fullmatch=True).map(godot.NodePath),
    "RID": int64s.map(godot.rid_from_int64),
    "OBJECT": st.sampled_from(["Resource", "Image"]).map(godot.ClassDB.instantiate),
    "CALLABLE": st.just(len) | st.builds(godot.Callable, st.just(godot.OS), st.just("get_name")),
    "SIGNAL": st.builds(godot.Signal, st.just(godot.Input), texts),
    "DICTIONARY": st.dictionaries(int64s | texts, plain, max_size=4).map(godot.Dictionary),
    "ARRAY": st.lists(st.recursive(plain, st.lists, max_leaves=5), max_size=4).map(godot.Array),
    "PACKED_BYTE_ARRAY": packed("Byte", st.integers(0, 255)),
    "PACKED_INT32_ARRAY": packed("Int32", int32s),
    "PACKED_INT64_ARRAY": packed("Int64", int64s),
    "PACKED_FLOAT32_ARRAY": packed("Float32", reals),
    "PACKED_FLOAT64_ARRAY": packed("Float64", st.floats(allow_nan=False)),
    "PACKED_STRING_ARRAY": packed("String", texts),
    "PACKED_VECTOR2_ARRAY": packed("Vector2", vector2s),
    "PACKED_VECTOR3_ARRAY": packed("Vector3", vector3s),
    "PACKED_COLOR_ARRAY": packed("Color", colors),
    "PACKED_VECTOR4_ARRAY": packed("Vector4", vector4s),
}


@pytest.mark.parametrize("name", [each.name[5:] for each in godot.Variant.Type][:-1])
def test_a_value_returns_unchanged(peer, name):
    @settings(max_examples=40, derandomize=True, deadline=None, database=None)
    @given(VALUES[name])
    def check(value):
        assert peer.type_of(value) == getattr(godot, f"TYPE_{name}")
        returned = peer.echo(value)
        assert returned == value
        assert type(returned) is (str if name == "STRING_NAME" else type(value))

    check()
