"""Compiles a translation into one shared library for a platform."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..builder import android, compiler, environments
from ..builder.cache import cached_folder, digest
from ..builder.distribution import Distribution
from ..builder.steps import run
from ..builder.targets import Target
from .translation import Translation, mypy_folder

# Without -ffp-contract=off, arm64 would fuse a multiplication and an addition, and round once
# where Python rounds twice.
_FLAGS = [
    *("-O2", "-ffp-contract=off", "-fwrapv", "-fno-strict-aliasing", "-fomit-frame-pointer"),
    *("-std=gnu11", "-fPIC", "-fvisibility=hidden", "-DNDEBUG", "-g0", "-w"),
]
_SUFFIXES = {"windows": "pyd", "macos": "dylib"}
_LOADER, _PRELUDE = (Path(__file__).with_name(name) for name in ("loader.c", "prelude.h"))
# Each run of the compiler reads the large headers again, but one run would use one core.
_UNIT_BYTES = 4_000_000


def build(translation: Translation, target: Target) -> Path:
    python = Distribution.of(target)
    name = f"{translation.key}.{_SUFFIXES.get(target.platform, 'so')}"

    def fill(folder: Path) -> None:
        (work := folder / "work").mkdir()
        variables = environments.variables() | {"ZIG_LOCAL_CACHE_DIR": str(work / "zig")}
        includes = [translation.folder, mypy_folder() / "mypyc/lib-rt", python.headers]
        driver = [*_driver(target), *_FLAGS, *(f"-I{each}" for each in includes), "-c"]

        def compile_unit(number: int, text: str) -> str:
            (work / f"{number}.c").write_text(text, "utf-8")
            run([*driver, f"{number}.c", "-o", f"{number}.o"], cwd=work, env=variables)
            return f"{number}.o"

        units = _units(translation)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = list(pool.map(compile_unit, range(len(units)), units))
        run(_linker(target, python, objects, name), cwd=work, env=variables)
        (work / name).rename(folder / name)
        shutil.rmtree(work)

    files = (__file__, android.__file__, _LOADER, _PRELUDE)
    recipe = [Path(file).read_bytes() for file in files]
    key = digest(translation.key, python, recipe, _FLAGS, _driver(target))
    title = f"Compiling {len(translation.modules)} modules for {target}"
    return cached_folder(f"compiled-{target}-{key}", title, fill) / name


def _units(translation: Translation) -> list[str]:
    """The C files to compile. The first has mypyc's own code, and the entry point."""
    rows = " ".join(f'X("{name}", {c_name})' for name, c_name in translation.modules.items())
    own = "".join(f"#include <{name}>\n" for name in [*translation.runtime, "__native__project.c"])
    units = [f"{own}#define MODULES(X) {rows}\n{_LOADER.read_text('utf-8')}"]
    size = _UNIT_BYTES
    for c_name in translation.modules.values():
        if size >= _UNIT_BYTES:
            units.append(_PRELUDE.read_text("utf-8"))
            size = 0
        file = translation.folder / f"__native_{c_name}.c"
        units[-1] += f"#include <{file.name}>\n"
        size += file.stat().st_size
    return units


def _driver(target: Target) -> list[str]:
    if target.platform == "android":
        return android.compiler(target, compiler.zig())
    return compiler.cross_compiler(target)


def _linker(target: Target, python: Distribution, objects: list[str], name: str) -> list[str]:
    if target.platform == "android":
        return android.linker(target, compiler.zig(), objects, python.link_library, name)
    # Elsewhere than on Windows, a native module takes Python's functions from the process.
    options = {
        "linux": [],
        "windows": [str(python.link_library)],
        "macos": [
            *("-undefined", "dynamic_lookup", f"-Wl,-install_name,@rpath/{name}"),
            "-Wl,-headerpad,0x1000",  # room for a signature's load command
        ],
    }[target.platform]
    return [*compiler.cross_compiler(target), "-shared", "-s", *objects, *options, "-o", name]
