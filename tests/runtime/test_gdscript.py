"""Python and GDScript, using each other."""

import pytest
from samples.gadget import Gadget

from tests.runtime.support import gadget, in_tree, peer  # noqa: F401


def test_gdscript_uses_methods_properties_and_signals(gadget, peer):
    removed = gadget.wait_for(gadget.removed)
    assert peer.use(gadget) == [3, 11, "green", 3]
    gadget.moved.emit(5, "bench")
    assert (gadget.color, gadget.serial, removed.done()) == ("green", 1, True)
    assert peer.heard == [[5, "bench"]]


def test_python_uses_methods_properties_and_signals(peer):
    heard = []
    peer.count += 1
    peer.spoke.connect(lambda *arguments: heard.append(arguments))
    peer.spoke.emit("hi", 2)
    assert (peer.get("count"), heard, peer.echo({"a": [1]})) == (4, [("hi", 2)], {"a": [1]})


def test_gdscript_makes_a_python_object(peer):
    made = in_tree(peer.make("res://samples/gadget.py"))
    assert (type(made), made.serial) == (Gadget, 42)


async def test_each_awaits_the_others_coroutine(gadget, peer):
    assert await peer.await_python(gadget) == 43


def test_a_wrong_call_of_gdscript_raises(peer):
    with pytest.raises(TypeError, match="too few arguments"):
        peer.echo()
    with pytest.raises(AttributeError, match="count"):
        peer.count = [1]
