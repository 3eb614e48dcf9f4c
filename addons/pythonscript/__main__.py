"""The addon's commands. Run them as `python3 addons/pythonscript COMMAND`."""

import subprocess
import sys
from pathlib import Path

_USAGE = """\
usage: python3 addons/pythonscript COMMAND

  test [PYTEST ARGS]    run the project's tests, inside the engine where they need it
  export linux|windows|macos|android [--out DIR] [--preset NAME] [--bundle]
                        build a release
  compile TARGET PACKAGE...
                        compile packages as an export would, for a target such as linux-x86_64
  build [SCONS ARGS]    build the addon from its sources; `build -h` lists the options
  version               print the addon's version

The engine is $GODOT, or `godot` on the PATH. If there is neither, it is fetched."""
# The addon's folder may be a link, and the project is then the one that holds the link.
_PROJECT = Path(__file__).absolute().parents[2]


def main(command: str = "", *arguments: str) -> int:
    from addons.pythonscript.builder import environments, paths, scons, targets
    from addons.pythonscript.compiling import command as compiling
    from addons.pythonscript.exporting import command as exporting
    from addons.pythonscript.exporting import release
    from addons.pythonscript.testing.host import PYTEST

    match command:
        case "test":
            release.ensure_built(targets.host())
            python = environments.python("pytest", [PYTEST])
            options = ["-p", "addons.pythonscript.testing.plugin", "--import-mode=importlib"]
            options += [f"--rootdir={_PROJECT}", f"--ignore={_PROJECT / 'addons'}"]
            options += [f"--ignore={_PROJECT / 'dist'}"]
            variables = environments.variables() | {"PYTHONPATH": str(_PROJECT)}
            return subprocess.call([python, "-BPm", "pytest", *options, *arguments], env=variables)
        case "export":
            program = "python3 addons/pythonscript export"
            return exporting.run(release.Project(_PROJECT), program, list(arguments))
        case "compile" if len(arguments) >= 2:
            target, *packages = arguments
            print(compiling.report(compiling.compile_packages(_PROJECT, target, packages)))
            return 0
        case "build":
            return subprocess.call(scons.command(arguments), env=environments.variables())
        case "version":
            print(paths.version())
            return 0
    is_asking = command in ("-h", "--help", "help")
    print(_USAGE, file=sys.stdout if is_asking else sys.stderr)
    return 0 if is_asking else 2


if __name__ == "__main__":
    if sys.hexversion < 0x030B0000:
        sys.exit("error: the addon's commands need Python 3.11 or later")
    sys.path[0] = str(_PROJECT)
    sys.dont_write_bytecode = True
    from addons.pythonscript.builder.steps import SetupError

    try:
        sys.exit(main(*sys.argv[1:]))
    except SetupError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
