"""Breakpoints, stepping and the profiler, through the engine's own debugger protocol."""

import pytest

from tests.runtime.debugger import Debugger
from tests.runtime.scratch import Scratch

MAIN = """\
import dataclasses, godot
from toy import purr
LIVES = 9

@dataclasses.dataclass
class Ball:
    size: int

@godot.exposed
class Main(godot.Node):
    speed = godot.export(float, default=2.5)

    def _ready(self):
        self.toys = [Ball(1), godot.Vector2(1, 2)]
        times = 3  # start
        sound = purr(times)  # call
        print(sound)  # after
        godot.load("res://caller.gd").new().call_back(self)

    def called(self):
        return 1  # called

    def _process(self, delta):
        purr(1)  # frame
        if self.has_meta("command"):
            command = self.get_meta("command")
            self.remove_meta("command")
            getattr(self, command)()

    def __init__(self):
        godot.EngineDebugger.register_message_capture("test", self.hear)

    def hear(self, command, data):
        self.set_meta("command", command)
        return True

    def fail(self):
        missing = "yarn"
        {}[missing]  # fault

    def pause(self):
        breakpoint()  # pause

    def leave(self):
        godot.EngineDebugger.unregister_message_capture("test")
        self.get_tree().quit()
"""
TOY = """\
def purr(times):
    sound = "r" * times  # inside
    return sound
"""
CALLER = "func call_back(node):\n\tnode.called()\n"


def place(mark):
    file, source = ("main.py", MAIN) if f"# {mark}\n" in MAIN else ("toy.py", TOY)
    return f"res://{file}", source[: source.index(f"# {mark}\n")].count("\n") + 1


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    """One session, as the editor would hold it."""
    files = {"main.py": MAIN, "toy.py": TOY, "caller.gd": CALLER}
    scratch = Scratch(tmp_path_factory.mktemp("debugger"), files)
    seen = {}
    with Debugger(scratch, [place("start"), ("res://caller.gd", 2)]) as debugger:
        seen["start"] = debugger.next_stop()
        seen["next"] = debugger.go("next")
        seen["step"] = debugger.go("step")
        seen["own"], seen["callers"] = debugger.variables(0), debugger.variables(1)
        seen["evaluated"] = debugger.evaluate("times * speed", frame=1)
        seen["out"] = debugger.go("out")
        seen["in_gdscript"] = debugger.go("continue")
        seen["from_gdscript"] = debugger.go("step")
        debugger.send("continue")

        debugger.wait_for("performance:profile_frame")  # By now each line has run unwatched.
        debugger.send("breakpoint", *place("frame"), True)
        seen["added"] = debugger.next_stop()
        seen["again"] = debugger.go("continue")
        seen["over"] = debugger.go("next")
        debugger.send("breakpoint", *place("frame"), False)
        debugger.send("continue")

        debugger.wait_for("debug_exit")
        debugger.send("test:fail")
        seen["fault"] = debugger.next_stop()
        seen["at_fault"] = debugger.variables(0)
        debugger.send("continue")
        debugger.wait_for("debug_exit")
        debugger.send("test:pause")
        seen["pause"] = debugger.next_stop()
        debugger.send("continue")

        debugger.wait_for("debug_exit")
        seen["profile"] = debugger.profile(frames=5)
        debugger.send("test:leave")
        seen["result"] = debugger.result()
    return seen


def test_a_breakpoint_stops_before_its_line(seen):
    assert seen["start"].stack == [(*place("start"), "Main._ready")]
    assert seen["start"].reason == "Breakpoint"


def test_stepping_goes_over_into_and_out_of_calls(seen):
    assert seen["next"].stack[0][:2] == place("call")
    assert seen["step"].stack == [(*place("inside"), "purr"), (*place("call"), "Main._ready")]
    assert seen["out"].stack == [(*place("after"), "Main._ready")]
    assert seen["over"].stack == [("res://main.py", place("frame")[1] + 1, "Main._process")]


def test_a_step_leads_from_gdscript_into_python(seen):
    assert seen["in_gdscript"].stack[0][:2] == ("res://caller.gd", 2)
    assert seen["from_gdscript"].stack[0] == (*place("called"), "Main.called")


def test_each_frame_shows_its_locals_members_and_globals(seen):
    assert seen["own"]["locals"] == {"times": 3} and list(seen["own"]["members"]) == ["self"]
    members = seen["callers"]["members"]
    assert (members["speed"], members["toys"]) == (2.5, ["Ball(size=1)", (1.0, 2.0)])
    assert "self" in members and seen["callers"]["globals"] == {"LIVES": 9}
    assert seen["evaluated"] == 7.5


def test_a_breakpoint_may_be_added_and_removed_while_the_game_runs(seen):
    assert seen["added"].stack[0][:2] == seen["again"].stack[0][:2] == place("frame")


def test_an_uncaught_exception_stops_where_it_was_raised(seen):
    assert seen["fault"].reason == "KeyError: 'yarn'"
    assert seen["fault"].stack[0] == (*place("fault"), "Main.fail")
    assert seen["at_fault"]["locals"] == {"missing": "yarn"}


def test_pythons_own_breakpoint_stops_there_too(seen):
    assert seen["pause"].stack[0][:2] == place("pause")


def test_the_profiler_counts_each_functions_calls_in_each_frame(seen):
    last = seen["profile"][-1]
    purr, process = (
        last["res://toy.py::1::purr"],
        last[f"res://main.py::{place('frame')[1] - 1}::Main._process"],
    )
    assert (purr.calls, process.calls) == (1, 1)
    assert process.total >= max(process.own, purr.total)
    assert all(name.startswith("res://") for name in last)


def test_the_game_reports_only_the_planted_fault(seen):
    titles = [problem.partition("\n")[0] for problem in seen["result"].problems]
    assert titles == ["SCRIPT ERROR: KeyError: 'yarn'"], seen["result"].stdout
    assert seen["result"].returncode == 0
