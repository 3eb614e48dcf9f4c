"""The rules as a release has them, for tests and benchmarks."""

import functools
import re

from addons.pythonscript.builder.steps import SetupError
from addons.pythonscript.builder.targets import Target
from addons.pythonscript.compiling import command
from tools.setup.paths import ROOT


@functools.cache
def library(target: Target) -> str:
    """Its file, in the cache. The first call after a change to the rules compiles them."""
    compiled = command.compile_packages(ROOT, str(target), _packages())
    if compiled.refused:
        raise SetupError("\n".join(f"{file}: {why}" for file, why in compiled.refused.items()))
    return compiled.library


def _packages() -> list[str]:
    settings = (ROOT / "project.godot").read_text("utf-8")
    (names,) = re.findall(r"^compiled_packages=(.*)$", settings, re.MULTILINE)
    return re.findall(r'"(.+?)"', names)
