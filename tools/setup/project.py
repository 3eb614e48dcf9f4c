"""Brings this checkout up to date: the addon's build, then the asset import."""

import os
import sys
from pathlib import Path

from tools.setup import engine, environments, importing, targets
from tools.setup.cache import digest, file_states, refresh
from tools.setup.paths import ADDON, ROOT
from tools.setup.steps import run, say, step
from tools.setup.targets import Target

_BUILD_INPUTS = (
    "SConstruct",
    "site_scons/**/*.*",
    "tools/setup/*python*",
    "addons/pythonscript/src/**/*",
    "addons/pythonscript/generator/**/*.py",
    "addons/pythonscript/python/**/*.py*",
)


def prepare() -> Path:
    """Does all that is needed before the engine can run the game, and returns the engine."""
    build_addon()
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
    ]
    settings: list[object] = [engine.version(engine.find()), environments.pins("build")]
    settings.append(os.getenv("SCONSFLAGS"))
    if target.platform == "android":
        settings += [item for item in sorted(os.environ.items()) if item[0].startswith("ANDROID_")]
    inputs = [path for pattern in _BUILD_INPUTS for path in ROOT.glob(pattern)]
    # Taken before the build, so that an edit made meanwhile is noticed by the next run.
    sources = file_states(path for path in inputs if "__pycache__" not in path.parts)

    def build() -> None:
        scons: list[str | Path] = [environments.python("build"), "-m", "SCons", "-Q", "-s", "-j2"]
        variables = environments.variables() | {"GODOT": str(engine.find())}
        arguments = [f"platform={target.platform}", f"arch={target.arch}"]
        with step(f"Building the addon for {target}"):
            if warnings := run([*scons, *arguments], cwd=ROOT, env=variables).strip():
                say(warnings)

    stamp = ROOT / "build" / f"addon-{target}.stamp"
    refresh(stamp, lambda: digest(settings, sources, file_states(products)), build)


def link_addon(project: Path) -> None:
    """Lets another engine project use this checkout's built addon."""
    link = project / "addons" / ADDON.name
    if link.resolve() != ADDON:
        link.parent.mkdir(exist_ok=True)
        link.unlink(missing_ok=True)
        if sys.platform == "win32":
            run(["cmd", "/c", "mklink", "/J", link, ADDON])  # a junction needs no privilege
        else:
            link.symlink_to(ADDON)
    importing.register_addon(project)
