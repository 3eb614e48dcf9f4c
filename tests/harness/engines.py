"""Which engine the tests run on: this machine's, or with HARNESS_ARM64=1 the emulated one.

With HARNESS_COMPILED=1 its rules are compiled, as those of a release are.
"""

import functools
import os

from addons.pythonscript.builder import targets
from tests.arm64 import emulator
from tools.setup import compiled_rules, environments, project

IS_EMULATED = bool(os.environ.get("HARNESS_ARM64"))
IS_COMPILED = bool(os.environ.get("HARNESS_COMPILED"))
SLOWDOWN = 5 if IS_EMULATED else 1


@functools.cache
def prepared():
    engine = project.prepare()
    if not IS_EMULATED:
        return engine
    project.build_addon(emulator.TARGET)
    return emulator.editor()


def packages():
    """The folder of what the tests import inside that engine."""
    return environments.embedded_packages("engine-test", _target())


def variables():
    return {"PYTHONSCRIPT_COMPILED": compiled_rules.library(_target())} if IS_COMPILED else {}


def _target():
    return emulator.TARGET if IS_EMULATED else targets.host()
