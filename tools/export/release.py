"""This checkout as a project to export. It builds the addon from its own sources."""

import functools
from collections.abc import Callable

from addons.pythonscript.builder import cpython
from addons.pythonscript.builder.targets import Target
from addons.pythonscript.exporting.release import Project
from tools.setup import game_packages, project
from tools.setup.paths import ROOT


class Checkout(Project):
    def __init__(self) -> None:
        super().__init__(ROOT)

    def needs(self, system: Target) -> dict[str, Callable[[], object]]:
        return {f"CPython for {system}": functools.partial(cpython.prefix, system)}

    def prepare(self, systems: list[Target]) -> None:
        project.prepare()
        for system in systems:
            project.build_addon(system)
            game_packages.install(system)
