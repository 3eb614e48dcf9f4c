"""The command lines that turn the addon's C sources into its library."""

from pathlib import Path

from . import android, engine, environments
from .distribution import Distribution
from .paths import ADDON, cache_root
from .steps import SetupError
from .targets import Target

_TRIPLES = {"linux": "linux-gnu.2.28", "windows": "windows-gnu", "macos": "macos.11.0"}
_LANGUAGE = ["-std=gnu11", "-fPIC", "-fvisibility=hidden", "-fno-strict-aliasing", "-Wall"]


def zig() -> list[str]:
    if "%" in str(cache_root()):
        raise SetupError(f"cannot compile with a % in the cache's path; move {cache_root()}")
    return [str(environments.for_building()), "-m", "ziglang"]


def cross_compiler(target: Target) -> list[str]:
    """For any target but Android's."""
    return [*zig(), "cc", "-target", f"{target.machine}-{_TRIPLES[target.platform]}"]


def commands(target: Target, library: Path, debug: bool, sanitize: bool) -> list[list[str]]:
    """They run in the addon's folder."""
    python = Distribution.of(target)
    sources = [str(path) for path in sorted((ADDON / "src").glob("*.c"))]
    flags = [*_LANGUAGE, f"-I{python.headers}", f"-I{engine.api_folder()}"]
    if sanitize:
        if target.platform != "linux":
            raise SetupError("sanitize=yes needs gcc on Linux")
        driver = ["gcc", "-O1", "-g", "-fno-omit-frame-pointer", "-fsanitize=address,undefined"]
    elif target.platform == "android":
        flags += ["-O2", "-g" if debug else "-DNDEBUG"]
        return android.commands(target, zig(), flags, sources, python.link_library, library)
    else:
        driver = cross_compiler(target)
        driver += ["-O2", "-g"] if debug else ["-O3", "-fomit-frame-pointer", "-DNDEBUG", "-s"]
        if target.platform == "linux" and not debug:
            driver.append("-flto")
    linking = ["-shared", str(python.link_library), *_linker_flags(target)]
    return [[*driver, *flags, *sources, *linking, "-o", str(library)]]


def _linker_flags(target: Target) -> list[str]:
    if target.platform == "linux":
        # Calls into libpython are the hot path, so they skip the procedure linkage table.
        return ["-fno-plt", "-Wl,-rpath,$ORIGIN/python/native"]
    if target.platform == "macos":
        return [
            "-Wl,-rpath,@loader_path/python/native",
            f"-Wl,-rpath,@loader_path/../Resources/{target}/python/native",  # in an exported app
            f"-Wl,-install_name,@rpath/{target.library}",
            "-Wl,-headerpad,0x1000",  # room for a signature's load command
        ]
    return []
