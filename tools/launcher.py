"""The `whiskerworks` command. The wheel installs the project as the package of that name.

An installed package may be read-only and the engine writes beside a project, so the command works
on a copy in the cache.
"""

import shutil
import sys
from pathlib import Path

_PROJECT = Path(__file__).parents[1]


def main() -> int:
    sys.path.insert(0, str(_PROJECT))
    from addons.pythonscript.builder.cache import cached_folder, digest, file_states
    from addons.pythonscript.builder.steps import SetupError
    from tools.setup import cache

    cache.choose()

    def fill(folder: Path) -> None:
        ignored = shutil.ignore_patterns("__pycache__")
        shutil.copytree(
            _PROJECT, folder, ignore=ignored, copy_function=shutil.copyfile, dirs_exist_ok=True
        )

    # Every installation writes this file anew.
    name = f"game-{digest(file_states([_PROJECT / 'project.godot']))}"
    try:
        copy = cached_folder(name, "Unpacking the game", fill)
    except SetupError as error:
        sys.exit(f"error: {error}")
    for module in [name for name in sys.modules if name.partition(".")[0] in ("addons", "tools")]:
        del sys.modules[module]
    sys.path[0] = str(copy)
    from tools import cli

    return cli.main(sys.argv[1:], program="whiskerworks")
