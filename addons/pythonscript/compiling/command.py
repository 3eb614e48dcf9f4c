"""`python3 addons/pythonscript compile TARGET PACKAGE...`, which the export plugin runs."""

import json
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from ..builder import android, environments, targets
from ..builder.paths import ADDON
from ..builder.steps import SetupError, run
from . import library, translation

# Fetching CPython needs the build environment's libraries.
_IN_BUILD_ENVIRONMENT = """\
import sys
sys.path.insert(0, sys.argv[1])
from {package}.compiling import command
command.main(*sys.argv[2:])
"""


@dataclass
class Compiled:
    library: str
    """Its file, in the cache. It is empty if no module could be compiled."""
    modules: list[str]
    refused: dict[str, str]
    """Each file that could not be compiled, and why."""


def compile_packages(project: Path, target: str, packages: Sequence[str]) -> Compiled:
    # mypyc reads CPython's inner structures, whose layout depends on the real C library.
    if target.startswith("android") and android.ndk_compiler() is None:
        raise SetupError("compiling for Android needs its NDK. Set $ANDROID_NDK_HOME to it.")
    script = _IN_BUILD_ENVIRONMENT.format(package=ADDON.name)
    command: list[str | Path] = [environments.for_building(), "-IB", "-Xutf8", "-c", script]
    output = run([*command, ADDON.parent, project, target, *packages], env=environments.variables())
    return Compiled(**json.loads(output.splitlines()[-1]))


def report(compiled: Compiled) -> str:
    return json.dumps(asdict(compiled))


def main(project: str, target: str, *packages: str) -> None:
    platform, _, arch = target.partition("-")
    try:
        system = targets.find(platform, arch)
        translated = translation.translate(Path(project), packages)
        file = str(library.build(translated, system)) if translated.modules else ""
    except SetupError as error:
        sys.exit(f"error: {error}")
    print(report(Compiled(file, list(translated.modules), translated.refused)))
