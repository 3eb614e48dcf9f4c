"""Signals, and the coroutines that await them."""

import functools

import pytest
from godot import Callable, Node, TaskCancelled, start
from samples.gadget import Gadget

from tests.runtime.support import frames, gadget, in_tree, tree  # noqa: F401


def test_signals_carry_arguments_to_any_callable(gadget):
    heard = []

    class Listener:
        def hear(self, *arguments):
            heard.append(("method", *arguments))

    gadget.moved.connect(lambda *arguments: heard.append(("lambda", *arguments)))
    gadget.moved.connect(Listener().hear)
    gadget.moved.connect(functools.partial(Listener.hear, None, "partial"))
    gadget.moved.emit(2, "shelf")
    assert heard == [
        ("lambda", 2, "shelf"),
        ("method", 2, "shelf"),
        ("method", "partial", 2, "shelf"),
    ]


def test_a_bound_method_disconnects_though_it_is_a_new_object_each_time(gadget):
    heard = []
    gadget.renamed.connect(heard.clear)
    gadget.renamed.connect(gadget.on_pressed)
    assert gadget.renamed.is_connected(Callable(gadget, "on_pressed"))
    gadget.renamed.disconnect(heard.clear)
    gadget.renamed.disconnect(gadget.on_pressed)
    assert gadget.renamed.get_connections() == []


def test_a_scene_connects_a_signal_to_a_method(gadget):
    gadget.get_node("Button").pressed.emit()
    assert gadget.log[-1] == "pressed"


def test_a_lambda_that_uses_self_is_disconnected_when_self_is_freed(gadget):
    class Follower(Node):
        def follow(self, signal):
            signal.connect(lambda: self.get_name())

    follower = Follower()
    follower.follow(gadget.removed)
    follower.free()
    assert gadget.removed.get_connections() == []


def test_await_gives_none_a_value_or_a_tuple(gadget):
    waits = [
        gadget.wait_for(each) for each in (gadget.removed, gadget.child_entered_tree, gadget.moved)
    ]
    assert not any(each.done() for each in waits)
    gadget.removed.emit()
    gadget.add_child(child := Node())
    gadget.moved.emit(1, "a")
    assert [each.result() for each in waits] == [None, child, (1, "a")]


async def test_tasks_await_tasks_and_plain_coroutines(gadget):
    async def plain():
        await tree().create_timer(0.05).timeout
        return await gadget.double_later(4)

    assert await gadget.wait_for(plain()) == 8
    assert await start(plain()) == 8


async def test_freeing_a_node_cancels_its_tasks(gadget):
    task = gadget.wait_for(tree().create_timer(0.05).timeout)
    log = gadget.log
    gadget.queue_free()
    await frames(10)
    assert task.cancelled() and log.count("finally") == 1


def test_cancel_ends_the_tasks_that_it_awaits_and_disconnects(gadget):
    inner = gadget.wait_for(gadget.removed)
    outer = gadget.wait_for(inner)
    outer.cancel()
    assert outer.cancelled() and inner.cancelled()
    assert gadget.removed.get_connections() == []
    with pytest.raises(TaskCancelled):
        outer.result()


def test_a_task_that_another_still_awaits_goes_on(gadget):
    shared = gadget.wait_for(gadget.removed)
    first, second = gadget.wait_for(shared), gadget.wait_for(shared)
    first.cancel()
    gadget.removed.emit()
    assert second.done() and not second.cancelled()


def test_a_task_may_cancel_itself(gadget):
    steps = []

    async def quitter():
        await gadget.removed
        task.cancel()
        steps.append("until its next await")
        await gadget.removed
        steps.append("never")

    task = start(quitter())
    gadget.removed.emit()
    gadget.removed.emit()
    assert task.cancelled() and steps == ["until its next await"]


async def test_a_task_ends_when_its_signal_can_never_come(gadget):
    other = Gadget()
    task = gadget.wait_for(other.removed)
    other.free()
    await frames(2)
    assert task.cancelled()


async def test_an_exception_goes_to_the_one_who_awaits(gadget):
    with pytest.raises(KeyError, match="too late"):
        await gadget.fail_later()
    await frames(2)


async def test_an_exception_that_nobody_awaits_is_printed(gadget, expect_error):
    expect_error("at: fail_later (res://samples/gadget.py:")
    gadget.fail_later()
    await frames(3)


def test_awaiting_something_of_another_library_is_explained(gadget):
    class Foreign:
        def __await__(self):
            yield "a trap"

    with pytest.raises(TypeError, match="awaits signals and tasks"):
        gadget.wait_for(Foreign()).result()
