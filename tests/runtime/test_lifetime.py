"""Nothing leaks, and nothing dies early."""

import gc
import sys
import weakref

import pytest
from godot import OS, Array, Input, InputEventKey, Node, Node3D, Resource
from samples.gadget import Gadget
from samples.item import Item
from samples.ticker import Ticker

from tests.runtime.support import frames, in_tree, object_count

COUNT, PER_FRAME = 100_000, 1000


def plain_node(parent):
    node = Node3D()
    parent.add_child(node)
    node.name = "Named"
    node.free()


def scripted_node(parent):
    node = Gadget()
    parent.add_child(node)
    node.removed.connect(lambda: None)
    node.wait_for(node.moved)
    node.free()


def plain_resource(parent):
    parent.set_meta("held", Resource().duplicate())


def scripted_resource(parent):
    item = Item()
    item.itself = item
    parent.set_meta("held", item)


def input_event(parent):
    event = InputEventKey()
    event.pressed = True
    Input.parse_input_event(event)
    Input.flush_buffered_events()


async def usage():
    await frames(2)
    input_event(None)  # A debug build holds each event until one comes in a later frame.
    return object_count(), sys.getallocatedblocks(), OS.get_static_memory_usage()


@pytest.mark.play(timeout=600)
@pytest.mark.parametrize(
    "work", [plain_node, scripted_node, plain_resource, scripted_resource, input_event]
)
async def test_nothing_leaks(work):
    parent = in_tree(Ticker())
    parent.set_process(False)

    async def repeat(count):
        for _ in range(count // PER_FRAME):
            for _ in range(PER_FRAME):
                work(parent)
            await frames()
        parent.notifications.clear()
        return await usage()

    objects, blocks, memory = await repeat(COUNT // 10)
    objects_after, blocks_after, memory_after = await repeat(COUNT)
    assert objects_after == objects
    assert blocks_after - blocks < COUNT / 100
    assert memory_after - memory < COUNT * 8
    assert parent.events > COUNT or work is not input_event


async def test_a_resource_that_only_the_engine_holds_keeps_its_python_state():
    item = Item()
    item.note = "mine"
    held, alive = Array([item]), weakref.ref(item)
    del item
    gc.collect()
    assert held[0].note == "mine"
    held.clear()
    await frames(2)
    assert alive() is None


def test_a_freed_node_lets_go_of_its_instance_and_handlers():
    def handler():
        pass

    node = Gadget()
    node.removed.connect(handler)
    references = weakref.ref(node), weakref.ref(handler)
    node.free()
    del node, handler
    assert [each() for each in references] == [None, None]


def test_dropping_the_last_python_reference_does_not_free_a_node():
    parent = in_tree(Node())
    parent.add_child(Node())
    gc.collect()
    assert parent.get_child(0).is_inside_tree()
