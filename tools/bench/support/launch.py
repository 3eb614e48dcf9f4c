"""Runs one benchmark, with the rules compiled as a release has them."""

import runpy
import sys

from addons.pythonscript.builder import targets
from addons.pythonscript.compiling import loading
from tools.setup import compiled_rules

if __name__ == "__main__":
    loading.install(compiled_rules.library(targets.host()))
    runpy.run_module(f"tools.bench.{sys.argv[1]}", run_name="__main__", alter_sys=True)
