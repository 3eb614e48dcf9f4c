"""A virtual screen for the tests that render."""

import functools
import sys

from addons.pythonscript.testing import screen
from tools.setup import display


@functools.cache
def variables():
    if sys.platform == "linux":
        display.require_virtual()
    return screen.variables()
