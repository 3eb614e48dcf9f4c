"""The commands of run.py."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from addons.pythonscript.builder import importing, scons
from addons.pythonscript.builder.environments import for_building
from addons.pythonscript.builder.paths import hide_from_engine
from addons.pythonscript.builder.steps import SetupError, say
from tools.setup import cache, display, environments, project
from tools.setup.paths import ROOT

USAGE = """\
usage: {program} [COMMAND] [ARGUMENTS]

  [OPTIONS]             play
      --game unbolt|wood-bolts|purr-clean   start that game at once
      --level N                             ... at that level or room
      --make                                ... in its level maker
      --open FILE                           prove and play a level file
      --profile DIR                         keep all saved data in DIR
  test [--all] [PYTEST ARGS]
                        run the tests; --all adds other platforms and slow sweeps
  lint                  run the static checks
  edit                  open the editor
  godot ARGS            run the engine on this project
  build [SCONS ARGS]    build the addon
  export linux|windows|macos|android [--out DIR] [--bundle]
                        build a release
  bench [NAME ...]      print the benchmark tables
  fuzz TARGET [ARGS]    fuzz one of the game's parsers
  assets AREA [ARGS]    run the generator tools/assets/AREA

Every command first sets up what it needs: see docs/setup.md."""

# They read the tests or write the project's sources, and an installed copy has neither.
_NEED_A_CHECKOUT = ("test", "lint", "bench", "fuzz", "assets")

_PATH_OPTIONS = ("--profile", "--open")


def main(arguments: list[str], program: str = "python3 run.py") -> int:
    usage = USAGE.format(program=program)
    if arguments[:1] in (["-h"], ["--help"], ["help"]):
        print(usage)
        return 0
    cache.choose()
    try:
        if not arguments or arguments[0].startswith("-"):
            return _play(arguments)
        if arguments[0] in _NEED_A_CHECKOUT and not (ROOT / "tests").is_dir():
            raise SetupError(
                f"{arguments[0]} needs a checkout of the project, not an installed copy"
            )
        if arguments[0] in _COMMANDS:
            return _COMMANDS[arguments[0]](arguments[1:])
    except SetupError as error:
        say(f"error: {error}".replace("python3 run.py", program))
        return 1
    except KeyboardInterrupt:
        say("Interrupted. Run the same command to carry on.")
        return 130
    say(f"error: unknown command {arguments[0]!r}\n\n{usage}")
    return 2


def engine_arguments(arguments: Sequence[str]) -> list[str]:
    """Adds this project's path, and anchors the user's paths: the engine changes directory."""
    split = arguments.index("--") if "--" in arguments else len(arguments)
    engine, user = list(arguments[:split]), list(arguments[split:])
    for index, word in enumerate(user):
        option, equals, path = word.partition("=")
        if equals and option in _PATH_OPTIONS:
            user[index] = f"{option}={_absolute(option, path)}"
        elif index and user[index - 1] in _PATH_OPTIONS and not word.startswith("--"):
            user[index] = _absolute(user[index - 1], word)
    return ([] if "--path" in engine else ["--path", str(ROOT)]) + engine + user


def _absolute(option: str, path: str) -> str:
    if not path or "://" in path:
        return path
    try:
        return str(Path(path).expanduser().absolute())
    except RuntimeError as error:
        user = Path(path).parts[0].removeprefix("~")
        raise SetupError(
            f"{option} {path}: there is no home folder for the user {user!r}"
        ) from error


def _play(options: list[str]) -> int:
    display.require()
    return _godot(["--", *options])


def _edit(arguments: list[str]) -> int:
    display.require()
    return _godot(["--editor", *arguments])


def _godot(arguments: list[str]) -> int:
    checked = engine_arguments(arguments)
    return _hand_over([str(project.prepare()), *checked])


def _test(arguments: list[str]) -> int:
    python = environments.python("test")
    project.prepare()
    return _run_module(python, "pytest", arguments, cwd=ROOT)


def _lint(arguments: list[str]) -> int:
    python = environments.python("test")
    project.build_addon()  # mypy reads the generated stubs
    return _run_module(python, "tools.lint", arguments, cwd=ROOT)


def _build(arguments: list[str]) -> int:
    if "zip" in arguments:
        hide_from_engine(ROOT / "dist")
    command = scons.command([f"archive={ROOT / 'dist/pythonscript.zip'}", *arguments])
    status = subprocess.call(command, env=environments.variables())
    importing.register_addon(ROOT)
    return status


def _export(arguments: list[str]) -> int:
    return _run_module(for_building(), "tools.export", arguments)


def _bench(arguments: list[str]) -> int:
    project.prepare()
    return _run_module(for_building(), "tools.bench", arguments, cwd=ROOT)


def _fuzz(arguments: list[str]) -> int:
    return _run_module(environments.python("test"), "tools.fuzz", arguments, cwd=ROOT)


def _assets(arguments: list[str]) -> int:
    folder = ROOT / "tools/assets"
    packages = [path.parent.name for path in folder.glob("*/__main__.py")]
    areas = sorted(packages + [path.stem for path in folder.glob("[!_]*.py")])
    if not arguments or arguments[0] not in areas:
        raise SetupError(f"name one of the generators: {', '.join(areas)}")
    module = f"tools.assets.{arguments[0]}"
    return _run_module(environments.python("assets"), module, arguments[1:], cwd=ROOT)


def _run_module(python: Path, module: str, arguments: list[str], cwd: Path | None = None) -> int:
    if cwd:
        os.chdir(cwd)
    # Without -P, a command started in another checkout would run that one's tools.
    return _hand_over([str(python), "-P", "-m", module, *arguments], environments.variables())


def _hand_over(command: list[str], variables: dict[str, str] | None = None) -> int:
    """Becomes `command` where the system allows, so that signals reach it directly."""
    if sys.platform == "win32":
        return subprocess.call(command, env=variables)
    os.execve(command[0], command, variables or os.environ)


_COMMANDS: dict[str, Callable[[list[str]], int]] = {
    "test": _test,
    "lint": _lint,
    "edit": _edit,
    "godot": _godot,
    "build": _build,
    "export": _export,
    "bench": _bench,
    "fuzz": _fuzz,
    "assets": _assets,
}
