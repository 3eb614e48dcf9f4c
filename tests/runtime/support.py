"""Fixtures for the tests that run in tests/runtime/project."""

import gc

import pytest
from godot import Engine, Node, Performance, load


def tree():
    return Engine.get_main_loop()


async def frames(count=1):
    for _ in range(count):
        await tree().process_frame


def object_count():
    gc.collect()
    return int(Performance.get_monitor(Performance.OBJECT_COUNT))


def in_tree(node):
    tree().root.add_child(node)
    return node


@pytest.fixture
def gadget():
    return in_tree(load("res://samples/gadget.tscn").instantiate())


@pytest.fixture
def peer():
    """A node with a GDScript."""
    node = Node()
    node.set_script(load("res://samples/peer.gd"))
    return in_tree(node)


@pytest.fixture
def typed():
    """A GDScript object with typed containers. Its `run` runs statements, with a target as `it`."""
    return load("res://samples/typed.gd").new()
