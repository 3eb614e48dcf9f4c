"""The command lines that turn the addon's C sources into its library."""

import sys
from pathlib import Path

from addon_build import android
from addon_build.distribution import Distribution
from tools.setup import engine
from tools.setup.paths import ADDON
from tools.setup.steps import SetupError
from tools.setup.targets import Target

ZIG = [sys.executable, "-m", "ziglang"]
_TRIPLES = {"linux": "linux-gnu.2.28", "windows": "windows-gnu", "macos": "macos.11.0"}
_LANGUAGE = ["-std=gnu11", "-fPIC", "-fvisibility=hidden", "-fno-strict-aliasing", "-Wall"]


def commands(target: Target, library: Path, debug: bool, sanitize: bool) -> list[list[str]]:
    python = Distribution.of(target)
    sources = [str(path) for path in sorted((ADDON / "src").glob("*.c"))]
    flags = [*_LANGUAGE, f"-I{python.headers}", f"-I{engine.api_folder()}"]
    if sanitize:
        if target.platform != "linux":
            raise SetupError("sanitize=yes needs gcc on Linux")
        driver = ["gcc", "-O1", "-g", "-fno-omit-frame-pointer", "-fsanitize=address,undefined"]
    elif target.platform == "android":
        flags += ["-O2", "-g" if debug else "-DNDEBUG"]
        return android.commands(ZIG, flags, sources, python.link_library, library)
    else:
        arch = "aarch64" if target.arch == "arm64" else target.arch
        driver = [*ZIG, "cc", "-target", f"{arch}-{_TRIPLES[target.platform]}"]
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
