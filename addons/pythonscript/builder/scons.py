"""The command that runs the build."""

from collections.abc import Sequence
from pathlib import Path

from . import environments
from .paths import BUILDER


def command(arguments: Sequence[str]) -> list[str | Path]:
    options = ["-Q", f"--directory={BUILDER}"]
    return [environments.for_building(), "-m", "SCons", *options, *arguments]
