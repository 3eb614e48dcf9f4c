"""Which engine the tests run on: this machine's, or with HARNESS_ARM64=1 the emulated one."""

import functools
import os

from addons.pythonscript.builder import targets
from tests.arm64 import emulator
from tools.setup import environments, project

IS_EMULATED = bool(os.environ.get("HARNESS_ARM64"))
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
    target = emulator.TARGET if IS_EMULATED else targets.host()
    return environments.embedded_packages("engine-test", target)
