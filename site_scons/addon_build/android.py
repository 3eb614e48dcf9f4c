"""Compiles for Android: with the NDK where there is one, and otherwise with Zig's own clang.

Zig has no Android C library. The core needs very little of one, so bionic.h declares that much,
and stubs with the real libraries' names stand for them while linking.
"""

import os
import re
import sys
from pathlib import Path

from tools.setup.cache import cached_folder, digest
from tools.setup.paths import ROOT
from tools.setup.steps import run

_TARGET = "--target=aarch64-linux-android24"
_LINKING = ["-z", "max-page-size=16384", "--no-undefined", "-soname", "libpythonscript.so"]
_DECLARATIONS = Path(__file__).with_name("bionic.h")
# What Python.h and the core include, beyond the compiler's own headers.
_HEADERS = (
    *("assert", "ctype", "dlfcn", "errno", "inttypes", "math", "pthread", "stdio", "stdlib"),
    *("string", "sys/stat", "sys/types", "unistd", "wchar"),
)


def commands(
    zig: list[str], flags: list[str], sources: list[str], libpython: Path, library: Path
) -> list[list[str]]:
    inputs = [f"-L{libpython.parent}", f"-l{libpython.stem.removeprefix('lib')}"]
    output = ["-shared", "-o", str(library)]
    if clang := ndk_compiler():
        linking = f"-Wl,{','.join(_LINKING)}"
        return [[str(clang), _TARGET, *flags, *sources, *inputs, "-lm", linking, *output]]

    system = _system_stubs(zig)
    compiler = [*_bare_compiler(zig, system), *flags, "-c"]
    objects = [str(ROOT / "build/android" / f"{Path(source).stem}.o") for source in sources]
    (ROOT / "build/android").mkdir(parents=True, exist_ok=True)
    inputs += [f"-L{system}", "-lc", "-lm", "-ldl"]
    return [
        *([*compiler, source, "-o", to] for source, to in zip(sources, objects, strict=True)),
        [*zig, "ld.lld", *objects, *inputs, *_LINKING, "-z", "now", "--eh-frame-hdr", *output],
    ]


def ndk_compiler() -> Path | None:
    """The clang of $ANDROID_NDK_HOME, or of the newest NDK in $ANDROID_HOME."""
    roots = [Path(root) for root in [os.environ.get("ANDROID_NDK_HOME")] if root]
    if sdk := os.environ.get("ANDROID_HOME"):
        roots += sorted(Path(sdk).glob("ndk/*"), reverse=True)
    program = "clang.exe" if sys.platform == "win32" else "clang"
    pattern = f"toolchains/llvm/prebuilt/*/bin/{program}"
    return next((clang for root in roots for clang in root.glob(pattern)), None)


def _bare_compiler(zig: list[str], system: Path) -> list[str]:
    import ziglang

    folders = [system / "include", Path(ziglang.__file__).with_name("lib") / "include"]
    includes = [f"-isystem{folder}" for folder in folders]
    # Outlined atomics live in the NDK's compiler runtime.
    options = ["-nostdinc", "-ffreestanding", "-fbuiltin", "-mno-outline-atomics"]
    return [*zig, "clang", _TARGET, *options, *includes]


def _system_stubs(zig: list[str]) -> Path:
    declarations = _DECLARATIONS.read_text()

    def fill(folder: Path) -> None:
        (folder / "include/sys").mkdir(parents=True)
        (folder / "include/bionic.h").write_text(declarations)
        for header in _HEADERS:
            (folder / f"include/{header}.h").write_text("#include <bionic.h>\n")
        for name, section in re.findall(r"^// (lib\w+\.so)\n((?:.+\n)+)", declarations, re.M):
            functions = re.findall(r"(\w+)\(", section)
            stub_library(zig, folder / name, functions)

    name = f"android-stubs-{digest(declarations, _HEADERS)}"
    return cached_folder(name, "Making stubs of Android's C library", fill)


def stub_library(zig: list[str], path: Path, symbols: list[str], *linking: str) -> None:
    """An arm64 library that has the name of `path` and defines `symbols`, but does nothing."""
    source, compiled = path.with_suffix(".s"), path.with_suffix(".o")
    source.write_text("".join(f".globl {s}\n.type {s},@function\n{s}: ret\n" for s in symbols))
    run([*zig, "clang", _TARGET, "-c", source, "-o", compiled])
    page_size = _LINKING[:2]
    linker = [*zig, "ld.lld", "-shared", *page_size, "-soname", path.name]
    run([*linker, compiled, *linking, "-o", path])
    source.unlink()
    compiled.unlink()
