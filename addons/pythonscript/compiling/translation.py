"""Turns packages into C, once for all platforms, and leaves out the modules that cannot be."""

import ast
import json
import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..builder import cpython, environments
from ..builder.cache import cached_folder, digest
from ..builder.paths import ADDON
from ..builder.steps import SetupError
from .direct import HEADERS

PINS = (
    *("mypy==2.5.0", "ast-serialize==0.13.1", "librt==0.17.0", "mypy-extensions==1.2.0"),
    *("pathspec==1.1.1", "typing-extensions==4.16.0"),
)
_OPT_OUT = re.compile(rb"^# pythonscript: interpreted\b", re.MULTILINE)
_PLATFORM_TEST = re.compile(rb"^[^#\n]*\b(el)?if\b.*\bsys\.platform\b", re.MULTILINE)
_PROBLEM = re.compile(r"^(?:res://)?(.+?\.py):(\d+): (?!note:|warning:)(?:error: )?(.*)", re.M)
_RECIPES = ("translation.py", "to_c.py", "classes.py", "scripts.py", "direct.py", *HEADERS)


@dataclass(frozen=True)
class Translation:
    folder: Path
    modules: dict[str, str]
    """The name of each compiled module, and its name in C."""
    runtime: list[str]
    """The files of mypyc's own C that they need."""
    refused: dict[str, str]
    """Each file that stays bytecode against the project's wish, with its line and the reason."""

    @property
    def key(self) -> str:
        return self.folder.name.rpartition("-")[2]


def translate(project: Path, packages: Sequence[str]) -> Translation:
    """`packages` are dotted names, of packages or of single modules."""
    sources = {name: text for each in packages for name, text in _read(project, each).items()}
    recipe = [Path(__file__).with_name(name).read_bytes() for name in _RECIPES]
    key = digest(sorted(sources.items()), recipe, cpython.VERSION)
    title = f"Translating {', '.join(packages)} to C"
    folder = cached_folder(f"translated-{key}", title, lambda folder: _fill(folder, sources))
    listing = json.loads((folder / "listing.json").read_bytes())
    refused = json.loads((folder / "refused.json").read_bytes())
    return Translation(folder, listing["modules"], listing["runtime"], refused)


def mypy_folder() -> Path:
    """mypy and mypyc, for the embedded Python's version, whose syntax they must read."""

    def fill(folder: Path) -> None:
        arguments = ["--only-binary=:all:", "--no-deps", f"--python-version={cpython.VERSION}"]
        python = Path(environments.base_python())
        arguments += [f"--target={folder}", *PINS]
        environments.pip_install(python, environments.pip(), "mypyc", arguments)

    name = f"packages-mypyc-{digest(PINS, cpython.VERSION)}"
    return cached_folder(name, "Installing mypyc", fill)


def _read(project: Path, package: str) -> dict[str, bytes]:
    path = project.joinpath(*package.split("."))
    files = sorted(path.rglob("*.py")) if path.is_dir() else [path.with_suffix(".py")]
    names = [file.relative_to(project) for file in files if file.is_file()]
    return {
        name.as_posix(): (project / name).read_bytes()
        for name in names
        if all(part.isidentifier() for part in name.with_suffix("").parts)
    }


def _fill(folder: Path, sources: Mapping[str, bytes]) -> None:
    staged = folder / "sources"
    for name, text in sources.items():
        (staged / name).parent.mkdir(parents=True, exist_ok=True)
        (staged / name).write_bytes(text)
    wanted = [name for name, text in sources.items() if _is_wanted(text)]
    refused = {name: reason for name in wanted if (reason := _platform_test(sources[name]))}
    (folder / "listing.json").write_text('{"modules": {}, "runtime": []}')
    while files := [name for name in wanted if name not in refused]:
        if not (problems := _run_mypyc(staged, files, folder)):
            break
        refused |= problems
    (folder / "refused.json").write_text(json.dumps(refused))
    shutil.rmtree(staged)


def _is_wanted(source: bytes) -> bool:
    """A file with no more than a docstring has nothing to gain."""
    if _OPT_OUT.search(source):
        return False
    try:
        return not all(
            isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant)
            for each in ast.parse(source).body
        )
    except SyntaxError:
        return True  # This Python may be older than the game's.


def _platform_test(source: bytes) -> str:
    """mypyc would keep only the branch for one platform."""
    if found := _PLATFORM_TEST.search(source):
        line = source.count(b"\n", 0, found.start()) + 1
        return f"line {line}: it tests sys.platform, but all platforms share the C"
    return ""


def _run_mypyc(staged: Path, files: list[str], out: Path) -> dict[str, str]:
    """Returns the first problem of each file that has one. With none, the C is in `out`."""
    start = "import runpy, sys; sys.path[:0] = sys.argv[1:3]; del sys.argv[1:3]; "
    start += "runpy.run_module('compiling.to_c', run_name='__main__')"
    command: list[str | Path] = [cpython.interpreter(), "-IB", "-Xutf8", "-c", start]
    result = subprocess.run(
        [*command, mypy_folder(), ADDON, out, *files],
        cwd=staged,
        env={name: text for name, text in environments.variables().items() if name != "MYPYPATH"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if not result.returncode:
        return {}
    problems: dict[str, str] = {}
    for path, line, reason in _PROBLEM.findall(result.stdout):
        if (name := Path(path).as_posix()) in files:
            problems.setdefault(name, f"line {line}: {reason.strip()}")
    if not problems:
        raise SetupError("\n".join(["mypyc failed:", *result.stdout.splitlines()[-20:]]))
    return problems
