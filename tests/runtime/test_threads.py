"""Other threads use scripts while the main one does, or waits."""

import threading
import weakref

from godot import Array, GDScript, Node3D, Thread, Vector3, WorkerThreadPool
from samples.gadget import Gadget
from samples.item import Item


def test_the_engines_threads_run_python():
    thread = Thread()
    thread.start(lambda: sum(range(1000)))
    assert thread.wait_to_finish() == 499_500

    seen = []
    WorkerThreadPool.wait_for_group_task_completion(
        WorkerThreadPool.add_group_task(seen.append, 50)
    )
    assert sorted(seen) == list(range(50))


def test_pythons_threads_use_the_engine():
    results = []

    def work():
        for _ in range(500):
            node, item = Gadget(), Item()
            node.set_meta("item", item)
            Node3D.set_position(node, Vector3.ONE)
            results.append(node.position.x + node.get_meta("item").price)
            node.free()

    threads = [threading.Thread(target=work) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert results == [2] * 2000


JUGGLER = """extends RefCounted
var weak: WeakRef = weakref(null)
var lock := Mutex.new()
var is_done := false

func watch(item):
    lock.lock()
    weak = weakref(item)
    lock.unlock()

func juggle():
    while not is_done:
        lock.lock()
        var item = weak.get_ref()
        lock.unlock()
        item = null
"""


def test_a_resource_can_be_dropped_while_another_thread_lets_go_of_it():
    script = GDScript()
    script.source_code = JUGGLER
    script.reload()
    juggler, thread, dropped = script.new(), Thread(), []
    thread.start(juggler.juggle)
    for _ in range(3000):
        item = Item()
        juggler.watch(item)
        for _ in range(20):
            Array([item])
        dropped.append(weakref.ref(item))
    del item
    juggler.is_done = True
    thread.wait_to_finish()
    assert sum(each() is not None for each in dropped) < 10
