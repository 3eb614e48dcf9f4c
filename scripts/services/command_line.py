"""Splits the options that follow the engine's `--`, and checks the one that names the saves."""

import argparse
import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def split_options(arguments: Sequence[str], *names: str) -> tuple[argparse.Namespace, list[str]]:
    """The value of each named option, and the other arguments. Raises ValueError."""
    # Without a width, argparse imports modules to measure the terminal, which slows every start.
    formatter = partial(argparse.HelpFormatter, width=100)
    parser = _Parser("whiskerworks", formatter_class=formatter, add_help=False, allow_abbrev=False)
    for name in names:
        parser.add_argument(name)
    return parser.parse_known_args(arguments)


def profile_folder(arguments: Sequence[str]) -> Path | None:
    """The folder that --profile names, if any. Raises ValueError, with a message for the player."""
    text = split_options(arguments, "--profile")[0].profile
    if text is None:
        return None
    if not text.strip():
        raise ValueError("--profile needs a folder")
    try:
        folder = Path(text).expanduser().absolute()
    except RuntimeError:
        raise ValueError(f"--profile {text!r} starts with a home folder that is unknown") from None
    if os.path.isfile(folder):  # noqa: PTH113 (Path.is_file raises for a name too long)
        raise ValueError(f"--profile needs a folder, but {text!r} is a file")
    return folder
