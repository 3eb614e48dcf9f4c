"""The stubs folder is all that a type checker needs in another project."""

import os
import re
import subprocess
import sys

import pytest

from tests.harness import engines
from tools.setup.paths import ADDON

SCRIPT = """\
from godot import PI, Label, Node2D, Resource, Vector2, export, exposed, load, onready, rpc, signal
from godot.classes import Inventory


@exposed(class_name="Item", icon="res://item.svg")
class Item(Resource):
    upgrade = export("Item")


@exposed
class Player(Node2D):
    speed = export(float, default=2.0, range=(0, 9), or_greater=True, group="Motion")
    held = export(Item | None)
    stock = export(dict[str, int])
    label = onready(Label, "Label")
    moved = signal(to=Vector2)

    @rpc("any_peer", "call_local")
    def greet(self, name: str) -> None:
        self.label.text = name

    async def _ready(self) -> None:
        self.position += Vector2.RIGHT.rotated(PI) * self.speed * self.stock["yarn"]
        self.moved.emit(self.position, Inventory.new(), load("res://a.tres", Item).upgrade)
        self.greet.rpc("Mochi")
        await self.moved
        self.speed = "fast"  # wrong
        self.label.txet = "typo"  # wrong
        self.greet.rpc(3)  # wrong
        self.add_child(Item.new())  # wrong
        export(int, multi_line=True)  # wrong
"""
WRONG = {number for number, line in enumerate(SCRIPT.splitlines(), 1) if line.endswith("# wrong")}


@pytest.mark.slow
def test_mypy_accepts_right_code_and_rejects_wrong(tmp_path):
    engines.prepared()
    (tmp_path / "player.py").write_text(SCRIPT)
    result = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "player.py"],
        cwd=tmp_path,
        env=os.environ | {"MYPYPATH": str(ADDON / "stubs"), "PYTHONPATH": ""},
        capture_output=True,
        text=True,
    )
    blamed = set(re.findall(r"^(\S+):(\d+): error", result.stdout, re.MULTILINE))
    assert blamed == {("player.py", str(number)) for number in WRONG}, result.stdout
