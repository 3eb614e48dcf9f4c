"""The systems that the addon is built for, named as Godot's feature tags name them."""

import platform
import sys
from typing import NamedTuple

from .steps import SetupError


class Target(NamedTuple):
    platform: str
    arch: str

    def __str__(self) -> str:
        return f"{self.platform}-{self.arch}"

    @property
    def machine(self) -> str:
        """The processor, as compilers and wheels name it."""
        return "aarch64" if self.arch == "arm64" else self.arch

    @property
    def library(self) -> str:
        # A universal app holds both of macOS's libraries in one folder.
        suffix = {"windows": "dll", "macos": f"{self.arch}.dylib"}.get(self.platform, "so")
        return f"libpythonscript.{suffix}"


TARGETS = (
    Target("linux", "x86_64"),
    Target("linux", "arm64"),
    Target("windows", "x86_64"),
    Target("macos", "arm64"),
    Target("macos", "x86_64"),
    Target("android", "arm64"),
    Target("android", "x86_64"),
)


def host() -> Target:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    machine = platform.machine().lower()
    arch = {"amd64": "x86_64", "aarch64": "arm64"}.get(machine, machine)
    # Windows on Arm runs x86-64 programs.
    return find(system, "x86_64" if system == "windows" else arch)


def find(system: str, arch: str = "") -> Target:
    """The target for `system`. Without `arch`, that of this machine or else the commonest one."""
    if not arch and system == host().platform:
        return host()
    for target in TARGETS:
        if target.platform == system and arch in ("", target.arch):
            return target
    supported = ", ".join(map(str, TARGETS))
    raise SetupError(f"{system} {arch} is not supported; these are: {supported}")
