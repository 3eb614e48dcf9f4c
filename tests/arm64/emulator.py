"""Debian's arm64 engine under QEMU, with Android's tagged heap. It needs no root."""

import shlex
import shutil
from pathlib import Path

from addons.pythonscript.builder import compiler, debian, environments
from addons.pythonscript.builder.cache import cached_folder, digest
from addons.pythonscript.builder.steps import run
from addons.pythonscript.builder.targets import Target

TARGET = Target("linux", "arm64")
_HEAP = Path(__file__).with_name("tagged_heap.c")


def command():
    """What goes before an arm64 program on its command line."""
    root = _root()
    variables = [
        f"LD_LIBRARY_PATH={root}/usr/lib/aarch64-linux-gnu",
        f"LD_PRELOAD={_tagged_heap()}",
    ]
    settings = [word for variable in variables for word in ("-E", variable)]
    return [_qemu(), "-cpu", "cortex-a72", "-L", root, *settings]


def editor():
    """A script that takes the place of the engine's program."""
    line = shlex.join(map(str, [*command(), (_root() / "usr/bin/godot").resolve()]))

    def fill(folder):
        (folder / "godot").write_text(f'#!/bin/sh\nexec {line} "$@"\n', "utf-8")
        (folder / "godot").chmod(0o755)

    return cached_folder(f"godot-emulated-{digest(line)}", "Wrapping the engine", fill) / "godot"


def release_template():
    return (_root() / "usr/bin/godot-template-release").resolve()


def _root():
    def fill(folder):
        debian.unpack(["godot", "godot-template-release"], folder, "arm64")
        (folder / "lib").symlink_to("usr/lib")

    return cached_folder(f"godot-debian-{debian.SUITE}-arm64", "Unpacking Godot for arm64", fill)


def _qemu():
    def fill(folder):
        debian.unpack(["qemu-user"], packages := folder / "packages")
        # It is linked statically, and so needs none of the other files.
        (packages / "usr/bin/qemu-aarch64").rename(folder / "qemu-aarch64")
        shutil.rmtree(packages)

    return cached_folder(f"qemu-{debian.SUITE}", "Unpacking QEMU", fill) / "qemu-aarch64"


def _tagged_heap():
    def fill(folder):
        options = ["-target", "aarch64-linux-gnu.2.28", "-shared", "-fPIC", "-O2", "-fno-builtin"]
        output = ["-o", folder / "tagged_heap.so"]
        run([*compiler.zig(), "cc", *options, _HEAP, *output], env=environments.variables())

    name = f"tagged-heap-{digest(_HEAP.read_bytes())}"
    return cached_folder(name, "Building the tagged heap", fill) / "tagged_heap.so"
