"""Brings this checkout up to date: the addon's build, then the asset import."""

import os
import sys
from pathlib import Path

from addons.pythonscript.builder import engine, environments, importing, scons, targets
from addons.pythonscript.builder.cache import digest, file_states, locked, refresh
from addons.pythonscript.builder.paths import hide_from_engine
from addons.pythonscript.builder.steps import run, say, step
from addons.pythonscript.builder.targets import Target
from tools.setup import game_packages
from tools.setup.paths import ADDON, ROOT

_BUILD_INPUTS = ("builder/*", "src/**/*", "generator/**/*.py", "python/**/*.py*")


def prepare() -> Path:
    """Does all that is needed before the engine can run the game, and returns the engine."""
    build_addon()
    game_packages.install(targets.host())
    importing.import_assets(engine.find(), ROOT)
    return engine.find()


def build_addon(target: Target | None = None) -> None:
    """Runs SCons, unless no file that it reads or writes has changed since it last did."""
    if not (ADDON / "src").is_dir():
        return
    target = target or targets.host()
    output = ADDON / "bin" / str(target)
    products = [
        output / target.library,
        output / "python/lib/os.pyc",
        output / "python/site/godot/__init__.py",
        ADDON / "pythonscript.gdextension",
        ADDON / "stubs/.gdignore",
        ADDON / "bin/editor/jedi/__init__.py",
    ]
    settings: list[object] = [engine.version(engine.find()), os.getenv("SCONSFLAGS")]
    if target.platform == "android":
        settings += [item for item in sorted(os.environ.items()) if item[0].startswith("ANDROID_")]
    inputs = [path for pattern in _BUILD_INPUTS for path in ADDON.glob(pattern)]
    # Taken before the build, so that an edit made meanwhile is noticed by the next run.
    sources = file_states(path for path in inputs if "__pycache__" not in path.parts)

    def build() -> None:
        variables = environments.variables() | {"GODOT": str(engine.find())}
        arguments = ["-s", "-j2", f"platform={target.platform}", f"arch={target.arch}"]
        with step(f"Building the addon for {target}"):
            if warnings := run(scons.command(arguments), env=variables).strip():
                say(warnings)

    hide_from_engine(ROOT / "build")
    stamp = ROOT / "build" / f"addon-{target}.stamp"
    refresh(stamp, lambda: digest(settings, sources, file_states(products)), build)


def link_addon(project: Path) -> None:
    """Lets another engine project use this checkout's built addon."""
    link = project / "addons" / ADDON.name
    with locked(ROOT / "build/link.lock"):
        if link.resolve() != ADDON:
            link.parent.mkdir(exist_ok=True)
            link.unlink(missing_ok=True)
            if sys.platform == "win32":
                run(["cmd", "/c", "mklink", "/J", link, ADDON])  # A junction needs no privilege.
            else:
                link.symlink_to(ADDON)
        importing.register_addon(project)
