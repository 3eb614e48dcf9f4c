"""A pytest plugin that imports the rules from the library that $COMPILED_RULES names."""

import os
import sys

from addons.pythonscript.compiling import loading

loading.install(os.environ["COMPILED_RULES"])


def pytest_terminal_summary(terminalreporter):
    loaders = (getattr(module, "__loader__", None) for module in sys.modules.values())
    count = sum(isinstance(loader, loading.CompiledLoader) for loader in loaders)
    terminalreporter.write_line(f"{count} compiled modules")
