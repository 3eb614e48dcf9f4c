"""Other threads use scripts while the main one does, or waits."""

import threading

from godot import Node3D, Thread, Vector3, WorkerThreadPool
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
