"""Compiles for Android: with the NDK where there is one, and otherwise with Zig's own clang.

Zig has no Android C library. The core needs very little of one, so bionic.h declares that much,
and stubs with the real libraries' names stand for them while linking.
"""

import os
import re
import sys
from pathlib import Path

from .cache import cached_folder, digest
from .paths import ADDON, WORK
from .steps import run
from .targets import Target

_LINKING = ["-z", "max-page-size=16384", "--no-undefined"]
_DECLARATIONS = Path(__file__).with_name("bionic.h")
# What Python.h and the core include, beyond the compiler's own headers.
_HEADERS = (
    *("assert", "ctype", "dlfcn", "errno", "inttypes", "math", "pthread", "stdio", "stdlib"),
    *("string", "sys/stat", "sys/types", "unistd", "wchar"),
)


def commands(
    target: Target,
    zig: list[str],
    flags: list[str],
    sources: list[str],
    libpython: Path,
    library: Path,
) -> list[list[str]]:
    (folder := WORK / str(target)).mkdir(parents=True, exist_ok=True)
    objects = [str(folder.relative_to(ADDON) / f"{Path(source).stem}.o") for source in sources]
    driver = [*compiler(target, zig), *flags, "-c"]
    return [
        *([*driver, source, "-o", to] for source, to in zip(sources, objects, strict=True)),
        linker(target, zig, objects, libpython, str(library)),
    ]


def compiler(target: Target, zig: list[str]) -> list[str]:
    if clang := ndk_compiler():
        return [str(clang), _triple(target)]
    return _bare_compiler(target, zig, _system_stubs(target, zig))


def linker(
    target: Target, zig: list[str], objects: list[str], libpython: Path, library: str
) -> list[str]:
    inputs = [*objects, f"-L{libpython.parent}", f"-l{libpython.stem.removeprefix('lib')}", "-lm"]
    linking = [*_LINKING, "-soname", Path(library).name]
    output = ["-shared", "-o", library]
    if clang := ndk_compiler():
        return [str(clang), _triple(target), *inputs, f"-Wl,{','.join(linking)}", *output]
    inputs += [f"-L{_system_stubs(target, zig)}", "-lc", "-ldl"]
    return [*zig, "ld.lld", *inputs, *linking, "-z", "now", "--eh-frame-hdr", *output]


def ndk_compiler() -> Path | None:
    """The clang of $ANDROID_NDK_HOME, or of the newest NDK in $ANDROID_HOME."""
    roots = [Path(root) for root in [os.environ.get("ANDROID_NDK_HOME")] if root]
    if sdk := os.environ.get("ANDROID_HOME"):
        roots += sorted(Path(sdk).glob("ndk/*"), reverse=True)
    program = "clang.exe" if sys.platform == "win32" else "clang"
    pattern = f"toolchains/llvm/prebuilt/*/bin/{program}"
    return next((clang for root in roots for clang in root.glob(pattern)), None)


def _triple(target: Target) -> str:
    return f"--target={target.machine}-linux-android24"


def _bare_compiler(target: Target, zig: list[str], system: Path) -> list[str]:
    import ziglang

    folders = [system / "include", Path(ziglang.__file__).with_name("lib") / "include"]
    includes = [f"-isystem{folder}" for folder in folders]
    options = ["-nostdinc", "-ffreestanding", "-fbuiltin"]
    if target.arch == "arm64":
        options.append("-mno-outline-atomics")  # They live in the NDK's compiler runtime.
    return [*zig, "clang", _triple(target), *options, *includes]


def _system_stubs(target: Target, zig: list[str]) -> Path:
    declarations = _DECLARATIONS.read_text()

    def fill(folder: Path) -> None:
        (folder / "include/sys").mkdir(parents=True)
        (folder / "include/bionic.h").write_text(declarations)
        for header in _HEADERS:
            (folder / f"include/{header}.h").write_text("#include <bionic.h>\n")
        for name, section in re.findall(r"^// (lib\w+\.so)\n((?:.+\n)+)", declarations, re.M):
            stub_library(target, zig, folder / name, re.findall(r"(\w+)\(", section))

    name = f"stubs-{target}-{digest(declarations, _HEADERS)}"
    return cached_folder(name, "Making stubs of Android's C library", fill)


def stub_library(
    target: Target, zig: list[str], path: Path, symbols: list[str], *linking: str
) -> None:
    """A library that has the name of `path` and defines `symbols`, but does nothing."""
    source, compiled = path.with_suffix(".s"), path.with_suffix(".o")
    source.write_text("".join(f".globl {s}\n.type {s},@function\n{s}: ret\n" for s in symbols))
    run([*zig, "clang", _triple(target), "-c", source, "-o", compiled.name], cwd=path.parent)
    page_size = _LINKING[:2]
    linker = [*zig, "ld.lld", "-shared", *page_size, "-soname", path.name]
    run([*linker, compiled, *linking, "-o", path.name], cwd=path.parent)
    source.unlink()
    compiled.unlink()
