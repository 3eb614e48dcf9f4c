"""A lone main thread only parks the interpreter lock. No other thread may suffer from that.

The first other thread ends the parking, so each case has a process of its own.
"""

import sys

import pytest

from tests.runtime.scratch import Scratch, scene

COUNTER = """
import ctypes, threading
from godot import Node, exposed, signal

@exposed
class Counter(Node):
    asked = signal()
    total = 0
    lock = threading.Lock()

    def add(self):
        with self.lock:
            self.total += 1

    def ask(self):
        self.asked.emit()
        self.add()

    def post_from_python_thread(self, semaphore):
        threading.Timer(0.02, semaphore.post).start()

    def add_from_native_thread(self):
        self.callback = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(lambda _: self.add())
        ctypes.CDLL(None).pthread_create(ctypes.byref(ctypes.c_void_p()), None, self.callback, None)
"""
MAIN = """extends Node
var counter: Node = load("res://counter.py").new()

func add_many():
    for _turn in 2000:
        counter.add()

func wait_for_threads(meanwhile := func(): pass):
    var threads := [Thread.new(), Thread.new(), Thread.new()]
    for thread in threads:
        thread.start(add_many)
    meanwhile.call()
    for thread in threads:
        thread.wait_to_finish()

func _ready():
    add_child(counter)
    %s
    counter.add()
    print("total ", counter.total)
    get_tree().quit()
"""
CASES = {
    "gdscript waits for threads": ("wait_for_threads()", 6001),
    "threads race the main one": ("wait_for_threads(add_many)", 8001),
    "a handler waits for threads": ("counter.asked.connect(wait_for_threads); counter.ask()", 6002),
    "gdscript waits for a python thread": (
        "var gate := Semaphore.new(); counter.post_from_python_thread(gate); gate.wait()",
        1,
    ),
    "a native library's thread calls back": (
        "counter.add_from_native_thread()\n    while not counter.total: OS.delay_msec(5)",
        2,
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_other_threads_get_the_lock(tmp_path, case):
    if "native" in case and sys.platform == "win32":
        pytest.skip("the case starts its thread through POSIX")
    statements, total = CASES[case]
    files = {"main.tscn": scene("main.gd"), "main.gd": MAIN % statements, "counter.py": COUNTER}
    assert f"total {total}" in Scratch(tmp_path, files).play()
