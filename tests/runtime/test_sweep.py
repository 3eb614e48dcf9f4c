"""Every class that can be made, read from Python and from GDScript."""

import keyword

import _godot
import godot
import pytest
from godot import ClassDB, Engine, Node, RefCounted, _api

from tests.runtime.support import peer  # noqa: F401


def creatable():
    """The editor's classes, and a second copy of a server, would upset the engine itself."""
    singletons = list(Engine.get_singleton_list())
    return [
        name
        for name in sorted(ClassDB.get_class_list())
        if ClassDB.can_instantiate(name)
        and ClassDB.class_get_api_type(name) == ClassDB.API_CORE
        and name in _api.packed_classes
        and not any(ClassDB.is_parent_class(name, each) for each in singletons)
    ]


def same(left, right):
    return type(left) is type(right) and (left == right or repr(left) == repr(right))


def test_properties_agree_with_gdscript(peer):
    classes, read, different = creatable(), 0, []
    # The engine complains of many a read from an object that is not set up, in either language.
    Engine.print_error_messages = False
    try:
        for name in classes:
            target = getattr(godot, name)()
            listed = [each["name"] for each in ClassDB.class_get_property_list(name)]
            names = [each for each in listed if is_property(type(target), each)]
            for each, expected in zip(names, peer.read_all(target, names), strict=True):
                value = getattr(target, attribute_name(each))
                read += 1
                if not same(value, expected):
                    different.append(f"{name}.{each}: {value!r}, not {expected!r}")
            if not isinstance(target, RefCounted):
                target.free()
    finally:
        Engine.print_error_messages = True
    assert different == []
    assert len(classes) > 600 and read > 15_000


def attribute_name(name):
    return name + "_" * keyword.iskeyword(name)


def is_property(cls, name):
    return isinstance(getattr(cls, attribute_name(name), None), _godot.Property)


def test_every_method_of_the_api_can_be_described():
    from godot._methods import describe_method

    records = [_api.class_record(name) for name in _api.packed_classes]
    specs = [method[3] for record in records for method in record["methods"]]
    for spec in specs:
        _, _, types, _, _, defaults = describe_method(spec)
        for number, default in zip(types[len(types) - len(defaults) :], defaults, strict=True):
            _godot.convert(default, min(number, _api.VARIANT))
    assert len(specs) > 14_000


@pytest.mark.parametrize("cls", [Node, godot.Control])
def test_every_plain_property_of_a_class_is_an_attribute(cls):
    listed = ClassDB.class_get_property_list(cls.__name__, True)
    names = [each["name"] for each in listed if each["type"] and each["name"].isidentifier()]
    assert [name for name in names if not is_property(cls, name)] == []
