"""Tells the addon's pytest plugin how this project is built, started and saved."""

from addons.pythonscript.testing.host import Host
from tests.harness import engines, sanitizers, screen
from tests.harness.launch import user_folders
from tools.setup import cache, project
from tools.setup.paths import ROOT

pytest_plugins = ["addons.pythonscript.testing.plugin"]


def pytest_godot_host():
    cache.choose()
    return Whiskerworks(ROOT)


class Whiskerworks(Host):
    options = ("game", "level")
    slowdown = engines.SLOWDOWN

    def needs_engine(self, file):
        # The rules need no engine, but only its Python is emulated, or can load them compiled.
        is_of_rules = file.is_relative_to(ROOT / "tests/rules")
        is_special = engines.IS_EMULATED or engines.IS_COMPILED
        return super().needs_engine(file) or (is_special and is_of_rules)

    def project_of(self, file):
        """A folder of tests may bring its own engine project, named `project`."""
        own = (parent / "project" for parent in file.parents if parent not in (ROOT, *ROOT.parents))
        return next((folder for folder in own if (folder / "project.godot").exists()), ROOT)

    def prepare(self, folder):
        engine = engines.prepared()
        if folder != ROOT:
            project.link_addon(folder)
        return engine

    @property
    def packages(self):
        return engines.packages()

    def variables(self, home, play):
        window = screen.variables() if play.render else {}
        return user_folders(home / "user") | sanitizers.variables() | engines.variables() | window

    def arguments(self, home):
        return ["--profile", str(self.profile(home))]

    def profile(self, home):
        return home / "profile"

    def marks(self, play):
        return ["slow"] if play.render else []  # Rendering needs system packages, and so root.
