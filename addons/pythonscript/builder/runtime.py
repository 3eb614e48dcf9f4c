"""Assembles the relocatable Python that lies beside the addon's library."""

import fnmatch
import shutil
from pathlib import Path

from . import binaries, cpython
from .cache import cached_folder, digest
from .distribution import Distribution
from .steps import run
from .targets import Target

# Tests, installers, and what needs a terminal or Tk.
_OMITTED_SOURCES = (
    *("test", "tests", "idlelib", "tkinter", "turtle*", "ensurepip", "venv", "curses"),
    *("pydoc_data", "__phello__", "site-packages", "lib-dynload", "config-3.*", "__pycache__"),
    *("*.orig", "*.rst", "*.txt", "*.exe", "*.bat", "_sysconfigdata_*conda*"),
)
_OMITTED_MODULES = ("*test*", "xx*", "_tkinter*", "_curses*", "readline*", "_dbm*", "_gdbm*")


def assemble(target: Target) -> Path:
    """A cached folder with all that goes beside the library, but for the `godot` package."""
    python = Distribution.of(target)

    def fill(folder: Path) -> None:
        ignored = shutil.ignore_patterns(*_OMITTED_SOURCES)
        shutil.copytree(python.standard_library, folder / "python/lib", ignore=ignored)
        precompile(folder / "python/lib", keep_sources=False)
        shutil.copytree(python.prefix / "licenses", folder / "python/licenses")
        # A macOS export takes any file without an extension for a program, and fails to sign it.
        for path in [path for path in folder.rglob("*") if path.is_file() and not path.suffix]:
            path.rename(path.with_suffix(".txt"))
        _copy_native(python, target, folder)

    recipe = [Path(file).read_bytes() for file in (__file__, binaries.__file__)]
    name = f"runtime-{target}-{digest(python, recipe)}"
    return cached_folder(name, f"Assembling the Python runtime for {target}", fill)


def precompile(folder: Path, keep_sources: bool) -> None:
    """Writes bytecode that stays valid when copied, and names no folder of this machine."""
    options: list[str | Path] = ["-q", "--invalidation-mode=unchecked-hash", "-s", folder]
    if not keep_sources:
        options.append("-b")
    run([cpython.interpreter(), "-I", "-m", "compileall", *options, folder])
    if not keep_sources:
        for source in folder.rglob("*.py"):
            source.unlink()


def _copy_native(python: Distribution, target: Target, folder: Path) -> None:
    native = folder / "python/native"
    native.mkdir()
    modules = [
        binaries.read(path)._replace(name=path.name)
        for path in python.extension_modules.iterdir()
        if path.suffix in (".so", ".pyd")
        and not any(fnmatch.fnmatch(path.name, pattern) for pattern in _OMITTED_MODULES)
    ]
    available = binaries.libraries_in(python.library_folders)
    core = binaries.with_dependencies([binaries.read(python.libpython)], available)
    if target.platform == "windows":
        core.append(available["python3.dll"])  # Packages for the stable ABI link to it.
    needed = [*core, *binaries.with_dependencies(modules, available)]
    # These two have no rpath. Windows finds the library's own imports only beside it, and
    # Android finds linked libraries only in the app's library folder.
    linked = [library for library in needed if library not in modules]
    beside = {"windows": core, "android": linked}.get(target.platform, [])
    for library in needed:
        place = folder if library in beside else native
        binaries.copy_relocatable(library.file, place / library.name)
