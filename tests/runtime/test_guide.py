"""Runs the examples of the addon's guide. The comment after a `print` is what it must print."""

import re

from tests.runtime.scratch import Scratch, main_script
from tools.setup.paths import ADDON

GUIDE = (ADDON / "docs/scripting.md").read_text("utf-8")
EXAMPLES = dict(re.findall(r"^```python\n# res://(\S+)\n(.*?)^```", GUIDE, re.M | re.S))


def test_every_example_prints_what_it_says(tmp_path):
    assert len(EXAMPLES) == GUIDE.count("```python")
    main = main_script(f"""
        for name in {list(EXAMPLES)}:
            if isinstance(made := godot.load("res://" + name).new(), godot.Node):
                self.add_child(made)
            await self.get_tree().create_timer(0.5).timeout
    """)
    lines = Scratch(tmp_path, EXAMPLES | {"main.py": main}).play("--no-header", "--fixed-fps", "60")
    promised = re.findall(r"print\(.*\)  # (.*)", "".join(EXAMPLES.values()))
    assert len(promised) > len(EXAMPLES)
    assert [line for line in lines if line] == promised
